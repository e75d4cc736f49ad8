"""A move as the log keeps it: in one form, whatever its language and wording when it was typed."""

import re
from collections.abc import Iterable, Iterator

from solver.letters import fold
from solver.loveletter.notation.names import is_reserved
from solver.loveletter.notation.words import FILLERS, words_of
from solver.loveletter.rules import moves
from solver.loveletter.rules.cards import ME
from solver.loveletter.rules.table import Table
from solver.loveletter.rules.transitions import Event
from solver.names import quoted, unquoted


def written_name(player: str) -> str:
    """The player on a line: in quotes, if the bare name could be read as anything else."""
    if fold(unquoted(player)) == fold(ME):
        return player  # I, or an opponent of that name, who has kept his quotes
    is_one_word = words_of(player) == [player] and re.fullmatch(r"\w[^#;?]*", player)
    is_plain = is_one_word and not is_reserved(player) and not FILLERS.means(player, "and")
    return player if is_plain else quoted(player)


def written(events: Iterable[Event]) -> str:
    """A line of the log. One that did nothing is an empty step, so that it still counts as one."""
    return "; ".join(_step(event) for event in events) or ";"


def _step(event: Event) -> str:
    match event.move:
        case moves.ChooseEdition(edition):
            return f"edition {edition.name}"
        case moves.SeatPlayers(players):
            return " ".join(["players", *map(written_name, players)])
        case moves.GiveTokens(tokens):
            counts = (f"{written_name(player)} {count}" for player, count in tokens.items())
            return " ".join(["tokens", *counts])
        case moves.DealAgain():
            return "round"
        case moves.LayFaceUp(cards):
            return " ".join(["faceup", *cards])
        case moves.Hold(card):
            return f"hand {card}"
        case moves.Draw(card):
            return f"me draws {card}"
        case moves.ShowHand(player, card):
            return f"{written_name(player)} shows {card}"
        case moves.PlayCard() as play:
            return ", ".join(_clauses(play, event.after.started))


def _clauses(play: moves.PlayCard, after: Table) -> Iterator[str]:
    """What was typed may leave out what I knew already, so the table after the play tells it."""
    laid = f"{written_name(play.player)} {play.card}"
    target = play.target or (play.player if play.card == "prince" else None)
    if target:
        yield from _aimed(play, f"{laid} {written_name(target)}", target, after)
    elif under := play.cards.get("under"):
        yield " ".join([laid, "draws", *play.cards["draws"][: len(under)]])
        yield " ".join(["under", *under])
    else:
        yield laid
        if play.card == "princesse":
            yield f"discards {after.discards[play.player][-1]}"


def _aimed(play: moves.PlayCard, start: str, target: str, after: Table) -> Iterator[str]:
    match play.card:
        case "garde":
            yield f"{start} {play.guess}"
            yield "miss" if target in after.hands else "hit"
        case "pretre":
            yield start
            if play.player == ME:
                yield f"I see {after.belief.pinned(after.hands[target])}"
        case "baron":
            yield start
            yield from _duel(play, target, after)
        case "prince":
            yield f"{start} discards {after.discards[target][-1]}"
            yield from (f"I draw {card}" for card in play.cards.get("draws", ()))
        case "roi":
            yield start
            if ME in (play.player, target):
                yield f"I get {after.my_cards[0]}"


def _duel(play: moves.PlayCard, target: str, after: Table) -> Iterator[str]:
    loser = next((name for name in (play.player, target) if name not in after.hands), None)
    if loser is None:
        yield "tie"
        return
    yield f"{written_name(loser)} out {after.discards[loser][-1]}"
    yield from (f"I see {card}" for card in play.cards.get("sees", ()))

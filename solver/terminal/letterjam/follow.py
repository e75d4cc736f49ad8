"""`letterjam follow`."""

from collections.abc import Iterator

from solver.i18n import N_, _, percent
from solver.letterjam.referee import Referee
from solver.letterjam.rules.game import ME, Game
from solver.letterjam.text import options
from solver.letterjam.text.story import card_name
from solver.letterjam.text.table import seated
from solver.letterjam.text.table_shapes import MyCardJson
from solver.terminal import show
from solver.terminal.call import Call
from solver.terminal.commands import command
from solver.terminal.follow import session_options, sit
from solver.terminal.letterjam import clue, final_word
from solver.terminal.letterjam.common import with_deck
from solver.terminal.prompt import Screen

_LETTERS_SHOWN = 3


def _stands(game: Game) -> Iterator[str]:
    rows = []
    for card in (*game.players, *game.piles):
        if player := game.players.get(card):
            place = _("card {number} of {count}").format(
                number=player.place + 1, count=player.length
            )
            state = _("bonus guess") if player.has_finished else place
            token = _("red token: {count}").format(count=player.red) if player.red else ""
            token = token if game.may_give(card) else _("no token to take")
        else:
            state, token = _("pile of {count}").format(count=game.piles[card]), ""
        letter = show.paint(game.stands.get(card, "?") or "_", "strong")
        rows.append([show.paint(card, "dim"), card_name(game, card), letter, state, token])
    yield from show.table(rows)
    said = [_("Green tokens: {count}.").format(count=game.green)]
    said += [_("Locked: {count}.").format(count=game.locked)] * bool(game.locked)
    said += [_("Bonus letters: {letters}.").format(letters=" ".join(game.bonus))] * bool(game.bonus)
    yield from show.wrapped(" ".join(said), "  ")


def _my_card(card: MyCardJson) -> list[str]:
    label = _("Card {number}").format_map(card) if card["number"] else _("Bonus card")
    pieces = [f"{clue} " for clue in card["clues"]]
    if card["letter"]:
        pieces.append(_("{letter}, set by you").format_map(card))
    for odds in [] if card["letter"] else card["odds"][:_LETTERS_SHOWN]:
        words = f" ({odds['words'][0]})" if odds["words"] else ""
        pieces.append(
            f"{show.paint(odds['letter'], 'strong')} {percent(odds['probability'])}{words} "
        )
    return [
        line.rstrip()
        for line in show.flowed(pieces, f"{'•' if card['current'] else ' '} {label}  ")
    ]


def _board(followed: Referee, _before: Referee | None) -> Iterator[str]:
    game = followed.state
    if followed.score:
        yield from final_word.score_lines(followed.score)
        return
    if not game.players:
        return
    if not game.has_ended:
        yield from _stands(game)
    for place, card in enumerate(followed.cards):
        is_reached = card["clues"] or card["letter"] or place < game.players[ME].place
        if card["number"] if game.has_ended else is_reached:
            yield from _my_card(card)
        if card["verdict"]:
            yield from show.wrapped(
                card["verdict"], "  ", style="good" if card["safe"] else "warning"
            )
    if game.has_ended and followed.final_words and not followed.wants_words:
        yield from final_word.word_lines(followed.final_words)
    if game.awaits == "clue" and game.may_give(ME) and not followed.advice:
        for best in followed.best_clues().clues[:1]:
            said = _("Your best clue: {word}. Say only: “{sentence}”")
            yield from show.wrapped(said.format(word=best.word, sentence=best.announcement()), "  ")


def _answers(followed: Referee) -> Iterator[str]:
    if followed.advice:
        yield from clue.followed_lines(followed.advice, seated)
    if followed.wants_words and followed.final_words:
        yield from final_word.word_lines(followed.final_words)


SCREEN = Screen(Referee, "letterjam", _board, _answers)


@command(
    "follow",
    help=N_(
        "Follow a whole game from your seat.\n\nType what changes on the table, and get your best "
        "clue, the odds on your cards, your final word and the score."
    ),
    example="lettrier letterjam follow --players Léa,Paul,Zoé\nlettrier letterjam follow --resume",
    options=options.FOLLOW,
)
@session_options
def follow(call: Call, file: str | None, resume: bool, lines: tuple[str, ...]) -> int:
    call.asked = with_deck(call)
    if "deck" in call.typed:
        call.typed["deck"] = call.asked["deck"]
    return sit(call, SCREEN, file, resume, lines)

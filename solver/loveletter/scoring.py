"""Who wins a round, and the game."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from unicodedata import normalize

from solver.errors import AmbiguousError, InputError, excerpt
from solver.i18n import _, listed
from solver.letters import fold
from solver.loveletter.cards import (
    ESPIONNE,
    PRINCESSE,
    Edition,
    card_name,
    player_name,
    read_edition,
)

Discards = Mapping[str, Sequence[str]]
_OUT = ("OUT", "ELIMINE", "ELIMINEE", "-")


@dataclass(frozen=True)
class Score:
    edition: str
    winners: tuple[str, ...]
    reason: str
    """`last_player`, `highest_card`, `discards` or `tie`."""
    card: str | None
    """The winning card, unless the winner was the last player."""
    espionne: str | None
    tokens: dict[str, int]
    """Each player's tokens, this round's included."""
    tokens_to_win: int
    game_winners: tuple[str, ...]

    def announcements(self) -> list[str]:
        reasons = {
            "last_player": _("Round won by {names}: all the others are out."),
            "highest_card": _("Round won by {names}, with the highest card: {card}."),
            "discards": _("Round won by {names}: a tie on {card}, and the higher discards."),
            "tie": _("Round shared by {names}: a tie on {card}."),
        }
        card = card_name(self.card) if self.card else ""
        said = [reasons[self.reason].format(names=_names(self.winners), card=card)]
        if self.espionne:
            said.append(
                _("The Espionne's token goes to {name}.").format(name=player_name(self.espionne))
            )
        said.append(tokens_sentence(self.tokens, self.tokens_to_win))
        if self.game_winners:
            said.append(_("Game won by {names}.").format(names=_names(self.game_winners)))
        return said

    def as_json(self) -> dict[str, object]:
        return {
            **vars(self),
            "winners": list(self.winners),
            "game_winners": list(self.game_winners),
        }


def _names(players: Iterable[str]) -> str:
    return listed([player_name(player) for player in players])


def tokens_sentence(tokens: Mapping[str, int], to_win: int) -> str:
    counts = ", ".join(f"{player_name(player)} {count}" for player, count in tokens.items())
    return _("Tokens ({goal} to win): {counts}.").format(goal=to_win, counts=counts)


def _highest(figures: Mapping[str, int]) -> list[str]:
    best = max(figures.values())
    return [player for player, figure in figures.items() if figure == best]


def showdown(
    edition: Edition, hands: Mapping[str, str], discards: Discards
) -> tuple[list[str], str]:
    """The winners among the players still in, and the reason."""
    values = edition.values
    best = _highest({player: values[card] for player, card in hands.items()})
    if len(best) == 1:
        return best, "highest_card"
    if edition.discards_break_ties:
        best = _highest({player: sum(values[card] for card in discards[player]) for player in best})
    return best, "discards" if len(best) == 1 else "tie"


def score_round(
    edition: Edition, hands: Mapping[str, str], discards: Discards, before: Mapping[str, int]
) -> Score:
    """`hands` has the players still in. A lone player's card is not looked at."""
    alone = len(hands) == 1
    winners, reason = (list(hands), "last_player") if alone else showdown(edition, hands, discards)
    spies = [player for player in hands if ESPIONNE in discards[player]]
    spy = spies[0] if len(spies) == 1 else None
    tokens = {player: had + (player in winners) + (player == spy) for player, had in before.items()}
    goal = edition.tokens_to_win[len(tokens)]
    champions = tuple(player for player, count in tokens.items() if count >= goal)
    card = None if alone else hands[winners[0]]
    return Score(edition.name, tuple(winners), reason, card, spy, tokens, goal, champions)


def read_tokens(edition: Edition, players: Sequence[str], words: Sequence[str]) -> dict[str, int]:
    """Each player's tokens, from names and counts in turn. Those not named have none."""
    by_name, goal = {fold(name): name for name in players}, edition.tokens_to_win[len(players)]
    tokens: dict[str, int] = {}
    for name, count in zip(words[::2], [*words[1::2], ""], strict=False):
        if (player := by_name.get(fold(name))) is None:
            raise InputError(_("“{name}” is not one of the players").format(name=excerpt(name)))
        if player in tokens or count not in map(str, range(goal)):
            raise InputError(
                _("give {name} one count of tokens, from 0 to {most}: {goal} win the game").format(
                    name=excerpt(name), most=goal - 1, goal=goal
                )
            )
        tokens[player] = int(count)
    return {player: tokens.get(player, 0) for player in players}


def _entries(players: str | Iterable[str]) -> list[tuple[str, str]]:
    """Each name, and what follows its equals sign."""
    text = players if isinstance(players, str) else " ".join(players)
    before, *pieces = re.split(r"(?<![^\s,;])([^\s,;=]+)\s*=", normalize("NFC", text))
    if before.strip() or not pieces:
        raise InputError(
            _("“{text}” is not a player: write NAME=CARD/DISCARDS, or NAME=out").format(
                text=excerpt(before.strip())
            )
        )
    return list(zip(pieces[::2], pieces[1::2], strict=True))


def score(
    players: str | Iterable[str], *, tokens: str | Mapping[str, int] = "", edition: str = "classic"
) -> Score:
    """Scores a round from `NAME=CARD/DISCARDS` or `NAME=out` for each player.

    `tokens` are those held before it, as a mapping or as `NAME=COUNT,...`.
    """
    rules, entries = read_edition(edition), _entries(players)
    rules.check_players(name for name, _cards in entries)
    hands, discards, untold = {}, {}, set()
    for name, cards in entries:
        hand, slash, discarded = cards.partition("/")
        discards[name] = rules.read_cards(discarded)
        if not slash:
            untold.add(name)
        if fold(hand).strip(" ,;\n") in _OUT:
            continue
        if len(held := rules.read_cards(hand)) != 1:
            raise InputError(
                _("give {name} one card, then any discards after a /").format(name=name)
            )
        if PRINCESSE in discards[name]:
            raise InputError(_("{name} discarded the Princesse, and so is out").format(name=name))
        hands[name] = held[0]
    if not hands:
        raise InputError(_("every player is out, yet a round ends when one is left"))
    rules.without([*hands.values(), *(card for cards in discards.values() for card in cards)])
    if not isinstance(tokens, str):
        tokens = " ".join(f"{name} {count}" for name, count in tokens.items())
    before = read_tokens(rules, list(discards), re.findall(r"[^\s,;=:]+", tokens))
    tied = _highest({name: rules.values[card] for name, card in hands.items()})
    if rules.discards_break_ties and len(tied) > 1 and untold.intersection(tied):
        raise AmbiguousError(
            _("{names} tie, so their discards decide: give them as NAME=CARD/DISCARDS").format(
                names=_names(tied)
            )
        )
    return score_round(rules, hands, discards, before)

"""A step of a log, read into moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from solver.audience import for_page
from solver.errors import InputError, RuleError, excerpt
from solver.i18n import _
from solver.letters import fold
from solver.loveletter.notation import names
from solver.loveletter.notation.words import ENDINGS, FILLERS, LABELS, MYSELF, OPENINGS
from solver.loveletter.notation.writing import written_name
from solver.loveletter.rules import moves, transitions
from solver.loveletter.rules.cards import ME, Card, Edition
from solver.loveletter.rules.game import Game
from solver.loveletter.rules.table import Table
from solver.names import is_quoted

_LIKENESS = 0.75  # of difflib's scale: one wrong letter in a name of four is still a slip


@dataclass(frozen=True)
class _Word:
    """A word that counts in a step. Exactly one of its fields is set."""

    player: str | None = None
    card: Card | None = None
    label: moves.Label | None = None
    ending: moves.Ending | None = None
    is_hand: bool = False


def read_players(edition: Edition, words: Sequence[str]) -> tuple[str, ...]:
    players = _with_me([word for word in words if not FILLERS.means(word, "and")])
    if ME not in players:
        message = _("name the players in turn order, yourself as “me”: “players me Léa Paul”")
        raise InputError(message)
    for name in players:
        has_comment_sign = "#" in name and not is_quoted(name)
        if name != ME and (names.is_reserved(name) or has_comment_sign):
            template = _("“{name}” has a meaning in a log: put it in quotes, or give another name")
            raise InputError(template.format(name=excerpt(name)))
    players = [names.read_player(word) for word in players]
    names.check_players(edition, players)
    return tuple(players)


def _with_me(words: Sequence[str]) -> list[str]:
    return [ME if word in MYSELF else word for word in words]


def read_moves(game: Game, words: Sequence[str]) -> Iterator[moves.Move]:
    """A step that comes at the wrong time is refused for that, whatever else it says."""
    if len(words) > 1 and words[0] in FILLERS and OPENINGS.means(words[1], "round"):
        words = words[1:]  # “new round”
    rest = words[1:]
    match OPENINGS.meaning(words[0]):
        case "edition":
            transitions.check_not_seated(game)
            yield moves.ChooseEdition(names.read_edition(" ".join(rest)))
        case "players":
            transitions.check_not_seated(game)
            yield moves.SeatPlayers(read_players(game.edition, rest))
        case "tokens":
            transitions.check_takes_tokens(game)
            yield moves.GiveTokens(names.read_tokens(game.edition, game.tokens, _with_me(rest)))
        case "round":
            if len(rest) > 1 or not all(word.isdigit() for word in rest):
                raise InputError(_("“round” stands alone, or with its number"))
            yield moves.DealAgain()
        case "faceup":
            yield _read_face_up(_read_words(game.started, rest))
        case _:
            yield from _read_turn(_read_words(game.started, words))


def _read_words(table: Table, words: Sequence[str]) -> list[_Word]:
    """The words that count, each as what it stands for."""
    players = {fold(player): player for player in table.players}
    read = []
    for word in words:
        if player := names.quoted_player(table.players, word):
            read.append(_Word(player=player))
        elif fold(word) in players and not names.is_reserved(word):
            read.append(_Word(player=players[fold(word)]))
        elif word in MYSELF:
            read.append(_Word(player=ME))
        elif names.looks_like_card(word):
            read.append(_Word(card=names.read_card(table.edition, word)))
        elif word in LABELS:
            read.append(_Word(label=LABELS.meaning(word)))
        elif word in ENDINGS:
            read.append(_Word(ending=ENDINGS.meaning(word)))
        elif OPENINGS.means(word, "hand"):
            read.append(_Word(is_hand=True))
        elif word not in FILLERS:
            raise _unknown(word, players)
    return read


def _unknown(word: str, players: dict[str, str]) -> InputError:
    """The refusal of a word, with the player or the card that it may have been meant for."""
    from difflib import get_close_matches

    matches = get_close_matches(fold(word), [*players, *names.BY_NAME], n=1, cutoff=_LIKENESS)
    if not matches:
        template = _("“{word}” is not a player, a card or a word of a play")
        return InputError(template.format(word=excerpt(word)))
    if matches[0] in players:
        player = players[matches[0]]
        name = names.player_name(player) if player == ME else written_name(player)
    else:
        name = names.card_name(names.BY_NAME[matches[0]])
    template = _("“{word}” is not a player or a card: did you mean {name}?")
    return InputError(template.format(word=excerpt(word), name=name))


def _read_face_up(words: Sequence[_Word]) -> moves.LayFaceUp:
    cards = tuple(word.card for word in words if word.card)
    if len(cards) != len(words):
        raise RuleError("not_face_up")
    return moves.LayFaceUp(cards)


def _read_turn(words: Sequence[_Word]) -> Iterator[moves.Move]:
    """`PLAYER CARD ...`, `PLAYER shows CARD`, or `[me] hand|draws CARD`."""
    if words and _introduces_my_card(words[0]):
        words = [_Word(player=ME), *words]
    match words:
        case [_Word(player=str(player)), _Word(card=card), *effect] if card:
            yield _read_play(player, card, effect)
        case [_Word(player=str(player)), _Word(label="shows"), _Word(card=card)] if card:
            yield moves.ShowHand(player, card)
        case [_Word(player=str(player)), verb, _Word(card=card), *rest] if (
            card and _introduces_my_card(verb)
        ):
            if player != ME:
                raise InputError(_("log only your own cards: an opponent's are hidden"))
            yield moves.Hold(card) if verb.is_hand else moves.Draw(card)
            if rest:
                yield _read_my_play(verb, rest)
        case _:
            if for_page():
                raise InputError(_("this line is not understood"))
            message = _("a play is a player, a card, then its effect: “Léa garde Paul roi, miss”")
            raise InputError(message)


def _introduces_my_card(word: _Word) -> bool:
    return word.is_hand or word.label == "draws"


def _read_my_play(verb: _Word, words: Sequence[_Word]) -> moves.PlayCard:
    """What follows my card in the same step: `[me] CARD ...`, and only after a draw."""
    if words[0].player == ME:
        words = words[1:]
    card = words[0].card if words else None
    if verb.is_hand or not card:
        raise InputError(_("give one card here, and start a new step for the rest"))
    return _read_play(ME, card, words[1:])


def _read_play(player: str, card: Card, effect: Sequence[_Word]) -> moves.PlayCard:
    named: list[str] = []
    endings: dict[moves.Ending, str | None] = {}
    cards: dict[moves.Label, tuple[Card, ...]] = {}
    label: moves.Label = "shows"
    for word in effect:
        if word.player:
            named.append(word.player)
        elif word.card:
            cards[label] = (*cards.get(label, ()), word.card)
        elif word.ending:
            endings[word.ending] = named[-1] if len(named) > 1 else None
            label = "shows"
        elif word.label == "draws" and label == "under":
            continue  # in « sous la pioche », the word is the deck
        elif word.label:
            label = word.label
    return moves.PlayCard(player, card, named=tuple(named), endings=endings, cards=cards)

"""The moves of a game, in words."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from solver.audience import for_page
from solver.i18n import N_, _, listed, ngettext
from solver.jarnac.notation.record import GameRecord
from solver.jarnac.notation.setup import is_me, name_of
from solver.jarnac.notation.words import lay_words
from solver.jarnac.rules import moves
from solver.jarnac.rules.game import Game, Terms
from solver.jarnac.rules.moves import Lay, Move, Part, swing_of
from solver.jarnac.rules.turns import actor
from solver.jarnac.search.plays import Play
from solver.set_table import SetTable

Steps = Sequence[tuple[Game, Move]]
"""Moves, each with the game before it."""

# Each deed as it is told of a side, and as it is told of me.
_DRAWS = N_("draws {letters}"), N_("I draw {letters}")
_LAYS = N_("lays {words}"), N_("I lay {words}")
_PASSES = N_("passes"), N_("I pass")
_EXCHANGES = N_("exchanges {given} for {drawn}"), N_("I exchange {given} for {drawn}")
_STEALS = (
    N_("calls Jarnac and takes {words} (a swing of {swing})"),
    N_("I call Jarnac and take {words} (a swing of {swing})"),
)
_UPHELD = N_("challenges {words} in vain"), N_("I challenge {words} in vain")
_OVERTURNED = N_("has {words} taken back"), N_("I have {words} taken back")
_ENDS = N_("calls no Jarnac"), N_("I call no Jarnac")

_EVENTS = moves.Theft, moves.Challenge


def told_of(setup: Terms, side: int, templates: tuple[str, str], **values: object) -> str:
    """The first template has the side's `name`. The second is for when that side is me."""
    theirs, mine = templates
    return _(mine if is_me(setup, side) else theirs).format(name=name_of(setup, side), **values)


def lays_words(lays: Iterable[Lay]) -> str:
    return listed([lay_words(lay) for lay in lays])


def _marked_word(play: Play) -> str:
    if play.withheld:
        return _("a word that is withheld as crude")
    if for_page():  # which labels rare and probable words itself
        return play.word
    if play.standing == "probable":
        return f"{play.word}‡"
    return f"{play.word}†" if play.rarity == "rare" else play.word


def plays_words(plays: Iterable[Play]) -> str:
    """Plays that Lettrier suggests, with the marks of rare and probable words."""
    return lays_words(Lay(_marked_word(play), play.before) for play in plays)


def staircase_words(plays: Sequence[Play]) -> str:
    """ARE → RACE → TRACE, with the same marks."""
    first, *later = plays
    return " → ".join([plays_words([first]), *map(_marked_word, later)])


def _deed(game: Game, move: Move) -> tuple[tuple[str, str], dict[str, object]]:
    """The two ways to tell a move, and what goes in their blanks."""
    match move:
        case moves.Draw(letters):
            return _DRAWS, {"letters": " ".join(letters)}
        case moves.Lay():
            return _LAYS, {"words": lay_words(move)}
        case moves.Exchange(given, drawn):
            return _EXCHANGES, {"given": " ".join(given), "drawn": " ".join(drawn)}
        case moves.Theft(words):
            return _STEALS, {"words": lays_words(words), "swing": swing_of(words)}
        case moves.Challenge(good):
            disputed = listed([lay.word for lay in game.disputable])
            return _UPHELD if good else _OVERTURNED, {"words": disputed}
    return _ENDS if isinstance(move, moves.End) else _PASSES, {}


def _in_mid_sentence(deed: str) -> str:
    """“Je passe” loses its capital there, and “I pass” does not."""
    return deed if deed.startswith("I ") else deed[0].lower() + deed[1:]


def _clause(steps: Steps) -> str:
    """What one side does in these moves, without a capital or a stop."""
    game, first = steps[0]
    side = actor(game, first)
    deeds = [_deed(game, move) for game, move in steps]
    if is_me(game.setup, side):
        told = [_(mine).format(**values) for (_theirs, mine), values in deeds]
        return ", ".join(_in_mid_sentence(deed) for deed in told)
    told = [_(theirs).format(**values) for (theirs, _mine), values in deeds]
    return f"{name_of(game.setup, side)} {', '.join(told)}"


def sentence_of(*steps: tuple[Game, Move]) -> str:
    """Moves of one side, each with the game before it."""
    game, first = steps[0]
    clause = _clause(steps)
    if is_me(game.setup, actor(game, first)):
        clause = clause[0].upper() + clause[1:]
    return f"{clause}."


def _part_words(part: Part) -> str:
    match part:
        case moves.SetBoard():
            return _("the board is {words}").format(words=" ".join(part.lines) or "–")
        case moves.SetReserve():
            return _("the reserve is {letters}").format(letters=" ".join(part.letters) or "–")
        case moves.SetTurn():
            return _("the turn is theirs")
        case moves.SetOwed():
            return _("the next draw takes {count}").format(count=part.count)


def table_sentences(setup: Terms, parts: Sequence[Part]) -> list[str]:
    """What was set for each side. The page shows the boards, so it spells out only one part."""
    if for_page() and (len(parts) > 1 or is_me(setup, parts[0].side)):
        return [_("The table is set.")]
    template = _("Correction for {name}: {deeds}.")
    sentences = []
    for side in (0, 1):
        if deeds := [_part_words(part) for part in parts if part.side == side]:
            sentences.append(template.format(name=name_of(setup, side), deeds=", ".join(deeds)))
    return sentences


def past_move(record: GameRecord, place: int) -> str:
    """One move of a record, with its turn and its side."""
    game, move = record.states[place], record.moves[place]
    deed = _("the table is set") if isinstance(move, SetTable) else _clause([(game, move)])
    return _("turn {turn}, {deed}").format(turn=game.number, deed=deed)


def _run_of(step: tuple[Game, Move, Game]) -> tuple[int, int | None]:
    """What the moves that are told together share: the turn, and the side unless they set tiles."""
    game, move, _next = step
    return game.number, None if isinstance(move, SetTable) else actor(game, move)


def turn_in_brief(steps: Steps) -> str:
    """How many words a side lays in these moves, and what they add to its score."""
    game, first = steps[0]
    name = name_of(game.setup, actor(game, first))
    lays = [move for _game, move in steps if isinstance(move, Lay)]
    if not lays:
        return _("{name} lays no word.").format(name=name)
    gain = sum(len(lay.word) ** 2 - len(lay.before or "") ** 2 for lay in lays)
    template = ngettext(
        "{name} lays {count} word: {gain} points more.",
        "{name} lays {count} words: {gain} points more.",
        len(lays),
    )
    return template.format(name=name, count=len(lays), gain=gain)


def _at_once(steps: Steps) -> list[str]:
    return [sentence_of(*steps)]


def _word_by_word(steps: Steps) -> list[str]:
    """A sentence for each play and the draw that it earns."""
    starts = [at for at, (game, _move) in enumerate(steps) if not at or game.expects != "draw"]
    ends = [*starts[1:], len(steps)]
    return [sentence_of(*steps[start:end]) for start, end in zip(starts, ends, strict=True)]


def _briefly(steps: Steps) -> list[str]:
    """Only a Jarnac or a challenge is spelt out."""
    events = [sentence_of(step) for step in steps if isinstance(step[1], _EVENTS)]
    return events if len(events) == len(steps) else [*events, turn_in_brief(steps)]


def _run_sentences(steps: Steps, of_computer: Callable[[Steps], list[str]]) -> list[str]:
    parts = [part for _game, move in steps if isinstance(move, SetTable) for part in move.parts]
    game, first = steps[0]
    if parts:
        return table_sentences(game.setup, parts)
    return of_computer(steps) if game.setup.is_computer(actor(game, first)) else _at_once(steps)


def _sentences_by_turn(
    record: GameRecord, first: int, of_computer: Callable[[Steps], list[str]]
) -> dict[int, list[str]]:
    turns: dict[int, list[str]] = {}
    for (turn, _side), run in groupby(record.steps(first), key=_run_of):
        steps = [(game, move) for game, move, _next in run]
        turns.setdefault(turn, []).extend(_run_sentences(steps, of_computer))
    return turns


def told(record: GameRecord, first: int, *, briefly: bool = False) -> list[str]:
    """The moves from this one on: a sentence for each run of one side's moves or corrections.

    The computer's turn has a short sentence for each word, unless it is told `briefly`.
    """
    turns = _sentences_by_turn(record, first, _briefly if briefly else _word_by_word)
    return [sentence for sentences in turns.values() for sentence in sentences]


def history(record: GameRecord) -> list[str]:
    """A line for each turn: its number, then its sentences."""
    turns = _sentences_by_turn(record, 0, _at_once)
    return [" ".join([f"{turn}.", *sentences]) for turn, sentences in turns.items()]

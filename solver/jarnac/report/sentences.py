"""A game in words: what has happened, and what comes next."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from solver.audience import for_page
from solver.i18n import _, listed, ngettext
from solver.jarnac.notation.options import LEVELS
from solver.jarnac.notation.record import GameRecord
from solver.jarnac.notation.setup import VARIANTS, name_of, variants_of
from solver.jarnac.notation.words import lay_words
from solver.jarnac.rules import moves
from solver.jarnac.rules.game import Game, Terms
from solver.jarnac.rules.moves import Correction, Lay, Move
from solver.jarnac.rules.turns import actor
from solver.jarnac.search.plays import Play


def lays_words(lays: Iterable[Lay]) -> str:
    return listed([lay_words(lay) for lay in lays])


def _marked_word(play: Play) -> str:
    if play.withheld:
        return _("a word that is withheld as crude")
    if play.standing == "probable":
        return f"{play.word}‡"
    return f"{play.word}†" if play.rarity == "rare" else play.word


def plays_words(plays: Iterable[Play]) -> str:
    """Plays that Lettrier suggests, with the marks of rare and probable words."""
    return lays_words(Lay(_marked_word(play), play.before) for play in plays)


def deed(game: Game, move: Move) -> str:
    """What a move does, without the name of its side."""
    match move:
        case moves.Draw(letters):
            return _("draws {letters}").format(letters=" ".join(letters))
        case moves.Lay():
            return _("lays {words}").format(words=lay_words(move))
        case moves.Pass():
            return _("passes")
        case moves.Exchange(given, drawn):
            return _("exchanges {given} for {drawn}").format(
                given=" ".join(given), drawn=" ".join(drawn)
            )
        case moves.Theft(words):
            return _("calls Jarnac and takes {words} (a swing of {swing})").format(
                words=lays_words(words),
                swing=sum(lay.swing for lay in words),
            )
        case moves.Challenge(good):
            template = _("challenges {words} in vain") if good else _("has {words} taken back")
            return template.format(words=listed([lay.word for lay in game.disputable]))
        case moves.End():
            return _("calls no Jarnac")
        case moves.SetBoard():
            return _("the board is {words}").format(words=" ".join(move.lines) or "–")
        case moves.SetReserve():
            return _("the reserve is {letters}").format(letters=" ".join(move.letters) or "–")
        case moves.SetTurn():
            return _("the turn is theirs")


def sentence_of(name: str, deeds: str, is_correction: bool) -> str:
    template = _("Correction for {name}: {deeds}.") if is_correction else "{name} {deeds}."
    return template.format(name=name, deeds=deeds)


def past_move(record: GameRecord, place: int) -> str:
    """One move of a record, with its turn and its side."""
    game, move = record.states[place], record.moves[place]
    return _("turn {turn}, {name} {deed}").format(
        turn=game.number, name=name_of(game.setup, game.turn), deed=deed(game, move)
    )


def _run_of(step: tuple[Game, Move, Game]) -> tuple[int, int, bool]:
    """What the moves of one sentence share: the turn, the side, and being corrections or not."""
    game, move, _next = step
    return game.number, actor(game, move), isinstance(move, Correction)


def _sentences_by_turn(record: GameRecord, first: int) -> dict[int, list[str]]:
    turns: dict[int, list[str]] = {}
    for (turn, side, is_correction), steps in groupby(record.steps(first), key=_run_of):
        deeds = ", ".join(deed(game, move) for game, move, _next in steps)
        sentence = sentence_of(name_of(record.state.setup, side), deeds, is_correction)
        turns.setdefault(turn, []).append(sentence)
    return turns


def told(record: GameRecord, first: int) -> list[str]:
    """The moves from this one on: a sentence for each run of one side's moves or corrections."""
    turns = _sentences_by_turn(record, first)
    return [sentence for sentences in turns.values() for sentence in sentences]


def history(record: GameRecord) -> list[str]:
    """A line for each turn: its number, then its sentences."""
    turns = _sentences_by_turn(record, 0)
    return [" ".join([f"{turn}.", *sentences]) for turn, sentences in turns.items()]


def terms(setup: Terms) -> str:
    """The opponent and the variants; nothing for a plain game between people."""
    parts = []
    if setup.level:
        template = _("Against the computer, level {level}, seed {seed}")
        level = _(LEVELS[setup.level]) if setup.level in LEVELS else setup.level
        parts.append(template.format(level=level, seed=setup.seed))
    if setup.gentle:
        parts.append(_("gentle"))
    parts += [_(VARIANTS[name]) for name in variants_of(setup)]
    return " · ".join(parts)


def amendment(before: Terms, setup: Terms) -> str:
    """What `names` or `mode` has changed."""
    if before.players == setup.players:
        return _("What is told of Jarnacs has changed.")
    template = _("The sides are {first} and {second}.")
    return template.format(first=name_of(setup, 0), second=name_of(setup, 1))


def silence() -> str:
    if for_page():
        return _("the table chose silence until the end")
    return _("the table chose silence until the end; “mode hint” changes that")


def no_hint_now() -> str:
    if for_page():
        return _("hints are about the Jarnac, right after a pass")
    return _("hints are about the Jarnac, right after a pass; try “advise”")


def level_to_try(setup: Terms, even_level: int) -> str:
    if even_level == setup.level_number:
        return _("Level {level} suits you.").format(level=even_level)
    return _("For an even game, try level {level}.").format(level=even_level)


def result(game: Game) -> str:
    low, high = sorted(side.score for side in game.sides)
    if game.winner is None:
        return _("The game is a tie, {score} each.").format(score=low)
    return _("{name} wins, {high} to {low}.").format(
        name=name_of(game.setup, game.winner), high=high, low=low
    )


def _options(game: Game) -> Iterator[str]:
    if game.expects == "last_call":
        yield _("no Jarnac (.) ends the game")
    elif game.expects == "play":
        yield _("a word")
        yield _("pass (.)")
    elif game.setup.level:
        yield _("draw (Enter)")
    else:
        template = ngettext("the letter drawn", "the {count} letters drawn", game.owed)
        yield template.format(count=game.owed)
    if game.may_exchange:
        yield _("exchange (abc=)") if game.setup.level else _("exchange (abc=def)")
    if game.may_steal and game.mover.free_lines:
        yield _("Jarnac (!word)")
    if game.disputable and not game.setup.level:
        yield _("challenge (*)")


def prompt(game: Game) -> str:
    """What the game is waiting for."""
    if game.expects == "over":
        return result(game)
    if for_page():
        return _("Your turn, {name}.").format(name=name_of(game.setup, game.turn))
    return _("{name}: {options}").format(
        name=name_of(game.setup, game.turn), options=" · ".join(_options(game))
    )

"""A game in words: what has happened, and what comes next."""

from collections.abc import Iterable

from solver.i18n import _, listed, ngettext
from solver.jarnac.rules import moves
from solver.jarnac.rules.game import Game, Terms
from solver.jarnac.rules.moves import Correction, Lay, Move
from solver.jarnac.rules.turns import actor
from solver.jarnac.search.plays import Play
from solver.jarnac.text.options import LEVELS
from solver.jarnac.text.setup import VARIANTS, name_of, variants_of
from solver.session.record import Record


def lay_words(lay: Lay) -> str:
    """RACE, or ARE → RACE."""
    words = f"{lay.before} → {lay.word}" if lay.before else lay.word
    return _("{words} (allowed by the table)").format(words=words) if lay.overruled else words


def _play_words(play: Play) -> str:
    doubt = "‡" if play.standing == "probable" else "†" * (play.rarity == "rare")
    word = _("a word that is withheld") if play.withheld else play.word + doubt
    return lay_words(Lay(word, play.before))


def plays_words(plays: Iterable[Play]) -> str:
    """Plays that Lettrier suggests, with the marks of rare and probable words."""
    return listed([_play_words(play) for play in plays])


def deed(game: Game, move: Move) -> str:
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
                words=listed([lay_words(lay) for lay in words]),
                swing=sum(lay.swing for lay in words),
            )
        case moves.Challenge(good):
            said = _("challenges {words} in vain") if good else _("has {words} taken back")
            return said.format(words=listed([lay.word for lay in game.disputable]))
        case moves.End():
            return _("calls no Jarnac")
        case moves.SetBoard():
            return _("the board is {words}").format(words=" ".join(move.lines) or "–")
        case moves.SetReserve():
            return _("the reserve is {letters}").format(letters=" ".join(move.letters) or "–")
        case moves.SetTurn():
            return _("the turn is theirs")


def told(record: Record[Game, Move], first: int = 0, numbered: bool = False) -> list[str]:
    """The moves from this one on: a sentence for each run of one side's moves, or of corrections.

    If `numbered`, the sentences of a turn are joined, after its number.
    """
    runs: list[tuple[tuple[int, int, bool], list[str]]] = []
    for game, move, _next in record.steps(first):
        whose = game.number, actor(game, move), isinstance(move, Correction)
        if not runs or runs[-1][0] != whose:
            runs.append((whose, []))
        runs[-1][1].append(deed(game, move))
    turns: dict[int, list[str]] = {}
    for (turn, side, corrected), deeds in runs:
        said = _("Correction for {name}: {deeds}.") if corrected else "{name} {deeds}."
        sentence = said.format(name=name_of(record.state.setup, side), deeds=", ".join(deeds))
        turns.setdefault(turn, []).append(sentence)
    if numbered:
        return [" ".join([f"{turn}.", *sentences]) for turn, sentences in turns.items()]
    return [sentence for sentences in turns.values() for sentence in sentences]


def terms(setup: Terms) -> str:
    """The opponent and the variants; nothing for a plain game between people."""
    said = [_("gentle")] * setup.gentle + [_(VARIANTS[name]) for name in variants_of(setup)]
    if setup.level:
        against = _("Against the computer, level {level}, seed {seed}")
        level = _(LEVELS[setup.level]) if setup.level in LEVELS else setup.level
        said.insert(0, against.format(level=level, seed=setup.seed))
    return " · ".join(said)


def result(game: Game) -> str:
    low, high = sorted(side.score for side in game.sides)
    if game.winner is None:
        return _("The game is a tie, {score} each.").format(score=low)
    return _("{name} wins, {high} to {low}.").format(
        name=name_of(game.setup, game.winner), high=high, low=low
    )


def prompt(game: Game) -> str:
    """What the game is waiting for."""
    if game.expects == "over":
        return result(game)
    if game.expects == "last_call":
        options = [_("no Jarnac (.) ends the game")]
    elif game.expects == "play":
        options = [_("a word"), _("pass (.)")]
    elif game.setup.level:
        options = [_("draw (Enter)"), *[_("exchange (abc=)")] * game.may_exchange]
    else:
        drawn = ngettext("the letter drawn", "the {count} letters drawn", game.owed)
        options = [drawn.format(count=game.owed), *[_("exchange (abc=def)")] * game.may_exchange]
    if game.may_steal and game.mover.free_lines:
        options.append(_("Jarnac (!word)"))
    if game.disputable and not game.setup.level:
        options.append(_("challenge (*)"))
    return _("{name}: {options}").format(
        name=name_of(game.setup, game.turn), options=" · ".join(options)
    )

"""Setting the table: the ways to say what lies on it, and what then looks wrong."""

from collections.abc import Iterator

from solver.i18n import N_, _, ngettext
from solver.jarnac.notation.record import GameRecord
from solver.jarnac.notation.table_parts import part_text, read_part
from solver.jarnac.report.labels import action
from solver.jarnac.rules.box import BAG, FIRST_DRAW, beyond_the_bag
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Part, SetOwed, SetTurn, Stage, words_of
from solver.jarnac.rules.turns import after, check_tiles
from solver.lexicon import flags
from solver.lexicon.index.corpus import Corpus
from solver.session.facts import Action, Event, Fact
from solver.set_table import SetTable

_STAGES: dict[Stage, str] = {
    "jarnac": N_("May call Jarnac"),
    "start": N_("Before the draw"),
    "play": N_("After the draw"),
    "draw": N_("After a word"),
}


def one_part(game: Game, meaning: str, typed: str) -> SetTable[Part]:
    """The move of `board`, `reserve` or `turn`. Unlike `set-table`, they refuse a spare tile."""
    part = read_part(game, meaning, typed)
    move = SetTable((part,))
    if not isinstance(part, SetTurn):
        set_game = after(game, move)
        check_tiles(set_game.tiles_out, set_game.sides[part.side].tiles)
    return move


def _turn_setter(game: Game, side: int, stage: Stage) -> Action:
    """Letters won in a challenge stay with their side, as long as it is about to draw."""
    parts: list[Part] = [SetTurn(side, stage)]
    if game.bonus:
        keeps = side == game.turn and stage != "play"
        parts.append(SetOwed(game.turn, game.mover.usual_draw + (game.bonus if keeps else 0)))
    line = "; ".join(map(part_text, parts))
    about = Fact("turn", side + 1, card=stage)
    return Action(f"turn:{side + 1}:{stage}", _(_STAGES[stage]), line, about=about)


def _draw_sizes(game: Game, side: int) -> list[int]:
    """Those that are worth offering. A side with no tile may have lost them all, or drawn none."""
    own = game.sides[side]
    usual = {own.usual_draw} if own.tiles else {1, FIRST_DRAW}
    if side != game.turn or not game.owed:
        return sorted(usual)
    won = {size + 1 for size in usual if game.setup.competition}
    return sorted({*usual, *won, own.usual_draw + game.bonus})


def setters(game: Game) -> Iterator[Action]:
    """A turn's stage, or the size of a draw, is the `card` of its fact."""
    for side in (0, 1):
        yield action("board", f"board {side + 1} ", "words", by=side + 1)
        yield action("reserve", f"reserve {side + 1} ", "letters", by=side + 1)
        for stage in _STAGES:
            yield _turn_setter(game, side, stage)
        for count in _draw_sizes(game, side):
            label = ngettext("{count} letter", "{count} letters", count).format(count=count)
            about = Fact("owed", side + 1, card=count)
            line = part_text(SetOwed(side, count))
            yield Action(f"owed:{side + 1}:{count}", label, line, about=about)


def _unjudged(record: GameRecord) -> set[str]:
    """The words that the table has allowed, and those that only a challenge may look up."""
    allowed = {lay.word for move in record.moves for lay in words_of(move) if lay.overruled}
    return allowed | {lay.word for game in record.states[-2:] for lay in game.disputable}


def doubts(corpus: Corpus, record: GameRecord) -> Iterator[Event]:
    game, unjudged = record.state, _unjudged(record)
    wanted = flags.wanted(game.setup.rules, "all")
    for number, side in enumerate(game.sides, 1):
        for line, word in enumerate(side.board, 1):
            if word in unjudged or corpus.accepts(word, wanted):
                continue
            if corpus.accepts(word, flags.ANY):
                template = _("These rules do not allow {word}.")
            else:
                template = _("{word} is not in the dictionary: is it copied right?")
            yield Event(Fact("no_word", number, line=line, word=word), template.format(word=word))
    for letter, count in beyond_the_bag(game.tiles_out).items():
        template = _("There are {count} × {letter} on the table, and the game has {most}.")
        sentence = template.format(count=count, letter=letter, most=BAG[letter])
        yield Event(Fact("copies", word=letter), sentence)

"""Boards, advice and reviews as lines of text."""

from collections.abc import Iterator

from solver.i18n import N_, _, ngettext, percent
from solver.jarnac.rules.box import LINES, LONGEST_LINE
from solver.jarnac.rules.game import Game
from solver.jarnac.text.advice import Advice
from solver.jarnac.text.review import Review
from solver.jarnac.text.setup import name_of
from solver.terminal import show
from solver.terminal.jarnac.rows import legends, step_rows

_COLUMN = 32
_RESERVE_ROW = 12
_TOTALS = {
    "score": N_("Points on the board"),
    "jarnacs_left_open": N_("Jarnacs left open"),
    "jarnacs_taken": N_("Jarnacs taken"),
    "jarnacs_missed": N_("Jarnacs missed"),
    "conceded": N_("Swing conceded"),
    "missed": N_("Swing left untaken"),
    "let_go": N_("Points let go"),
}


def _board(game: Game, index: int, before: Game | None) -> list[str]:
    side = game.sides[index]
    old = before.sides[index].board if before else side.board
    to_move = game.turn == index and game.expects != "over"
    title = f"{'>' if to_move else ' '} {name_of(game.setup, index):<20}{side.score:>3}"
    rows = [show.paint(title, "strong") if to_move else title]
    for number, line in enumerate([*side.board, *[""] * (LINES - len(side.board))], 1):
        letters = " ".join(line) if line in old else show.paint(" ".join(line), "good")
        squares = show.paint(" ".join("·" * (LONGEST_LINE - len(line))), "dim")
        cells = " ".join(filter(None, (letters, squares)))
        rows.append(f"  {number}  {cells} {len(line) ** 2 or '':>2}")
    for start in range(0, len(side.reserve) or 1, _RESERVE_ROW):
        rows.append(f"  [ {' '.join(side.reserve[start : start + _RESERVE_ROW])} ]")
    return rows


def boards(game: Game, before: Game | None = None) -> list[str]:
    """Side by side if there is room, reserves in brackets; lines that are new are painted."""
    left, right = _board(game, 0, before), _board(game, 1, before)
    bag = show.paint("  " + _("{count} in the bag").format(count=game.bag_size), "dim")
    if show.width() < 2 * _COLUMN:
        return [*left, *right, bag]
    height = max(len(left), len(right))
    left, right = (rows + [""] * (height - len(rows)) for rows in (left, right))
    gaps = (" " * (_COLUMN - show.visible_width(row)) for row in left)
    return [*((a + gap + b).rstrip() for a, gap, b in zip(left, gaps, right, strict=True)), bag]


def advice_lines(advice: Advice) -> Iterator[str]:
    if advice.plan:
        title = ngettext(
            "Plan: points +{gain}, draws {draws}",
            "Plan: points +{gain}, draws {draws}",
            advice.draws,
        )
        yield show.paint(title.format(gain=advice.gain, draws=advice.draws), "strong")
        yield from step_rows(advice.plan)
    for reason in advice.reasons:
        yield from show.wrapped(reason, "- ")
    if growing := [prospect for prospect in advice.prospects if prospect.letters]:
        yield _("Letters in the bag that would then extend a line:")
        yield from show.table(
            [[p.word, percent(p.chance), " ".join(p.letters)] for p in growing], "<>"
        )
    yield from legends(advice.plan)


def review_lines(review: Review, every_turn: bool = True) -> Iterator[str]:
    names = [name_of(review.game.setup, side) for side in (0, 1)]
    turns = [turn for turn in review.turns if every_turn or turn.outcome != "none"]
    for turn in turns:
        words = " ".join(lay.word for lay in turn.words) or _("no word")
        laid = _("{name}: {options}").format(name=names[turn.side - 1], options=words)
        yield from show.wrapped(
            f"{laid} ({turn.scores[0]}–{turn.scores[1]})", f"{turn.number:>3}. "
        )
        if turn.outcome != "none":
            yield from show.wrapped(turn.sentence(), "     ! ", style="warning")
    if turns:
        yield ""
    totals = review.totals(1), review.totals(2)
    rows = [[_(label), *(str(side[key]) for side in totals)] for key, label in _TOTALS.items()]
    yield from show.table([["", *names], *rows], "<>>")
    yield from show.aside(
        _(
            "A swing is what the thief gains plus what the victim loses. Points let go add up the "
            "two rows above: the swing stolen from a side, and the swing that it could have stolen."
        )
    )
    unplayed = [turn.coup for turn in turns if turn.coup and turn.outcome != "taken"]
    yield from show.rare_legend(play.rarity for coup in unplayed for play in coup.plays)
    if not all(turn.coup.exact for turn in review.turns if turn.coup):
        yield _("Some reserves were too long to search in full.")

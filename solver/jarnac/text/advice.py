"""The coach: a plan for the turn, and the reasons for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from solver.i18n import _, listed, percent
from solver.jarnac.rules.box import EXCHANGED
from solver.jarnac.search import decisions
from solver.jarnac.search.planner import Plan
from solver.jarnac.search.plays import Coup, CoupJson, Play, PlayJson
from solver.jarnac.search.position import Position
from solver.jarnac.text.sentences import lay_words
from solver.jarnac.text.steal import summary

EighthLine = Literal["wins", "ties", "loses", "ends"]


class AdviceJson(TypedDict):
    plan: list[PlayJson]
    gain: int
    draws: int
    reserve: str
    prospects: list[dict[str, int | str | float]]
    start: Literal["draw", "exchange"]
    exchange: str | None
    eighth_line: EighthLine | None
    instead: list[PlayJson] | None
    left_open: CoupJson | None
    exact: bool
    reasons: list[str]


@dataclass(frozen=True)
class Prospect:
    """The letters still in the bag that extend a line, and the chance that a draw is one."""

    line: int
    word: str
    letters: str
    chance: float


@dataclass(frozen=True)
class Advice:
    """`plan` uses only the letters known so far: ask again after each draw.

    `exchange` has the letters to give back at the next start of a turn; None means draw.
    `eighth_line` is None while the board cannot be filled, then "wins", "ties", "loses", or "ends"
    if the other score is unknown. `instead` is a plan that stops at seven lines and gives up a
    Jarnac, when `plan` would fill the board and probably lose.
    """

    plan: tuple[Play, ...]
    draws: int
    reserve: str
    prospects: tuple[Prospect, ...]
    exchange: str | None
    eighth_line: EighthLine | None
    instead: tuple[Play, ...] | None
    left_open: Coup | None
    exact: bool
    reasons: tuple[str, ...]
    warnings: tuple[str, ...] = ()

    @property
    def gain(self) -> int:
        return sum(play.gain for play in self.plan)

    def as_json(self) -> AdviceJson:
        return {
            "plan": [play.as_json() for play in self.plan],
            "gain": self.gain,
            "draws": self.draws,
            "reserve": self.reserve,
            "prospects": [vars(prospect).copy() for prospect in self.prospects],
            "start": "exchange" if self.exchange else "draw",
            "exchange": self.exchange,
            "eighth_line": self.eighth_line,
            "instead": None if self.instead is None else [play.as_json() for play in self.instead],
            "left_open": self.left_open.as_json() if self.left_open else None,
            "exact": self.exact,
            "reasons": list(self.reasons),
        }


def _plays(position: Position, plan: Plan) -> tuple[Play, ...]:
    corpus, picky = position.corpus, position.setup.different_root
    return tuple(
        Play(
            row + 1 if lay.before else None,
            lay.before,
            lay.word,
            "".join(sorted(lay.added)),
            corpus.rarity(corpus.id_of(lay.word)),
            bool(picky and lay.before and corpus.grammar.probably_related(lay.before, lay.word)),
            *corpus.labels(lay.word)[1:],
        )
        for row, lay in plan.steps
    )


def _prospects(position: Position) -> Iterator[Prospect]:
    for row, line in enumerate(position.mine.board, 1):
        letters = position.fitting(line)
        yield Prospect(row, line, letters, round(position.chance_of(letters), 3))


def _why_these_steps(decision: decisions.Decision) -> Iterator[str]:
    plan, rival = decision.plan, decision.rival
    staircases: dict[int, list[str]] = {}
    for row, lay in plan.steps:
        staircases.setdefault(row, []).append(lay.word)
    for words in staircases.values():
        if len(words) > 1:
            yield _("Step by step, {word} draws {count} letters; laid at once it draws 1.").format(
                word=words[-1], count=len(words)
            )
    if rival and plan.exact and plan.side.free_lines:
        ours, theirs = plan.side.board, rival.side.board
        kept, dropped = [w for w in ours if w not in theirs], [w for w in theirs if w not in ours]
        if kept and dropped:
            yield _(
                "Ending on {others} draws as many, but {words} should be worth more in the end, "
                "given the tiles in the bag."
            ).format(others=listed(dropped), words=listed(kept))


def _the_other_way(position: Position, plan: Plan) -> Iterator[str]:
    """The table sometimes gives up a draw to keep a line alive."""
    if len(plan.steps) < 2 or not plan.exact or not plan.side.free_lines:
        return
    other = decisions.decide(position).plan
    stronger = decisions.odds_of(position, other) > decisions.odds_of(position, plan)
    if stronger and 0 < len(other.steps) < len(plan.steps) and other.side.free_lines:
        yield _("Another way draws less, but should win more often: {words}.").format(
            words=", ".join(lay_words(lay) for _row, lay in other.steps)
        )


def _eighth_line(position: Position, filling: Plan | None) -> EighthLine | None:
    if filling is None or not position.knows_score:
        return "ends" if filling else None
    lead = filling.side.score - position.theirs.score
    return "wins" if lead > 0 else "loses" if lead else "ties"


def _why_the_eighth(position: Position, decision: decisions.Decision) -> Iterator[str]:
    if not decision.filling:
        return
    said = {
        "ends": _("The eighth line ends the game on {ours} points: fill it only if that wins."),
        "wins": _("With the eighth line filled, passing wins the game, {ours} to {theirs}."),
        "ties": _("With the eighth line filled, passing only ties the game, {ours} to {theirs}."),
        "loses": _("With the eighth line filled, passing loses the game, {ours} to {theirs}."),
    }[_eighth_line(position, decision.filling) or "ends"]
    yield said.format(ours=decision.filling.side.score, theirs=position.theirs.score)
    if decision.plan.side.free_lines:
        yield _("So the plan keeps a line empty.")
    if decision.lucky and decision.plan.steps:
        yield _("Drawing one of {letters} would win it ({chance} of the bag).").format(
            letters=" ".join(decision.lucky),
            chance=percent(position.chance_of(decision.lucky)),
        )
    if (holding := decision.holding) and (given := position.jarnac_on(holding.side)):
        words = [lay.word for _row, lay in holding.steps]
        said = (
            _("The better risk is to lay only {words} and pass, giving up a Jarnac: {coup}.")
            if words
            else _("The better risk is to pass now, giving up a Jarnac: {coup}.")
        )
        yield said.format(words=listed(words), coup=summary(given))


def _why_safe(position: Position, plan: Plan, left_open: Coup | None) -> str:
    if left_open:
        return _("A Jarnac stays open: {coup}.").format(coup=summary(left_open))
    if not plan.steps:
        return _("There is nothing to lay, and passing leaves no Jarnac.")
    return _("With the letters known so far, this leaves no Jarnac. Look again after each draw.")


def _why_the_start(position: Position, given: str | None, now: bool, draws: int) -> str:
    """`draws` letters, unknown as yet, join the reserve before a turn that does not start `now`."""
    if not now and len(position.mine.reserve) < EXCHANGED <= len(position.mine.reserve) + draws:
        return _("Next turn, whether to draw or exchange depends on the letters that you draw now.")
    fitting = position.chance_of(set("".join(map(position.fitting, position.mine.board))))
    if given:
        said = _("exchange {letters}: three new letters are worth more here than one extra")
    elif len(position.mine.reserve) < EXCHANGED:
        said = _("draw: the reserve is too short for an exchange")
    elif decisions.can_lay(position):
        said = _("draw: the reserve already has letters to lay")
    else:
        said = _("draw: one extra letter is worth more here than three new ones")
    start = said.format(letters=" ".join(given or ""))
    if fitting and len(position.mine.reserve) >= EXCHANGED:
        start = _("{start} ({chance} of the bag extends a line)").format(
            start=start, chance=percent(fitting)
        )
    if now:
        return _("To start the turn, {start}.").format(start=start)
    if draws and len(position.mine.reserve) >= EXCHANGED:
        return _("Next turn, unless your draws change things, {start}.").format(start=start)
    return _("Next turn, {start}.").format(start=start)


def advice_on(position: Position, before_draw: bool = False) -> Advice:
    decision = decisions.decide(position, draws_first=True)
    plan = decision.plan
    then = replace(position, mine=plan.side)
    starting = position if before_draw else then
    given = decisions.to_exchange(starting)
    left_open = position.jarnac_on(plan.side, "all")
    in_bag = sum(position.bag.values())
    draws = min(len(plan.steps), in_bag)
    reasons = list(_why_these_steps(decision)) if in_bag >= len(plan.steps) else []
    reasons += _the_other_way(position, plan)
    if plan.steps or not before_draw:
        reasons.append(_why_safe(position, plan, left_open))
    reasons += _why_the_eighth(position, decision)
    if in_bag and (before_draw or plan.side.free_lines):
        reasons.insert(
            0 if before_draw else len(reasons), _why_the_start(starting, given, before_draw, draws)
        )
    if not plan.exact:
        reasons.append(_("With so long a reserve, a better plan may exist."))
    return Advice(
        plan=_plays(position, plan),
        draws=draws,
        reserve=plan.side.reserve,
        prospects=tuple(_prospects(then)),
        exchange=given,
        eighth_line=_eighth_line(position, decision.filling),
        instead=_plays(position, decision.holding) if decision.holding else None,
        left_open=left_open,
        exact=plan.exact,
        reasons=tuple(reasons),
    )

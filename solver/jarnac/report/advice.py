"""The coach's advice, with its reasons in words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from solver.audience import for_page
from solver.i18n import N_, _, listed, percent
from solver.jarnac.notation.words import lay_words
from solver.jarnac.report.steal import summary
from solver.jarnac.search import coach
from solver.jarnac.search.plays import words_told
from solver.jarnac.search.steal import needs_rare_word
from solver.shapes import HIDDEN, Named, Result, in_json

_CALLS: dict[coach.Call, str] = {
    "call": N_("Call it before anything else: “take” does so."),
    "needless": N_("You need not call it: ending the game wins it."),
    "fills_board": N_("But it would fill your board while you are not ahead: the plan leaves it."),
}
_FULL_BOARDS: dict[coach.EighthLine, str] = {
    "ends": N_("The eighth line ends the game on {ours} points: fill it only if that wins."),
    "wins": N_("With the eighth line filled, passing wins the game, {ours} to {theirs}."),
    "ties": N_("With the eighth line filled, passing only ties the game, {ours} to {theirs}."),
    "loses": N_("With the eighth line filled, passing loses the game, {ours} to {theirs}."),
}
_START_GROUNDS: dict[coach.StartGround, str] = {
    "exchange": N_("exchange {letters}: three new letters are worth more here than one extra"),
    "short_reserve": N_("draw: the reserve is too short for an exchange"),
    "can_lay": N_("draw: the reserve already has letters to lay"),
    "extra_letter": N_("draw: one extra letter is worth more here than three new ones"),
}
_START_TIMES: dict[coach.StartTime, str] = {
    "now": N_("To start the turn, {start}."),
    "next_turn": N_("Next turn, {start}."),
    "next_turn_unless_draws": N_("Next turn, unless your draws change things, {start}."),
}


@dataclass(frozen=True)
class Advice(coach.Course, Result):
    """`plan` uses only the letters known so far: ask again after each draw.

    `exchange` has the letters to give back at the next start of a turn; None means draw.
    `eighth_line` is None while the board cannot be filled, then "wins", "ties", "loses", or "ends"
    if the other score is unknown. `instead` is a plan that stops at seven lines and gives up a
    Jarnac, when `plan` would fill the board and probably lose.
    """

    reasons: tuple[str, ...]
    warnings: Annotated[tuple[str, ...], HIDDEN] = ()
    _named: Annotated[tuple[str, ...], HIDDEN] = field(default=(), repr=False, compare=False)

    @property
    @in_json
    def gain(self) -> int:
        return sum(play.gain for play in self.plan)

    @in_json
    def _start(self) -> Annotated[Literal["draw", "exchange"], Named("start")]:
        return "exchange" if self.exchange else "draw"


def _safety(safety: coach.Safety) -> str:
    if safety.left_open:
        if needs_rare_word(safety.left_open):
            template = _("A Jarnac stays open, but it needs a rare word: {coup}.")
        else:
            template = _("A Jarnac stays open: {coup}.")
        return template.format(coup=summary(safety.left_open))
    if not safety.lays_something:
        return _("There is nothing to lay, and passing leaves no Jarnac.")
    return _("With the letters known so far, this leaves no Jarnac. Look again after each draw.")


def _better_risk(risk: coach.BetterRisk) -> str:
    if risk.words:
        template = _("The better risk is to lay only {words} and pass, giving up a Jarnac: {coup}.")
    else:
        template = _("The better risk is to pass now, giving up a Jarnac: {coup}.")
    return template.format(words=listed(risk.words), coup=summary(risk.given_up))


def _start(start: coach.Start) -> str:
    clause = _(_START_GROUNDS[start.ground]).format(letters=" ".join(start.given or ""))
    if start.chance_to_extend:
        template = _("{start} ({chance} of the bag extends a line)")
        clause = template.format(start=clause, chance=percent(start.chance_to_extend))
    return _(_START_TIMES[start.when]).format(start=clause)


def _sentences(reason: coach.Reason) -> Iterator[str]:
    match reason:
        case coach.Staircase(word, steps):
            template = _("Step by step, {word} draws {count} letters; laid at once it draws 1.")
            yield template.format(word=word, count=steps)
        case coach.BetterEnding(kept, dropped):
            template = _(
                "Ending on {others} draws as many, but {words} should be worth more in the end, "
                "given the tiles in the bag."
            )
            yield template.format(others=listed(dropped), words=listed(kept))
        case coach.StrongerPlan(lays):
            template = _("Another way draws less, but should win more often: {words}.")
            yield template.format(words=", ".join(lay_words(lay) for lay in lays))
        case coach.Safety():
            yield _safety(reason)
        case coach.FullBoard():
            template = _(_FULL_BOARDS[reason.outcome])
            yield template.format(ours=reason.our_score, theirs=reason.their_score)
            if reason.is_avoided:
                yield _("So the plan keeps a line empty.")
        case coach.LuckyDraws(letters, chance):
            template = _("Drawing one of {letters} would win it ({chance} of the bag).")
            yield template.format(letters=" ".join(letters), chance=percent(chance))
        case coach.BetterRisk():
            yield _better_risk(reason)
        case coach.Start():
            yield _start(reason)
        case coach.UndecidedStart():
            yield _(
                "Next turn, whether to draw or exchange depends on the letters that you draw now."
            )
        case coach.CutShort():
            yield _("With so long a reserve, a better plan may exist.")


def _other_words(reason: coach.Reason) -> Iterable[str]:
    """The words that a reason names, besides those of the plans."""
    match reason:
        case coach.BetterEnding(_kept, dropped):
            return dropped
        case coach.StrongerPlan(lays):
            return [lay.word for lay in lays]
        case coach.BetterRisk():
            return words_told(reason.given_up.plays)
    return ()


def reason_sentences(reasons: Iterable[coach.Reason]) -> tuple[str, ...]:
    return tuple(sentence for reason in reasons for sentence in _sentences(reason))


def words_of_reasons(advice: Advice) -> tuple[str, ...]:
    return advice._named


def advice_of(
    course: coach.Course, reasons: Sequence[coach.Reason], warnings: tuple[str, ...] = ()
) -> Advice:
    sentences = reason_sentences(reasons)
    named = tuple(word for reason in reasons for word in _other_words(reason))
    return Advice(**vars(course), reasons=sentences, warnings=warnings, _named=named)


def call_sentence(call: coach.Call) -> str:
    """Whether to call the open Jarnac."""
    if call == "call" and for_page():
        return _("Call it before anything else.")
    return _(_CALLS[call])

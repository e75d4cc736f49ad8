"""Jarnac on the shared session: its own commands, and what the table is shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from solver.audience import for_page
from solver.errors import IllegalMoveError, InputError, worded
from solver.i18n import _
from solver.jarnac.notation import typed
from solver.jarnac.notation.corrections import FIX, amended_setup, is_fix
from solver.jarnac.notation.record import NOTATION, GameRecord, PlayNotation
from solver.jarnac.notation.refusals import refusal
from solver.jarnac.notation.tokens import check_digits, first_word_and_rest, tokens_of
from solver.jarnac.notation.words import is_playable
from solver.jarnac.referee import actions, coaching, corrections, forgotten_pass, rulings, setting
from solver.jarnac.referee.reviewing import reviewed
from solver.jarnac.referee.sitting import Sitting
from solver.jarnac.report import sentences, status
from solver.jarnac.report.advice import Advice, call_sentence
from solver.jarnac.report.answer import JarnacAnswer, Told, answer_of
from solver.jarnac.report.events import events_of
from solver.jarnac.report.facts import GameFacts, correctable, facts_of
from solver.jarnac.report.guide import guide
from solver.jarnac.report.labels import action
from solver.jarnac.report.mentions import mentioned
from solver.jarnac.report.open_jarnac import OpenJarnac, answer_messages, open_jarnac_of
from solver.jarnac.report.review import Review
from solver.jarnac.report.steps import PlanSteps
from solver.jarnac.rules.game import Game
from solver.jarnac.rules.moves import Move
from solver.jarnac.search.coach import whether_to_call
from solver.jarnac.search.computer import get_ready
from solver.jarnac.search.lawful import open_coup
from solver.jarnac.search.levels import even_level
from solver.jarnac.search.openings import openings_in
from solver.jarnac.search.plays import is_withheld
from solver.lexicon.api import corpus_of
from solver.session.commands import Command
from solver.session.facts import Action, Event
from solver.session.keywords import Keywords
from solver.session.questions import QuestionError
from solver.session.session import Session
from solver.shapes import Json

_HINT_LEVELS: dict[str, Told] = {"?": "whether", "??": "where", "???": "all"}
_SIGNS_AFTER_HINT = {"??": "??", "2": "??", "???": "???", "3": "???"}  # "hint 2" means "??"
_AFTER_ADVISE = Keywords({"all": "ALL RARE RARES TOUS TOUT"})


@dataclass(frozen=True)
class Referee(Session[Game, Move]):
    """A followed game, after a typed line. `send` plays the next line.

    `advice` and `review` are set when the line asked for them.
    """

    notation = NOTATION
    keywords = (typed.KEYWORDS, FIX)

    _open_jarnac: OpenJarnac | None = None
    advice: Advice | None = None
    review: Review | None = None
    _answer: JarnacAnswer | None = field(default=None, kw_only=True, repr=False)
    _plan: PlanSteps | None = field(default=None, kw_only=True, repr=False, compare=False)

    @property
    def game(self) -> Game:
        return self.state

    @property
    def jarnac(self) -> Json | None:
        """As much of the open Jarnac as may be told."""
        return self._open_jarnac.as_json() if self._open_jarnac else None

    @property
    def prompt(self) -> str:
        return status.prompt(self.game)

    @property
    def history(self) -> list[str]:
        return sentences.history(self.replayed)

    @property
    def on_enter(self) -> str:
        return "/draw" if self.game.setup.level and self.game.expects == "start" else ""

    @property
    def is_over(self) -> bool:
        return self.game.expects == "over"

    def told(self, record: GameRecord, first: int) -> list[str]:
        return sentences.told(record, first, briefly=True)

    def _reported(self, first: int) -> list[str]:
        return sentences.told(self.replayed, first)

    def events(self, record: GameRecord, first: int) -> list[Event]:
        return events_of(record, first)

    def setters(self) -> Iterator[Action]:
        return setting.setters(self.game)

    def doubts(self) -> Iterator[Event]:
        return setting.doubts(corpus_of(self.lexicon), self.replayed)

    def mentioned(self) -> set[str]:
        words = mentioned(self.replayed, self._open_jarnac, self.advice, self.review)
        if self._answer:
            words |= self._answer.words
        asked = self.question_about
        return words | {asked.word} if asked.kind == "refused_word" and asked.word else words

    def corrected(self, before: GameRecord) -> str:
        if before.state.setup != self.game.setup:
            return status.amendment(before.state.setup, self.game.setup)
        return super().corrected(before)

    def guide(self) -> list[tuple[str, str]]:
        return guide(self.game.setup)

    def facts(self) -> GameFacts:
        return facts_of(
            self.replayed,
            even_level=even_level(self.game),
            jarnac=self._open_jarnac,
            answer=self._answer,
            advice=self.advice,
            review=self.review,
            plan=self._plan,
        )

    def offers(self) -> Iterator[Action]:
        if self._open_jarnac:
            coup = open_coup(corpus_of(self.lexicon), self.game)
            if coup and not is_withheld(coup):
                yield action("take", "/take", by=self.game.turn + 1, on=2 - self.game.turn)
        yield from actions.actions(self.game)
        if any(correctable(self.replayed)):
            yield action("fix", "/fix ", "move_letters")

    def is_command(self, command: Command) -> bool:
        game, word = self.game, command.word
        if command.meaning == "redo" and not self.undone:
            # With nothing to redo, REFAIS is a word or a draw wherever it can be one.
            return not is_playable(game, word) and len(word) != game.owed
        try:
            typed.check_not_playable(game, word)
        except QuestionError as question:
            raise question.between("", command.rest) from None
        return True

    def looked_up(self, words: Sequence[str]) -> list[str]:
        """Verdicts on these words; with none given, on the last words laid."""
        if self.game.setup.competition and not self.is_over:
            raise IllegalMoveError(_("in competition the dictionary opens only on a challenge"))
        latest = [] if words else rulings.on_last_words(corpus_of(self.lexicon), self.replayed)
        return latest or super().looked_up(words)

    @worded(refusal)
    def play(self, line: str) -> Self:
        tokens = tokens_of(line)
        answer = self._command(line, tokens) if tokens else None
        if answer:
            return answer
        check_digits(line)
        ends_with_hint = bool(tokens) and tokens[-1] in _HINT_LEVELS
        moves = tokens[:-1] if ends_with_hint else tokens
        sitting = Sitting(corpus_of(self.lexicon), self.replayed)
        if NOTATION.is_automatic(self.game):
            sitting.go_on()
        elif for_page():
            get_ready(sitting.corpus, self.game)
        try:
            sitting.read(moves)
        except InputError as error:
            if isinstance(error, QuestionError) or not forgotten_pass.would_help(sitting, moves):
                raise
            game = sitting.record.state
            raise forgotten_pass.question(game, error, tokens, sitting.tokens_read) from None
        if ends_with_hint:
            sitting.answer()
        sitting.say()
        if ends_with_hint:
            return self._hint(sitting.record, tokens, *sitting.messages)
        return self.shown(sitting.record, *sitting.messages)

    def shown(self, record: GameRecord, *messages: str, level: Told | None = None) -> Self:
        """The session on this record, telling of the open Jarnac or, at the end, of the game."""
        game, corpus = record.state, corpus_of(self.lexicon)
        if game.expects == "over":
            fair_level = even_level(game)
            if fair_level:
                messages = (*messages, status.level_to_try(game.setup, fair_level))
            return self.at(record, *messages, review=reviewed(corpus, record))
        was_asked = level is not None
        if not was_asked and game.setup.jarnacs == "tell":
            level = "all"
        if not game.may_steal or level is None or NOTATION.is_automatic(game):
            return self.at(record, *messages)
        answer = answer_of(openings_in(corpus, game), level)
        # Just after a steal, an unasked "No Jarnac" would seem to deny it.
        if was_asked or answer.jarnac or not game.played:
            messages = (*messages, *answer_messages(game, answer))
        open_jarnac = open_jarnac_of(open_coup(corpus, game), level)
        return self.at(record, *messages, _open_jarnac=open_jarnac, _answer=answer)

    def _command(self, line: str, tokens: Sequence[str]) -> Self | None:
        """The answer to a line that is not a move."""
        game, record = self.game, self.replayed
        _first, rest = first_word_and_rest(line)
        if is_fix(game, tokens[0]):
            corrected, place = corrections.with_move_replaced(corpus_of(self.lexicon), record, rest)
            message = _("Corrected: {move}.").format(move=sentences.past_move(corrected, place))
            return self.shown(corrected, message)
        try:
            meaning = typed.keyword(game, tokens[0])
        except QuestionError as question:
            raise question.between("", rest) from None
        if meaning == "hint":
            return self._hint(record, [_SIGNS_AFTER_HINT.get(tokens[-1], "?")])
        if meaning == "advise":
            return self._advice(with_rare_words=tokens[-1] in _AFTER_ADVISE)
        if meaning == "review":
            return self._review()
        if meaning == "challenge" and not game.setup.competition:
            return self.at(record, *self.looked_up(tokens[1:]))
        if meaning in ("board", "reserve", "turn"):
            sitting = Sitting(corpus_of(self.lexicon), record)
            sitting.make(setting.one_part(game, meaning, rest))
            sitting.close()
            sitting.say()
            return self.shown(sitting.record, *sitting.messages)
        if meaning in ("names", "mode"):
            setup = amended_setup(game.setup, meaning, rest)
            return self.shown(record.restarted(Game(setup)), _("Noted."))
        return None

    def _hint(self, record: GameRecord, tokens: Sequence[str], *messages: str) -> Self:
        """The hint that the last token asks for. The record has the moves of the other tokens."""
        game = record.state
        if game.setup.jarnacs == "silent":
            raise IllegalMoveError(status.silence())
        if game.may_steal:
            return self.shown(record, *messages, level=_HINT_LEVELS[tokens[-1]])
        error = IllegalMoveError(status.no_hint_now())
        if forgotten_pass.may_have_passed(game):
            raise forgotten_pass.question(game, error, tokens, len(tokens) - 1)
        raise error

    def _advice(self, with_rare_words: bool) -> Self:
        """The Jarnac that is open comes first, and the plan is for once it is taken."""
        coaching.check_timely(self.game)
        if actions.may_be_told(self.game):
            answer, game = self._advice_on_jarnac()
        else:
            answer, game = self.at(self.replayed), self.game
        if not actions.can_plan(game):
            return answer
        advice, steps = coaching.planned(corpus_of(self.lexicon), game, with_rare_words)
        return replace(answer, advice=advice, _plan=steps)

    def _advice_on_jarnac(self) -> tuple[Self, Game]:
        """The open Jarnac and whether to call it; then the game once that advice is followed."""
        answer = self.shown(self.replayed, level="all")
        # The page offers to take the coup in known words, and `take` the best one.
        known = answer._answer.known if answer._answer and for_page() else None
        coup = known.coup if known else open_coup(corpus_of(self.lexicon), self.game)
        call, game = whether_to_call(self.game, coup)
        if call:
            answer = replace(answer, messages=(*answer.messages, call_sentence(call)))
        return answer, game

    def _review(self) -> Self:
        if self.game.setup.jarnacs == "silent" and not self.is_over:
            raise IllegalMoveError(status.silence())
        review = reviewed(corpus_of(self.lexicon), self.replayed, tell_open=False)
        return self.at(self.replayed, review=review)


class ComputerReferee(Referee):
    """The same, started with the options of `jarnac play`."""

    notation = PlayNotation()


Table = Referee
"""Its public name."""

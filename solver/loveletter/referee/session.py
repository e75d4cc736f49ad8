"""The session that follows a game of Love Letter."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from solver.audience import for_page
from solver.errors import InputError
from solver.i18n import _
from solver.loveletter.notation.lines import StepError
from solver.loveletter.notation.log import LOG, Line
from solver.loveletter.notation.words import OPENINGS, meaning
from solver.loveletter.referee import actions, questions
from solver.loveletter.report import labels, page, results, story
from solver.loveletter.rules.game import Game
from solver.loveletter.search.turn import my_plays
from solver.session import table_parts
from solver.session.commands import Command, asks_advice, read_command
from solver.session.facts import Action, Event
from solver.session.record import Record
from solver.session.session import Session


@dataclass(frozen=True)
class Referee(Session[Game, Line]):
    notation = LOG
    uses_lexicon = False
    keywords = (OPENINGS,)

    asked: questions.Question | None = field(default=None, kw_only=True, repr=False, compare=False)

    @classmethod
    def new_record(cls, lexicon: object, options: Mapping[str, Any]) -> Record[Game, Line]:
        record = LOG.new(imposed=options["edition"])
        if not options["players"]:
            return record
        return _with_line(record, f"players {options['players']}")

    @cached_property
    def situation(self) -> results.Situation:
        return results.situation(self.state, my_plays(self.state))

    @property
    def prompt(self) -> str:
        if self.situation.score and not self.situation.next:
            return self.situation.score.announcements()[-1]
        if for_page() and self.situation.next:
            return page.page_prompt(self.situation.next, self.situation.waiting_for)
        if self.situation.next == "start" and self.state.starter:
            return results.starter_prompt(self.state.starter)
        return self.situation.prompt() or _("Next: your play, as in “me garde Léa roi, miss”.")

    def offers(self) -> Iterable[Action]:
        return actions.lawful_actions(self.state)

    def facts(self) -> page.GameFacts:
        found = self.situation
        if not for_page():
            return page.GameFacts(found, None)
        begun = self.asked.begun if self.asked else None
        return page.GameFacts(found, page.page_facts(self.state, found, begun))

    def told(self, record: Record[Game, Line], first: int) -> list[str]:
        return [story.told(line.events) for line in record.moves[first:]]

    def events(self, record: Record[Game, Line], first: int) -> list[Event]:
        made = (event for line in record.moves[first:] for event in line.events)
        return [happening for event in made for happening in story.happenings(event)]

    def guide(self) -> list[tuple[str, str]]:
        return [(_("Léa garde"), _("start a step, and be asked for the rest"))]

    def is_command(self, command: Command) -> bool:
        """A player may be named like a command. Followed by more words, that name starts a step."""
        namesakes = (read_command(name) for name in self.state.tokens if " " not in name)
        is_name = any(namesake and namesake.word == command.word for namesake in namesakes)
        return not (is_name and command.rest)

    def play(self, line: str) -> Self:
        if asks_advice(line):
            return self.at(self.replayed, request="show")
        if table_parts.parts_in(line) is not None:
            raise InputError(
                _(
                    "the odds depend on every play of a round: join at the next one, and give the "
                    "tokens already won"
                )
            )
        if self.asked:
            whole_line = self._answered(self.asked, line)
        else:
            whole_line = actions.completed(self.state, line)
        if whole_line:
            return self.at(self.replayed).play(whole_line)
        if not self.replayed.moves and (setting := LOG.read_setting(line)):
            imposed = self.state.imposed.name if self.state.imposed else None
            return self.at(self.replayed.restarted(LOG.start(**setting, imposed=imposed)))
        if asked := questions.question(self.state, line.strip()):
            if len(asked.choices) > 1:
                return self._asking(asked)
            return self.play(asked.choices[0].line)
        record = _with_line(self.replayed, line)
        return self.shown(record, *self.told(record, len(self.replayed.moves)))

    def _asking(self, asked: questions.Question) -> Self:
        return self.at(
            self.replayed,
            question=labels.question_text(asked.code),
            choices=asked.choices,
            question_about=asked.about,
            asked=asked,
        )

    def _answered(self, asked: questions.Question, line: str) -> str | None:
        """The step that was asked about, with this line as its answer. None if it is no answer."""
        meant = meaning(line.strip())
        for choice in asked.choices:
            if meant in ("hit", "miss", "tie") and meant == choice.about.kind:  # “yes” is a hit
                return choice.line
        is_a_value = asked.cards and line.strip().isdecimal()
        if is_a_value or questions.is_answer(self.state, line):
            # It is none of the choices: the whole step will be refused for its true reason.
            return f"{asked.line}, {line}"
        return None


def _with_line(record: Record[Game, Line], line: str) -> Record[Game, Line]:
    """The refusal of a line that was just typed need not say where it is."""
    try:
        return record.with_line(line)
    except StepError as error:
        raise error.reason from None

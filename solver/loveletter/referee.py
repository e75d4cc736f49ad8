"""Love Letter on the session. A move is a line of the log, kept as it was typed."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from solver.errors import InputError, RuleError, excerpt, worded
from solver.i18n import _
from solver.loveletter.rules.game import Game
from solver.loveletter.text import actions, log, options, results, story
from solver.loveletter.text.names import read_edition
from solver.loveletter.text.refusals import refusal
from solver.session.commands import Command, asks_advice, read_command
from solver.session.questions import QuestionError
from solver.session.record import Notation, Record
from solver.session.session import Action, Session
from solver.stored import StoredFormat


class Log(Notation[Game, str]):
    name = "Love Letter"
    format = StoredFormat("loveletter", 1)
    options = (options.EDITION, options.PLAYERS)
    most_moves = most_characters = 100_000

    @worded(refusal)
    def start(self, **agreed: Any) -> Game:
        """`imposed` is an edition that the log's own must agree with."""
        imposed = read_edition(agreed["imposed"]) if agreed.get("imposed") else None
        named = read_edition(agreed["edition"]) if "edition" in agreed else imposed
        return Game(named or Game.edition, imposed)

    def agreed(self, state: Game) -> dict[str, Any]:
        return {"edition": state.edition.name}

    def after(self, state: Game, move: str) -> Game:
        for rank, step in enumerate(move.split(";"), 1):
            try:
                with worded(refusal):
                    state = (
                        log.after_step(state, words) if (words := log.read_step(step)) else state
                    )
            except InputError as error:
                vars(error)["rank"] = rank  # for `located`
                raise
        return state

    def read_move(self, state: Game, line: str) -> str:
        return line

    def read_setting(self, line: str) -> dict[str, Any] | None:
        first, *others = [*log.steps(line)] or [[""]]
        is_edition = log.meaning(first[0]) == "edition" and not others
        return {"edition": " ".join(first[1:])} if is_edition else None

    def head(self, record: Record[Game, str]) -> list[str]:
        before_players = (move for state, move, _next in record.steps() if not state.table)
        kinds = (log.meaning(words[0]) for move in before_players for words in log.steps(move))
        return [] if "edition" in kinds else [f"edition {record.states[0].edition.name}"]

    def located(self, error: InputError, lines: Sequence[str], place: int) -> InputError:
        rank = getattr(error, "rank", 1)
        if not (step := lines[place - 1].partition("#")[0].split(";")[rank - 1].strip()):
            return error
        where = _("line {n} (“{step}”)") if lines[1:] else _("step {n} (“{step}”)")
        where = where.format(n=place if lines[1:] else rank, step=excerpt(step))
        return type(error)(_("{step}: {cause}").format(step=where, cause=error))

    def read(self, text: str, **agreed: Any) -> Record[Game, str]:
        """Any of Unicode's line breaks ends a line of a log."""
        return super().read("\n".join(text.splitlines()), **agreed)

    def begun(self, state: Game) -> Game:
        """For a report, which needs the players."""
        if not state.table:
            raise refusal(RuleError("no_players"))
        return state


LOG = Log()


class Referee(Session[Game, str]):
    notation = LOG
    uses_lexicon = False

    @classmethod
    def new_record(cls, lexicon: object, options: Mapping[str, Any]) -> Record[Game, str]:
        record = LOG.new(imposed=options["edition"])
        return record.with_line(f"players {options['players']}") if options["players"] else record

    @cached_property
    def situation(self) -> results.Situation:
        return results.situation(self.state)

    @property
    def prompt(self) -> str:
        if self.situation.score and not self.situation.next:
            return self.situation.score.announcements()[-1]
        return self.situation.prompt() or _("Next: your play, as in “me garde Léa roi, miss”.")

    def offers(self) -> Iterable[Action]:
        return actions.lawful_actions(self.state)

    def facts(self) -> Mapping[str, object]:
        return self.situation.as_json()

    def told(self, record: Record[Game, str], first: int) -> list[str]:
        return [story.told(*step) for step in record.steps(first)]

    def guide(self) -> list[tuple[str, str]]:
        return [(_("Léa garde"), _("start a step, and be asked for the rest"))]

    def is_command(self, command: Command) -> bool:
        """A step starts with a name, which may be a command's word, but is never that alone."""
        names = {named.word for name in self.state.tokens if (named := read_command(name))}
        return not (command.rest and command.word in names)

    def play(self, line: str) -> Self:
        typed, mark, comment = line.partition("#")
        if asks_advice(typed):
            return self.at(self.replayed, request="show")
        for choice in self.choices:  # “yes” is a hit
            if (meant := log.meaning(choice.label)) and meant == log.meaning(typed.strip()):
                return self.play(choice.line + mark + comment)
        if self.choices and actions.is_answer(self.state, typed):
            so_far = self.choices[0].line.rpartition(",")[0]  # refused for its true reason
            return self.at(self.replayed).play(f"{so_far}, {line}")
        if not self.choices and (step := actions.completed(self.state, typed)):
            return self.play(step + mark + comment)
        if not self.replayed.moves and (setting := LOG.read_setting(typed)):
            start = LOG.start(**setting, imposed=self.state.imposed and self.state.imposed.name)
            return self.at(self.replayed.restarted(start).with_line(mark + comment))
        question, choices = actions.question(self.state, typed.strip())
        if len(choices) > 1:
            raise QuestionError(question, choices)
        return self.play(choices[0].line + mark + comment) if choices else super().play(line)

"""JackMot on the shared session: a typed line becomes a move, and my turn comes with advice."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from solver.errors import InputError, worded
from solver.i18n import _
from solver.jackmot.notation import typed
from solver.jackmot.notation.reader import read_table
from solver.jackmot.notation.record import NOTATION, GameRecord
from solver.jackmot.notation.refusals import refusal
from solver.jackmot.notation.table_file import TableFile, file_of
from solver.jackmot.referee.lines import LineReader
from solver.jackmot.report import actions, setting, story
from solver.jackmot.report.events import events
from solver.jackmot.report.facts import Facts, facts_of, words_in
from solver.jackmot.report.placement import lay_of
from solver.jackmot.report.results import Advice, Survey, advice_of, survey_of
from solver.jackmot.report.sentences import fruit_doubt, no_word
from solver.jackmot.rules import moves
from solver.jackmot.rules.box import DOT, Colour
from solver.jackmot.rules.game import Game
from solver.jackmot.search.advice import examine_hand, examine_table, opening_words
from solver.jackmot.search.fruits import fruit_slips, slips_among
from solver.jackmot.search.judge import Judge
from solver.lexicon import flags
from solver.lexicon.api import Lexicon
from solver.session.commands import Command, asks_advice
from solver.session.facts import Action, Event, Fact
from solver.session.session import Session


@dataclass(frozen=True)
class Referee(Session[Game, moves.Move]):
    """A followed game, after a typed line. `send` plays the next line.

    `advice` is set on your turn, if your hand is known.
    """

    notation = NOTATION
    keywords = (typed.KEYWORDS,)

    # What a table file that the page has just opened says, for its editor.
    file_parts: tuple[str, ...] = field(default=(), kw_only=True, repr=False, compare=False)

    @classmethod
    def new_record(cls, lexicon: Lexicon, options: Mapping[str, Any]) -> GameRecord:
        """A new record, which keeps the comments of the table file that it starts from."""
        record = super().new_record(lexicon, options)
        if not options.get("table"):
            return record
        file, _doubts = read_table(options["table"])
        return record.with_lines(comment.text for comment in file.comments)

    @cached_property
    def table(self) -> TableFile:
        return file_of(self.state.table, self.state.agreement)

    def _judge(self, game: Game, colour: Colour) -> Judge:
        agreement = game.agreement._replace(colour=colour)
        return Judge(self.lexicon, game.table, agreement, game.words.rules, game.words.family)

    @cached_property
    def _wanted(self) -> int:
        words = self.state.words
        return flags.volunteered(words.rules, words.vocabulary, words.family)

    @cached_property
    def _outlook(self) -> Survey | InputError | None:
        """The threats, and on my turn the placements; or why the search was refused."""
        game = self.state
        if game.expects in ("first", "over"):
            return None
        judge = self._judge(game, game.agreement.colour)
        try:
            if game.is_my_turn and game.hand:
                found = examine_hand(judge, game.hand, self._wanted)
                return advice_of(self.table, game.agreement, found)
            return survey_of(self.table, game.agreement, examine_table(judge))
        except InputError as error:
            return error

    @property
    def survey(self) -> Survey | None:
        return self._outlook if isinstance(self._outlook, Survey) else None

    @property
    def advice(self) -> Advice | None:
        return self._outlook if isinstance(self._outlook, Advice) else None

    @cached_property
    def _opening_word(self) -> str | None:
        """My longest word with the table's card, while it is the only one."""
        game = self.state
        if len(game.table.cells) != 1 or not game.hand:
            return None
        [first] = game.table.cells.values()
        try:
            found = opening_words(self.lexicon, first, game.hand, game.agreement.mode, self._wanted)
        except InputError:  # too many dots
            return None
        return found[0].word.letters if found else None

    @cached_property
    def notes(self) -> list[str]:
        """What is worth knowing now, beside the threats and the placements."""
        notes = []
        if isinstance(self._outlook, InputError):
            notes.append(story.no_advice(self._outlook))
        if not self.sets_table:  # while the table is set, `doubts` names these rows
            notes += map(story.no_owner, self.state.table.ownerless)
        notes += story.short_hand(self.state)
        if word := self._opening_word:
            notes.append(story.longest_opening(word))
        if self.advice:
            notes += self.advice.missed()
            notes += story.without_placement(self.state, self.advice)
        return notes

    @property
    def prompt(self) -> str:
        return story.prompt(self.state)

    @property
    def is_over(self) -> bool:
        return self.state.expects == "over"

    def offers(self) -> Iterator[Action]:
        return actions.actions(self.state, self.advice.discards if self.advice else ())

    def setters(self) -> Iterator[Action]:
        before = self.replayed.states[-1 - self.added]
        return setting.setters(self.state, before.past)

    def doubts(self) -> Iterator[Event]:
        game = self.state
        for slip in slips_among(game.faces):
            yield Event(Fact("fruit"), fruit_doubt(slip))
        try:
            misspelt = self._judge(game, game.agreement.colour).misspelt()
        except InputError:  # too many dots, which the notes say
            misspelt = []
        yield from setting.doubts(game, misspelt)

    def facts(self) -> Facts:
        return facts_of(self.state, self.survey, self.notes, self.file_parts)

    def guide(self) -> list[tuple[str, str]]:
        return [(_(line), _(meaning)) for line, meaning in actions.GUIDE]

    def told(self, record: GameRecord, first: int) -> list[str]:
        steps = record.steps(first)
        return [" ".join(event.sentence for event in events(*step)) for step in steps]

    def events(self, record: GameRecord, first: int) -> list[Event]:
        return [event for step in record.steps(first) for event in events(*step)]

    def mentioned(self) -> list[str]:
        played = (move for move in self.replayed.moves if isinstance(move, moves.Lay))
        words = [
            *(word for move in played for word in move.words),
            *(choice.about.word for choice in self.choices),
            *words_in(self.state.table, self.survey),
            self._opening_word,
        ]
        return [word for word in words if word and DOT not in word]

    def is_command(self, command: Command) -> bool:
        """With a fruit after it, VOIR or AIDE is a word that was laid."""
        fruit = command.rest.removeprefix(":").strip()
        if command.meaning == "check" and fruit == command.rest:  # any word may follow it
            return not typed.is_known_fruit(self.state, fruit)
        if command.word == "<" or not command.rest or fruit.isdigit():
            return True
        return not typed.is_fruit(self.state, fruit)

    def _placements(self) -> list[moves.Lay]:
        placements = self.advice.placements if self.advice else ()
        return [lay_of(self.state, placement) for placement in placements]

    def _warnings(self, move: moves.Move, following: Game) -> Iterator[str]:
        """Warnings on a move: a fruit that may be a slip, or a correction that makes no word."""
        for slip in fruit_slips(following.faces, self.state.faces):
            yield fruit_doubt(slip)
        if isinstance(move, moves.SetCard):
            for row in self._judge(following, following.agreement.colour).misspelt():
                if row not in self.table.rows:
                    yield no_word(row, following.agreement.spelling)

    @worded(refusal)
    def play(self, line: str) -> Self:
        if asks_advice(line):
            return self.at(self.replayed, request="show")
        if not line.strip():
            return self.at(self.replayed)
        game = self.state
        move = LineReader(self._judge(game, game.turn), game, self._placements).move(line)
        record = self.replayed.plus(move)
        messages = self.told(record, len(self.replayed.moves))
        return self.at(record, *messages, *self._warnings(move, record.state))

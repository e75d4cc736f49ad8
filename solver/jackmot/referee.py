"""JackMot on the shared session: a typed line becomes a move, and my turn comes with advice."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, Self

from solver.errors import InputError, worded
from solver.i18n import _
from solver.jackmot.rules import moves
from solver.jackmot.rules.game import Game
from solver.jackmot.search.judge import Judge
from solver.jackmot.text import actions, facts, laying, story, typed
from solver.jackmot.text.advice import advice_on, openings_of, survey_of
from solver.jackmot.text.cards import fruit_doubts
from solver.jackmot.text.reader import read_table
from solver.jackmot.text.record import NOTATION, GameRecord, table_of
from solver.jackmot.text.results import Advice, Survey
from solver.jackmot.text.sentences import no_word, refusal
from solver.jackmot.text.table import Table
from solver.lexicon import flags
from solver.lexicon.api import Lexicon
from solver.session.commands import Command, asks_advice
from solver.session.session import Action, Session


class Referee(Session[Game, moves.Move]):
    """A game after a typed line. `advice` is there on my turn, if my hand is known."""

    notation = NOTATION

    @classmethod
    def new_record(cls, lexicon: Lexicon, options: Mapping[str, Any]) -> GameRecord:
        """A table file's comments go into the record."""
        record = super().new_record(lexicon, options)
        for comment in read_table(options["table"])[0].comments if options.get("table") else ():
            record = record.with_line(comment.text)
        return record

    @cached_property
    def table(self) -> Table:
        return table_of(self.state.table, self.state.agreement)

    def _judge(self, game: Game, turn: bool = False) -> Judge:
        """For my colour, or for the one whose `turn` it is."""
        terms = game.agreement._replace(colour=game.turn) if turn else game.agreement
        return Judge(self.lexicon, game.table, terms, game.words.rules, game.words.family)

    @cached_property
    def _wanted(self) -> int:
        return flags.volunteered(*self.state.words[:3])

    @cached_property
    def _outlook(self) -> Survey | str | None:
        """The threats, and on my turn the placements; or why the search was refused."""
        game = self.state
        if game.expects in ("first", "over"):
            return None
        try:
            if game.is_my_turn and game.hand:
                return advice_on(self._judge(game), self.table, game.hand, self._wanted)
            return survey_of(self._judge(game), self.table)
        except InputError as error:
            return _("No advice: {reason}.").format(reason=error)

    @property
    def survey(self) -> Survey | None:
        return self._outlook if isinstance(self._outlook, Survey) else None

    @property
    def advice(self) -> Advice | None:
        return self._outlook if isinstance(self._outlook, Advice) else None

    def _opening(self) -> Iterator[str]:
        game = self.state
        if len(game.table.cells) == 1 and game.hand:
            [first], mode = game.table.cells.values(), game.agreement.mode
            said = _("Your longest word with the table's card is {word}: the longest plays white.")
            with suppress(InputError):  # too many dots
                for best in openings_of(self.lexicon, first, game.hand, mode, self._wanted)[:1]:
                    yield said.format(word=best.word)

    @cached_property
    def notes(self) -> list[str]:
        """What is worth knowing now, beside the threats and the placements."""
        refused = [self._outlook] if isinstance(self._outlook, str) else []
        instead = [*self.advice.missed(), *self.advice.without_placement()] if self.advice else []
        lacking = story.short_hand(self.state)
        return [*refused, *story.ownerless(self.state), *lacking, *self._opening(), *instead]

    @property
    def prompt(self) -> str:
        return story.prompt(self.state)

    @property
    def is_over(self) -> bool:
        return self.state.expects == "over"

    def offers(self) -> Iterator[Action]:
        return actions.actions(self.state, self.advice.discards if self.advice else ())

    def facts(self) -> facts.GameJson:
        return facts.facts(self.state, self.survey, self.notes)

    def guide(self) -> list[tuple[str, str]]:
        return [(_(line), _(meaning)) for line, meaning in actions.GUIDE]

    def told(self, record: GameRecord, first: int) -> list[str]:
        return [" ".join(story.told(*step)) for step in record.steps(first)]

    def is_command(self, command: Command) -> bool:
        """With a fruit after it, VOIR or AIDE is a word that was laid."""
        fruit = command.rest.removeprefix(":").strip()
        if command.meaning == "check" and fruit == command.rest:  # any word may follow it
            return fruit.lower() not in {face.fruit for face in self.state.faces}
        return (
            command.word == "<"
            or not command.rest
            or not laying.is_fruit(self.state, fruit)
            or fruit.isdigit()
        )

    def _placements(self) -> list[moves.Lay]:
        placements = self.advice.placements if self.advice else ()
        return [facts.lay_of(self.state.turn, self.state.hand, found) for found in placements]

    def _doubts(self, move: moves.Move, game: Game) -> Iterator[str]:
        yield from fruit_doubts(game.faces, self.state.faces)
        if isinstance(move, moves.SetCard):
            rows = (row for row in self._judge(game).misspelt() if row not in self.table.rows)
            yield from (no_word(row, game.agreement.spelling) for row in rows)

    @worded(refusal)
    def play(self, line: str) -> Self:
        text, mark, comment = line.partition("#")
        if asks_advice(text):
            return self.at(self.replayed, request="show")
        if not text.strip():
            return self.at(self.replayed.with_line(mark + comment))
        move = typed.Reader(self._judge(self.state, turn=True), self.state, self._placements).move(
            text
        )
        record = self.replayed.plus(move).with_line(mark + comment)
        told = self.told(record, len(self.replayed.moves))
        return self.at(record, *told, *self._doubts(move, record.state))

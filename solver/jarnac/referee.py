"""Jarnac on the shared session: its own commands, and what the table is shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypedDict

from solver.errors import IllegalMoveError, InputError, worded
from solver.i18n import _
from solver.jarnac.rules.game import Expects, Game
from solver.jarnac.rules.moves import Move
from solver.jarnac.rules.turns import out_of_order
from solver.jarnac.search.lawful import is_withheld, open_coup
from solver.jarnac.search.levels import even_level
from solver.jarnac.search.position import Position
from solver.jarnac.text import (
    actions,
    corrections,
    fixes,
    forgotten_pass,
    rulings,
    sentences,
    typed,
)
from solver.jarnac.text.advice import Advice, AdviceJson, advice_on
from solver.jarnac.text.fairness import level_to_try
from solver.jarnac.text.record import NOTATION, GameRecord, PlayNotation
from solver.jarnac.text.refusals import refusal
from solver.jarnac.text.review import Review, ReviewJson, reviewed
from solver.jarnac.text.rulings import Told, ToldJson
from solver.jarnac.text.setup import variants_of
from solver.jarnac.text.sides import SideJson, sides_json
from solver.jarnac.text.sitting import Sitting, silence
from solver.lexicon.api import corpus_of
from solver.session.commands import Command
from solver.session.questions import QuestionError
from solver.session.session import Action, Session

_HINT_LEVELS: dict[str, Told] = {"?": "whether", "??": "where", "???": "all"}
_HINTS = {"??": "??", "2": "??", "???": "???", "3": "???"}


class TableJson(TypedDict):
    rules: str
    variants: list[str]
    jarnacs: str
    vocabulary: str
    computer: dict[str, str | int] | None
    sides: list[SideJson]
    turn: int
    turn_number: int
    expects: Expects
    owed: int
    may_exchange: bool
    may_steal: bool
    may_challenge: bool
    bag: int
    tiles_left: dict[str, int]
    correctable: list[fixes.CorrectableJson]
    winner: int | None
    even_level: int | None
    jarnac: ToldJson | None
    advice: AdviceJson | None
    review: ReviewJson | None


@dataclass(frozen=True)
class Table(Session[Game, Move]):
    """A game after a typed line. `jarnac` is as much of the open Jarnac as may be told."""

    notation = NOTATION

    jarnac: ToldJson | None = None
    advice: Advice | None = None
    review: Review | None = None

    @property
    def game(self) -> Game:
        return self.state

    @property
    def prompt(self) -> str:
        return sentences.prompt(self.game)

    @property
    def history(self) -> list[str]:
        return sentences.told(self.replayed, numbered=True)

    @property
    def on_enter(self) -> str:
        return "/draw" if self.game.setup.level and self.game.expects == "start" else ""

    @property
    def is_over(self) -> bool:
        return self.game.expects == "over"

    def told(self, record: GameRecord, first: int) -> list[str]:
        return sentences.told(record, first)

    def guide(self) -> list[tuple[str, str]]:
        return actions.guide(self.game.setup)

    def offers(self) -> Iterator[Action]:
        coup = self.jarnac and open_coup(corpus_of(self.lexicon), self.game)
        if coup and not is_withheld(coup):
            yield Action("take", _("Take the Jarnac"), "/take")
        yield from actions.actions(self.game)
        if any(fixes.correctable(self.replayed)):
            yield Action("fix", _("Correct an earlier draw or word"), "/fix ", "move_letters")

    def is_command(self, command: Command) -> bool:
        game, word = self.game, command.word
        if command.meaning == "redo" and not self.undone:  # REFAIS is then only ever letters
            return not typed.is_playable(game, word) and len(word) != game.owed
        try:
            typed.check_not_playable(game, word)
        except QuestionError as question:
            raise question.between("", command.rest) from None
        return True

    def looked_up(self, words: Sequence[str]) -> list[str]:
        """By default, the last ones laid."""
        if self.game.setup.competition and not self.is_over:
            raise IllegalMoveError(_("in competition the dictionary opens only on a challenge"))
        latest = [] if words else rulings.on_last_words(corpus_of(self.lexicon), self.replayed)
        return latest or super().looked_up(words)

    @worded(refusal)
    def play(self, line: str) -> Self:
        tokens = typed.tokens_of(line)
        if tokens and (answer := self._command(line, tokens)):
            return answer
        typed.check_digits(line)
        sitting = Sitting(corpus_of(self.lexicon), self.replayed)
        if NOTATION.is_automatic(self.game):
            sitting.answer()
        hint = tokens[-1] if tokens and tokens[-1] in _HINT_LEVELS else ""
        moves = tokens[:-1] if hint else tokens
        try:
            sitting.read(moves)
        except InputError as error:
            if isinstance(error, QuestionError) or not forgotten_pass.would_help(sitting, moves):
                raise
            game, at = sitting.record.state, sitting.tokens_read
            raise forgotten_pass.question(game, error, tokens, at) from None
        sitting.say()
        if hint:
            return self._hint(sitting.record, tokens, *sitting.messages)
        return self.shown(sitting.record, *sitting.messages)

    def shown(self, record: GameRecord, *messages: str, level: Told | None = None) -> Self:
        """With what the referee has to say of the Jarnac or, at the end, of the game."""
        game, corpus = record.state, corpus_of(self.lexicon)
        if game.expects == "over":
            return self.at(record, *messages, *level_to_try(game), review=reviewed(corpus, record))
        if not game.may_steal or not (level or game.setup.jarnacs == "tell"):
            return self.at(record, *messages)
        sentence, jarnac = rulings.told_of(game, open_coup(corpus, game), level or "all")
        return self.at(record, *messages, sentence, jarnac=jarnac)

    def _command(self, line: str, tokens: Sequence[str]) -> Self | None:
        """The answer to a line that is not a move."""
        game, record, rest = self.game, self.replayed, (*line.split(None, 1), "")[1]
        if fixes.is_fix(game, tokens[0]):
            return self.shown(*fixes.fix(corpus_of(self.lexicon), record, rest))
        try:
            meaning = typed.keyword(game, tokens[0])
        except QuestionError as question:
            raise question.between("", rest) from None
        if meaning == "hint":
            return self._hint(record, [_HINTS.get(tokens[-1], "?")])
        if meaning == "advise":
            return self._advice()
        if meaning == "review":
            return self._review()
        if meaning == "challenge" and not game.setup.competition:
            return self.at(record, *self.looked_up(tokens[1:]))
        if meaning in ("board", "reserve", "turn"):
            corrected = record.plus(corrections.correction(game, meaning, rest))
            return self.shown(corrected, *self.told(corrected, len(record.moves)))
        if meaning in ("names", "mode"):
            return self.shown(corrections.resettled(record, meaning, rest), _("Noted."))
        return None

    def _hint(self, record: GameRecord, tokens: Sequence[str], *messages: str) -> Self:
        """The last token asks for it, once the others have been played."""
        game = record.state
        if game.setup.jarnacs == "silent":
            raise silence()
        if game.may_steal:
            return self.shown(record, *messages, level=_HINT_LEVELS[tokens[-1]])
        error = IllegalMoveError(_("hints are about the Jarnac, right after a pass; try “advise”"))
        if forgotten_pass.may_have_passed(game):
            raise forgotten_pass.question(game, error, tokens, len(tokens) - 1)
        raise error

    def _advice(self) -> Self:
        """The Jarnac that is open comes first, and the plan is for once it is taken."""
        game, corpus, told = self.game, corpus_of(self.lexicon), self.at(self.replayed)
        if actions.may_be_told(game):
            told = self.shown(self.replayed, level="all")
            game, said = rulings.advised(corpus, game)
            told = replace(told, messages=(*told.messages, *said))
        elif game.expects == "draw" or (game.expects == "start" and not game.mover.opened):
            raise out_of_order(game)
        elif not actions.can_plan(game):
            raise IllegalMoveError(_("advice is for a side that can play, draw or exchange"))
        if not actions.can_plan(game):
            return told
        position = Position(corpus, game.setup, game.mover, game.other)
        return replace(told, advice=advice_on(position, game.expects == "start"))

    def _review(self) -> Self:
        if self.game.setup.jarnacs == "silent" and not self.is_over:
            raise silence()
        found = reviewed(corpus_of(self.lexicon), self.replayed, tell_open=False)
        return self.at(self.replayed, review=found)

    def facts(self) -> TableJson:
        game, setup = self.game, self.game.setup
        level = setup.level
        return {
            "rules": setup.rules,
            "variants": variants_of(setup),
            "jarnacs": setup.jarnacs,
            "vocabulary": setup.vocabulary,
            "computer": {
                "level": level,
                "number": setup.level_number,
                "side": setup.computer,
                "seed": setup.seed,
            }
            if level
            else None,
            "sides": sides_json(game),
            "turn": game.turn + 1,
            "turn_number": game.number,
            "expects": game.expects,
            "owed": game.owed,
            "may_exchange": game.may_exchange,
            "may_steal": game.may_steal,
            "may_challenge": bool(game.disputable),
            "bag": game.bag_size,
            "tiles_left": game.bag,
            "correctable": list(fixes.correctable(self.replayed)),
            "winner": None if game.winner is None else game.winner + 1,
            "even_level": even_level(game),
            "jarnac": self.jarnac,
            "advice": self.advice.as_json() if self.advice else None,
            "review": self.review.as_json() if self.review else None,
        }


class ComputerTable(Table):
    """The same, started with the options of `jarnac play`."""

    notation = PlayNotation()

"""How an unfinished step may go on. Each answer is tried on the game, so no rule is here."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from solver.errors import InputError, RuleError
from solver.letters import fold
from solver.loveletter.notation.lines import StepError, play_line
from solver.loveletter.notation.names import BY_NAME, card_name, quoted_player
from solver.loveletter.notation.words import MYSELF
from solver.loveletter.notation.writing import written_name
from solver.loveletter.report import labels
from solver.loveletter.rules.cards import ME, Card
from solver.loveletter.rules.game import Game
from solver.loveletter.rules.moves import LayFaceUp, Move, PlayCard
from solver.session.facts import Fact
from solver.session.questions import Choice

# A choice's line may end with a mark, for a step that could pass for whole but is not.
_LACKS_RESULT = "?"  # without its result, a guess would be taken for a miss
_LACKS_SIGHT = "??"  # I have lost to a Baron, so I have seen the winner's card too

_ANSWERS = {
    "no_face_up": {"faceup": "{card}"},
    "no_target": {"target": "{name}"},
    "no_guess": {"guess": "{card} ?"},
    "no_result": {"miss": "miss", "hit": "hit"},
    "no_loser": {"tie": "tie", "out": "{name} out", "lose": "I lose ??"},
    "no_discard": {"shows": "discards {card}"},
    "no_sight": {"sees": "I see {card}"},
    "no_draw": {"draws": "draws {card}"},
    "no_burial": {"under": "under {card}"},
}
"""By the code of each thing that a step may lack: each kind of answer, and how it is written."""


class Question(NamedTuple):
    code: str
    line: str  # to which an answer is added
    begun: LayFaceUp | PlayCard
    choices: tuple[Choice, ...]

    @property
    def cards(self) -> list[Card]:
        """The card of each choice; none, if the question asks for something else."""
        return [cast(Card, choice.about.card) for choice in self.choices if choice.about.card]

    @property
    def about(self) -> Fact:
        if isinstance(self.begun, LayFaceUp):
            return Fact(self.code)
        return Fact(self.code, self.begun.player, self.begun.target, card=self.begun.card)


class _Answer(NamedTuple):
    kind: str
    player: str | None
    card: Card | None

    def choice(self, line: str) -> Choice:
        about = Fact(self.kind, self.player, card=self.card)
        return Choice(labels.answer_label(self.kind, self.player, self.card), line, about)


def _unmarked(line: str) -> str:
    return line.rstrip(" ?")


def gap_in(game: Game, line: str) -> RuleError | None:
    """What the line still lacks; None if it is whole. Any other refusal is raised."""
    if line.endswith(_LACKS_SIGHT):
        return gap_in(game, _unmarked(line)) or RuleError("no_sight")
    if line.endswith(_LACKS_RESULT):
        return RuleError("no_result")
    try:
        play_line(game, line)
    except StepError as error:
        if isinstance(error.cause, RuleError) and error.cause.code in _ANSWERS:
            return error.cause
        raise
    return None


def _answers(game: Game, gap: RuleError) -> Iterator[tuple[_Answer, str]]:
    """Every answer to a gap, lawful or not, and how it is written."""
    for kind, template in _ANSWERS[gap.code].items():
        if "{card}" in template:
            for card in game.edition.copies:
                yield _Answer(kind, None, card), template.format(card=card_name(card))
        elif "{name}" in template:
            for player in game.tokens:
                if (kind, player) != ("out", ME):
                    yield _Answer(kind, player, None), template.format(name=written_name(player))
        else:
            yield _Answer(kind, None, None), template


def _choices(game: Game, line: str, gap: RuleError) -> Iterator[Choice]:
    """The answers after which the step is whole, or can still be made whole."""
    for answer, text in _answers(game, gap):
        longer = f"{_unmarked(line)}, {text}"
        try:
            next_gap = gap_in(game, longer)
        except InputError:
            continue
        if next_gap is None or (_differ(gap, next_gap) and any(_choices(game, longer, next_gap))):
            yield answer.choice(longer)


def _differ(gap: RuleError, other: RuleError) -> bool:
    return gap.code != other.code or gap.values != other.values


def _last_move(game: Game, line: str) -> Move | None:
    """The move at which a line stops, made or refused."""
    try:
        events = play_line(game, line)
    except StepError as error:
        return error.move
    return events[-1].move if events else None


def question(game: Game, line: str) -> Question | None:
    """What an unfinished line leaves to ask. None for any other, and if no answer is lawful."""
    try:
        gap = gap_in(game, line)
    except InputError:
        return None
    if not gap:
        return None
    choices = tuple(_choices(game, line, gap))
    begun = _last_move(game, _unmarked(line))
    if choices and isinstance(begun, LayFaceUp | PlayCard):
        return Question(gap.code, _unmarked(line), begun, choices)
    return None


def is_answer(game: Game, line: str) -> bool:
    """Whether the line is only a player or a card, as the answer to a question is."""
    word = fold(line).strip()
    is_player = any(word == fold(name) for name in game.tokens) or quoted_player(game.tokens, line)
    return word in BY_NAME or word in MYSELF or bool(is_player)

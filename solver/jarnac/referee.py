"""Follows a game, a typed line at a time. It keeps nothing between calls but the record."""

from collections.abc import Sequence
from dataclasses import replace

from solver.errors import IllegalMoveError, InputError
from solver.i18n import _, ngettext
from solver.jarnac import amending, computer, judging
from solver.jarnac.bag import Bag
from solver.jarnac.moves import Draw, End, Exchange, Move
from solver.jarnac.notation import read_record
from solver.jarnac.planner import Position
from solver.jarnac.record import Record
from solver.jarnac.reviewing import reviewed
from solver.jarnac.rules import after, out_of_order
from solver.jarnac.sentences import told
from solver.jarnac.setup import Setup
from solver.jarnac.state import Table
from solver.jarnac.typed import QuestionError, check_digits, keyword, read_move, tokens_of
from solver.letters import read_word
from solver.lexicon.api import Lexicon, corpus_of
from solver.lexicon.index.corpus import Corpus

_HINT_LEVELS = {"??": "where", "???": "all", "2": "where", "3": "all"}
_REQUESTS = ("help", "history", "show", "quit")


class _Sitting:
    """The moves of one line, with the computer's answers. Dropped whole if one is refused."""

    def __init__(self, corpus: Corpus, record: Record) -> None:
        self.corpus = corpus
        self.record = record
        self.messages: list[str] = []
        self._told = len(record.moves)
        self._bag = Bag.of(record) if record.setup.level else None

    def say(self, *sentences: str) -> None:
        """Tells the moves made so far, then these."""
        self.messages += [*told(self.record, self._told), *sentences]
        self._told = len(self.record.moves)

    def make(self, move: Move) -> None:
        if self._bag:
            move = self._bag.dealt(self.record.game, move)
        self.record = self.record.plus(move)
        if self._bag:
            self._bag.follow(move, self.record.game)

    def answer(self) -> None:
        """The computer's challenges and turns, and the player's draws when he has no choice."""
        while level := self.record.setup.level:
            game = self.record.game
            theirs = game.setup.is_computer(game.turn)
            doubt = game.disputable and not theirs and computer.challenge(self.corpus, game, level)
            if doubt:
                self.say(*judging.challenged(self.corpus, game, [])[1])
                self.make(doubt)
            elif not amending.is_automatic(game):
                return
            elif theirs:
                self.make(computer.choose(self.corpus, game, level))
            else:
                self.make(End() if game.expects == "last_call" else Draw(""))

    def _take(self) -> None:
        game = self.record.game
        if game.setup.jarnacs == "silent":
            raise _silence()
        if not (coup := judging.open_coup(self.corpus, game)):
            raise IllegalMoveError(_("there is no Jarnac to take"))
        self.make(computer.theft_of(coup))

    def _move(self, tokens: Sequence[str]) -> int:
        """Makes the move that the tokens start with, and says how many it took."""
        game = self.record.game
        meaning = keyword(game, tokens[0])
        if meaning == "take" or (
            meaning == "steal" and len(tokens) == 1 and game.setup.jarnacs == "tell"
        ):
            self._take()
            return 1
        if meaning == "challenge":
            if game.setup.level:
                raise IllegalMoveError(_("the computer never bluffs: its words are all valid"))
            challenge, verdicts = judging.challenged(self.corpus, game, tokens[1:])
            self.say(*verdicts)
            self.make(challenge)
            return 1 if verdicts else 2
        move, count = read_move(game, tokens)
        if self._bag and isinstance(move, Exchange) and move.drawn:
            raise InputError(_("the computer deals the letters: type only those you give back"))
        if judging.words_of(move):
            after(game, move)
        self.make(judging.vetted(self.corpus, self.record, move, count))
        return count

    def read(self, tokens: Sequence[str]) -> None:
        at = 0
        while at < len(tokens):
            try:
                at += self._move(tokens[at:])
            except QuestionError as question:
                head, tail = tokens[:at], tokens[at + question.count :]
                raise question.between(" ".join(head), " ".join(tail)) from None
            self.answer()


def _silence() -> IllegalMoveError:
    return IllegalMoveError(_("the table chose silence until the end; “mode hint” changes that"))


def _shown(corpus: Corpus, record: Record, messages: Sequence[str], level: str = "") -> Table:
    """The table, with what the referee has to say of the Jarnac or, at the end, of the game."""
    game = record.game
    if game.expects == "over":
        return Table(record, tuple(messages), review=reviewed(corpus, record))
    if not game.may_steal or not (level or game.setup.jarnacs == "tell"):
        return Table(record, tuple(messages))
    sentence, jarnac = judging.told_of(game, judging.open_coup(corpus, game), level or "all")
    return Table(record, (*messages, sentence), jarnac=jarnac)


def _hint(corpus: Corpus, record: Record, tokens: Sequence[str]) -> Table:
    if record.setup.jarnacs == "silent":
        raise _silence()
    if not record.game.may_steal:
        raise IllegalMoveError(_("hints are about the Jarnac, right after a pass; try “advise”"))
    return _shown(corpus, record, [], _HINT_LEVELS.get(tokens[-1], "whether"))


def _advice(corpus: Corpus, record: Record) -> Table:
    from solver.jarnac.advice import advice_on

    game = record.game
    if game.expects == "draw" or (game.expects == "start" and not game.mover.opened):
        raise out_of_order(game)
    if game.expects in ("over", "last_call") or not game.mover.opened:
        raise IllegalMoveError(_("advice is for a side that can play, draw or exchange"))
    position = Position(corpus, game.setup, game.mover, game.other)
    return Table(record, advice=advice_on(position, before_draw=game.expects == "start"))


def _review(corpus: Corpus, record: Record) -> Table:
    if record.setup.jarnacs == "silent" and record.game.expects != "over":
        raise _silence()
    whole = reviewed(corpus, record)
    turns = whole.turns[:-1] if record.game.may_steal else whole.turns  # that one is still open
    return Table(record, review=replace(whole, turns=turns))


def _command(corpus: Corpus, record: Record, line: str, tokens: Sequence[str]) -> Table | None:
    """The answer to a line that is not a move."""
    game = record.game
    typed = (*line.split(None, 1), "")[1]
    try:
        meaning = keyword(game, tokens[0])
    except QuestionError as question:
        raise question.between("", typed) from None
    if meaning in _REQUESTS:
        return Table(record, request=meaning)
    if meaning == "hint":
        return _hint(corpus, record, tokens)
    if meaning == "advise":
        return _advice(corpus, record)
    if meaning == "review":
        return _review(corpus, record)
    if meaning == "check" or (meaning == "challenge" and not game.setup.competition):
        words = [read_word(token) for token in tokens[1:]]
        return Table(record, tuple(judging.looked_up(corpus, record, words)))
    if meaning == "undo":
        repeated = set(tokens) == {"<"}
        shorter = amending.undone(record, [str(len(tokens))] if repeated else tokens[1:])
        count = len(record.moves) - len(shorter.moves)
        said = ngettext("{count} move undone:", "{count} moves undone:", count).format(count=count)
        return _shown(corpus, shorter, [" ".join([said, *told(record, len(shorter.moves))])])
    if meaning in ("board", "reserve", "turn"):
        corrected = record.plus(amending.correction(game, meaning, typed))
        return _shown(corpus, corrected, told(corrected, len(record.moves)))
    if meaning in ("names", "mode"):
        return _shown(corpus, amending.resettled(record, meaning, typed), [_("Noted.")])
    return None


def follow(corpus: Corpus, record: Record, line: str) -> Table:
    tokens = tokens_of(line)
    sitting = _Sitting(corpus, record)
    if amending.is_automatic(record.game):
        sitting.answer()
        sitting.say()
    try:
        if tokens and (answer := _command(corpus, sitting.record, line, tokens)):
            return replace(answer, messages=(*sitting.messages, *answer.messages))
        check_digits(line)
        sitting.read(tokens)
    except QuestionError as question:
        return Table(record, question=str(question), choices=tuple(question.choices))
    sitting.say()
    return _shown(corpus, sitting.record, sitting.messages)


def _opened(record: str | Setup) -> Record:
    return Record.new(record) if isinstance(record, Setup) else read_record(record)


def table(lexicon: Lexicon, record: str | Setup = "", line: str = "") -> Table:
    """The game after a typed line; with no line, as it stands.

    `record` is a record's text, or the Setup of a new game. A line that is refused raises
    InputError or IllegalMoveError, and none of it is played.
    """
    game = _opened(record)
    return follow(corpus_of(lexicon), game, line)


def play(lexicon: Lexicon, record: str | Setup = "", line: str = "") -> Table:
    """As `table`, against the computer, which deals and plays until the player has a choice.

    A new game is at the "casual" level unless its Setup names another.
    """
    game = _opened(record)
    if not game.setup.level:
        if game.moves:
            raise InputError(_("this record is of a game between people, without the computer"))
        game = Record.new(replace(game.setup, level="casual"))
    return follow(corpus_of(lexicon), game, line)

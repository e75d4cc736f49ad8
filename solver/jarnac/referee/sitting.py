"""The moves of one typed line, each with the computer's answer."""

import math
from collections.abc import Sequence

from solver.audience import for_page
from solver.errors import IllegalMoveError, InputError
from solver.i18n import _
from solver.jarnac.notation.record import NOTATION, GameRecord
from solver.jarnac.notation.typed import keyword, read_move
from solver.jarnac.referee import fairness, rulings
from solver.jarnac.report.sentences import told
from solver.jarnac.report.status import silence
from solver.jarnac.rules.bag import Bag
from solver.jarnac.rules.moves import Draw, End, Exchange, Move, Pass, words_of
from solver.jarnac.rules.turns import after
from solver.jarnac.search import computer
from solver.jarnac.search.lawful import open_coup, theft_of
from solver.jarnac.search.plays import is_withheld
from solver.lexicon.index.corpus import Corpus
from solver.session.questions import DECLINE, QuestionError


def bag_of(record: GameRecord) -> Bag:
    """The bag as the moves of a record have left it."""
    bag = Bag(record.state.setup.seed)
    for _before, move, game in record.steps():
        bag.follow(move, game)
    return bag


class Sitting:
    """The record as one typed line extends it. If any move is refused, all of it is dropped."""

    def __init__(self, corpus: Corpus, record: GameRecord) -> None:
        self.corpus = corpus
        self.record = record
        self.messages: list[str] = []
        self.tokens_read = 0
        self._told = len(record.moves)
        self._bag = bag_of(record) if record.state.setup.level else None

    def say(self, *sentences: str) -> None:
        """Tells the moves made so far, then these."""
        self.messages += [*told(self.record, self._told), *sentences]
        self._told = len(self.record.moves)

    def make(self, move: Move) -> None:
        if self._bag:
            move = self._bag.dealt(self.record.state, move)
        self.record = self.record.plus(move)
        if self._bag:
            self._bag.follow(move, self.record.state)

    def answer(self, most_decisions: float = math.inf) -> None:
        """Makes the computer's challenges and turns, and the moves that the player cannot avoid.

        It stops before the computer has more than so many decisions to think about.
        """
        level = self.record.state.setup.level_number
        if not level:
            return
        while True:
            game = self.record.state
            is_computers_turn = game.setup.is_computer(game.turn)
            challenge = None
            if game.disputable and not is_computers_turn:
                challenge = computer.challenge(self.corpus, game, level)
            if challenge:
                self.say(*rulings.disputed_verdicts(self.corpus, game))
                self.make(challenge)
            elif not NOTATION.is_automatic(game):
                return
            elif is_computers_turn:
                if game.expects != "draw" or game.may_steal:
                    most_decisions -= 1
                if most_decisions < 0:
                    return
                self.make(computer.choose(self.corpus, game, level))
            else:
                self.make(End() if game.expects == "last_call" else Draw())

    def go_on(self) -> None:
        """Plays the computer's turn. The page asks for it one decision at a time."""
        self.answer(1 if for_page() else math.inf)

    def close(self) -> None:
        """Answers the player's last move. The page stores that move before the computer thinks."""
        self.answer(0 if for_page() else math.inf)

    def _take(self) -> None:
        game = self.record.state
        if game.setup.jarnacs == "silent":
            raise IllegalMoveError(silence())
        coup = open_coup(self.corpus, game)
        if not coup:
            raise IllegalMoveError(_("there is no Jarnac to take"))
        if is_withheld(coup):
            raise IllegalMoveError(
                _("this Jarnac's word is withheld as crude: it is yours to find")
            )
        self.make(theft_of(coup))

    def _challenge(self, rest: Sequence[str]) -> int:
        """Makes a challenge, and says how many tokens it took: 2 with the table's own ruling."""
        game = self.record.state
        if game.setup.level:
            raise IllegalMoveError(_("the computer never bluffs: its words are all valid"))
        challenge, verdicts = rulings.challenged(self.corpus, game, rest)
        self.say(*verdicts)
        self.make(challenge)
        return 1 if verdicts else 2

    def _move(self, tokens: Sequence[str]) -> int:
        """Makes the move that the tokens start with, and says how many it took."""
        game = self.record.state
        meaning = keyword(game, tokens[0])
        is_bare_call = meaning == "steal" and len(tokens) == 1
        if meaning == "take" or (is_bare_call and game.setup.jarnacs == "tell"):
            self._take()
            return 1
        if meaning == "challenge":
            return self._challenge(tokens[1:])
        move, count = read_move(game, tokens)
        if self._bag and isinstance(move, Exchange) and move.drawn:
            raise InputError(_("the computer deals the letters: type only those you give back"))
        if move == Pass() and game.setup.gentle and game.setup.level:
            passes_anyway = len(tokens) > 1 and tokens[1] == "!"
            if passes_anyway:
                count += 1
            else:  # looking again plays what came before on the line, if anything did
                again = "" if self.tokens_read else DECLINE
                fairness.warn_before_pass(self.corpus, game, again, len(tokens))
        if words_of(move):
            after(game, move)  # the rules speak before the lexicon does
        self.make(rulings.vetted(self.corpus, self.record, move, count))
        return count

    def read(self, tokens: Sequence[str]) -> None:
        """Makes each move in turn. After a refusal, `tokens_read` says where it stopped."""
        while self.tokens_read < len(tokens):
            at = self.tokens_read
            try:
                self.tokens_read += self._move(tokens[at:])
            except QuestionError as question:
                head, tail = tokens[:at], tokens[at + question.count :]
                raise question.between(" ".join(head), " ".join(tail)) from None
            if self.tokens_read < len(tokens):
                self.answer()
            else:
                self.close()

"""The session: a typed line becomes a new game, advice, or a question to the table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

from solver.errors import RuleError, worded
from solver.i18n import _
from solver.letterjam.notation import requests
from solver.letterjam.notation.card_names import card_name
from solver.letterjam.notation.cards import words_of
from solver.letterjam.notation.lines import REMARKS, not_another_player
from solver.letterjam.notation.players import KEYWORDS, player_called
from solver.letterjam.notation.record import NOTATION
from solver.letterjam.notation.refusals import refusal_in
from solver.letterjam.referee.actions import lawful_actions, shifts
from solver.letterjam.referee.questions import accepted
from solver.letterjam.referee.setters import setters
from solver.letterjam.report import prompts, story, table
from solver.letterjam.report.actions import GUIDE, letters_or_command
from solver.letterjam.report.clue import Advice, Clue, advice_from
from solver.letterjam.report.doubts import doubts
from solver.letterjam.report.page import page_facts
from solver.letterjam.report.score import Score, green_share, score_from, unknown_word
from solver.letterjam.report.slips import slip_warning, spelling_doubts
from solver.letterjam.rules.box import FinalResult
from solver.letterjam.rules.game import ME, Game
from solver.letterjam.rules.steps import Knows, Move, Spelled, check_giver, steps_of
from solver.letterjam.search import seat
from solver.letterjam.search.final_word import FinalWords
from solver.letterjam.search.my_cards import CardOdds, my_cards
from solver.letterjam.search.score import player_score
from solver.letterjam.search.slips import Slip, slip_on
from solver.letters import fold, is_word
from solver.lexicon import flags
from solver.lexicon.api import corpus_of
from solver.session.commands import Command
from solver.session.facts import Action, Event, Fact
from solver.session.questions import Choice
from solver.session.record import Record
from solver.session.session import Session
from solver.shapes import Json, as_json


@dataclass(frozen=True)
class Referee(Session[Game, Move]):
    """A followed game, after a typed line. `send` plays the next line.

    `advice` is set only when the line asked for it.
    """

    notation = NOTATION
    keywords = (KEYWORDS, requests.KEYWORDS, REMARKS)

    advice: Advice | None = None
    wants_words: bool = False

    @cached_property
    def _odds(self) -> list[CardOdds]:
        return my_cards(corpus_of(self.lexicon), self.state)

    @cached_property
    def _allowed(self) -> dict[str, frozenset[str]]:
        """The letters that each clue about my cards allows."""
        return {
            clue: frozenset(fits)
            for card, odds in zip(self.state.mine, self._odds, strict=True)
            for clue, fits in zip(dict.fromkeys(card.clues), odds.fits, strict=True)
        }

    def _slip_on(self, place: int) -> Slip | None:
        return slip_on(self.state, place, self._allowed)

    @cached_property
    def _cards(self) -> tuple[table.CardOfMine, ...]:
        game = self.state
        if not game.players:
            return ()
        beliefs = seat.my_beliefs(game, self._odds)
        return tuple(
            table.card_of_mine(game, place, belief, self._slip_on(place))
            for place, belief in enumerate(beliefs)
        )

    @property
    def cards(self) -> list[Json]:
        """My cards, as the JSON has them."""
        return [as_json(card) for card in self._cards]

    def best_clues(self, needy: str = "") -> Advice:
        """Those that cover the `needy` player come first."""
        game = self.state
        with worded(partial(refusal_in, game)):
            check_giver(game, ME)
        names = tuple(card_name(game, who) for who in game.others)
        corpus = corpus_of(self.lexicon)
        ranking = seat.my_clues(corpus, game, self._odds, names=names, needy=needy, kind=Clue)
        return advice_from(ranking)

    @property
    def _has_words_due(self) -> bool:
        game = self.state
        return self.wants_words or (game.has_ended and game.players[ME].result is None)

    @cached_property
    def final_words(self) -> FinalWords | None:
        """On request; and once the clues have ended, until I have laid my own."""
        if not self._has_words_due:
            return None
        try:
            return seat.my_final_words(corpus_of(self.lexicon), self.state, self._odds)
        except RuleError:  # past the budget; the game must still go on, and the prompt says why
            return None

    @property
    def _is_too_unsure(self) -> bool:
        """Whether final words are due, and the search for them has given up."""
        return self._has_words_due and not self.final_words

    @cached_property
    def score(self) -> Score | None:
        if not self.is_over:
            return None
        game = self.state
        results = [
            FinalResult(player.name, player.result, player.length)
            for player in game.players.values()
            if player.result is not None
        ]
        corpus = corpus_of(self.lexicon)
        scores = [player_score(corpus, result, game.green) for result in results]
        return score_from(scores, game.green)

    @property
    def is_over(self) -> bool:
        return self.state.awaits == "over"

    @property
    def prompt(self) -> str:
        if self._is_too_unsure:
            return f"{prompts.too_unsure()} {prompts.prompt(self.state)}"
        return prompts.ending(self.score) if self.score else prompts.prompt(self.state)

    def offers(self) -> Iterable[Action]:
        game = self.state
        yield from lawful_actions(game)
        if game.players and (slip := self._slip_on(game.players[ME].place)):
            yield from shifts(game, slip)

    def setters(self) -> Iterable[Action]:
        return setters(self.state)

    def doubts(self) -> Iterator[Event]:
        yield from doubts(self.state)
        for place, card in enumerate(self.state.mine):
            about = Fact("clues", card=place + 1)
            for clue in card.clues:
                if not self._allowed[clue]:
                    yield Event(about, story.unknown_clue(clue))
            if slip := self._slip_on(place):
                yield Event(about, slip_warning(slip._replace(shifts=())))

    def _end_notes(self) -> list[str]:
        if self.score:
            return [
                *green_share(self.score),
                *spelling_doubts(self.state, list(self.state.players)),
            ]
        return [prompts.too_unsure()] if self._is_too_unsure else []

    def facts(self) -> table.Facts:
        game = self.state
        words = self.final_words.by_average if self.final_words else None
        last_move = self.replayed.moves[-1] if self.replayed.moves else ()
        return table.Facts(
            awaits=game.awaits,
            awaited=tuple(game.hidden),
            table=table.table_of(game),
            cards=self._cards,
            advice=table.seat_advice(self.advice) if self.advice else None,
            final_words=words,
            score=self.score,
            page=page_facts(game, last_move, words or (), self._end_notes()),
        )

    def told(self, record: Record[Game, Move], first: int) -> list[str]:
        return [story.told(game, move) for game, move, _next in record.steps(first)]

    def events(self, record: Record[Game, Move], first: int) -> list[Event]:
        steps = record.steps(first)
        return [event for game, move, _next in steps for event in story.events(game, move)]

    def mentioned(self) -> Iterator[str]:
        for move in self.replayed.moves:
            yield from story.words_in(move)
        if self.final_words:
            yield from (found.word for found in self.final_words.by_average)
        if self.advice:
            yield from (clue.word for clue in self.advice.offered)

    def corrected(self, before: Record[Game, Move]) -> str:
        return story.renamed(self.state)

    def send(self, line: str = "") -> Self:
        """The game after a line. A question keeps only the answers that are accepted."""
        answer = super().send(line)
        if not answer.question:
            return answer
        return replace(answer, choices=accepted(answer.choices, self._tried))

    def _tried(self, line: str) -> tuple[Choice, ...]:
        return super().send(line).choices

    def guide(self) -> list[tuple[str, str]]:
        return [(_(typed), _(meaning)) for typed, meaning in GUIDE]

    def _ask_if_letters(self, word: str) -> None:
        """A command's word is also the awaited letters if it has just as many."""
        if word.isalpha() and len(word) == len(self.state.hidden):
            raise letters_or_command(word)

    def is_command(self, command: Command) -> bool:
        """Its word may be a player's name, or the letters that are awaited."""
        if command.rest:
            return not player_called(self.state, command.word, whole=True)
        self._ask_if_letters(command.word)
        return True

    def _advised(self, whom: str) -> Self:
        needy = player_called(self.state, whom) if whom else None
        if whom and needy in (None, ME):
            raise not_another_player(whom)
        return self.at(self.replayed, advice=self.best_clues(needy or ""))

    def _as_advised(self, line: str) -> str:
        """If I give a word that is advised, and name no card, it is laid as advised."""
        giver, *rest = words_of(fold(line))
        word = " ".join(rest)
        if self.state.awaits != "clue" or not word.isalpha():
            return line
        if player_called(self.state, giver) != ME:
            return line
        for clue in self.best_clues().offered:
            if clue.word == word:
                return table.line_of(clue)
        return line

    def _is_my_word(self, text: str) -> bool:
        """Once the clues have ended, a word alone is my final one."""
        if not (self._has_words_due and self.state.has_ended and is_word(text)):
            return False
        is_other = text in KEYWORDS or player_called(self.state, text, whole=True)
        return not is_other and corpus_of(self.lexicon).accepts(text, flags.ANY)

    def _warnings(self, move: Move) -> list[str]:
        corpus = corpus_of(self.lexicon)
        of_clues = [story.unknown_clue(view) for view in seat.unknown_clues(corpus, move)]
        of_words = [unknown_word(word) for word in seat.unknown_words(corpus, move)]
        spellers = [step.who for step in steps_of(move) if isinstance(step, Spelled)]
        return [*of_clues, *spelling_doubts(self.state, spellers), *of_words]

    def _advice_after(self, move: Move) -> Advice | None:
        """To learn who knows his letter is only of use for my clue, so it brings new advice."""
        if self.state.awaits != "clue" or not self.state.may_give(ME):
            return None
        only_says_who_knows = all(isinstance(step, Knows) for step in steps_of(move))
        return self.best_clues() if only_says_who_knows else None

    def _is_naming_the_players(self, line: str) -> bool:
        """They may be named again until the first move."""
        if not self.state.players:
            return True
        return not self.replayed.moves and requests.names_the_players(line)

    def _with_players(self, line: str) -> Self:
        agreed = NOTATION.agreed(self.state) | {"players": requests.player_names(line)}
        return self.at(self.replayed.restarted(NOTATION.start(**agreed)))

    def _as_a_move(self, line: str) -> str:
        """The line as the record reads it, with the shorthands of a prompt written out."""
        folded = fold(line).strip()
        if self._is_my_word(folded):
            return f"{ME}={folded}"
        if self.state.has_ended and (result := requests.final_result(self.state, folded)):
            return result
        return self._as_advised(requests.correction(folded) or line)

    def play(self, line: str) -> Self:
        folded = fold(line).strip()
        if not folded:
            return super().play(line)
        if self._is_naming_the_players(line):
            return self._with_players(line)
        needy = requests.advice_asked_for(folded)
        asks_advice = needy is not None
        asks_words = requests.asks_for_words(folded)
        if asks_advice or asks_words or folded in KEYWORDS:
            self._ask_if_letters(folded)
        if asks_words or (asks_advice and self.state.has_ended):
            return self.at(self.replayed, wants_words=True)
        if needy is not None:
            return self._advised(needy)
        answer = super().play(self._as_a_move(line))
        move = answer.replayed.moves[-1]
        messages = (*answer.messages, *answer._warnings(move))
        return replace(answer, messages=messages, advice=answer._advice_after(move))

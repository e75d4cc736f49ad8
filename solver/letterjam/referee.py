"""Letter Jam on the session, from one player's seat."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

from solver.errors import InputError, RuleError, excerpt, worded
from solver.i18n import _
from solver.letterjam.rules import game as rules
from solver.letterjam.rules.box import JOKER, MINE, MOST_BONUS
from solver.letterjam.rules.game import ME, Game
from solver.letterjam.rules.stands import Stands
from solver.letterjam.rules.steps import Spelled, check_giver
from solver.letterjam.search.clue import ClueSearch
from solver.letterjam.search.final_word import FinalWords, likeliest_words
from solver.letterjam.search.guess import fits_of
from solver.letterjam.search.my_cards import CardOdds, my_cards
from solver.letterjam.text import actions, lines, story, table
from solver.letterjam.text.clue import Advice, Clue, advise
from solver.letterjam.text.lines import Move
from solver.letterjam.text.record import NOTATION
from solver.letterjam.text.score import Score, scored, unknown_word
from solver.letterjam.text.table_shapes import MyCardJson
from solver.letters import fold, is_word
from solver.lexicon import flags
from solver.lexicon.api import corpus_of
from solver.session.commands import ADVISE, Command
from solver.session.questions import Choice, QuestionError
from solver.session.record import Record
from solver.session.session import Action, Session

_ADVISE = re.compile(rf"(?:\?|/?(?:{'|'.join(ADVISE)}))(?:\s+(.+))?")
_WORD = re.compile(r"/?(?:WORDS?|MOTS?)")
_PLAYERS = re.compile(r"^\s*(?:players|joueurs)\b:?", re.IGNORECASE)
_FIX = re.compile(r"/?(?:FIX|CORRIGE)\s+([^\s=]+)[\s=]+([A-Z?])")
_CLUES_WEIGHED, _CLUES_SHOWN, _WORDS_SHOWN = 20, 5, 6


@dataclass(frozen=True)
class Referee(Session[Game, Move]):
    """`advice` is there only in the answer to the line that asked for it."""

    notation = NOTATION

    advice: Advice | None = None
    wants_words: bool = False

    @property
    def _volunteered(self) -> int:
        return flags.volunteered("any", self.state.settings.vocabulary, self.state.settings.family)

    @cached_property
    def _odds(self) -> list[CardOdds]:
        return my_cards(corpus_of(self.lexicon), self.state)

    @cached_property
    def cards(self) -> list[MyCardJson]:
        game = self.state
        return table.cards_json(corpus_of(self.lexicon), game, self._odds) if game.players else []

    def best_clues(self, needy: str = "") -> Advice:
        """Those that cover the `needy` player come first."""
        game, settings = self.state, self.state.settings
        with worded(partial(story.refusal_in, game)):
            check_giver(game, ME)
        others = list(game.players)[1:]
        stands = Stands(
            "".join(game.stands[who] for who in others),
            tuple(story.card_name(game, who) for who in others),
            "".join(game.stands[card] for card in game.piles),
            game.bonus[:MOST_BONUS],
            frozenset(f"P{at}" for at, who in enumerate(others, 1) if who == needy),
            frozenset(),
        )
        corpus, deck = corpus_of(self.lexicon), settings.deck
        search = ClueSearch(
            corpus, stands, deck, self._volunteered, True, settings.max_length, Clue
        )
        advice = advise(search, "players", _CLUES_WEIGHED)
        shown = [clue for _number, clue in advice.varied(corpus)][:_CLUES_SHOWN]
        return replace(advice, clues=tuple(shown))

    @property
    def _has_words_due(self) -> bool:
        game = self.state
        return self.wants_words or (game.has_ended and game.players[ME].result is None)

    @cached_property
    def final_words(self) -> FinalWords | None:
        """On request; and once the clues have ended, until I have laid my own."""
        game = self.state
        if not self._has_words_due:
            return None
        odds, bonus = [card.odds for card in self._odds[:-1]], game.free.replace(JOKER, "")
        shared = bonus[:MOST_BONUS], JOKER in game.free
        corpus, deck = corpus_of(self.lexicon), game.settings.deck
        try:
            return likeliest_words(corpus, odds, *shared, deck, self._volunteered, _WORDS_SHOWN)
        except RuleError:  # past the budget; the game must still go on, and the prompt says why
            return None

    @cached_property
    def score(self) -> Score | None:
        players = self.state.players.values()
        results = [(p.name, p.result, p.length) for p in players if p.result is not None]
        return scored(self.lexicon, results, self.state.green) if self.is_over else None

    @property
    def is_over(self) -> bool:
        return self.state.awaits == "over"

    @property
    def prompt(self) -> str:
        if self._has_words_due and not self.final_words:
            said = _("Too many of your cards are unsure to try every word: set one or two.")
            return f"{said} {story.prompt(self.state)}"
        if not self.score:
            return story.prompt(self.state)
        return " ".join(
            [self.score.verdict(), _("Points: {points}.").format(points=self.score.points)]
        )

    def offers(self) -> Iterable[Action]:
        return actions.lawful_actions(self.state)

    def facts(self) -> Mapping[str, object]:
        return {
            **table.table_json(self.state),
            "cards": self.cards,
            "advice": self.advice and table.advice_json(self.advice),
            "final_words": self.final_words and [w.as_json() for w in self.final_words.by_average],
            "score": self.score and self.score.as_json(),
        }

    def told(self, record: Record[Game, Move], first: int) -> list[str]:
        return [story.told(game, move) for game, move, _next in record.steps(first)]

    def guide(self) -> list[tuple[str, str]]:
        return [(_(typed), _(meaning)) for typed, meaning in actions.GUIDE]

    def _ask_if_letters(self, word: str) -> None:
        if word.isalpha() and len(word) == len(self.state.hidden):
            letters = Choice(
                _("The letters {letters}").format(letters=" ".join(word)), " ".join(word)
            )
            command = Choice(_("The command “{word}”").format(word=word.lower()), f"/{word}")
            raise QuestionError(_("Which do you mean?"), [letters, command])

    def is_command(self, command: Command) -> bool:
        """Its word may be a player's name, or the letters that are awaited."""
        if command.rest:
            return not lines.player_called(self.state, command.word, whole=True)
        self._ask_if_letters(command.word)
        return True

    def _advised(self, whom: str | None) -> Self:
        needy = whom and lines.player_called(self.state, whom)
        if whom and needy in (None, ME):
            raise InputError(_("“{text}” is not another player").format(text=excerpt(whom)))
        return self.at(self.replayed, advice=self.best_clues(needy or ""))

    def _as_advised(self, line: str) -> str:
        """If I give a word that is advised, and name no card, it is laid as advised."""
        giver, _space, word = fold(line).strip().partition(" ")
        if self.state.awaits != "clue" or not word.strip().isalpha():
            return line
        if lines.player_called(self.state, giver) != ME:
            return line
        advised = (clue for clue in self.best_clues().offered if clue.word == word.strip())
        return next(map(table.line_of, advised), line)

    def _is_my_word(self, text: str) -> bool:
        """Once the clues have ended, a word alone is my final one."""
        if not (self._has_words_due and self.state.has_ended and is_word(text)):
            return False
        is_other = text in lines.KEYWORDS or lines.player_called(self.state, text, whole=True)
        return not is_other and corpus_of(self.lexicon).accepts(text, flags.ANY)

    def _warnings(self, move: Move) -> list[str]:
        said = _("No word that we know fits {clue}: it is noted all the same.")
        views = [step.word for step in move if isinstance(step, rules.Clue) and MINE in step.word]
        corpus = corpus_of(self.lexicon)
        results = (step.result for step in move if isinstance(step, Spelled))
        words = [word for word in results if isinstance(word, str)]
        return [
            *(said.format(clue=view) for view in views if not fits_of(corpus, view, flags.ANY)),
            *(unknown_word(word) for word in words if not corpus.accepts(word, flags.ANY)),
        ]

    def play(self, line: str) -> Self:
        typed, mark, comment = line.partition("#")
        folded, record = fold(typed).strip(), self.replayed
        if not folded:
            return super().play(line)
        if not self.state.players or (not record.moves and _PLAYERS.match(typed)):
            agreed = NOTATION.agreed(self.state) | {"players": _PLAYERS.sub("", typed)}
            return self.at(record.restarted(NOTATION.start(**agreed)).with_line(mark + comment))
        asks_advice, asks_words = _ADVISE.fullmatch(folded), _WORD.fullmatch(folded)
        if asks_advice or asks_words or folded in lines.KEYWORDS:
            self._ask_if_letters(folded)
        if asks_words or (asks_advice and self.state.has_ended):
            return self.at(record, wants_words=True)
        if asks_advice:
            return self._advised(asks_advice[1])
        if self._is_my_word(folded):
            typed = f"{ME}={folded}"
        if fix := _FIX.fullmatch(folded):
            typed = f"{fix[1]}={fix[2]}"
        answer = super().play(self._as_advised(typed) + mark + comment)
        warnings = self._warnings(answer.replayed.moves[-1])
        return replace(answer, messages=(*answer.messages, *warnings))

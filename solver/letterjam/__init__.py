"""Letter Jam: clues, guesses, final words, the score and the deal."""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports

if TYPE_CHECKING:
    from solver.letterjam.api import clues, deal, final_words, guess, score, team_words
    from solver.letterjam.search.final_word import FinalWords, TeamWords
    from solver.letterjam.text.clue import Advice, Clue
    from solver.letterjam.text.deal import Deal
    from solver.letterjam.text.guess import Guess
    from solver.letterjam.text.score import Score

__all__ = [
    "Advice",
    "Clue",
    "Deal",
    "FinalWords",
    "Guess",
    "Score",
    "TeamWords",
    "clues",
    "deal",
    "final_words",
    "guess",
    "score",
    "team_words",
]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "api": "clues deal final_words guess score team_words",
            "search.final_word": "FinalWords TeamWords",
            "text.clue": "Advice Clue",
            "text.deal": "Deal",
            "text.guess": "Guess",
            "text.score": "Score",
        },
    )

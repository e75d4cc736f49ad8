"""Letter Jam: clues, guesses, final words, the score and the deal."""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports

if TYPE_CHECKING:
    from solver.letterjam.advice import Advice, Clue
    from solver.letterjam.dealing import Deal, deal
    from solver.letterjam.endings import FinalWords, TeamWords
    from solver.letterjam.finishing import final_words, team_words
    from solver.letterjam.giving import clues
    from solver.letterjam.guessing import Guess, guess
    from solver.letterjam.scoring import Score, score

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
            "advice": "Advice Clue",
            "dealing": "Deal deal",
            "endings": "FinalWords TeamWords",
            "finishing": "final_words team_words",
            "giving": "clues",
            "guessing": "Guess guess",
            "scoring": "Score score",
        },
    )

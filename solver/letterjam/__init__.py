"""Letter Jam: a whole game followed; or its clues, guesses, final words, score and deal."""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports

if TYPE_CHECKING:
    from solver.letterjam.api import clues, deal, final_words, follow, guess, score, team_words
    from solver.letterjam.referee import Referee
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
    "Referee",
    "Score",
    "TeamWords",
    "clues",
    "deal",
    "final_words",
    "follow",
    "guess",
    "score",
    "team_words",
]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy_exports(
        __name__,
        {
            "api": "clues deal final_words follow guess score team_words",
            "referee": "Referee",
            "search.final_word": "FinalWords TeamWords",
            "text.clue": "Advice Clue",
            "text.deal": "Deal",
            "text.guess": "Guess",
            "text.score": "Score",
        },
    )

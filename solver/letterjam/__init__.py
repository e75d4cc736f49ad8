"""Letter Jam: clues, guesses, final words, the score and the deal."""

from typing import TYPE_CHECKING

from solver.lazy import lazy_exports

if TYPE_CHECKING:
    from solver.letterjam.advice import Advice, Clue
    from solver.letterjam.dealing import Deal, Secret, Setup, deal
    from solver.letterjam.endings import FinalWord, FinalWords, Share, TeamWords
    from solver.letterjam.finishing import final_words, team_words
    from solver.letterjam.giving import clues
    from solver.letterjam.guessing import Candidate, Guess, Reading, guess
    from solver.letterjam.scoring import PlayerScore, Score, score

__all__ = [
    "Advice",
    "Candidate",
    "Clue",
    "Deal",
    "FinalWord",
    "FinalWords",
    "Guess",
    "PlayerScore",
    "Reading",
    "Score",
    "Secret",
    "Setup",
    "Share",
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
            "dealing": "Deal Secret Setup deal",
            "endings": "FinalWord FinalWords Share TeamWords",
            "finishing": "final_words team_words",
            "giving": "clues",
            "guessing": "Candidate Guess Reading guess",
            "scoring": "PlayerScore Score score",
        },
    )

"""Love Letter on the session: a typed line becomes a new game, or a question."""

from solver.loveletter.referee.session import Referee

__all__ = ["Referee"]

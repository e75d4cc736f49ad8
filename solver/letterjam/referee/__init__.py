"""Letter Jam on the session, from one player's seat."""

from solver.letterjam.referee.session import Referee

__all__ = ["Referee"]

"""Where the start route still looks for the options."""

from solver.jarnac.notation import options

__all__ = ["options"]

"""Where solver/web/start.py still looks for the options. It goes once that import has moved."""

from solver.letterjam.notation import options

__all__ = ["options"]

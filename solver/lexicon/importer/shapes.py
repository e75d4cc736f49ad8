"""The former name of `layouts`."""

from solver.lexicon.importer.layouts import read_text

__all__ = ["read_text"]

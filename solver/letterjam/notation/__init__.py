"""Typed lines, options and the record: to values and moves, and back."""

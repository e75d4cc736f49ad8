"""Typed lines, options and the record, to moves and back. It searches nothing."""

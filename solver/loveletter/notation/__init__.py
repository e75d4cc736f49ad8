"""Typed lines and the log, read into moves."""

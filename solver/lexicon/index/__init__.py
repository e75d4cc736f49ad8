"""Compiling words, the mapped file that holds them, and searching it."""

"""Follows any game, and knows none: its record, the common commands, its actions and its file.

A game brings a `record.Notation` and a `session.Session`. docs/architecture.md shows how.
"""

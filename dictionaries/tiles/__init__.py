"""Drawn scenes of letter tiles, and the reader's training on them: see docs/methods/photo.md."""

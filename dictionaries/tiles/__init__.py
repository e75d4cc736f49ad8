"""Drawn scenes of letter tiles, and the training of the reader on them: see docs/photo.md."""

"""Lettrier as static files, for a phone alone: what builds them, and what runs there."""

"""From users' files to words."""

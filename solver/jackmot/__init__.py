"""JackMot."""

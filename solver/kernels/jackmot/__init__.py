"""JackMot's kernel: what rows of cards can spell."""

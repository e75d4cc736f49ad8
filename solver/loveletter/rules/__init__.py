"""The cards, what is known of them, and what each play does."""

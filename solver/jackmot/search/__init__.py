"""What the lexicon allows on a table, and what is best."""

"""The box, the deck, the stands and the score, as values."""

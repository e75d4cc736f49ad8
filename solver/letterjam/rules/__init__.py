"""The box, the deck and a game as values, and the steps that change a game."""

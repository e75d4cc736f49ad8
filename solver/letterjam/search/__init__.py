"""The best clues, the odds on a card, the final words and the secret ones."""

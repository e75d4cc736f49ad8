"""The best clues, the odds on a card, the final words, the score and the secret words."""

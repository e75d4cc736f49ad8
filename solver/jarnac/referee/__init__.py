"""The game and the training on the shared session: a typed line becomes a new state."""

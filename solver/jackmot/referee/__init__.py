"""The game on the session: a typed line becomes a move, or a question to the table."""

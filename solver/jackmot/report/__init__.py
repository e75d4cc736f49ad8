"""Results, and their sentences. Nothing is decided or searched here."""

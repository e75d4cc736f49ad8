"""Results, as JSON and as sentences."""

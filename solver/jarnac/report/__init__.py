"""Results, as JSON and as sentences. It is handed values, and decides nothing."""

"""Which play is best."""

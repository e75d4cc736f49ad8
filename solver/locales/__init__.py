"""French messages: one .po file for each area, compiled together into one catalogue."""

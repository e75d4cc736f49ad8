"""How each data file is made from the pinned sources."""

"""The table page: a server that keeps nothing, and the page that it serves."""

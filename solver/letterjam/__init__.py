"""Letter Jam."""

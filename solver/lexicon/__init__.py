"""Word lists: reading them, compiling them, keeping them on disk, and judging words by them."""

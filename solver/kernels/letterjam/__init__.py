"""Letter Jam's kernels: clues and final words."""

"""Jarnac's kernels: the best coup, and what lines can grow into."""

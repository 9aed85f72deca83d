"""Finding the commit that made scaling worse, from noisy trials."""

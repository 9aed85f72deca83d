"""Finding the commit that made scaling worse."""

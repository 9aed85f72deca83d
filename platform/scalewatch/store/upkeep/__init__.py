"""Looking after what is stored: listing, renaming, deleting and copying it."""

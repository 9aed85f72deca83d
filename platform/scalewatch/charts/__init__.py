"""Records in, Altair charts out."""

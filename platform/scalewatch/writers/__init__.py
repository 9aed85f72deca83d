"""Records in, files out: a module per format."""

"""What traces say: the breakdown, the critical path, patterns and replay."""

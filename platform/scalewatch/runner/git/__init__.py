"""The repository that holds an experiment, and copies of its commits."""

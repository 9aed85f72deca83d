"""Running a folder of experiments unattended, and saying where they stand."""

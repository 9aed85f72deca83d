"""Speed and accuracy, each measured beside a baseline in the same run."""

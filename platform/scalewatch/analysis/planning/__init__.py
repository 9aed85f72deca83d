"""What has not been run yet: the order and cost of a sweep, and what a change would buy."""

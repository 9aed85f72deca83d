"""What runs in the scheduler. It travels there by value, so a module keeps no state."""

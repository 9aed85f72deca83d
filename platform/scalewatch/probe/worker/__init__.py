"""What runs on a worker. It travels there by value, so a module keeps no state."""

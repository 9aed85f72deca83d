"""What the driver, the scheduler and the workers all use."""

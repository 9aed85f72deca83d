"""What a user writes: the experiment, its settings, placeholders, units and secrets."""

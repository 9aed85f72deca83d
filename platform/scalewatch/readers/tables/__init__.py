"""Tables of measurements: text with any separator, and xlsx."""

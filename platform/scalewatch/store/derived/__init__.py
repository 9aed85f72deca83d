"""What the analysis made of the facts: fits, drift, roofs and offloads."""

"""Operations that answer from measurements: fits, drift, comparisons, sizings and explanations."""

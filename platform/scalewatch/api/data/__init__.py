"""Operations that look after what is stored: import, export, marks and pruning."""

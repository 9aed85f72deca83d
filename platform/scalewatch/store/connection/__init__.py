"""Opening a database, its transactions, and its format."""

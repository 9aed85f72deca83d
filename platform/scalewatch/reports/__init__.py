"""Records in words and tables, the same in the terminal, in Markdown and in the dashboard."""

"""A reviewer's decisions: the file that holds them, and their effect on every later extraction."""

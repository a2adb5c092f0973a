"""A file to blocks of text with their place."""

"""A model in other notations."""

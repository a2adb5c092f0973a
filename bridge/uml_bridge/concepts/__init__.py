"""Decides which classes, attributes and links a text has, with a network that sees all its concepts at once."""

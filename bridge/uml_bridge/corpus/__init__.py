"""Labelled texts: the markup, the model that a text's labels yield, and the checker."""

"""Trains and exports the tagger. Needs the `train` extra; a conversion never imports it."""

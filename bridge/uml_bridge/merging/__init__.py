"""Merges a new extraction into a model that people have edited. `docs/round-trip.md` gives the rules."""

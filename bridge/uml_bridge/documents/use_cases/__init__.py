"""Reads use-case descriptions: their fields, their main flow and its extensions. Start at `reading.descriptions_in`."""

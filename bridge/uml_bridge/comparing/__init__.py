"""Compares two models by meaning: one matching serves `diff`, marking and the scoring of whole models."""

"""Scores a tagger and rules against labelled texts and reference models."""

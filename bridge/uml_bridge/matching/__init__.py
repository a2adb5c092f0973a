"""YAML rules over mentions and words, giving facts that each know their rule and their words."""

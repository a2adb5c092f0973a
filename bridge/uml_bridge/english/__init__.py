"""English as a mechanism: words, sentences, inflection and names. The word lists are in `rules/`."""

"""The whole text's facts to one class model."""

"""A model as an `.ecore` file from which EMF can generate Java."""

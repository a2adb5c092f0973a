"""Eclipse UML2 files."""

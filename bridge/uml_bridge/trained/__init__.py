"""The shipped model folder, as `uml-bridge train` wrote it."""

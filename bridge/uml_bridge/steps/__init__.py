"""How-to and process text as a tree of steps, and that tree as a UML activity."""

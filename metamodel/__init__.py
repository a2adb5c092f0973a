"""The Ecore definition of our UML subset; a package only so that the wheel carries it."""

"""Model files: Eclipse UML2, Modelio's XMI and Ecore."""

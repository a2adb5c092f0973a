"""`uml-bridge review`: serves the page, and turns what is done there into decisions and a saved model."""

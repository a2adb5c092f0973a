"""What the merge needs to know of activities: which node is which, and how flows follow the text."""

"""All about use cases: from stories, requirements and descriptions to actors, use cases and their diagrams."""

"""A model as laid-out diagrams, and those as Papyrus files, SVG and PNG."""

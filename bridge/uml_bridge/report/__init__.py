"""The review report: one page with the text, the diagram and the means to decide. Its HTML, CSS and JS lie beside."""

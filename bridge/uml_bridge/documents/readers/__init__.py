"""One module for each format. Each has `read(file, vocabulary)`, which gives the parts that the format marks."""

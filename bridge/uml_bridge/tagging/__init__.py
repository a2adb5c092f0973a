"""Text to mentions and link scores: one encoder pass on ONNX Runtime."""

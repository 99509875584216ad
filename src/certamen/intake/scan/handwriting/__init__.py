"""Reads handwritten numbers. docs/handwriting-model.md describes the model."""

"""Trains the handwriting reader. docs/handwriting-model.md says how to run it."""

"""Exercises, marks and tables as terminal text."""

"""Rosters, answer files, decisions, grade scales and class statistics."""

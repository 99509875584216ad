"""Whose answers are whose, people's decisions, grades and class statistics."""

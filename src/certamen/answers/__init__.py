"""Typed text into a value: numbers, options and formulas."""

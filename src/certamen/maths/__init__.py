"""Exact numbers, the expression language, the rounding rule, metrics and wrong methods."""

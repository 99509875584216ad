"""Whole jobs, from files in to files out. Each command is a thin face on one of them."""

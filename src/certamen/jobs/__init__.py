"""Whole jobs, from files in to files out. Each command is a thin layer over one of them."""

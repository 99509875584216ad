"""Blocks, feedback pages and the class report as HTML."""

"""Sheets, marking keys and solutions as PDF."""

"""Drawing numbers under a template's constraints and the promise."""

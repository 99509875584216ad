"""Each kind of answer."""

"""Messages, hints and worked solutions."""

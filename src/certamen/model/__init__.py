"""Keys, sheets and marks as plain, immutable data."""

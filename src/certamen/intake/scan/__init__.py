"""Reading paper: from scans and photos to one submission for each page."""

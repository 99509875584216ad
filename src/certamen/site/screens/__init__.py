"""One module for each tab. Each turns a request from the page into the screen to show."""

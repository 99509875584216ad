"""Template, story and exam files, and drawing sheets from them."""

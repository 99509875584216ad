"""Reading and checking template, story and exam files."""

"""The marking desk: a local web app over the same workflows and store as the commands."""

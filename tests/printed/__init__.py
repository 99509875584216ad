"""A student who has only the paper: reads a sheet's text and pixels, and solves it with no help from the package."""

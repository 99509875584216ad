"""Views of a sheet or a result. They judge nothing."""

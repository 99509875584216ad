"""A student's history, and the choice of the next exercise."""

"""A verdict for each answer, follow-through, and the ranking of causes."""

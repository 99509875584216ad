"""The splits of a decision tree: Gini impurity, entropy and information gain."""

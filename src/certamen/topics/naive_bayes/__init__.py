"""Naive Bayes with two classes."""

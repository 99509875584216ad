"""Evaluating classifiers: the confusion matrix, its rates and averages, and ROC curves."""

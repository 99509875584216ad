"""Made-up students. They work from a sheet's numbers alone, and share no code with the grader."""

from simulation.basics import honest_class, one_rate, sit
from simulation.work import decimal

__all__ = ["decimal", "honest_class", "one_rate", "sit"]

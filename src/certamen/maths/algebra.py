"""SymPy, told of our fractions, which it would otherwise turn into floats."""

import sympy
from sympy.core.sympify import converter

from certamen.maths.fraction import Fraction

converter[Fraction] = lambda fraction: sympy.Rational(fraction.numerator, fraction.denominator)

__all__ = ["sympy"]

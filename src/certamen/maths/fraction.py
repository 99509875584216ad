"""The class of exact fractions: Python's own, compiled. A browser has only the original."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING or sys.platform == "emscripten":
    from fractions import Fraction
else:
    from quicktions import Fraction

__all__ = ["Fraction"]

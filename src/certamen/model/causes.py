"""The causes that can go wrong in any subject. A topic adds its own, and so can a template."""

from enum import StrEnum


class Cause(StrEnum):
    WRONG_DENOMINATOR = "wrong-denominator"
    COMPLEMENT = "complement"
    INVERTED = "inverted"
    OTHER_METRIC = "other-metric"
    WRONG_NUMERATOR = "wrong-numerator"
    DOES_NOT_ADD_UP = "does-not-add-up"
    OUT_OF_RANGE = "out-of-range"
    UNDEFINED_AS_NUMBER = "undefined-as-number"
    UNDECLARED = "positive-class-undeclared"
    DECLARATION_NOT_FOLLOWED = "declaration-not-followed"
    EARLY_ROUNDING = "early-rounding"
    TOO_FEW_DIGITS = "too-few-digits"
    PERCENT_SCALE = "percent-scale"
    MISSING_PARENTHESES = "missing-parentheses"
    ARITHMETIC_SLIP = "arithmetic-slip"
    UNKNOWN = "unknown"

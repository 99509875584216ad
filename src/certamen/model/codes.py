"""Sheet codes: six characters that survive handwriting and spreadsheets."""

from collections.abc import Callable

# One at most of 0/O/Q/D, 1/I/L, 2/Z, 5/S, 6/G, 8/B and U/V, and no E (123E45). 23 in all, a prime.
_LETTERS = "ACFGHJKMNPRTVWXYD"
_DIGITS = "234789"
ALPHABET = _LETTERS + _DIGITS


def _check_character(body: str) -> str:
    # Distinct weights modulo a prime catch every single slip and every swap of two characters.
    total = sum(weight * ALPHABET.index(character) for weight, character in enumerate(body, 1))
    return ALPHABET[total % len(ALPHABET)]


def new_code(below: Callable[[int], int]) -> str:
    """A code from `below(n)`, a random whole number under n."""
    # Letter, digit, letter at the start spells no number, date or currency amount.
    body = "".join(pool[below(len(pool))] for pool in (_LETTERS, _DIGITS, _LETTERS, ALPHABET, ALPHABET))
    return body + _check_character(body)


def tidy_code(typed: str) -> str:
    """A code as it is printed, whatever the case, spaces and hyphens that it was typed with."""
    return "".join(filter(str.isalnum, typed)).upper()


def is_code(code: str) -> bool:
    """Whether the check character holds."""
    return len(code) == 6 and set(code) <= set(ALPHABET) and code[-1] == _check_character(code[:-1])

"""The base of every record."""

from msgspec import Struct


class Data(Struct, frozen=True, omit_defaults=True, gc=False):
    """Immutable and free of cycles, so the garbage collector can skip it."""

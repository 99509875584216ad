"""Where a page has handwriting, in few enough bytes to store. It tells a rescan from another student's copy."""

import zlib

from certamen.model.data import Data

# Of two scans of one page, one has nearly all the other's ink, though it may be cut off or have been marked since.
# Two hands that write the same answers share half to four fifths.
_LEAST_SHARED = 0.93


class InkMap(Data, frozen=True):
    """A bit for each half millimetre, row after row, compressed. A page with no writing has none."""

    width: int = 0
    bits: bytes = b""

    @property
    def is_empty(self) -> bool:
        return not self.bits

    def _cells(self) -> int:
        return int.from_bytes(zlib.decompress(self.bits))

    def _share_near(self, other: "InkMap") -> float:
        near = other._cells()
        for step in (1, self.width):
            near |= near << step | near >> step
        own = self._cells()
        return (own & near).bit_count() / own.bit_count()

    def is_same_as(self, other: "InkMap") -> bool:
        if self.is_empty or other.is_empty:
            return self == other
        return self.width == other.width and max(self._share_near(other), other._share_near(self)) >= _LEAST_SHARED

"""An instructor's image, such as a logo or a figure in a statement."""

import hashlib
import io
from functools import cached_property
from pathlib import Path

from certamen.errors import refusal
from certamen.storage import read_bytes

MAX_MEGABYTES = 30
MAX_MEGAPIXELS = 60
# A page's width at 300 dpi. Every feedback page carries a copy, so more would only weigh.
LONGEST_SIDE = 2100


class Picture:
    """PNG or JPEG bytes. Many sheets share one picture, and a key stores it once."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def __hash__(self) -> int:
        return hash(self.data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and self.data == other.data

    def __repr__(self) -> str:
        return f"Picture({self.file_name})"

    @property
    def format(self) -> str:
        return "png" if self.data.startswith(b"\x89PNG") else "jpeg"

    @cached_property
    def file_name(self) -> str:
        return f"{hashlib.sha256(self.data).hexdigest()[:12]}.{self.format}"


def read_picture(path: Path) -> Picture:
    """The image upright, no larger than a page needs, and without what a camera recorded."""
    from PIL import Image, ImageOps

    output = io.BytesIO()
    try:
        with Image.open(io.BytesIO(read_bytes(path, MAX_MEGABYTES)), formats=("PNG", "JPEG", "WEBP", "GIF")) as file:
            if file.width * file.height > MAX_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            is_photo = file.format == "JPEG"
            image = ImageOps.exif_transpose(file).convert("RGBA" if file.has_transparency_data else "RGB")
    except Image.DecompressionBombError as error:
        raise refusal("sheet.huge-image", path, megapixels=MAX_MEGAPIXELS) from error
    except (OSError, SyntaxError) as error:
        raise refusal("sheet.bad-image", path) from error
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image.save(output, "JPEG" if is_photo else "PNG", quality=90)
    return Picture(output.getvalue())

"""The pages of a PDF or an image file, as grey pictures."""

import math
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import PIL.Image
import PIL.ImageFile
import pypdfium2

from certamen.errors import CertamenError, refusal
from certamen.intake.scan.raster import Image, halved
from certamen.intake.scan.scan_file import ScanFile

MAX_PAGES = 10_000
MAX_MEGAPIXELS = 120
# A picture is halved until its long side is under this: 360 dpi, if a page fills it.
_LONGEST_SIDE = 4200
_RENDERED_SIDE = 2400
_IMAGE_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "BMP")


class Pictures(Protocol):
    def __len__(self) -> int: ...

    def grey(self, index: int) -> Image: ...

    def may_swap_digits(self, index: int) -> bool:
        """Whether its compression stores one shape for all that look alike, as JBIG2 can."""

    def close(self) -> None: ...


def _require_within_limit(width: int, height: int) -> None:
    if width * height > MAX_MEGAPIXELS * 1e6:
        raise refusal("scan.too-many-pixels", megapixels=MAX_MEGAPIXELS)


def _grey(picture: PIL.Image.Image) -> Image:
    if picture.mode.startswith("I"):
        return np.asarray(np.asarray(picture) >> 8, np.uint8)
    if picture.has_transparency_data:
        picture = PIL.Image.alpha_composite(PIL.Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return np.asarray(picture if picture.mode == "L" else picture.convert("L"))


class _PdfPages:
    def __init__(self, path: Path) -> None:
        self._document = pypdfium2.PdfDocument(path)

    def __len__(self) -> int:
        return len(self._document)

    def grey(self, index: int) -> Image:
        with closing(self._document[index]) as page:
            objects = list(page.get_objects())
            images = [one for one in objects if isinstance(one, pypdfium2.PdfImage)]
            for image in images:
                _require_within_limit(*image.get_px_size())
            if len(objects) == len(images) == 1 and self._shows_as_stored(page, images[0]):
                # Five times as fast as rendering, and at the scanner's own resolution.
                return _grey(images[0].get_bitmap().to_pil()).copy()
            rendered = page.render(scale=_RENDERED_SIDE / max(page.get_size()), grayscale=True)
            return np.array(rendered.to_numpy())

    def may_swap_digits(self, index: int) -> bool:
        with closing(self._document[index]) as page:
            images = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
            return any("JBIG2Decode" in image.get_filters() for image in images)

    @staticmethod
    def _shows_as_stored(page: Any, image: Any) -> bool:
        """Not mirrored, not a stencil, and with nothing written over it on a tablet."""
        a, b, c, d, _, _ = image.get_matrix().get()
        if a * d <= b * c or pypdfium2.raw.FPDFPage_GetAnnotCount(page):
            return False
        return image.get_filters(skip_simple=True) == ["DCTDecode"] or bool(image.get_metadata().bits_per_pixel > 1)

    def close(self) -> None:
        self._document.close()


class _ImageFrames:
    def __init__(self, path: Path) -> None:
        try:
            self._file = PIL.Image.open(path, formats=_IMAGE_FORMATS)
        except PIL.UnidentifiedImageError:
            from pi_heif import HeifImageFile

            self._file = HeifImageFile(path)

    def __len__(self) -> int:
        """A phone's further frames are previews and depth maps."""
        return getattr(self._file, "n_frames", 1) if self._file.format == "TIFF" else 1

    def grey(self, index: int) -> Image:
        if self._file.format == "TIFF":
            self._file.seek(index)
        width, height = self._file.size
        _require_within_limit(width, height)
        shrink = 2 ** max(0, math.ceil(math.log2(max(width, height) / _LONGEST_SIDE)))
        self._file.draft("L", (width // shrink or 1, height // shrink or 1))
        return _grey(self._file)

    def may_swap_digits(self, index: int) -> bool:
        return False

    def close(self) -> None:
        self._file.close()


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except PIL.Image.DecompressionBombError as error:
        raise refusal("scan.too-many-pixels", megapixels=MAX_MEGAPIXELS) from error
    except CertamenError:
        raise
    # Image decoders fail on a damaged file with exceptions of nearly every class.
    except Exception as error:
        locked = getattr(error, "err_code", None) == pypdfium2.raw.FPDF_ERR_PASSWORD
        raise refusal("classroom.locked" if locked else "scan.damaged") from error


def open_pictures(file: ScanFile) -> "closing[Pictures]":
    # Importing WeasyPrint turns this on, and half a page would then pass for a whole one.
    PIL.ImageFile.LOAD_TRUNCATED_IMAGES = False
    with _refusing_damage():
        return closing(_PdfPages(file.path) if file.is_pdf else _ImageFrames(file.path))


def count_pictures(file: ScanFile) -> int:
    with open_pictures(file) as pictures, _refusing_damage():
        if (count := len(pictures)) > MAX_PAGES:
            raise refusal("scan.too-many-pages", pages=MAX_PAGES)
    return count


def grey_picture(pictures: Pictures, index: int) -> Image:
    with _refusing_damage():
        grey = pictures.grey(index)
    while max(grey.shape) > _LONGEST_SIDE and min(grey.shape) > 1:
        grey = halved(grey)
    return grey

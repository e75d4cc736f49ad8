"""A user's photograph as the reader wants it: grey, upright and reduced."""

import warnings
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from solver.errors import InputError
from solver.files import StrPath, naming, read_bytes
from solver.i18n import _
from solver.photo import LONGEST_SIDE, MOST_PIXELS
from solver.photo.extra import needing_the_extra

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("JPEG", "PNG", "WEBP")
_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG")
_MOST_BYTES = 200_000_000


class Picture(NamedTuple):
    """A byte for each pixel, row after row from the top left, with 0 for black."""

    greys: bytes
    width: int
    height: int


def _too_large() -> InputError:
    said = _("the picture has over {most} megapixels: take a smaller one")
    return InputError(said.format(most=MOST_PIXELS // 1_000_000))


def _reduced(image: "Image") -> Picture:
    from PIL import Image, ImageOps

    if image.width * image.height > MOST_PIXELS:
        raise _too_large()
    shrink = min(1, LONGEST_SIDE / max(image.size))
    # A JPEG can be decoded straight to grey, and at a fraction of its size.
    image.draft("L", (int(image.width * shrink) or 1, int(image.height * shrink) or 1))
    if image.mode == "I;16":  # `convert` would clip its greys, not scale them
        image = image.point(lambda grey: grey / 257)
    grey = image.convert("L")
    grey.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BICUBIC)
    ImageOps.exif_transpose(grey, in_place=True)
    return Picture(grey.tobytes(), grey.width, grey.height)


def _decoded(content: bytes) -> Picture:
    with needing_the_extra():
        from PIL import Image

    try:
        # Pillow warns of large pictures and of odd metadata. We have our own limit and words.
        with warnings.catch_warnings(action="ignore"):
            return _reduced(Image.open(BytesIO(content), formats=_FORMATS))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except Exception:  # Pillow's decoders raise errors of many kinds
        if content.startswith(_SIGNATURES) or content[8:12] == b"WEBP":
            raise InputError(_("the picture is damaged: take it or copy it again")) from None
        raise InputError(_("this is not a JPEG, PNG or WebP picture")) from None


def open_picture(photo: StrPath | bytes) -> Picture:
    """Opens a photograph, given its file's name or its content."""
    if isinstance(photo, bytes):
        return _decoded(photo)
    content = read_bytes(photo, _MOST_BYTES)
    with naming(photo):
        return _decoded(content)

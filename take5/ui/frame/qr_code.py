"""A link as a QR code."""

from functools import lru_cache

import segno
from msgspec import Struct

# In characters. A longer link gives squares too small for a phone to read from a screen.
LONGEST_LINK = 850


class QrCode(Struct, frozen=True):
    """`image` is a data address, or empty if the link is too long."""

    link: str
    image: str


@lru_cache(maxsize=32)
def make_qr_code(link: str) -> QrCode:
    if len(link.encode()) > LONGEST_LINK:
        return QrCode(link, "")
    code = segno.make_qr(link, error="l")
    return QrCode(link, code.svg_data_uri(light="#fff", omitsize=True))

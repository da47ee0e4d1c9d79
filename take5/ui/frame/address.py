"""Where a link leads: a page and its parameters. Every link in the app is one of these."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from msgspec import Struct

from take5.core.formats.links import Params

HOME = "learn"
AFTER_A_LINK = ".,;:!?)]}>*'\"…’”»“。、،\uff01\uff1f\uff09 "  # what a chat may take along
_FREE_TEXT = ("names", "new_names", "text")  # only these can end in such a mark themselves


class Address(Struct, frozen=True):
    """The browser adds the host, the base path and the language."""

    page: str
    query: str = ""

    @property
    def params(self) -> dict[str, str]:
        return read_query(self.query)


def address(page: str, params: Mapping[str, str] | None = None) -> Address:
    """Free text does not come last, where a chat's full stop would become part of it."""
    ordered = dict(params or {})
    if "v" in ordered and list(ordered)[-1] in _FREE_TEXT:
        ordered["v"] = ordered.pop("v")
    return Address(page, write_query(ordered))


def read_query(query: str) -> dict[str, str]:
    pairs = parse_qsl(query, keep_blank_values=True)
    if pairs and pairs[-1][0] not in _FREE_TEXT:
        name, value = (part.rstrip(AFTER_A_LINK) for part in pairs.pop())
        pairs += [(name, value)] if name else []
    return dict(pairs)


def write_query(params: Params) -> str:
    return urlencode(params)

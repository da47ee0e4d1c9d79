"""Where a link leads: a page and its parameters. Every link in the app is one of these."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from msgspec import Struct

from take5.core.formats.links import Params

HOME = "learn"


class Address(Struct, frozen=True):
    """The browser adds the host, the base path and the language."""

    page: str
    query: str = ""

    @property
    def params(self) -> dict[str, str]:
        return read_query(self.query)


def address(page: str, params: Mapping[str, str] | None = None) -> Address:
    return Address(page, write_query(params or {}))


def read_query(query: str) -> dict[str, str]:
    return dict(parse_qsl(query, keep_blank_values=True))


def write_query(params: Params) -> str:
    return urlencode(params)

"""Where a link leads: a page and its parameters. Every link in the app is one of these."""

from collections.abc import Mapping

from msgspec import Struct

from take5.core.formats.links import FREE_TEXT, read_query, write_query

HOME = "learn"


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
    if "v" in ordered and list(ordered)[-1] in FREE_TEXT:
        ordered["v"] = ordered.pop("v")
    return Address(page, write_query(ordered))

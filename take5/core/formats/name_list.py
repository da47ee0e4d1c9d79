"""A list of players' names, as people type it."""

import re
from unicodedata import normalize

from take5.core.errors import Take5Error
from take5.core.formats.deal_names import players_caption
from take5.core.formats.tokens import words
from take5.core.limits import MAX_TEXT_LENGTH

_LIST_MARK = r"^ *(?:\d\d?[.):]|[-*•·–]) *"
_INVISIBLE = "[\u200b-\u200f\u2060\ufeff]"


def split_names(text: str) -> list[str]:
    """Lines, commas and "and" set names apart, and spaces do if nothing else does.

    Nothing between two commas is a player without a name.
    """
    if len(text) > MAX_TEXT_LENGTH:
        raise Take5Error("text_too_long", length=len(text), limit=MAX_TEXT_LENGTH)
    text = re.sub(_INVISIBLE, "", normalize("NFKC", text))
    text = re.sub(f"(?s)^{players_caption()}", "", text)
    lines = (re.sub(_LIST_MARK, "", line).strip() for line in text.splitlines())
    text = re.sub(r",?\n", ",", "\n".join(filter(None, lines)))
    mark = rf"(?:,? +(?:{words('conjunction')}|-) +|[\t,;/|&+])"
    names = re.split(mark, text) if re.search(mark, text) else text.split()
    return [" ".join(name.split()) for name in names]

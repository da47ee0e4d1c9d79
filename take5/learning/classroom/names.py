"""Pupils' names: which are the same, and their order in a list."""

import re
import unicodedata

from take5.core.limits import MAX_NAME_LENGTH

# Letters that Unicode does not split into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})


def caseless(name: str) -> str:
    """The same for one name, however a keyboard composed its accents."""
    return unicodedata.normalize("NFKD", name).casefold()


def alphabetical(name: str) -> tuple[list[str], str]:
    """A sort key. Accents, capitals and punctuation only break ties, and 2 comes before 10."""
    letters = "".join(c for c in caseless(name) if not unicodedata.combining(c))
    words = re.findall(r"\d+|[^\W\d_]+", letters.translate(_PLAIN_LETTERS))
    padded = [word.zfill(MAX_NAME_LENGTH) if word.isdigit() else word for word in words]
    return padded, caseless(name)

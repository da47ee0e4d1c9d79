"""A long value in a link is refused before it is worked through. Work is counted, not timed."""

import json
import sys

import pytest

from take5.core.errors import Take5Error
from take5.core.limits import MAX_TEXT_LENGTH
from take5.locales import Translator
from tests.damage import SAMPLES, as_params
from tests.ui.visitor import Visitor

ROWS = "rows=12_37_43_58"
REVIEW = json.loads((SAMPLES / "review_links_v1.json").read_text(encoding="utf-8"))[0]["query"]
LISTS = [
    ("play", "players=10&seed=1", "moves dealt"),
    ("sandbox", ROWS, "rows turns cards names"),
    ("advisor", f"{ROWS}&players=2", "hand seen turns names scores earlier"),
    ("review", REVIEW, "names earlier numbers"),
    ("practice", f"kind=who&{ROWS}&cards=13-38", "rows cards"),
    ("lab", "seats=random-random&deals=50", "seats"),
    ("teach", "topics=where&n=3&seed=1", "topics"),
]
# Each is a sound entry of some list, so that a value gets past the check of its form.
ENTRIES = ("_", "1-", "1_", "13-14_", "0", "a", "Ann,", "random-", "12_37_43_58~13-14.")
LENGTH = 9_500
MOST_CALLS = 3 * LENGTH  # enough to split the text; dealing one deal takes hundreds


def visit_counting_calls(page, params):
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += event == "call"

    sys.setprofile(count)
    try:
        visitor = Visitor(page, params)
    finally:
        sys.setprofile(None)
    return visitor, calls


@pytest.mark.parametrize(
    ("page", "query", "name"),
    [(page, query, name) for page, query, names in LISTS for name in names.split()],
    ids=lambda value: value[:10],
)
def test_a_list_that_is_far_too_long_is_refused_at_once(page, query, name):
    Visitor(page, as_params(query) | {name: "?" * 99})  # loads the page and its texts
    for entry in ENTRIES:
        value = entry * (LENGTH // len(entry)) + entry[:-1]
        visitor, calls = visit_counting_calls(page, as_params(query) | {name: value})
        assert calls < MOST_CALLS, entry
        (message,) = visitor.errors
        assert message != Translator()("app.crashed"), entry
        assert len(message) < 300, entry


@pytest.mark.parametrize("page", ["statistics", *(page for page, _, _ in LISTS)])
def test_a_link_over_the_limit_is_refused_for_that(page):
    query = {name: query for name, query, _ in LISTS}.get(page, "v=1")
    params = as_params(query) | {"more": "1" * (MAX_TEXT_LENGTH + 1)}
    length = sum(map(len, params.values()))
    (message,) = Visitor(page, params).errors
    assert str(Take5Error("text_too_long", length=length, limit=MAX_TEXT_LENGTH)) in message

import json
from pathlib import Path

import msgspec
import pytest

from take5.ui.stored import VERSION, Stored, changes, read_stored
from tests.ui.visitor import Visitor, as_json

SAMPLES = Path(__file__).parents[1] / "samples"
FIRST = json.loads((SAMPLES / "stored_v1.json").read_text("utf-8"))
COURSE = json.loads((SAMPLES / "course_v1.json").read_text("utf-8"))["record"]
CLASSES = json.loads((SAMPLES / "stored_classes_v1.json").read_text("utf-8"))
SAMPLE = FIRST | CLASSES | {"course": COURSE}
FIELDS = Stored.__struct_fields__
WRONG = (None, True, -1, 10**30, 0.5, "", "x", "v=1&x=%", "\ud83d", [], ["x"], [[1]], {}, {"x": 1})


def test_the_sample_has_every_field_filled():
    assert SAMPLE["version"] == VERSION
    assert changes(Stored(), read_stored(SAMPLE)).keys() == set(FIELDS)


def holds(new, old):
    """A later release may add fields."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    return new == old


def test_the_sample_is_read_whole():
    assert holds(as_json(read_stored(SAMPLE)), {name: SAMPLE[name] for name in FIELDS})


def test_the_first_sample_lacks_only_the_later_fields():
    assert changes(read_stored(FIRST), read_stored(SAMPLE)).keys() == {"classes", "course"}


@pytest.mark.parametrize("name", SAMPLE["places"])
def test_each_page_opens_where_the_sample_left_it_and_drops_nothing(name):
    visitor = Visitor("rules", stored=dict(SAMPLE)).menu(name)
    assert not visitor.errors
    assert visitor.at.query == SAMPLE["places"][name]
    assert holds(visitor.stored, SAMPLE)


@pytest.mark.parametrize("name", FIELDS)
def test_a_damaged_field_costs_only_itself(name):
    expected = msgspec.structs.replace(read_stored(SAMPLE), **{name: getattr(Stored(), name)})
    for wrong in (0.5, [[1]], ["\ud83d"]):
        assert read_stored(SAMPLE | {name: wrong}) == expected


def damaged(value):
    """Copies with one wrong value, at any depth. A list stands or falls with its last item."""
    yield from WRONG
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from (value | {name: wrong} for wrong in damaged(inner))
    elif isinstance(value, list) and value:
        yield from ([*value[:-1], wrong] for wrong in damaged(value[-1]))


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("learn", "language"),
        ("learn", "places"),
        ("learn", "course"),
        ("sandbox", "trails"),
        ("practice", "practice"),
        ("play", "play"),
        ("play", "games"),
    ],
)
def test_a_page_opens_whatever_is_wrong_in_its_field(name, field):
    for wrong in damaged(SAMPLE[field]):
        visitor = Visitor(name, stored=SAMPLE | {field: wrong})
        assert not visitor.errors, wrong
        visitor.stored = SAMPLE | {field: wrong}
        assert not visitor.menu(name).errors, wrong

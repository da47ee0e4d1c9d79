import json
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from take5.ui.storage.stored import VERSION, Stored, changes, read_stored, to_write
from tests.ui.visitor import Visitor, as_json

SAMPLES = Path(__file__).parents[1] / "samples"
FIRST = json.loads((SAMPLES / "stored_v1.json").read_text("utf-8"))
COURSE = json.loads((SAMPLES / "course_v1.json").read_text("utf-8"))["record"]
CLASSES = json.loads((SAMPLES / "stored_classes_v1.json").read_text("utf-8"))
DAILIES = json.loads((SAMPLES / "stored_dailies_v1.json").read_text("utf-8"))
PROGRESS = json.loads((SAMPLES / "progress_v1.json").read_text("utf-8"))["record"]
SAMPLE = FIRST | CLASSES | DAILIES | PROGRESS | {"course": COURSE}
FIELDS = Stored.__struct_fields__
WRONG = (None, True, -1, 10**30, 0.5, "", "x", "v=1&x=%", "\ud83d", [], ["x"], [[1]], {}, {"x": 1})


def test_the_sample_has_every_field_filled():
    assert SAMPLE["version"] <= VERSION
    assert changes(Stored(), read_stored(SAMPLE)).keys() == set(FIELDS)


def holds(new, old):
    """A later release may add fields."""
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    return new == old


def test_the_sample_is_read_whole():
    assert holds(as_json(read_stored(SAMPLE)), {name: SAMPLE[name] for name in FIELDS})


def test_the_first_sample_lacks_only_the_later_fields():
    assert changes(read_stored(FIRST), read_stored(SAMPLE)).keys() == {
        "classes",
        "course",
        "dailies",
        "history",
        "mistakes",
    }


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


def test_a_damaged_entry_costs_only_itself_at_any_depth():
    [kept] = SAMPLE["classes"]
    tip, lesson = next(iter(COURSE["lessons"].items()))
    hurt = {tip: lesson | {"answers": ["x", *lesson["answers"]]}, "another": 7}
    record = SAMPLE | {
        "games": [7, *SAMPLE["games"], "\ud83d"],
        "classes": [None, {"picks": []}, kept | {"handed_in": [{}, *kept["handed_in"]], "day": 3}],
        "places": SAMPLE["places"] | {"teach": ["x"], "\ud83d": "x"},
        "trails": SAMPLE["trails"] | {"review": 1},
        "course": COURSE | {"lessons": COURSE["lessons"] | hurt},
        "play": SAMPLE["play"] | {"helps": ["telepathy", "landing"], "variant": "unheard of"},
        "practice": SAMPLE["practice"] | {"tally": SAMPLE["practice"]["tally"] | {"best": [1]}},
    }
    assert read_stored(record) == read_stored(SAMPLE)


def test_an_answer_never_moves_up_to_the_question_before():
    [record] = read_stored({"classes": [{"code": "c", "picks": [2, "x", 1]}]}).classes
    assert record.picks == (2,)


def test_a_write_keeps_what_only_another_release_can_read():
    [kept] = SAMPLE["classes"]
    newer = kept | {"colour": "red", "handed_in": [{"token": "t"}, *kept["handed_in"]]}
    record = {"classes": [{"id": 5}, newer], "places": {"progress": ["x"]}}
    before = read_stored(record)
    more = replace(before.classes[0], handed_in=(*kept["handed_in"], "more"))
    after = Stored(places={"lab": "v=1"}, classes=(ClassRecord("new"), more))
    written = to_write(record, before, after)
    assert read_stored(written) == after
    assert written["places"] == {"progress": ["x"], "lab": "v=1"}
    assert written["classes"][0] == {"id": 5}
    assert holds(written["classes"][2], newer | {"handed_in": [*newer["handed_in"], "more"]})


def test_playing_keeps_a_game_and_a_setting_that_cannot_be_read():
    strange = ["v=2&players=3&seed=1", {"game": 1}]
    stored = {"games": strange, "play": {"level": "champion", "sound": True}}
    visitor = Visitor("play", stored=stored).choose("bots", "2").press("Start a game")
    visitor.tap_card(visitor.frame.playable[0])
    assert len(stored["games"]) == 3
    assert all(game in stored["games"] for game in strange)
    assert holds(stored["play"], {"bots": 2, "level": "champion", "sound": True})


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

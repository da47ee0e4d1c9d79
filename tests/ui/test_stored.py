import json
from copy import deepcopy
from pathlib import Path

import msgspec
import pytest

from take5.core.formats.links import read_query
from take5.core.formats.real_links import read_real_game
from take5.learning.classroom.record import Attempt, ClassSet
from take5.ui.frame.actions import Redo, Undo
from take5.ui.storage import kinds
from take5.ui.storage.kinds import ATTEMPTS, SETS
from take5.ui.storage.migration import migrated
from take5.ui.storage.stored import VERSION, Stored, Trail, changes, read_stored, to_write
from tests.ui.visitor import Visitor, as_json

SAMPLES = Path(__file__).parents[1] / "samples"
FIRST = json.loads((SAMPLES / "stored_v1.json").read_text("utf-8"))
COURSE = json.loads((SAMPLES / "course_v1.json").read_text("utf-8"))["record"]
CLASSES = json.loads((SAMPLES / "stored_classes_v1.json").read_text("utf-8"))
DAILIES = json.loads((SAMPLES / "stored_dailies_v1.json").read_text("utf-8"))
PROGRESS = json.loads((SAMPLES / "progress_v1.json").read_text("utf-8"))["record"]
EDITION_2 = json.loads((SAMPLES / "stored_classes_edition2.json").read_text("utf-8"))["classes"]
RELEASED = (
    FIRST | DAILIES | PROGRESS | {"course": COURSE, "classes": CLASSES["classes"] + EDITION_2}
)
SAMPLE = json.loads((SAMPLES / "stored_v2.json").read_text("utf-8"))
DEAL = "rows=40_7_93_58&turns=41-59_42-60_43-61_44-62_45-63_3-94r1_8-95_9-96_2-97r4_10-98"
REAL_GAMES = [
    ("scores", "v=1&sheet=81&names=Zo%C3%AB%2CDi%2CCy&target=22&heads=1-9-4_x-0-5&left=1"),
    ("advisor", "v=1&rows=12_37_43_58&hand=3-44-70&players=3&turns=44-13-14&scores=5-6-7"),
    ("review", f"v=1&{DEAL}&names=Ann%2CBo&seat=2&review=1"),
]
OTHER_GAME = f"{DEAL}&names=Di,Ed"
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


def test_a_record_of_version_1_is_migrated_whole_and_only_once():
    visitor = Visitor("rules", stored=deepcopy(RELEASED) | {"undo": ["an offer"]})
    record, stored = visitor.stored, read_stored(visitor.stored)
    assert (record["version"], record["undo"], visitor.reload().reply.stored) == (VERSION, [], {})
    untouched = RELEASED.keys() - {"version", "games", "classes", "trails"}
    assert holds(record, {name: RELEASED[name] for name in untouched})
    assert record.keys().isdisjoint(("games", "classes"))
    assert list(stored.bot_games.values()) == RELEASED["games"]
    (zoe,), (first, second) = ATTEMPTS.of(stored).all().values(), RELEASED["classes"]
    assert zoe == Attempt(first["code"], first["attempt"], tuple(first["picks"]), first["name"])
    assert list(SETS.of(stored).all().values()) == [
        ClassSet(first["code"], handed_in=tuple(first["handed_in"])),
        ClassSet(second["code"], "de", second["title"], tuple(second["handed_in"])),
    ]
    assert SETS.of(stored).cells(second["code"])["day"] == second["day"]


def test_the_advisors_undo_and_redo_outlast_the_migration():
    def turns(visitor):
        return len(read_real_game(visitor.params).tracker.table.turns)

    visitor = Visitor("rules", stored=deepcopy(RELEASED)).menu("advisor")
    assert [
        turns(visitor),
        turns(visitor.do(Redo())),
        turns(visitor.do(Undo())),
    ] == [1, 2, 1]


@pytest.mark.parametrize(("page", "query"), REAL_GAMES)
def test_a_real_game_of_version_1_is_kept_when_another_link_takes_its_place(page, query):
    visitor = Visitor(page, OTHER_GAME, stored={"version": 1, "places": {page: query}})
    kept = kinds.REAL_GAMES.of(read_stored(visitor.stored)).all().values()
    assert list(kept) == [read_real_game(read_query(query))]


@pytest.mark.parametrize("record", [RELEASED, SAMPLE], ids=["version 1", "version 2"])
def test_each_page_opens_where_the_sample_left_it_and_drops_nothing(record):
    start = Visitor("rules", stored=deepcopy(record)).stored
    for name, query in record["places"].items():
        visitor = Visitor("rules", stored=deepcopy(start)).menu(name)
        assert not visitor.errors
        if name in ("scores", "advisor", "review"):
            assert read_real_game(visitor.params) == read_real_game(read_query(query))
        else:
            assert visitor.at.query == query
        assert visitor.stored | {"places": start["places"]} == start


@pytest.mark.parametrize("name", FIELDS)
def test_a_damaged_field_costs_only_itself(name):
    expected = msgspec.structs.replace(read_stored(SAMPLE), **{name: getattr(Stored(), name)})
    for wrong in (0.5, [[1]], ["\ud83d"]):
        assert read_stored(SAMPLE | {name: wrong}) == expected


def test_a_damaged_entry_costs_only_itself_at_any_depth():
    tip, lesson = next(iter(COURSE["lessons"].items()))
    hurt = {tip: lesson | {"answers": ["x", *lesson["answers"]]}, "another": 7}
    record = SAMPLE | {
        "bot_games": {"#a": 7, **SAMPLE["bot_games"], "#b": "\ud83d"},
        "places": SAMPLE["places"] | {"nowhere": ["x"], "\ud83d": "x"},
        "trails": SAMPLE["trails"] | {"review": 1},
        "course": COURSE | {"lessons": COURSE["lessons"] | hurt},
        "play": SAMPLE["play"] | {"helps": ["telepathy", "landing"], "variant": "unheard of"},
        "practice": SAMPLE["practice"] | {"tally": SAMPLE["practice"]["tally"] | {"best": [1]}},
    }
    assert read_stored(record) == read_stored(SAMPLE)


def test_damage_in_version_1_costs_only_itself_and_stays_in_the_record():
    kept, _ = RELEASED["classes"]
    hurt = kept | {"picks": [2, "x", 1], "handed_in": [{}, *kept["handed_in"]], "day": 3}
    odd = {"games": [7, *RELEASED["games"], "\ud83d"], "classes": [None, {"picks": []}, hurt]}
    record = migrated(RELEASED | odd)
    stored = read_stored(record)
    assert holds(record, odd)
    assert list(stored.bot_games.values()) == RELEASED["games"]
    assert [each.picks for each in ATTEMPTS.of(stored).all().values()] == [(2,)]  # none moves up
    assert SETS.of(stored).get(kept["code"]).handed_in == tuple(kept["handed_in"])


def test_a_write_keeps_what_only_another_release_can_read():
    record = {"sets": {"#new": {"id": 5}}, "places": {"progress": ["x"]}}
    after = Stored(places={"lab": "v=1"}, sets={"#c": "v=1&code=c"})
    written = to_write(record, read_stored(record), after)
    assert read_stored(written) == after
    assert holds(written, record)


def test_playing_keeps_a_game_and_a_setting_that_cannot_be_read():
    strange = {"#a": "v=2&players=3&seed=1", "#b": {"game": 1}}
    stored = {"bot_games": strange, "play": {"level": "champion", "sound": True}}
    visitor = Visitor("play", stored=stored).choose("bots", "2").press("Start a game")
    visitor.tap_card(visitor.frame.playable[0])
    assert len(stored["bot_games"]) == 3
    assert holds(stored["bot_games"], strange)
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
        ("play", "bot_games"),
        ("scores", "real_games"),
        ("advisor", "real_games"),
        ("teach", "sets"),
        ("teach", "attempts"),
    ],
)
def test_a_page_opens_whatever_is_wrong_in_its_field(name, field):
    for wrong in damaged(SAMPLE[field]):
        visitor = Visitor(name, stored=SAMPLE | {field: wrong})
        assert not visitor.errors, wrong
        visitor.stored = SAMPLE | {field: wrong}
        assert not visitor.menu(name).errors, wrong


@pytest.mark.parametrize("field", ["games", "classes", "places", "trails"])
def test_no_damage_stops_the_migration(field):
    for wrong in damaged(RELEASED[field]):
        visitor = Visitor("rules", stored=RELEASED | {field: wrong})
        assert (visitor.errors, visitor.stored["version"]) == ([], VERSION), wrong


def test_the_trail_of_a_very_long_game_stays_small_and_still_has_an_undo():
    trail = Trail()
    for step in range(40):
        trail = trail.to(f"{step}{'x' * 70_000}")
    assert trail.before[-1].startswith("38")
    assert sum(map(len, trail.before)) < 400_000

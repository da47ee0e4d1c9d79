"""Loading a backup, merging it, and bringing earlier records up to date on the way."""

import json
from base64 import b64encode
from copy import deepcopy
from typing import get_args, get_type_hints

import pytest

from take5.core.errors import Take5Error
from take5.core.limits import MAX_FILE_BYTES
from take5.learning.classroom.question_set import EDITIONS, QuestionSet
from take5.learning.classroom.record import KEPT_SETS
from take5.learning.classroom.result import MOST_RESULTS
from take5.learning.play.settings import PlaySettings
from take5.locales import Translator
from take5.ui.frame.actions import LoadBackup
from take5.ui.frame.backup import FORMAT, VERSION
from take5.ui.storage import stored as migration
from take5.ui.storage.merge import RULES
from take5.ui.storage.salvage import is_read_whole
from take5.ui.storage.stored import Stored, Trail
from tests.ui.test_stored import SAMPLE, SAMPLES, damaged
from tests.ui.visitor import Visitor

t = Translator()
FILE = (SAMPLES / "backup_v1.json").read_bytes()
RECORD = json.loads(FILE)["record"]
WORK = {name: value for name, value in RECORD.items() if name != "version"}


def backup(record, **head):
    document = {"format": FORMAT, "version": VERSION, "record": {"version": 1} | record}
    return json.dumps(document | head).encode()


def load(stored, content, page="rules"):
    visitor = Visitor(page, {"lang": "en"}, stored=stored)
    return visitor.do(LoadBackup(), content=b64encode(content).decode())


def merge(mine, theirs):
    """Also checks that loading again changes nothing."""
    stored = deepcopy(mine)
    assert not load(stored, backup(theirs)).errors
    again = load(stored, backup(theirs)).reply
    assert again.stored == {}
    assert again.loaded.text.startswith(t("backup.nothing_new"))
    return stored


def game(seed, *places):
    """The query after playing the cards at these places in the hand."""
    visitor = Visitor("play", f"players=2&seed={seed}&deals=1")
    for place in places:
        visitor.tap_card(visitor.frame.playable[place])
        if visitor.frame.options:
            visitor.tap_row(0)
    return visitor.at.query


def records_in(shape):
    is_record = hasattr(shape, "__struct_fields__") or hasattr(shape, "__dataclass_fields__")
    if is_record:
        yield shape
    for inner in get_type_hints(shape).values() if is_record else get_args(shape):
        yield from records_in(inner)


def test_every_field_of_the_record_has_a_merge_rule():
    records = set(records_in(Stored)) - {PlaySettings, Trail}  # these two are taken whole
    assert {shape: set(get_type_hints(shape)) for shape in records} == {
        shape: set(rules) for shape, rules in RULES.items()
    }


def test_the_frozen_sample_loads_whole():
    visitor = load({}, FILE)
    assert visitor.reply.loaded.text == t("backup.added")
    assert is_read_whole(WORK, visitor.stored)
    assert is_read_whole(WORK, merge(WORK, {}))
    assert is_read_whole(WORK, merge(WORK, RECORD))


def test_more_games_than_are_usually_kept_all_stay_also_while_playing():
    games = [game(seed, -1) for seed in range(2 * KEPT_GAMES)]
    stored = merge({"games": games[:KEPT_GAMES]}, {"games": games[KEPT_GAMES:]})
    assert stored["games"] == games
    visitor = Visitor("play", games[-1], stored=stored)
    visitor.tap_card(visitor.frame.playable[-1])
    assert stored["games"] == [visitor.at.query, *games[:-1]]


def test_a_game_is_kept_at_its_furthest_and_twice_if_the_moves_differ():
    start, further, other = game(1, -1), game(1, -1, -1), game(1, -1, -2)
    assert merge({"games": [start]}, {"games": [further]})["games"] == [further]
    assert merge({"games": [further]}, {"games": [start]})["games"] == [further]
    visitor = Visitor("play", stored=merge({"games": [further]}, {"games": [other]}))
    assert visitor.do(Resume(other)).at.query == other
    visitor.tap_card(visitor.frame.playable[-1])
    assert visitor.stored["games"] == [visitor.at.query, further]


def test_sets_and_their_results_are_joined():
    mine = [{"code": f"set {n}", "language": "en"} for n in range(KEPT_SETS)]
    mine[0] |= {"handed_in": ["a", "b"], "picks": [1], "day": "2026-12-26"}
    same = mine[0] | {"handed_in": ["c", "a"], "picks": [1, 2], "title": "7b", "day": "2026-01-05"}
    first, *others = merge({"classes": mine}, {"classes": [{"code": "new"}, same]})["classes"]
    assert is_read_whole(same | {"handed_in": ["a", "b", "c"]}, first)
    assert len(others) == KEPT_SETS


def test_a_set_keeps_its_name_day_language_and_edition_beside_a_damaged_one():
    sets = [QuestionSet(("where",), 4, 7, edition) for edition in EDITIONS]
    teachers = {"title": "7b", "day": "2026-01-05", "language": "de", "handed_in": ["a"]}
    first, *others = ({"code": chosen.code} | teachers for chosen in sets)
    stored = merge({"classes": [first]}, {"classes": [{"code": 5}, *others]})
    assert is_read_whole([first, *others], stored["classes"])
    assert [QuestionSet.from_code(kept["code"]) for kept in stored["classes"]] == sets


def test_results_that_find_no_room_refuse_the_whole_file():
    mine = {"classes": [{"code": "c", "handed_in": list(map(str, range(MOST_RESULTS)))}]}
    theirs = backup({"language": "nl", "classes": [{"code": "c", "handed_in": ["more"]}]})
    visitor = load(deepcopy(mine), theirs)
    assert visitor.errors == [str(Take5Error("too_many_results", limit=MOST_RESULTS))]
    assert visitor.stored == mine


def test_progress_is_the_furthest_of_both():
    mine = {"level": "where", "right_at_level": 3, "answered": 9, "tally": {"cost": [0, 1]}}
    mine |= {"missed": ["ascending"], "recent": [["own", "1"]], "streak": 2}
    own_lesson = {"lessons": {"own": {"answers": [[1, 5]], "mastered": True}}}
    stored = merge({"practice": mine, "course": own_lesson}, RECORD)
    theirs = RECORD["practice"]
    furthest = {"answered": 9, "streak": 2, "right_elsewhere": {"where": 3}}
    joined = {"missed": ["ascending"], "recent": [*theirs["recent"], ["own", "1"]]}
    assert is_read_whole(theirs | furthest | joined, stored["practice"])
    assert is_read_whole(RECORD["course"], stored["course"])
    assert is_read_whole(own_lesson, stored["course"])


def test_what_finds_no_room_beside_this_devices_work_is_told_and_linked():
    mine = {"places": {"advisor": "own"}, "drafts": dict.fromkeys(RECORD["drafts"], ("own", ""))}
    visitor = load(json.loads(json.dumps(mine)), FILE)
    assert visitor.stored["places"]["advisor"] == "own"
    assert [text for text, _ in visitor.stored["drafts"].values()] == ["own"]
    assert t("backup.rivals") in visitor.reply.loaded.text
    assert [to.query for to in visitor.reply.loaded.places] == [RECORD["places"]["advisor"]]
    answers = {"classes": [{"code": RECORD["classes"][0]["code"], "picks": [3]}]}
    assert t("backup.rivals") in load(answers, FILE).reply.loaded.text


def test_a_damaged_entry_is_skipped_with_a_note():
    visitor = load({}, backup(RECORD | {"games": [5, *RECORD["games"]]}))
    assert t("backup.skipped") in visitor.reply.loaded.text
    assert is_read_whole(WORK, visitor.stored)


@pytest.mark.parametrize("name", ["practice", "classes", "course", "drafts", "games"])
def test_no_damage_in_a_file_is_a_fault_or_costs_this_device_a_result(name):
    for wrong in damaged(RECORD[name]):
        visitor = load(deepcopy(WORK), backup({name: wrong}))
        assert not visitor.errors, wrong
        assert RECORD["classes"][0]["handed_in"][0] in visitor.stored["classes"][0]["handed_in"]


@pytest.mark.parametrize(
    ("content", "error"),
    [
        (b"", Take5Error("not_a_backup")),
        (b"\x89PNG\xff", Take5Error("not_a_backup")),
        (b"[" * 100_000, Take5Error("not_a_backup")),
        (FILE[:-50], Take5Error("backup_broken")),
        (backup({"games": json.loads("[" * 50 + "]" * 50)}), Take5Error("backup_broken")),
        (FILE + b" " * MAX_FILE_BYTES, Take5Error("backup_too_large")),
        ((SAMPLES / "saved_game_v1.json").read_bytes(), Take5Error("backup_is_game")),
        (backup({}, version=99), Take5Error("file_version", text="99", known=VERSION)),
        (backup({"version": 99}), Take5Error("file_version", text="99", known=1)),
        (backup({"version": "1"}), Take5Error("file_field", text="version")),
    ],
    ids=lambda value: getattr(value, "code", ""),
)
def test_a_wrong_file_is_refused_and_changes_nothing(content, error):
    visitor = load(deepcopy(WORK), content)
    assert visitor.errors == [str(error)]
    assert visitor.stored == WORK


def renamed(record, old, new):
    return {new if name == old else name: value for name, value in record.items()}


def test_a_next_version_opens_the_frozen_samples_whole(monkeypatch):
    """Two made-up steps, which give today's format only if both run, in order."""
    steps = [
        lambda record: renamed(record, "games", "matches"),
        lambda record: renamed(record, "matches", "games"),
    ]
    monkeypatch.setattr(migration, "STEPS", steps)
    for earlier in (SAMPLE, steps[0](SAMPLE) | {"version": 2}):
        visitor = Visitor("play", stored=earlier | {"undo": ["an offer"]})
        assert is_read_whole(SAMPLE["games"], visitor.stored["games"])
        assert is_read_whole(SAMPLE["classes"], visitor.stored["classes"])
        assert (visitor.stored["version"], visitor.stored["undo"]) == (3, [])
        assert visitor.stored.get("matches") is None
        assert visitor.reload().reply.stored == {}
        whole = {name: value for name, value in SAMPLE.items() if name != "version"}
        assert is_read_whole(whole, Visitor("rules", stored=dict(earlier)).stored)
    for content in (FILE, backup(steps[0](RECORD) | {"version": 2})):
        assert is_read_whole(WORK, load({}, content).stored)

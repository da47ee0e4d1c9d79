"""Loading a backup, merging it, and bringing earlier records up to date on the way."""

import json
from base64 import b64encode
from copy import deepcopy
from typing import get_args, get_type_hints

import pytest

from take5.core.errors import Take5Error
from take5.core.limits import MAX_FILE_BYTES
from take5.learning.classroom.question_set import EDITIONS, QuestionSet
from take5.learning.classroom.record import KEPT_SETS, ClassSet
from take5.learning.classroom.result import MOST_RESULTS
from take5.learning.lessons.record import LessonRecord
from take5.learning.play.settings import PlaySettings
from take5.locales import Translator
from take5.ui.frame.actions import LoadBackup
from take5.ui.frame.backup import FORMAT, VERSION
from take5.ui.storage import stored
from take5.ui.storage.kinds import BOT_GAMES, SETS
from take5.ui.storage.merge import RULES
from take5.ui.storage.migration import migrated
from take5.ui.storage.salvage import is_read_whole
from take5.ui.storage.stored import Stored, Trail, read_stored
from tests.ui.test_stored import SAMPLES, damaged
from tests.ui.visitor import Visitor

t = Translator()
FILE = (SAMPLES / "backup_v1.json").read_bytes()
RECORD = json.loads(FILE)["record"]
WORK = {name: value for name, value in migrated(RECORD).items() if name not in ("version", "undo")}


def backup(record, **head):
    """Of a record of version 1, if it has that version's lists."""
    version = 1 if record.keys() & {"games", "classes"} else stored.VERSION
    document = {"format": FORMAT, "version": VERSION, "record": {"version": version} | record}
    return json.dumps(document | head).encode()


def load(record, content, page="rules"):
    visitor = Visitor(page, {"lang": "en"}, stored=record)
    return visitor.do(LoadBackup(), content=b64encode(content).decode())


def merge(mine, theirs):
    """Also checks that loading again changes nothing."""
    record = deepcopy(mine) | ({"version": 1} if mine.keys() & {"games", "classes"} else {})
    assert not load(record, backup(theirs)).errors
    again = load(record, backup(theirs)).reply
    assert again.stored == {}
    assert again.loaded.text.startswith(t("backup.nothing_new"))
    return record


def games_in(record):
    return [match.query for match in BOT_GAMES.of(read_stored(record)).all().values()]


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
    records = set(records_in(Stored)) - {PlaySettings, Trail, LessonRecord}  # not by field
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
    games = [game(seed, -1) for seed in range(2 * BOT_GAMES.most)]
    record = merge({"games": games[: BOT_GAMES.most]}, {"games": games[BOT_GAMES.most :]})
    assert games_in(record) == games
    visitor = Visitor("play", games[-1], stored=record)
    visitor.tap_card(visitor.frame.playable[-1])
    assert games_in(record) == [visitor.at.query, *games[:-1]]


def test_a_game_is_kept_at_its_furthest_and_twice_if_the_moves_differ():
    start, further, other = game(1, -1), game(1, -1, -1), game(1, -1, -2)
    assert games_in(merge({"games": [start]}, {"games": [further]})) == [further]
    assert games_in(merge({"games": [further]}, {"games": [start]})) == [further]
    assert games_in(merge({"games": [further]}, {"games": [other]})) == [further, other]


@pytest.mark.parametrize(
    ("mine", "theirs", "both"),
    [
        ("heads1=5-x", "heads1=5-7&heads2=1-1", [1]),
        ("heads1=5-7&heads2=1-1", "heads1=5-7", [0]),
        ("heads1=5-1", "heads1=5-12", [0, 1]),
    ],
)
def test_a_real_game_is_kept_at_its_furthest_and_twice_if_a_score_differs(mine, theirs, both):
    sheets = [f"v=1&names=Ann%2CBo&{heads}" for heads in (mine, theirs)]
    record = merge(*({"real_games": {"#7": sheet}} for sheet in sheets))
    assert list(record["real_games"].values()) == [sheets[side] for side in both]


def test_sets_and_their_results_are_joined():
    mine = [{"code": f"set{n}", "language": "en"} for n in range(KEPT_SETS)]
    mine[0] |= {"handed_in": ["a", "b"], "picks": [1], "day": "2026-12-26"}
    same = mine[0] | {"handed_in": ["c", "a"], "picks": [1, 2], "title": "7b", "day": "2026-01-05"}
    record = merge({"classes": mine}, {"classes": [{"code": "new", "language": "de"}, same]})
    first, *others = SETS.of(read_stored(record)).all().values()
    assert (first, len(others)) == (ClassSet("set0", "en", "7b", ("a", "b", "c")), KEPT_SETS)
    assert list(record["attempts"].values()) == ["v=1&code=set0&number=0&picks=1-2"]


def test_a_set_keeps_its_name_day_language_and_edition_beside_a_damaged_one():
    sets = [QuestionSet(("where",), 4, 7, edition) for edition in EDITIONS]
    teachers = {"title": "7b", "day": "2026-01-05", "language": "de", "handed_in": ["a"]}
    first, *others = ({"code": chosen.code} | teachers for chosen in sets)
    kept = SETS.of(read_stored(merge({"classes": [first]}, {"classes": [{"code": 5}, *others]})))
    assert list(kept.all().values()) == [ClassSet(each.code, "de", "7b", ("a",)) for each in sets]
    assert [QuestionSet.from_code(code) for code in kept.all()] == sets
    assert {kept.cells(code)["day"] for code in kept.all()} == {"2026-01-05"}


def test_results_that_find_no_room_refuse_the_whole_file():
    mine = merge({}, {"classes": [{"code": "c", "handed_in": list(map(str, range(MOST_RESULTS)))}]})
    theirs = backup({"language": "nl", "classes": [{"code": "c", "handed_in": ["more"]}]})
    visitor = load(deepcopy(mine), theirs)
    assert visitor.errors == [str(Take5Error("too_many_results", limit=MOST_RESULTS))]
    assert visitor.stored == mine


def test_progress_is_the_furthest_of_both():
    mine = {"level": "where", "right_at_level": 3, "answered": 9, "tally": {"cost": [0, 1]}}
    mine |= {"missed": ["ascending"], "recent": [["own", "1"]], "streak": 2}
    own_lesson = {"lessons": {"own": {"answers": [[1, 5]], "mastered": True}}}
    record = merge({"practice": mine, "course": own_lesson}, RECORD)
    theirs = RECORD["practice"]
    furthest = {"answered": 9, "streak": 2, "right_elsewhere": {"where": 3}}
    joined = {"missed": ["ascending"], "recent": [*theirs["recent"], ["own", "1"]]}
    assert is_read_whole(theirs | furthest | joined, record["practice"])
    assert is_read_whole(RECORD["course"], record["course"])
    assert is_read_whole(own_lesson, record["course"])


def test_what_finds_no_room_beside_this_devices_work_is_told_and_linked():
    mine = {"places": {"advisor": "own"}, "drafts": dict.fromkeys(RECORD["drafts"], ("own", ""))}
    visitor = load(json.loads(json.dumps(mine)), FILE)
    assert visitor.stored["places"]["advisor"] == "own"
    assert [text for text, _ in visitor.stored["drafts"].values()] == ["own"]
    assert t("backup.rivals") in visitor.reply.loaded.text
    assert [to.query for to in visitor.reply.loaded.places] == [RECORD["places"]["advisor"]]
    answers = {"version": 1, "classes": [RECORD["classes"][0] | {"picks": [3]}]}
    assert len(load(answers, FILE).stored["attempts"]) == 2


def test_a_damaged_entry_is_skipped_with_a_note():
    visitor = load({}, backup(RECORD | {"games": [5, *RECORD["games"]]}))
    assert t("backup.skipped") in visitor.reply.loaded.text
    assert is_read_whole(WORK, visitor.stored)


@pytest.mark.parametrize("name", ["practice", "classes", "course", "drafts", "games"])
def test_no_damage_in_a_file_is_a_fault_or_costs_this_device_a_result(name):
    for wrong in damaged(RECORD[name]):
        visitor = load(deepcopy(WORK), backup({"version": 1, name: wrong}))
        assert not visitor.errors, wrong
        assert RECORD["classes"][0]["handed_in"][0] in str(visitor.stored["sets"])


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
        (backup({"version": 99}), Take5Error("file_version", text="99", known=stored.VERSION)),
        (backup({"version": "1"}), Take5Error("file_field", text="version")),
    ],
    ids=lambda value: getattr(value, "code", ""),
)
def test_a_wrong_file_is_refused_and_changes_nothing(content, error):
    visitor = load(deepcopy(WORK), content)
    assert visitor.errors == [str(error)]
    assert visitor.stored == WORK

"""The score pad, for a game at a real table."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from take5.core.formats.links import read_query, write_query
from take5.core.formats.real_links import read_real_game, write_real_game
from take5.core.limits import MAX_NAME_LENGTH
from take5.core.real_game import MOST_DEALS, MOST_HEADS, MOST_NAMES, RealGame
from take5.locales import Translator
from take5.ui.frame import blocks
from take5.ui.frame.actions import LoadBackup
from take5.ui.frame.blocks import ScorePad
from take5.ui.frame.pictures import Podium
from take5.ui.pages.scores.state import SetPlaying
from tests.ui.player import game_of
from tests.ui.test_backup import backup
from tests.ui.visitor import Visitor

t = Translator()
START, JOIN = t("scores.start"), t("scores.join")
GAME = "v=1&sheet=700&names=Ann%2CBo%2CCy&target=66&heads=5-0-12_7-20-3"
SAMPLES = json.loads((Path(__file__).parents[1] / "samples/scores_links_v1.json").read_text())


def heads(visitor):
    return [visitor.params[f"heads{deal}"] for deal in game_of(visitor).lines]


def deal(number, *line):
    return [(number, seat, taken) for seat, taken in enumerate(line)]


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_link_of_version_1_keeps_its_meaning(sample):
    visitor = Visitor("scores", sample["query"])
    found = game_of(visitor)
    assert {
        "query": sample["query"],
        "names": list(found.names),
        "deals": list(map(list, found.lines.values())),
        "totals": list(found.totals.values()),
        "winners": list(found.winners),
    } == sample
    assert (visitor.errors, found) == ([], read_real_game(read_query(sample["query"])))


@pytest.mark.parametrize(
    "typed",
    [
        "Zoë\nAunt Di\nCy",
        "\ufeffZoe\u0308 \r\n\r\n Aunt\u00a0 Di\r\nCy\r\n",
        "Zoë, Aunt Di and Cy",
        "Zoë, Aunt Di, and Cy",
        "Spelers: Zoë; Aunt Di en Cy",
        "Players:\nZoë,\nAunt Di,\nCy,",
        "1. Zoë\n2. Aunt Di\n3) Cy",
        "- Zoë\n- Aunt Di\n• Cy",
        "Zoë\tAunt Di\tCy",
        "Zoë / Aunt Di & Cy",
    ],
)
def test_names_are_read_as_people_type_them(typed):
    assert game_of(Visitor("scores").press(START, names=typed)).names == ("Zoë", "Aunt Di", "Cy")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" \n", "Type a name"),
        ("Ann", "2 to 10 players"),
        (" ".join("ABCDEFGHIJK"), "2 to 10 players"),
        ("Ann ann", "twice"),
        (f"Ann {'o' * 31}", "30 characters"),
        ("Ann, Bo\nCy", "has a comma"),
        ("Ann\nB\x07o", "cannot be shown"),
        ("Jan v/d Berg", "not clear where"),
        ("Li En Tan", "not clear where"),
        ("Ann - mum", "not clear where"),
        ("Aino ja Eero", "not clear where"),
    ],
)
def test_names_that_make_no_table_are_refused(typed, cause):
    assert cause in Visitor("scores").press(START, names=typed).reply.refusal


def test_the_game_ends_once_the_deal_that_reaches_the_target_is_whole():
    visitor = Visitor("scores").press(START, names="Ann Bo Cy", target="22")
    visitor.enter(*deal(0, 21, 3, 9)).enter((1, 0, 1), (1, 1, 6))
    assert not visitor.all(Podium)
    visitor.enter((1, 2, 0))
    assert "Bo and Cy share the win with the fewest bull heads: 9." in visitor.text
    places = [(place.rank, place.name) for place in visitor.find(Podium).places]
    assert places == [(1, "Bo"), (1, "Cy"), (3, "Ann")]
    assert not visitor.find(ScorePad).room
    assert "Cy wins" in visitor.enter((0, 2, 8)).text
    assert not visitor.choose("target", "33").all(Podium)


def test_a_correction_can_be_undone_and_an_entry_sent_twice_counts_once():
    visitor = Visitor("scores", GAME).enter((0, 1, 4))
    assert (heads(visitor), visitor.reply.loss.text) == (
        ["5-4-12", "7-20-3"],
        t("lost.sheet_entry"),
    )
    visitor.undo_loss().enter((2, 0, 9)).enter((2, 0, 9))
    assert (heads(visitor), visitor.reply.loss) == (["5-0-12", "7-20-3", "9-x-x"], None)


def test_a_deal_with_more_heads_than_the_deck_is_questioned_before_it_ends_the_game():
    visitor = Visitor("scores", GAME).enter(*deal(2, 100, 71, 0))
    assert visitor.all(Podium)
    visitor.enter((2, 2, 1))
    assert "Deal 3 adds up to 172 bull heads, but the whole deck has only 171" in visitor.errors[0]
    assert not visitor.all((Podium, blocks.Bars))
    assert "Cy wins" in visitor.press("Deal 3 is right").reload().text
    assert visitor.enter((2, 2, 2)).errors


def test_a_missed_deal_costs_the_average_and_who_has_left_cannot_win():
    visitor = Visitor("scores", GAME).enter((2, 0, 1)).press(JOIN, name="Aunt Di")
    assert heads(visitor) == ["5-0-12-6", "7-20-3-10", "1-x-x-x"]
    visitor.enter((2, 1, 60), (2, 3, 0)).do(SetPlaying(2, False))
    assert "Ann wins" in visitor.text
    assert "Aunt Di wins" in visitor.do(SetPlaying(0, False)).text
    assert "2 to 10" in visitor.do(SetPlaying(1, False)).reply.refusal
    assert game_of(visitor.do(SetPlaying(2, True))).lines[3] == (1, 60, 20, 0)


def test_the_chances_follow_the_whole_deals_of_those_who_play():
    def chances(query):
        return {bar.name: bar.share for bar in Visitor("scores", query).find(blocks.Bars).bars}

    found = chances(GAME)
    assert list(found) == ["Ann", "Cy", "Bo"]
    assert sum(found.values()) == pytest.approx(1)
    assert chances(f"{GAME}_40-x-x") == found
    assert chances(f"{GAME}&left=1").keys() == {"Bo", "Cy"}


def test_a_new_game_leaves_the_sheet_among_the_games_and_takes_no_late_entry():
    visitor = Visitor("scores", GAME).enter((2, 0, 9))
    first, late = visitor.at, visitor.find(ScorePad).on_enter
    assert visitor.press("New game").press(t("scores.back")).at == first
    visitor.press("New game").press(START)
    assert (game_of(visitor).names, heads(visitor)) == (("Ann", "Bo", "Cy"), [])
    assert "sheet had changed" in visitor.do(late, entries=[(0, 0, 5)]).reply.refusal
    older = visitor.press("Games").all(blocks.Line)[-1].to
    assert visitor.open(older.page, older.query).at == first


def test_back_takes_no_entry_back_and_an_older_link_offers_the_newer_sheet():
    visitor = Visitor("scores", GAME)
    earlier, now = visitor.at, visitor.enter((2, 0, 9)).at
    assert visitor.menu("rules").back_to(earlier).at == now
    assert visitor.open("scores", GAME).press(t("app.own_version")).at == now


def test_a_backup_brings_the_sheet_also_beside_another():
    content = b64encode(backup({"version": 1, "places": {"scores": GAME}})).decode()
    sheet = Visitor("scores", GAME).at
    assert Visitor("rules").do(LoadBackup(), content=content).menu("scores").at == sheet
    other = Visitor("scores", "names=Di,Ed").enter((0, 0, 1)).do(LoadBackup(), content=content)
    assert game_of(other).names == ("Di", "Ed")
    assert other.press("Games").press("Ann, Bo, Cy").at == sheet


def test_the_fullest_sheet_fits_a_link_and_takes_no_more():
    names = tuple(f"{seat:x}" * MAX_NAME_LENGTH for seat in range(MOST_NAMES))
    lines = dict.fromkeys(range(1, MOST_DEALS + 1), (MOST_HEADS,) * MOST_NAMES)
    left = frozenset(range(9, MOST_NAMES))
    full = RealGame(names, lines=lines, left=left, confirmed=frozenset(lines))
    assert read_real_game(read_query(write_query(write_real_game(full)))) == full
    visitor = Visitor("scores", write_real_game(full))
    assert "room for" in visitor.enter((MOST_DEALS, 0, 1)).reply.refusal
    assert "room for" in visitor.press(JOIN, name="Ann").reply.refusal


@pytest.mark.parametrize(
    "damage",
    [
        "heads=1-2-3",
        "heads=x-x",
        "heads=1--2",
        "left=3",
        "left=1",
        "target=0",
        "v=2",
        "sheet=a+b",
        "heads1=1",
        "heads1=1-2&confirmed=2",
        "me=3",
        "rows1=1_2_3_4",
        "rows1=1_2_3_4&seats1=1-3",
    ],
)
def test_a_damaged_link_is_explained(damage):
    assert "link is damaged" in Visitor("scores", f"names=Ann,Bo&{damage}").errors[0]


def test_the_average_filled_in_for_a_newcomer_is_not_questioned():
    link = {"names": "A,B,C,D", "target": "100", "heads": "40-35-35-35_90-50-20-20"}
    assert list(read_real_game(link).joined_by("E").doubted) == [2]


def test_a_late_entry_does_not_land_on_another_sheet_whose_link_has_no_number():
    late = Visitor("scores", "names=Dee,Ed").find(ScorePad).on_enter
    visitor = Visitor("scores", "names=Ann,Bo&heads=12-7").do(late, entries=[(0, 0, 3)])
    assert visitor.errors
    assert heads(visitor) == ["12-7"]

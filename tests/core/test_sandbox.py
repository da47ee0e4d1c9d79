import json
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from take5 import Take5Error, parse_rows
from take5.core.sandbox import Sandbox
from tests.core.positions import positions

# People have shared links like these: add samples, but never change one.
SAMPLES = json.loads((Path(__file__).parents[1] / "samples/sandbox_links_v1.json").read_text())
START = Sandbox.new([[12], [37], [43], [58]])
ROWS = "rows=12_37_43_58"


def opened(query):
    return Sandbox.from_link(dict(parse_qsl(query, keep_blank_values=True)))


@pytest.mark.parametrize("sample", SAMPLES)
def test_version_1_links_keep_their_meaning(sample):
    box = opened(sample["query"])
    assert box.rows == parse_rows(sample["rows"])
    assert (list(box.scores), list(box.waiting)) == (sample["scores"], sample["waiting"])
    assert (box.pending and box.pending.card) == sample["pending"]
    assert urlencode(box.to_link()) == sample["query"]


@given(positions(), st.integers(0, 3))
def test_a_link_restores_every_stage_of_a_turn(position, row):
    rows, cards = position
    ready = Sandbox.new(rows).lay_out(cards)
    played = ready.play(cards)
    done = played.choose(row) if played.pending else played
    assert all(opened(urlencode(box.to_link())) == box for box in (ready, played, done))
    assert done.take_back() == ready


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("v=1", "link_missing"),
        (f"v=2&{ROWS}", "link_version"),
        (f"v=x&{ROWS}", "link_value"),
        ("rows=12_37_43_", "link_value"),
        ("rows=12_37_43", "row_count"),
        (f"{ROWS}&cards=58", "already_in_row"),
        (f"{ROWS}&turns=3r5", "link_value"),
        (f"{ROWS}&turns=14151", "link_value"),
        (f"{ROWS}&turns=14r1", "no_choice_due"),
        (f"{ROWS}&turns=3_14", "choice_due"),
        (f"{ROWS}&turns=3r1_12", "already_taken"),
        pytest.param(f"{ROWS}&turns={'1' * 9_900}x", "link_value", id="long"),
        pytest.param(f"{ROWS}&turns={'1' * 10_001}", "text_too_long", id="too long"),
    ],
)
def test_a_damaged_link_is_refused(query, code):
    with pytest.raises(Take5Error) as caught:
        opened(query)
    assert caught.value.code == code


def test_scores_run_on_over_turns_of_any_size():
    box = START.play([3]).choose(0).play([60, 2]).choose(1)
    assert (box.scores, box.taken) == ((1, 1), (12, 37))


def test_other_rows_start_afresh_and_the_same_rows_carry_on():
    box = START.play([14])
    assert box.with_rows([[12, 14], [37], [43], [58]]) == box
    assert box.with_rows(START.rows) == START


def test_there_is_nothing_to_take_back_at_the_start():
    assert START.take_back() == START


@given(st.integers(0, 10**6), st.integers(2, 10))
def test_a_random_position_is_ready_to_play(seed, players):
    box = Sandbox.at_random(seed, players=players)
    assert box == Sandbox.at_random(seed, players=players)
    assert len(box.play(box.waiting).scores) == players

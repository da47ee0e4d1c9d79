"""The Sandbox plays a hand a thousand times."""

import pytest

from take5 import View, simulate
from take5.analysis.estimates import no_progress
from take5.analysis.hand_worth import card_costs, hand_worth
from take5.charts.hand import worth_exhibit
from take5.locales import Translator
from take5.ui.frame.actions import MoveCard
from take5.ui.frame.blocks import Heading, Link
from take5.ui.parts.exhibits import Chart
from tests.ui.visitor import Visitor

ROWS = ((12,), (37,), (58,), (83,))
HAND = (1, 4, 9, 14, 23, 93, 97, 99, 101, 103)
LINK = "v=1&rows=12_37_58_83&seats=7&seed=5&hand=1-4-9-14-23-93-97-99-101-103&show=curve"
RUN = "Play it 1,000 times"


def own_heads(hand, seed=5, seats=("careful",) * 7, deals=1_000):
    table = simulate(seats, deals, seed, start=View(ROWS, hand, len(seats)))
    return table.query("seat == 0")["heads"]


def finding(visitor):
    return visitor.all(Heading, level=2)[-1].text


def test_the_headline_the_first_deal_and_the_histogram_are_the_librarys():
    visitor, heads = Visitor("sandbox", LINK), own_heads(HAND)
    assert finding(visitor).startswith(
        f"Against 6 “Careful” players, this hand costs {heads.mean():.1f} bull heads on average. "
        "That is more than an average hand (14."
    )
    assert visitor.frame.piles[0] == heads.iloc[0]
    assert visitor.table.scene.autoplay
    film, shares = visitor.find(Chart).film, heads.value_counts(normalize=True)
    assert sum(film[0].heights) == pytest.approx(1 / 1_000)
    assert {at: share for at, share in enumerate(film[-1].heights) if share} == shares.to_dict()


def test_a_hand_is_dealt_and_played_and_closing_brings_the_position_back():
    visitor = Visitor("sandbox")
    before = visitor.params
    visitor.press("Try a hand").press("Deal a hand").press(RUN)
    assert len(visitor.frame.hand) == 10
    assert finding(visitor).startswith("Against 3 “Careful” players")
    assert visitor.press("Close").params == before
    assert len(visitor.press("Undo").frame.hand) == 10


def test_a_swap_keeps_the_last_curve_on_the_same_shuffles():
    visitor = Visitor("sandbox", LINK).tap_card(99)
    assert not visitor.all(Chart)
    visitor.do(MoveCard(), card=62, to="hand")
    swapped = own_heads([62 if card == 99 else card for card in HAND])
    assert f"costs {swapped.mean():.1f} bull heads" in finding(visitor)
    assert finding(visitor).endswith(f"Your last hand cost more ({own_heads(HAND).mean():.1f}).")
    assert finding(Visitor("sandbox", visitor.params)) == finding(visitor)


def test_the_table_can_be_chosen():
    visitor = Visitor("sandbox", LINK).choose("seats", "2").choose("others", "random")
    heads = own_heads(HAND, seats=("greedy", "random"))
    assert finding(visitor.choose("me", "greedy")).startswith(
        f"Against one “Random” player, this hand costs {heads.mean():.1f}"
    )


def test_each_visitor_has_their_own_deals_unless_the_link_names_a_seed():
    link = LINK.replace("&seed=5", "")
    assert len({Visitor("sandbox", link, tab=tab).params["seed"] for tab in range(3)}) == 3
    assert Visitor("sandbox", LINK, tab=1).params["seed"] == "5"


def test_a_cards_cost_is_what_a_random_card_in_its_place_saves():
    view = View(ROWS, (55, 84), 4, range(1, 12))
    costs = card_costs(view, ("careful",) * 4, 1, no_progress)

    def mean(hand, seed):
        start = View(ROWS, hand, 4, view.seen)
        return simulate(["careful"] * 4, 2_000, seed, start=start)["heads"][::4].mean()

    others = [mean((card, 84), card) for card in (*view.unseen, 55)]
    whole = sum(mean((55, 84), seed) for seed in range(10)) / 10
    assert costs[55].mean == pytest.approx(whole - sum(others) / len(others), abs=0.04)
    notes = Visitor("sandbox", LINK).press("Cost of each card").frame.card_notes
    assert tuple(notes) == HAND


@pytest.mark.parametrize("seed", range(12))
def test_the_headline_fits_the_numbers(seed):
    hand = (13 + seed, 40 + seed, 104 - seed)
    last = (*hand[:2], 59 + seed)
    worth = hand_worth(View(ROWS, hand), last, ("greedy",) * 4, 1_000, seed, no_progress)
    said = worth_exhibit(worth, "greedy", "greedy", Translator()).finding
    ahead, change = worth.heads.mean() - worth.average.mean.mean, worth.change
    assert ("more than an average" in said) <= (ahead > 0)
    assert ("less than an average" in said) <= (ahead < 0)
    assert ("not clearly different" in said) <= (abs(ahead) < 0.25)
    assert ("was cheaper" in said) == (change.mean > change.margin)
    assert ("last hand cost more" in said) == (change.mean < -change.margin)


def test_a_hand_that_cannot_be_played_is_refused_and_kept():
    visitor = Visitor("sandbox", LINK + "&seen=2")
    assert "Too few cards" in visitor.choose("seats", "10").errors[0]
    assert visitor.frame.hand == HAND
    assert visitor.tap_card(1).do(MoveCard(), card=2, to="hand").errors
    assert visitor.press("Put it on the table", cards="12 13").errors
    assert visitor.params["hand"].startswith("4-9-14")


def test_other_rules_keep_the_cards_that_fit_and_undo_brings_back_the_rest():
    visitor = Visitor("sandbox", LINK).choose("hand_size", "5")
    assert visitor.params["hand"] == "1-4-9-14-23"
    assert visitor.press("Undo").frame.hand == HAND


def test_house_rules_that_the_kernel_cannot_play_have_a_curve_too():
    link = "v=1&rows=9_12_37_58_83&row_count=5&seats=2&hand=3-60&show=costs"
    visitor = Visitor("sandbox", link)
    assert visitor.find(Chart).film
    assert "Cost of each card" not in visitor.labels


def test_the_advisor_and_a_review_lead_here_with_their_hand():
    advisor = Visitor("advisor")
    hand, rows = advisor.frame.hand, advisor.rows
    advisor.press("Play this hand 1,000 times")
    assert (advisor.at.page, advisor.frame.hand, advisor.rows) == ("sandbox", hand, rows)
    assert advisor.find(Link, label="Advisor").to.params["new_hand"] == advisor.params["hand"]

    game = Visitor("play", "v=1&players=4&seed=104&deals=1&bots=medium")
    hand = game.frame.hand
    while "Review" not in game.labels:
        frame = game.frame
        game.tap_row(frame.options[0]) if frame.options else game.tap_card(frame.playable[-1])
    game.press("Review")
    assert game.press("Play this hand 1,000 times").frame.hand == hand


def test_a_shared_link_keeps_its_meaning():
    """People have shared links like this: never change it."""
    link = "v=1&rows=12_37-40_58_83&seats=3&seed=7&hand=2-55-90&seen=5-6&last=2-60-90"
    visitor = Visitor("sandbox", f"{link}&me=greedy&others=random&deals=20000&show=curve")
    start = View([[12], [37, 40], [58], [83]], [2, 55, 90], 3, [5, 6])
    heads = simulate(["greedy", "random", "random"], 20_000, 7, start=start)["heads"][::3]
    assert f"this hand costs {heads.mean():.1f}" in finding(visitor)
    assert "last hand" in finding(visitor).lower()

import pytest

from take5.core.sandbox import Sandbox
from take5.learning.lessons.walkthrough import COURSES, LESSONS, STEPS
from take5.locales import LANGUAGES, Translator
from take5.ui.frame.address import Address
from take5.ui.frame.blocks import Heading, Link, Menu
from tests.ui.visitor import Visitor


def test_the_bare_address_stays_bare():
    visitor = Visitor("learn")
    assert (visitor.at, visitor.table.previous) == (Address("learn"), None)
    assert visitor.find(Heading).text == "The goal"


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("course", COURSES, ids=["walkthrough", "traps", "variants"])
def test_next_leads_through_a_course_and_then_onward(course, lang):
    visitor = Visitor("learn", {"step": course[0].id}, locale=lang)
    for number in range(1, len(course)):
        assert (visitor.find(Heading).done, visitor.table.buttons) == (number, [])
        if visitor.frame.playable:
            visitor.tap_card(visitor.frame.playable[-1])
        visitor.open("learn", visitor.table.next.query)
    assert (visitor.params, visitor.table.next) == ({"step": course[-1].id}, None)
    onward = visitor.table.buttons[0]
    assert visitor.all(Link, primary=True) == [onward]
    assert onward.to.params.get("step") not in [lesson.id for lesson in course]


def ways_through(visitor):
    """For each way to play the open step: every frame that is shown, and the table at the end."""
    here, scene = visitor.at, visitor.table.scene
    frames = scene.frames[scene.start :]
    asks = next((n for n, frame in enumerate(frames) if frame.playable or frame.options), None)
    if asks is None:
        yield frames, visitor.table
        return
    picks = [(Visitor.tap_card, card) for card in frames[asks].playable]
    for tap, pick in picks + [(Visitor.tap_row, row) for row in frames[asks].options]:
        for rest, table in ways_through(tap(Visitor("learn", here.query), pick)):
            yield [*frames[: asks + 1], *rest], table


def words_in(frame):
    """All that is written in the caption and on the felt, numbers too, and a guess's "Right!"."""
    notes = (*frame.row_notes.values(), *frame.card_notes.values(), *frame.recap)
    texts = (frame.verdict, frame.text, frame.prompt, frame.banner, *notes)
    return len(" ".join(texts).split()) + bool(frame.guesses)


def test_the_main_route_is_short_whatever_the_child_picks():
    """From the bare address to the trophy, by the longest way, with every guess right at once.

    Each frame takes one tap to leave. Titles count once a step, and buttons once in all. Left out
    are the cards' numbers, the seats' names, the step counter, the bar, the tools and the footer.
    """
    t, at, words, frames, choices = Translator(), Address("learn"), 0, 0, 0
    while at:
        visitor = Visitor("learn", at.query)
        ways = list(ways_through(visitor))
        words += len(visitor.find(Heading).text.split())
        words += max(sum(map(words_in, shown)) for shown, _ in ways)
        frames += max(len(shown) for shown, _ in ways)
        choices += bool(visitor.frame.playable)
        (at,) = {table.next for _, table in ways}
    buttons = [*map(t, ("table.back", "table.play", "table.next"))]
    words += len(" ".join(buttons + [link.label for link in visitor.table.buttons]).split())
    assert visitor.frame.recap
    assert choices >= 2
    assert words < 550
    assert frames - 1 < 40


@pytest.mark.parametrize(
    ("step", "card", "heads", "reason"),
    [
        ("own_full", 18, 0, "18 goes behind 14: all other rows end too high."),
        ("own_full", 45, 11, "45 goes behind 42. That makes it the sixth card!"),
        ("own_low", 39, 0, "30 goes behind 27. 39 goes behind 30"),
        ("own_late", 49, 0, "52 goes behind 49. That makes it the sixth card! Player 2 takes 5"),
        ("own_late", 57, 5, "52 goes behind 48. 57 goes behind 52"),
        ("own_late", 80, 6, "80 goes behind 78"),
    ],
)
def test_a_chosen_card_gets_its_own_reason(step, card, heads, reason):
    visitor = Visitor("learn", {"step": step})
    assert visitor.table.next is None
    frames = visitor.tap_card(card).reload().table.scene.frames
    assert reason in " ".join(frame.text for frame in frames)
    assert [frame.verdict for frame in frames if frame.verdict] == ["Ouch!" if heads else "Safe!"]
    assert (visitor.frame.piles[0], bool(visitor.table.next)) == (heads, True)


def test_a_chosen_card_that_is_too_low_waits_for_the_learners_row():
    visitor = Visitor("learn", "step=own_low").tap_card(19)
    assert (visitor.frame.text, visitor.table.next) == ("Your 19 is too low.", None)
    assert visitor.tap_row(2).params == {"step": "own_low", "card": "19", "row": "3"}
    assert (visitor.rows, visitor.frame.piles) == ("23 27 30 / 41 / 19 / 82 88", (7, 0))
    assert visitor.tap_card(39).params == {"step": "own_low", "card": "39"}


@pytest.mark.parametrize("step", [lesson.id for lesson in STEPS if lesson.brief])
def test_what_is_cut_is_one_tap_away(step):
    visitor = Visitor("learn", {"step": step})
    brief = visitor.table.scene.frames
    assert "58" not in visitor.text
    assert len(visitor.press("Tell me more").reload().table.scene.frames) > len(brief)
    assert ("It prints 58" in visitor.text) == (step == "undercut")
    assert visitor.press("Shorter").table.scene.frames == brief


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("step=setup&frame=3", "A row has room for five cards."),
        ("step=placement&frame=2", "Rule 2: if it fits several rows"),
        ("step=placement&frame=10", "61 goes behind 58"),
        ("step=overflow&frame=8", "Player 3 takes 12, 14, 15, 21 and 26"),
        ("step=undercut&row=4&frame=8", "68 goes behind 44"),
        ("step=heads&frame=4", "Doubles"),
        ("step=end&frame=3", "When someone has 66"),
        ("step=nearer", "You know the rules!"),
        ("step=vanishing&frame=8", "Your row was gone"),
    ],
)
def test_a_released_link_opens_the_frame_that_it_showed(query, text):
    visitor = Visitor("learn", query)
    scene = visitor.table.scene
    assert (scene.frames[scene.start].text[: len(text)], visitor.at.query) == (text, query)


@pytest.mark.parametrize("walked", ["nearer", "vanishing"])
def test_a_released_record_that_had_reached_the_traps_keeps_its_steps(walked):
    visitor = Visitor("learn", stored={"course": {"walked": walked}})
    assert visitor.table.buttons[0].to.params == {"step": "end"}


def test_the_first_screen_says_what_this_is():
    assert "card game" in Visitor("learn").table.scene.frames[0].banner


def test_the_step_on_bull_heads_adds_up_55_and_leads_to_the_charts():
    visitor = Visitor("learn", "step=heads&frame=1")
    assert (visitor.frame.showcase, [n for n, _ in visitor.frame.addition]) == ((55,), [2, 5, 7])
    assert visitor.find(Link, label="Bull heads in charts").to == Address("statistics")


def test_the_last_step_leads_to_the_table_first():
    buttons = Visitor("learn", "step=done").table.buttons
    assert [link.to.page for link in buttons] == ["scores", "sandbox", "statistics"]


def test_the_walkthrough_ends_with_a_way_to_the_variants():
    visitor = Visitor("learn", "step=done").press("Variants")
    assert visitor.params == {"step": "tactics"}


@pytest.mark.parametrize("step", [lesson.id for course in COURSES for lesson in course[1:]])
def test_previous_is_the_last_frame_of_the_step_before(step):
    visitor = Visitor("learn", {"step": step})
    scene = visitor.open("learn", visitor.table.previous.query).table.scene
    assert scene.start == len(scene.frames) - 1
    if visitor.frame.playable:
        visitor.tap_card(visitor.frame.playable[-1])
    assert visitor.table.next.params == {"step": step}


@pytest.mark.parametrize(("given", "kept"), [("2", 2), ("0", 1), ("99", 3)])
def test_a_reload_keeps_the_frame_within_the_step(given, kept):
    visitor = Visitor("learn", {"step": "setup", "frame": given}).reload()
    assert (visitor.params["frame"], visitor.table.scene.start) == (str(kept), kept - 1)


def test_a_picked_row_is_in_the_address_and_shows_its_result():
    visitor = Visitor("learn", "step=undercut&frame=3").tap_row(3)
    assert visitor.params == {"step": "undercut", "row": "4", "frame": "4"}
    scene = visitor.reload().table.scene
    assert scene.frames[scene.start].rows[3] == (3,)
    assert visitor.rows == "30 36 / 37 / 43 44 68 83 / 3 9"


@pytest.mark.parametrize(("row", "rows"), [(2, "49 50 52 / 54 58"), (3, "49 50 / 52 54 58")])
def test_either_end_of_a_tie_can_be_picked(row, rows):
    assert rows in Visitor("learn", f"step=tie&row={row}").rows


@pytest.mark.parametrize(
    "query",
    ["step=tie&row=1", "step=vanishing&row=2", "step=end&row=2", "step=own_low&card=30&row=1"],
)
def test_a_row_or_card_that_is_not_the_learners_to_pick_is_dropped(query):
    visitor = Visitor("learn", query)
    assert (list(visitor.params), visitor.errors) == (["step"], [])


@pytest.mark.parametrize("query", ["step=nowhere", "step=undercut&row=5", "frame=x"])
def test_a_damaged_link_offers_a_fresh_start(query):
    visitor = Visitor("learn", query)
    assert "This link is damaged" in visitor.errors[0]
    assert not visitor.press("Start afresh").errors


def test_all_steps_lists_every_lesson_and_marks_this_one():
    items = Visitor("learn", "step=heads").find(Menu).items
    assert [link.label for link in items if link.current] == ["Bull heads"]
    opened = [Visitor("learn", link.to.query).find(Heading).text for link in items]
    assert opened == [link.label for link in items]
    assert len(set(opened)) == len(LESSONS)


def test_an_example_links_to_its_position_in_the_sandbox():
    link = Visitor("learn", "step=overflow").find(Link, label="What if?")
    assert link.to.page == "sandbox"
    assert Sandbox.from_link(link.to.params) == LESSONS["overflow"].content.position

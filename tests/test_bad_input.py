"""Whatever a parser is fed, the outcome is a result or a message in every language."""

import json
import re
from random import Random

import pytest

from take5 import Game, Rules, Take5Error, parse_cards, parse_rows
from take5.analysis.lab.experiments import Experiment
from take5.core.errors import can_be_shown
from take5.core.formats.notation import format_cards, format_rows
from take5.core.limits import MAX_TEXT_LENGTH
from take5.core.sandbox import Sandbox
from take5.core.tracker import Tracker
from take5.learning.play.match import Match, match_from_file, read_match
from take5.learning.puzzles.kinds import read_puzzle
from take5.locales import LANGUAGES
from take5.ui.pages.play.setup import USUAL_DEALS, USUAL_TARGETS
from tests.damage import SAMPLES, SCRAPS, damaged_link, damaged_text

TEXTS = (
    "12 14 / 37 / 43 44 / 58",
    "12, 14; 37; 43, 44; 58",
    "[[12, 14], [37], [43, 44], [58]]",
    "Friday\nRij 1: 12-14\nRij 2: 37\nRij 3: 43, 44\nRij 4: 58",
    'Row 1,Row 2,Row 3,Row 4\n12,37,"43",58\n14,,44,',
    "#\tCard 1\tCard 2\n1\t12\t14\n2\t37\n3\t43\t44\n4\t58",
    "3, 9, 68 and 83",
    "Ann: 3, Bo: 9",
    "1. 30\n2. 9\n3. 68",
)
LINK_READERS = {
    "sandbox": Sandbox.from_link,
    "advisor": Tracker.from_link,
    "play": read_match,
    "practice": read_puzzle,
    "lab": Experiment.from_link,
}
SAVED = (SAMPLES / "saved_game_v1.json").read_text(encoding="utf-8")
JSON_VALUES = (None, True, -1, 0, 3, 105, 1.5, 1e300, float("nan"), "", "7", [], [[]], [None], {})


def outcome(read, given):
    """The result, or None after a refusal that can be shown."""
    try:
        return read(given)
    except Take5Error as error:
        # French has no-break spaces, which Python does not count as printable.
        messages = [re.sub("[\xa0\u202f]", " ", error.message(lang)) for lang in LANGUAGES]
    assert all(can_be_shown(message) and 10 < len(message) < 300 for message in messages), messages
    return None


def results(read, damage, tries):
    """What survives the damage. Some input must, and some must not, or the test shows little."""
    rng = Random(0)
    found = [result for _ in range(tries) if (result := outcome(read, damage(rng))) is not None]
    assert 0 < len(found) < tries
    return found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("parse", "write"), [(parse_rows, format_rows), (parse_cards, format_cards)]
)
def test_damaged_text(parse, write):
    for result in results(parse, lambda rng: damaged_text(rng.choice(TEXTS), rng), 3_000):
        assert parse(write(result)) == result


@pytest.mark.slow
@pytest.mark.parametrize("parse", [parse_rows, parse_cards])
def test_one_scrap_over_and_over(parse):
    for scrap in SCRAPS:
        outcome(parse, (scrap * 2_000)[:MAX_TEXT_LENGTH])


@pytest.mark.parametrize("page", LINK_READERS)
def test_damaged_links(page):
    read = LINK_READERS[page]
    for result in results(read, lambda rng: damaged_link(page, rng), 600):
        assert read(result.to_link()) == result


def damaged_file(rng):
    text = damaged_text(SAVED, rng)
    data = text.encode(rng.choice(("utf-8", "utf-8-sig", "utf-16")), errors="surrogatepass")
    return data[: rng.randrange(len(data))] if rng.random() < 0.1 else data


def with_a_wrong_value(rng):
    holder = document = json.loads(SAVED)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.8):
            holder[key] = rng.choice(JSON_VALUES)
            return json.dumps(document).encode()
        holder = holder[key]


@pytest.mark.parametrize("damage", [damaged_file, with_a_wrong_value])
def test_damaged_saved_games(damage):
    for match in results(match_from_file, damage, 500):
        assert read_match(match.to_link()) == match
        assert Game.from_json(match.to_file()) == match.game


@pytest.mark.parametrize("rules", [Rules(deals=200), Rules(target=1_000)])
def test_a_game_that_could_outgrow_its_link_is_refused_before_it_starts(rules):
    match = Match(Game.new(10, 1, rules))
    for read, given in ((read_match, match.to_link()), (match_from_file, match.to_file())):
        with pytest.raises(Take5Error) as caught:
            read(given)
        assert caught.value.code == "file_too_long_for_app"


@pytest.mark.parametrize("players", range(2, 11))
def test_every_game_that_the_app_offers_fits_a_link(players):
    for rules in (Rules(deals=USUAL_DEALS[-1]), Rules(target=USUAL_TARGETS[-1])):
        match = Match(Game.new(players, 1, rules))
        assert read_match(match.to_link()) == match

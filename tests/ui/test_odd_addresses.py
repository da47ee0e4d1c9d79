"""Whatever the address holds, a page shows a result or says what is wrong with the link."""

from random import Random

import pytest

from take5.locales import LANGUAGES, Translator
from tests.damage import LINKS, damaged_link
from tests.ui.visitor import Visitor

CRASHES = {Translator(lang)("app.crashed") for lang in LANGUAGES}
ROWS = "rows=12_37_43_58"
FULL = "rows=1-2-3-4-5_6-7-8-9-10_11-12-13-14-15_16-17-18-19-20"
TEN = "cards=1-13-38-44-55-59-60-61-62-104"
HELPS = "help=landing-risk-seen-warning-countdown"
ODD_BUT_LEGAL = [
    "sandbox?rows=1_2_3_4&deck=5",
    "sandbox?rows=1_2_3_4&deck=5&cards=5&ends=both",
    "sandbox?rows=2_3_4_5&deck=5&turns=1",
    f"sandbox?{FULL}&deck=20",
    f"sandbox?{ROWS}&{TEN}",
    f"sandbox?{ROWS}&turns=13-14-15_16_17-18&deck=59",
    f"advisor?{ROWS}&players=10",
    "advisor?rows=1_2_3_4&players=10&deck=5",
    "advisor?rows=1_2_3_4&players=2&deck=6&hand=5",
    "advisor?rows=2_3_4_5&players=2&deck=6&hand=1&ends=both",
    f"advisor?{FULL}&players=2&deck=24&hand=21-24",
    f"advisor?{ROWS}&players=2&hand=3&turns=3-70",
    f"advisor?{ROWS}&players=2&hand=70&turns=70-3",
    f"advisor?{ROWS}&players=2&hand=70-71&turns=70-3&opponents=lowest",
    f"advisor?{ROWS}&players=2&hand=70&turns=70-71",
    f"advisor?{ROWS}&players=10&hand=1-13-38-44-55-59-60-61-62-104&ends=both",
    f"play?players=2&seed=1&target=1&{HELPS}",
    f"play?players=2&seed=1&deals=200&deck=25&{HELPS}",
    f"play?players=10&seed={2**63 - 1}&ends=both&go=&{HELPS}",
    f"play?players=3&seed=1&moves=000111&bots=hard&{HELPS}",
    "play?players=3&seed=1&moves=000111&review=1",
    "play?players=3&seed=1&moves=000&review=1",
    "play?players=10&seed=1&moves=0000000000&review=1",
    "play?players=4&seed=2&moves=0999&review=1",
    f"practice?kind=who&rows=12_37_43_58-63&{TEN.replace('=1-', '=14-')}",
    f"practice?kind=safe&{ROWS}&{TEN}",
    f"practice?kind=best&{ROWS}&{TEN}",
    f"practice?kind=cost&{ROWS}&cards=12",
    f"practice?kind=who&{ROWS}&cards=13-38",
    "lab?seats=random-random&deals=50&variant=both",
    "statistics?players=2&hands=10&variant=tactics",
]
REFUSED = [
    "sandbox?rows=1_2_3_4&deck=4",
    f"sandbox?{ROWS}&deck=5",
    "advisor?rows=1_2_3_4&players=2&deck=5&hand=5",
    "play?players=2&seed=1&deck=5",
    "play?players=10&seed=1&deck=94",
    "play?players=10&seed=1&target=1000",
    "play?players=4&seed=1&review=1",
    "lab?seats=random&deals=50",
    f"lab?seats=random-random&deals={10**18}",
    "statistics?players=11",
    "advisor?edit=position&new_row1=5&new_hand=5",
    "advisor?edit=position&new_row1=1-2-3-4-5-6",
]


def visit(address):
    return Visitor(*address.split("?"))


@pytest.mark.parametrize("address", ODD_BUT_LEGAL)
def test_an_odd_link_opens(address):
    assert not visit(address).errors


@pytest.mark.parametrize("address", REFUSED)
def test_an_impossible_link_is_explained(address):
    (message,) = visit(address).errors
    assert message not in CRASHES


@pytest.mark.parametrize("page", LINKS)
def test_damaged_links(page):
    rng = Random(page)
    for _ in range(40):
        # A browser sends no lone surrogates.
        link = {k: v.encode(errors="replace").decode() for k, v in damaged_link(page, rng).items()}
        assert not CRASHES.intersection(Visitor(page, link).errors), link


@pytest.mark.parametrize("page", LINKS)
def test_a_link_that_ends_a_sentence_opens_the_same(page):
    for query in (LINKS[page][0], f"{LINKS[page][0]}&lang=nl"):
        shared = Visitor(page, query).at
        for end in (".", "),", "!%E2%80%9D"):
            assert Visitor(page, shared.query + end).at == shared


def test_a_name_keeps_its_own_full_stop_and_gets_none_from_a_chat():
    visitor = Visitor("advisor", f"v=1&{ROWS}&players=2&names=Ann,Bo+Jr.")
    assert visitor.params["names"] == "Ann,Bo Jr."
    assert Visitor("advisor", f"{visitor.at.query}.").params == visitor.params

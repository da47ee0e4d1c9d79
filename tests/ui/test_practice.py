import pytest

from take5.teach.practice import make_puzzle
from take5.teach.puzzles import LEVELS, read_puzzle
from tests.ui.visitor import errors, open_page, scene


def test_the_first_puzzle_is_the_easiest_and_its_link_holds_it():
    app = open_page("practice")
    assert read_puzzle(app.query_params).kind == LEVELS[0]
    assert scene(open_page("practice", **app.query_params))["frames"] == scene(app)["frames"]


def test_each_level_can_be_chosen():
    app = open_page("practice")
    for level in reversed(range(len(LEVELS))):
        app.pills("level").set_value(level).run()
        assert read_puzzle(app.query_params).kind == LEVELS[level]


@pytest.mark.parametrize("damage", [{"kind": "x"}, {"cards": "105"}, {"rows": "1"}, {"quiz": "x"}])
def test_a_damaged_link_offers_a_fresh_start(damage):
    app = open_page("practice", **make_puzzle("nearest", 1).to_link() | damage)
    assert len(errors(app)) == 1
    assert not errors(app.button[0].click().run())
    assert read_puzzle(app.query_params).answers

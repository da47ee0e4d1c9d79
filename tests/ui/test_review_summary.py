import re

import pytest

from scripts.measure_levels import played
from take5 import Rules
from take5.analysis.estimates import Estimate
from take5.analysis.players import STRATEGIES
from take5.analysis.review.luck import CardLuck, Luck
from take5.core.formats.game_link import write_game_link
from take5.locales import Translator
from take5.ui.frame.blocks import Fold, Sheet, Text
from take5.ui.parts import review as luck_words
from tests.learners import LEVELS
from tests.ui.player import review_link
from tests.ui.visitor import Visitor

NO_HEADS = (
    "v=1&players=5&seed=4&deals=1&bots=hard&review=1"
    "&moves=80576c51491086079988875960b12112b6735446745d33023d24239d"
)


def test_a_deal_without_heads_against_hard_bots_is_no_bad_luck():
    visitor = Visitor("play", NO_HEADS)
    sentence = next(b.text for b in visitor.all(Text, tone="info") if "You took" in b.text)
    assert sentence.startswith("You took 0 bull heads. You chose")
    assert "bad luck" not in sentence
    assert "±" not in sentence
    assert not visitor.find(Fold, key="luck").open
    assert "keep the habits" in visitor.text
    lines = visitor.find(Sheet, label="Your bull heads in each turn").lines
    assert [line[-1] for line in lines] == ["0"] * 10
    assert all(re.fullmatch(r"\d+\.\d\s±\s\d\.\d", line[2]) for line in lines)


def test_five_players_share_one_score_sheet():
    sheets = Visitor("play", NO_HEADS).all(Sheet)
    (sheet,) = (each for each in sheets if each.label.startswith("Bull heads after each turn"))
    assert list(sheet.columns) == ["Turn", "You", *(f"Player {n}" for n in range(2, 6))]


@pytest.mark.parametrize(
    ("heads", "verdict", "figures"),
    [
        (12, "bad luck", "You took 12, which is 5.0 ± 0.3 more."),
        (0, "good luck", "You took 0, which is 7.0 ± 0.3 fewer."),
        (8, "little difference", "You took 8, which is 1.0 ± 0.3 more."),
        (7, "little difference", "You took 7."),
    ],
)
def test_the_sentence_and_the_figures_agree(heads, verdict, figures):
    luck, t = Luck((CardLuck(50, Estimate(7, 0.3), heads),), is_fitted=False), Translator()
    assert verdict in luck_words.summary("", luck, t)
    assert luck_words.luck_figures(luck, t).replace("\u00a0", " ").endswith(figures)


@pytest.mark.slow
@pytest.mark.parametrize("player", ["greedy", "careful", "coach"])
def test_a_review_and_progress_say_the_same_of_a_players_skill(player):
    game, visitor = played(STRATEGIES[player], 4, "medium", 12, Rules(deals=3)), Visitor("progress")
    words = f"about as well as the {LEVELS[player].title()} bot"
    for number in "123":
        link = write_game_link(game) | {"bots": "medium", "review": number}
        assert f"You chose {words}" in visitor.open("play", link).text
    visitor.open("review", review_link(game))
    assert f"You choose {words}" in visitor.press("Add to my progress").open("progress").text

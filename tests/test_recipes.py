"""Each line of "Adding things" in docs/architecture.md, followed in a copy of the source.

An edit may touch only what its line names. recipe_checks.py then uses the additions in that copy.
"""

import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
MANUAL = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").split("## Adding things")[1]
LINES = dict(re.findall(r"^\| (A .+?) \| (.+) \|$", MANUAL, re.MULTILINE))


@dataclass
class Recipe:
    source: Path
    line: str

    def _named(self, path):
        assert f"`{path}`" in self.line or f"`{path.rpartition('/')[0]}/`" in self.line, path
        return self.source / path

    def append(self, path, code):
        with self._named(path).open("a", encoding="utf-8") as file:
            file.write(code)

    def insert(self, path, code, *, before):
        file = self._named(path)
        text = file.read_text(encoding="utf-8")
        assert before in text
        file.write_text(text.replace(before, code + before, 1), encoding="utf-8")

    def texts(self, section, **texts):
        assert f"`[{section}" in self.line or f"`[{section.partition('.')[0]}.<" in self.line
        lines = "".join(f'{section}.{key} = "{text}"\n' for key, text in texts.items())
        for folder in self.source.glob("locales/??"):
            with (folder / "added.toml").open("a", encoding="utf-8") as file:
                file.write(lines)


def a_lesson(recipe):
    example = '    "twins": Example(Sandbox.new([[11], [22], [33], [44]]), (55, 66)),\n'
    recipe.insert("learning/lessons/examples.py", example, before='    "placement":')
    lesson = '    Lesson("twins", _replay("twins", "intro")),\n'
    recipe.insert("learning/lessons/walkthrough.py", lesson, before='    Lesson("end"')
    recipe.texts("learn.twins", title="Twins", intro="Two doubles.", end="Both fit.")


def a_kind_of_puzzle(recipe):
    kind = """
from take5.learning.puzzles.heads import RowCost
class RowSize(RowCost):
    kind = "size"
    drills = (kind,)
    options = range(1, 6)
    answers = property(lambda self: frozenset({len(self.row)}))
"""
    recipe.append("learning/puzzles/size.py", kind)
    listed = "from take5.learning.puzzles.size import RowSize\n"
    recipe.insert("learning/puzzles/kinds.py", listed, before="from take5.learning.puzzles.rows")
    recipe.insert("learning/puzzles/kinds.py", "RowSize, ", before="RowCost, PickRow")
    recipe.texts("practice.levels", size="How long?")
    recipe.texts("practice.topics", size="Counting cards")


def a_habit(recipe):
    habit = '    Habit("even", "v", lambda view, worse, best: worse % 2 == 0, "gap"),\n'
    recipe.insert("learning/progress/habits.py", habit, before='    Habit("too_low"')
    recipe.texts("habit", even="You like even cards.")


def a_strategy(recipe):
    code = "def second(view, rng):\n    return view.hand[:2][-1]\n"
    code += "def odd(view, rng):\n    return min(view.hand, key=lambda card: 1 - card % 2)\n"
    recipe.append("analysis/scripted/simple.py", code)
    records = '    Strategy("second", simple.second),\n    Strategy("odd", simple.odd),\n'
    recipe.insert("analysis/strategy.py", records, before='    Strategy("careful"')
    for name in ("second", "odd"):
        recipe.texts("strategy", **{f"{name}.name": name.title(), f"{name}.about": "New."})


def a_strategy_in_the_kernel(recipe):
    records = Recipe(recipe.source, LINES["A strategy"])
    records.insert("analysis/strategy.py", 'style=Style("odd"), pick_card=', before="simple.odd")
    recipe.insert("analysis/kernel/styles.py", '"odd", ', before='"careful")')
    recipe.insert("analysis/kernel/styles.py", "ODD, ", before="CAREFUL = STYLES")
    recipe.insert("analysis/kernel/loops.py", "    ODD,\n", before="    RANDOM,\n")
    term = "+ (style == ODD) * (1 - card % 2) "
    recipe.insert("analysis/kernel/loops.py", term, before="+ (style == GREEDY)")


def a_rule(recipe):
    field = "\n    jokers: int = 0\n\n"
    recipe.insert("core/rules.py", field, before="    def __post_init__")


def a_chart(recipe):
    code = """
def odd_and_even(t):
    from take5.charts.bars import columns
    cards = heads_by_card()
    table = cards.groupby((cards["card"] % 2).rename("odd"))["heads"].sum().reset_index()
    finding = t("statistics.odd.finding", heads=table["heads"][1])
    figure = columns(table, "odd", Series("heads"), t, "heads", accent=[1])
    return Exhibit("statistics.odd", table, figure, finding, [Series("heads")], "heads")
"""
    recipe.append("charts/deck.py", code)
    recipe.texts("statistics.odd", title="Odd and even", how="Added up.", finding="Odd: {heads}")
    recipe.texts("column", odd="Odd")


SCRIPT = """
import plotly.express as px
import streamlit as st
import take5

st.title("My cards")
card = st.slider("Card", 50, 60, 55)
st.write(f"Heads: {take5.bullheads(card)}")
rows = [[10, 11], [20], [30], [card]]
st.image(take5.draw(rows).to_svg())
st.plotly_chart(px.bar(y=[take5.bullheads(row[-1]) for row in rows], height=250))
"""


def a_streamlit_script(recipe):
    """It is also listed in the menu, which it need not be."""
    assert "`st.image(take5.draw(rows).to_svg())`" in recipe.line
    recipe.append("../pages/mine.py", SCRIPT)
    Recipe(recipe.source, LINES["A page"]).insert("ui/frame/site.py", '"mine", ', before='"lab"')


def a_page(recipe):
    page = """
from take5.charts.deck import odd_and_even
from take5.ui.frame.page import Page
from take5.ui.parts.exhibits import exhibit_group
draw = lambda state, t: [exhibit_group(odd_and_even(t), t)]
PAGE = Page("odd", (), lambda visit: None, lambda state, action: state, lambda _, s: ({}, s), draw)
"""
    recipe.append("ui/pages/odd.py", page)
    script = (ROOT / "pages/rules.py").read_text(encoding="utf-8")
    recipe.append("../pages/odd.py", script.replace("rules", "odd"))
    recipe.insert("ui/frame/site.py", '"odd", ', before='"lab"')
    recipe.insert("ui/web/runtime/icons.js", '  odd: "M4 4h16",\n', before="  back:")
    recipe.texts("nav", odd="Odd")
    recipe.texts("nav.about", odd="Odd and even cards")
    recipe.texts("preview.about", odd="Where the odd heads are.")


def a_language(recipe):
    copy = shutil.copytree(recipe._named("locales/en/"), recipe.source / "locales/fy")
    for topic in copy.glob("*.toml"):
        text = topic.read_text(encoding="utf-8").replace('"English"', '"Frysk"')
        topic.write_text(text.replace("bull head", "kowekop"), encoding="utf-8")


def test_every_recipe_works(tmp_path):
    for folder in ("take5", "pages", "scripts", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.nb?"))
    shutil.copy(ROOT / "app.py", tmp_path)
    for title, line in LINES.items():
        globals()[title.lower().replace(" ", "_")](Recipe(tmp_path / "take5", line))
    checks = [sys.executable, "-m", "pytest", "--noconftest", "-q", "tests/recipe_checks.py"]
    run = subprocess.run(checks, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert f"{len(LINES)} passed" in run.stdout, run.stdout + run.stderr

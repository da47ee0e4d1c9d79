"""The chart of a player's skill over their deals, beside the bot levels."""

import pandas as pd

from take5.analysis.estimates import Estimate
from take5.analysis.review.skill import (
    DEALS_FOR_SKILL,
    TOP,
    Placing,
    level_skills,
    place_among_levels,
)
from take5.charts import marks
from take5.charts.exhibit import Exhibit
from take5.charts.marks import ACCENT, ACCENT_WASH, GREY, Series, Spec, bold, label, plain
from take5.locales import Translator

_KEY = "progress.skill"
_HEIGHT = 230
_ROOM = 8  # points above and below what is drawn


def skill_in_words(placing: Placing, t: Translator, key: str = _KEY) -> str:
    """Beside the bots. `key` is the section with the sentences."""
    alike, below, above = placing
    if alike:
        return t(f"{key}.like", level=t(f"play.levels.{alike[0]}"))
    if not below:
        return t(f"{key}.below", level=t(f"play.levels.{above}"))
    return t(f"{key}.between", below=t(f"play.levels.{below}"), above=t(f"play.levels.{above}"))


def _points(skill: Estimate, t: Translator) -> str:
    points, alike = round(skill.mean), place_among_levels(skill).alike
    below_zero = t(f"{_KEY}.maybe_below_zero" if alike else f"{_KEY}.below_zero")
    now = t(f"{_KEY}.now", points=points) if points >= 0 else below_zero
    names = [t(f"play.levels.{level}") for level in level_skills() if level in alike]
    return f"{now} {t(f'{_KEY}.unsure', levels=t.join(names))}" if len(names) > 1 else now


def _traces(places: list[int], skills: list[Estimate]) -> list[Spec]:
    means, last = [skill.mean for skill in skills], skills[-1]
    lows, highs = ([mean + side * margin for mean, margin in skills] for side in (-1, 1))
    quiet: Spec = {"type": "scatter", "hoverinfo": "skip", "mode": "lines"}
    band = quiet | {"x": places + places[::-1], "y": highs + lows[::-1], "line": {"width": 0}}
    line = quiet | {"x": places, "y": means, "line": {"color": ACCENT, "width": 3}}
    now = quiet | {"mode": "markers", "x": places[-1:], "y": [last.mean], "marker": {"size": 9}}
    now |= {"error_y": {"array": [last.margin], "color": ACCENT, "thickness": 1.5, "width": 4}}
    return [band | {"fill": "toself", "fillcolor": ACCENT_WASH}, line, now]


def skill_exhibit(over_time: dict[int, Estimate], t: Translator) -> Exhibit:
    """`over_time` is by the count of deals."""
    places, skills = list(over_time), list(over_time.values())
    table = pd.DataFrame(skills, columns=["skill", "margin"]).assign(graded_deal=places)
    levels = {t(f"play.levels.{level}"): skill.mean for level, skill in level_skills().items()}
    low = min(0, *(skill.mean for skill in skills), skills[-1].mean - skills[-1].margin) - _ROOM
    heights = marks.spread_apart(list(levels.values()), (TOP - low) * 16 / (_HEIGHT - 50))
    across: Spec = {"type": "scatter", "mode": "lines", "hoverinfo": "skip"}
    across |= {"line": {"color": GREY, "width": 1.5, "dash": "3px,3px"}}
    span = [places[0] - 0.3, places[-1] + max(0.3, len(places) / 40)]
    names = [
        label(f"{plain(name)} {bold(t.number(skill))}", span[1], at, "right")
        for (name, skill), at in zip(levels.items(), heights, strict=True)
    ]
    ticks = places[:: -(len(places) // 7 + 1)]
    layout = {
        "height": _HEIGHT,
        "margin": {"l": 0, "r": 28 + marks.LETTER_WIDTH * max(map(len, levels)), "t": 4, "b": 0},
        "xaxis": marks.base_axis(t("column.graded_deal"), range=span, tickvals=ticks),
        "yaxis": marks.HIDDEN_AXIS | {"range": [low, TOP + _ROOM]},
        "annotations": names,
    }
    rules = [across | {"x": span, "y": [skill, skill]} for skill in levels.values()]
    return Exhibit(
        _KEY,
        table[["graded_deal", "skill", "margin"]],
        marks.figure([*rules, *_traces(places, skills)], layout, t),
        skill_in_words(place_among_levels(skills[-1]), t),
        [Series("skill", margin="margin")],
        "skill",
        caution=_points(skills[-1], t),
        detail=t(f"{_KEY}.window", deals=DEALS_FOR_SKILL),
    )

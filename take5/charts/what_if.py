"""A game beside the same game with other rules."""

from math import hypot

import pandas as pd

from take5.analysis.estimates import Estimate
from take5.analysis.what_if import LONGEST, NOTICEABLE, WhatIf
from take5.charts.bars import ranked
from take5.charts.exhibit import Exhibit
from take5.charts.findings import MEAN
from take5.charts.series import rounded
from take5.locales import Translator


def _pair(
    key: str, way: str, both: tuple[Estimate, Estimate], detail: str, t: Translator
) -> Exhibit:
    names = [t("what_if.usual"), t("what_if.changed")]
    table = pd.DataFrame(both, pd.Index(names, name="rules")).reset_index()
    before, after = (rounded(each.mean, t) for each in both)
    finding = t(f"{key}.{way}", before=before, after=after)
    figure = ranked(table, "rules", MEAN, t, "mean", names[1:], keeps_order=True)
    return Exhibit(key, table, figure, finding, [MEAN], "mean", detail=detail)


def heads_exhibit(found: WhatIf, t: Translator) -> Exhibit:
    usual, changed = found.usual, found.changed
    sizes = {"usual": t.number(usual.deals), "changed": t.number(changed.deals)}
    detail = t("what_if.heads.method", **sizes, least=t.number(NOTICEABLE, 1))
    return _pair("what_if.heads", found.answer, (usual.heads, changed.heads), detail, t)


def length_exhibit(found: WhatIf, t: Translator) -> Exhibit | str:
    """Only a sentence, if a game would be too long to play out."""
    before, after = found.usual.length, found.changed.length
    if not (before and after):
        return t("what_if.length.endless", deals=LONGEST)
    is_same = abs(after.mean - before.mean) < max(hypot(before.margin, after.margin), 0.1)
    way = "same" if is_same else "more" if after.mean > before.mean else "fewer"
    sizes = {"usual": t.number(found.usual.games), "changed": t.number(found.changed.games)}
    return _pair("what_if.length", way, (before, after), t("what_if.length.method", **sizes), t)

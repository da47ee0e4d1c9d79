"""A game beside the same game with other rules."""

import pandas as pd

from take5.analysis.estimates import Estimate
from take5.analysis.what_if import LONGEST, SLIGHT, Change, WhatIf
from take5.charts.bars import ranked
from take5.charts.exhibit import Exhibit
from take5.charts.findings import MEAN, decimals_apart
from take5.locales import Translator, decimals_for


def _precision(change: Change) -> int:
    """Enough decimals for the intervals, as written, to overlap only if they really do."""
    for decimals in range(decimals_for(min(each.margin for each in change)), 4):
        written = (Estimate(*(round(x * 10**decimals) for x in each)) for each in change)
        if Change(*written).way == change.way:
            return decimals
    return 4


def _pair(key: str, change: Change, usual: str, detail: str, t: Translator) -> Exhibit:
    names, is_clear = [usual, t("what_if.changed")], change.way != "unclear"
    table = pd.DataFrame(change, pd.Index(names, name="rules")).reset_index()
    means = [each.mean for each in change]
    decimals = decimals_apart(*means) if is_clear else max(map(decimals_apart, means))
    before, after = (t.number(mean, decimals) for mean in means)
    way = f"slightly_{change.way}" if is_clear and change.is_slight else change.way
    finding = t(f"{key}.{way}", before=before, after=after)
    figure = ranked(table, "rules", MEAN, t, "mean", names[1:], None, decimals, keeps_order=True)
    return Exhibit(
        key, table, figure, finding, [MEAN], "mean", detail=detail, decimals=_precision(change)
    )


def heads_exhibit(found: WhatIf, usual: str, t: Translator) -> Exhibit:
    """`usual` is the name of the rules before the change."""
    sizes = {"usual": t.number(found.usual.deals), "changed": t.number(found.changed.deals)}
    detail = t("what_if.heads.method", **sizes, least=t.percent(SLIGHT))
    return _pair("what_if.heads", found.heads, usual, detail, t)


def length_exhibit(found: WhatIf, usual: str, t: Translator) -> Exhibit | str:
    """Only a sentence, if a game would be too long to play out."""
    before, after = found.usual.length, found.changed.length
    if not (before and after):
        return t("what_if.length.endless", deals=LONGEST)
    sizes = {"usual": t.number(found.usual.games), "changed": t.number(found.changed.games)}
    detail = t("what_if.length.method", **sizes)
    return _pair("what_if.length", Change(before, after), usual, detail, t)

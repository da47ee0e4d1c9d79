"""What a hand costs, over the curve of an average hand."""

from math import hypot
from typing import TYPE_CHECKING

from take5.analysis.distribution import Distribution
from take5.analysis.estimates import Estimate
from take5.charts.curves import compared
from take5.charts.exhibit import Exhibit, strategy_name
from take5.charts.findings import decimals_apart
from take5.locales import Translator

if TYPE_CHECKING:  # it loads numba
    from take5.analysis.hand_worth import Worth


def _side(difference: Estimate) -> str:
    if abs(difference.mean) <= difference.margin:
        return "same"
    return "more" if difference.mean > 0 else "fewer"


def worth_exhibit(worth: "Worth", me: str, others: str, t: Translator) -> Exhibit:
    """`me` and `others` name the strategies."""
    own, average = Distribution.of(worth.heads), worth.average
    curves = {t("worth.this"): own, t("worth.average"): average}
    margin = hypot(own.mean.margin, average.mean.margin)
    differences = {"average": (average, Estimate(own.mean.mean - average.mean.mean, margin))}
    if worth.last and worth.change:
        curves[t("worth.last")] = worth.last
        differences["last"] = worth.last, worth.change
    clear = [curve.mean.mean for curve, gap in differences.values() if _side(gap) != "same"]
    decimals = decimals_apart(own.mean.mean, *clear)
    table = {"count": worth.first_deal.players - 1, "others": strategy_name(others, t)}
    finding = [t("worth.finding", heads=t.number(own.mean.mean, decimals), **table)]
    counts = {"deals": t.number(own.deals), "many": t.number(average.deals)}
    detail = [t("worth.played", me=strategy_name(me, t), **counts)]
    for name, (curve, gap) in differences.items():
        mean = t.number(curve.mean.mean, decimals)
        finding.append(t(f"worth.against_{name}.{_side(gap)}", heads=mean))
        detail.append(t(f"worth.against_{name}.gap", gap=t.estimate(*gap)))
    bad_deal = 5 * (int(average.mean.mean) // 5 + 2)
    said, more = " ".join(finding), " ".join(detail)
    return compared(curves, "worth", said, t, at_least=bad_deal, bars=True, detail=more)

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import pytest

from take5.analysis.distribution import Distribution
from take5.charts.curves import compared
from take5.locales import Translator

CURVES = {"<low>": pd.Series([0, 0, 1, 2, 2, 3, 4, 12]), "high": pd.Series([4, 6, 8, 10])}


def shown(**options):
    return compared(CURVES, "statistics.deals", "", Translator(), **options)


@pytest.mark.parametrize("deals", [2, 7, 8, 1000])
def test_a_distribution_agrees_with_numpy(deals):
    heads = np.random.default_rng(deals).poisson(9, (deals, 3))
    found = Distribution.of(heads)
    assert found.quartiles == np.quantile(heads, [0.25, 0.5, 0.75], method="inverted_cdf").tolist()
    assert found.at_least(10) == (heads >= 10).mean()
    margin = 1.96 * heads.mean(axis=1).std(ddof=1) / deals**0.5
    assert found.mean == pytest.approx((heads.mean(), margin), rel=1e-4)


def test_curves_of_unequal_samples_are_laid_over_each_other_as_shares():
    figure = go.Figure(shown(bars=True).figure)
    low, high = figure.data
    assert (low.type, high.type) == ("bar", "scatter")
    assert (low.y[2], high.y[4], high.y[12]) == (0.25, 0.25, 0)
    assert sorted(pole.x0 for pole in figure.layout.shapes) == [3, 7]
    assert any("&lt;low&gt;" in name.text for name in figure.layout.annotations)


def test_the_summary_and_the_slider_give_each_curves_figures():
    assert shown(at_least=4).summary[2:] == [
        ["Median", "2", "6"],
        ["Middle half", "0–3", "4–8"],
        ["4 or more", "25%", "100.0%"],
    ]
    readings = {each.at: each.text for each in shown(at_least=4, slider=True).probe.readings}
    assert readings[7] == "At least 7 bull heads: 12% (<low>) and 50% (high)."

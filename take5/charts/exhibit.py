"""A chart together with its numbers and what they show."""

from dataclasses import dataclass

import pandas as pd
import plotly.graph_objects as go


@dataclass(frozen=True)
class Exhibit:
    """`key` is its section in the locales, with a `question` and `how` to read it."""

    key: str
    table: pd.DataFrame
    figure: go.Figure
    finding: str

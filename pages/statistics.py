"""A notebook of questions about the game, each with a chart and a computed finding."""

from take5.ui.host import serve
from take5.ui.statistics import PAGE

serve(PAGE)

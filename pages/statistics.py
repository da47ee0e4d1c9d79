"""A notebook of questions about the game, each with a chart and a computed finding."""

from take5.ui.pages.statistics.page import PAGE
from take5.ui.server.host import serve

serve(PAGE)

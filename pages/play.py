"""A game against bots, and its review."""

from take5.ui.host import serve
from take5.ui.play.page import PAGE

serve(PAGE)

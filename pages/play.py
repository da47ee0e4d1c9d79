"""A game against bots, and its review."""

from take5.ui.pages.play.page import PAGE
from take5.ui.server.host import serve

serve(PAGE)

"""The game on one printable page."""

from take5.ui.pages.rules import PAGE
from take5.ui.server.host import serve

serve(PAGE)

"""The game on one printable page."""

from take5.ui.host import serve
from take5.ui.rules import PAGE

serve(PAGE)

"""Which card to play in a real game, and why."""

from take5.ui.pages.advisor.page import PAGE
from take5.ui.server.host import serve

serve(PAGE)

"""Which card to play in a real game, and why."""

from take5.ui.advisor.page import PAGE
from take5.ui.host import serve

serve(PAGE)

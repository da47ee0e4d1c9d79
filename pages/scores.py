"""A score pad for a game at a real table."""

from take5.ui.pages.scores.page import PAGE
from take5.ui.server.host import serve

serve(PAGE)

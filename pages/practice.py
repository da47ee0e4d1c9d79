"""Endless puzzles in rising levels."""

from take5.ui.pages.practice import PAGE
from take5.ui.server.host import serve

serve(PAGE)

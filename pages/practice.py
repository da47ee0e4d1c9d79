"""Endless puzzles in rising levels."""

from take5.ui.host import serve
from take5.ui.practice import PAGE

serve(PAGE)

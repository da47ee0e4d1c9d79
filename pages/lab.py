"""Seat strategies at one table and see which does best."""

from take5.ui.host import serve
from take5.ui.lab import PAGE

serve(PAGE)

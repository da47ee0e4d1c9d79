"""Seat strategies at one table and see which does best."""

from take5.ui.pages.lab.page import PAGE
from take5.ui.server.host import serve

serve(PAGE)

"""The walkthrough, and the lessons on the variants."""

from take5.ui.pages.learn.page import PAGE
from take5.ui.server.host import serve

serve(PAGE)

"""Set up any position and play it out."""

from take5.ui.pages.sandbox.page import PAGE
from take5.ui.server.host import serve

serve(PAGE)

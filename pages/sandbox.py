"""Set up any position and play it out."""

from take5.ui.host import serve
from take5.ui.sandbox.page import PAGE

serve(PAGE)

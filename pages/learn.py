"""The walkthrough, and the lessons on the variants."""

from take5.ui.host import serve
from take5.ui.learn import PAGE

serve(PAGE)

"""The review of a deal that was played elsewhere."""

from take5.ui.host import serve
from take5.ui.review.page import PAGE

serve(PAGE)

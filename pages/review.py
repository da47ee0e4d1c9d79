"""The review of a deal that was played elsewhere."""

from take5.ui.pages.review.page import PAGE
from take5.ui.server.host import serve

serve(PAGE)

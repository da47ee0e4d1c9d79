"""For teachers: a class link, a worksheet, results and a lesson plan."""

from take5.ui.pages.teach.page import PAGE
from take5.ui.server.host import serve

serve(PAGE)

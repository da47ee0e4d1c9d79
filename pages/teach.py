"""For teachers: a class link, a worksheet, results and a lesson plan."""

from take5.ui.classroom.page import PAGE
from take5.ui.host import serve

serve(PAGE)

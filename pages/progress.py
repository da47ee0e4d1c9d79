"""The learner's own story: skill, habits, games and the course."""

from take5.ui.pages.progress import PAGE
from take5.ui.server.host import serve

serve(PAGE)

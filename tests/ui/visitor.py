"""Opening pages with AppTest, and reading what they show."""

import json
from pathlib import Path

from streamlit.testing.v1 import AppTest

from take5.ui.navigation import PATHS

PAGES = list(PATHS)


def open_page(page: str, **params: str) -> AppTest:
    app = AppTest.from_file(Path(__file__).parents[2] / "app.py", default_timeout=120)
    app.switch_page(f"app_pages/{page}.py")
    app.query_params.update(params)
    app.run()
    assert not app.exception
    return app


def scene(app: AppTest) -> dict:
    """What the page sent to its table."""
    components = (element.proto for element in app.get("bidi_component"))
    return json.loads(next(c.json for c in components if c.component_name == "take5_table"))


def rows(app: AppTest) -> str:
    """The rows in the table's last frame, such as "12 14 / 37 / 43 / 58"."""
    return " / ".join(" ".join(map(str, row)) for row in scene(app)["frames"][-1]["rows"])


def errors(app: AppTest) -> list[str]:
    return [error.value for error in app.error]

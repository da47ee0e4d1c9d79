from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "take5",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.differing_executors],
)
settings.load_profile("take5")

SLOW_FILES = {"test_recipes.py", "test_no_lost_work.py"}
# These have one long test, or share a browser or server that a second worker would start again.
FIRST_FILES = {"test_recipes.py", "test_tour.py", "test_engines.py", "test_resilience.py"}


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that the workers end together."""
    for item in items:
        in_browser = item.path.parent == Path(__file__).with_name("browser")
        if in_browser:
            item.add_marker("browser")
        if in_browser or item.path.name in SLOW_FILES:
            item.add_marker("slow")
    items.sort(
        key=lambda item: (
            item.path.name not in FIRST_FILES,
            not item.get_closest_marker("browser"),
            not item.get_closest_marker("slow"),
        )
    )


@pytest.fixture(autouse=True)
def _no_warm_up(monkeypatch):
    """AppTest runs app.py in this process, where later tests must be free to compile."""
    monkeypatch.setattr("take5.ui.server.startup.prepare", lambda: None)

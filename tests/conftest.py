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


@pytest.fixture(autouse=True)
def _no_warm_up(monkeypatch):
    """AppTest runs app.py in this process, where later tests must be free to compile."""
    monkeypatch.setattr("take5.ui.server.startup.prepare", lambda: None)

from threading import Event, get_ident

import pytest

from take5.locales import Translator
from take5.ui.frame import work
from take5.ui.frame.blocks import Waiting

t = Translator()
LONG_ENOUGH = 30


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(work, "_PATIENCE", 0.01)


def result(task, *args, **options):
    """Ask until it is there, as the browser does."""
    for _ in range(LONG_ENOUGH * 100):
        if not isinstance(found := work.compute(t, task, *args, **options), Waiting):
            return found
    pytest.fail("The job never finished.")


class Task:
    """Returns its argument. The job called "slow" stops halfway until `gate` is set."""

    def __init__(self):
        self.started, self.finished, self.threads = [], [], []
        self.halfway, self.gate = Event(), Event()

    def __call__(self, name, progress):
        self.started.append(name)
        self.threads.append(get_ident())
        if name == "slow":
            progress(0.5)
            self.halfway.set()
            self.gate.wait(LONG_ENOUGH)
            progress(0.9)
        self.finished.append(name)
        return name


@pytest.fixture
def busy():
    """A task whose thread for long runs is halfway through "slow"."""
    task = Task()
    work.compute(t, task, "slow", long=True)
    assert task.halfway.wait(LONG_ENOUGH)
    yield task
    task.gate.set()


def test_results_are_shared_and_the_least_recently_used_is_dropped():
    task, numbers = Task(), range(work._KEPT_RESULTS + 1)
    for number in numbers:
        assert (result(task, number), result(task, 0)) == (number, 0)
    assert result(task, 1) == 1
    assert task.started == [*numbers, 1]


def test_a_visitor_sees_progress_or_the_queue_and_then_the_result(busy):
    assert work.compute(t, busy, "slow", long=True) == Waiting(t("app.working"), 0.5)
    assert work.compute(t, busy, "next", long=True) == Waiting(t("app.queued"), 0.0)
    busy.gate.set()
    assert result(busy, "next", long=True) == "next"
    assert busy.finished == ["slow", "next"]
    assert len(set(busy.threads)) == 1


def test_a_long_run_holds_up_neither_a_short_one_nor_another_kind(busy):
    assert result(busy, "short") == "short"
    assert result(Task(), "other", long=True) == "other"
    assert busy.finished == ["short"]


def test_jobs_that_nobody_waits_for_stop_and_start_again_when_asked_for(busy, monkeypatch):
    work.compute(t, busy, "queued", long=True)
    with monkeypatch.context() as patch:
        patch.setattr(work, "_ABANDONED_AFTER", -1)
        busy.gate.set()
        work._pool(busy, True).submit(int).result(LONG_ENOUGH)  # until the queue is empty
    assert (busy.started, busy.finished) == (["slow"], [])
    assert [result(busy, name, long=True) for name in ("slow", "queued")] == ["slow", "queued"]


def test_a_failure_is_raised_and_not_kept():
    divisors = iter([0, 1])

    def task(progress):
        return 1 / next(divisors)

    with pytest.raises(ZeroDivisionError):
        result(task)
    assert result(task) == 1

from collections import OrderedDict
from contextlib import ExitStack
from threading import Event, get_ident
from unittest.mock import MagicMock, Mock

import pytest

from take5.locales import Translator
from take5.ui import work

t = Translator()


def call(function, progress):
    return function()


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """An empty cache, no page, and a clock that stands still until it is set."""
    now = Mock(return_value=0.0)
    monkeypatch.setattr(work, "monotonic", now)
    monkeypatch.setattr(work, "_jobs", OrderedDict())
    monkeypatch.setattr(work, "st", MagicMock())
    return now


@pytest.fixture
def gate():
    """Keeps the thread for long runs of `call` busy until it is set."""
    event = Event()
    work._find_or_start(call, (event.wait,), long=True)
    yield event
    event.set()


def test_results_are_shared_and_the_least_recently_used_is_dropped():
    task = Mock(side_effect=lambda number, progress: number)
    for number in range(work._KEPT_RESULTS + 1):
        assert (work.compute(t, task, number), work.compute(t, task, 0)) == (number, 0)
    assert (task.call_count, len(work._jobs)) == (work._KEPT_RESULTS + 1, work._KEPT_RESULTS)
    assert (task, (1,)) not in work._jobs


def test_long_runs_queue_on_one_thread_and_let_a_short_one_pass(gate):
    jobs = [work._find_or_start(call, (lambda: get_ident(),), long=True) for _ in range(5)]
    assert work.compute(t, call, lambda: "short") == "short"
    assert work.compute(t, lambda progress: "another kind", long=True) == "another kind"
    assert not any(job.future.done() for job in jobs)
    gate.set()
    assert len({job.future.result() for job in jobs}) == 1


def test_a_waiting_visitor_sees_progress(gate):
    work.st.empty().progress.side_effect = lambda *_: gate.set()
    assert work.compute(t, call, lambda: 1, long=True) == 1
    work.st.empty().progress.assert_any_call(0.0, t("chart.queued"))


def test_a_job_abandoned_in_the_queue_starts_only_when_asked_again(gate, clock):
    task = Mock(return_value=1)
    job = work._find_or_start(call, (task,), long=True)
    clock.return_value = 60.0
    gate.set()
    assert job.future.exception()
    task.assert_not_called()
    assert work.compute(t, call, task, long=True) == 1


def test_a_job_abandoned_halfway_stops_at_its_next_report(clock):
    def task(progress):
        clock.return_value = 60.0
        progress(0.5)

    assert work._find_or_start(task, (), long=False).future.exception()


def test_a_failure_is_raised_and_not_kept():
    task = Mock(side_effect=[ZeroDivisionError, 1])
    with pytest.raises(ZeroDivisionError):
        work.compute(t, task)
    assert not work._jobs
    assert work.compute(t, task) == 1


def test_a_job_pauses_for_taps_in_proportion_to_its_work(monkeypatch):
    monkeypatch.setattr(work, "thread_time", Mock(side_effect=[7.0, 7.5, 7.5]))
    monkeypatch.setattr(work.tuning, "give_way", pause := Mock())
    work.compute(t, lambda progress: progress(0.5))
    pause.assert_called_once_with(2.0)


def test_a_third_visitor_waits_for_the_coach_with_a_notice_but_an_easy_move_does_not():
    notice = work.st.empty().progress
    with ExitStack() as first, work.thinking(t):
        first.enter_context(work.thinking(t))
        notice.side_effect = lambda *_: first.close()
        with work.thinking(t, with_coach=False):
            notice.assert_not_called()
        with work.thinking(t):
            notice.assert_called_once_with(0.0, t("chart.queued"))


def test_a_failure_frees_the_coach():
    work.st.empty().progress.side_effect = AssertionError("had to wait")
    for _ in range(3):
        with pytest.raises(ZeroDivisionError), work.thinking(t):
            raise ZeroDivisionError

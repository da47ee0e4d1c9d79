"""Heavy work: shared between visitors, done in bounded pools, and kept as small results."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from threading import BoundedSemaphore, Lock
from time import monotonic, thread_time
from typing import Any, TypeVar

import streamlit as st

from take5.locales import Translator
from take5.ui import tuning

T = TypeVar("T")

_KEPT_RESULTS = 128
_PATIENCE = 0.25  # seconds between looks at a job
_ABANDONED_AFTER = 3.0
_PAUSE_PER_WORK = 4  # a job keeps a fifth of the time, however many taps come in
_coaches = BoundedSemaphore(2)


@cache
def _pool(task: Callable[..., object], long: bool) -> ThreadPoolExecutor:
    """One thread for each kind of job, so that a slow kind never holds up a quick one."""
    return ThreadPoolExecutor(1, "take5")


class _AbandonedError(Exception):
    """Nobody waits for this job any more."""


@dataclass
class _Job:
    watched_at: float
    future: Future[Any] = field(init=False)
    done: float = 0.0
    paused_at: float | None = None  # on the working thread's own clock

    def report(self, done: float) -> None:
        self.done = done
        if self.paused_at is not None:
            tuning.give_way(_PAUSE_PER_WORK * (thread_time() - self.paused_at))
        self.paused_at = thread_time()
        if monotonic() - self.watched_at > _ABANDONED_AFTER:
            raise _AbandonedError

    def run(self, task: Callable[..., T], args: tuple[Hashable, ...]) -> T:
        try:
            self.report(0.0)  # its visitor may have left while it was queued
            return task(*args, progress=self.report)
        except Exception:
            # A traceback holds the task's samples, so a failure must not stay in the cache.
            with _lock:
                if _jobs.get((task, args)) is self:
                    del _jobs[task, args]
            raise


_jobs: OrderedDict[Hashable, _Job] = OrderedDict()
_lock = Lock()


def _find_or_start(task: Callable[..., T], args: tuple[Hashable, ...], long: bool) -> _Job:
    with _lock:
        job = _jobs.pop((task, args), None)
        if job is None:
            job = _Job(watched_at=monotonic())
            job.future = _pool(task, long).submit(job.run, task, args)
        else:
            job.watched_at = monotonic()
        _jobs[task, args] = job
        if len(_jobs) > _KEPT_RESULTS:
            _jobs.popitem(last=False)
        return job


def compute(t: Translator, task: Callable[..., T], *args: Hashable, long: bool = False) -> T:
    """`task(*args, progress=...)`, with a progress bar if it takes a while. Results are shared."""
    notice = st.empty()
    while True:
        job = _find_or_start(task, args, long)
        while not job.future.done():
            job.watched_at = monotonic()
            if wait([job.future], _PATIENCE).not_done:
                state = "working" if job.done else "starting" if job.future.running() else "queued"
                notice.progress(job.done, t(f"chart.{state}"))
        if not isinstance(job.future.exception(), _AbandonedError):
            notice.empty()
            result: T = job.future.result()
            return result


@contextmanager
def thinking(t: Translator, *, with_coach: bool = True) -> Iterator[None]:
    """For one visitor's own move or advice. Only a few use the coach at once; the rest wait."""
    notice = st.empty()
    while with_coach and not _coaches.acquire(timeout=_PATIENCE):
        notice.progress(0.0, t("chart.queued"))
    try:
        with notice.container(), st.spinner(t("chart.starting")):
            yield
    finally:
        if with_coach:
            _coaches.release()

"""Heavy work: shared between visitors, done in bounded pools, and kept as small results."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from threading import Lock
from time import monotonic
from typing import Any, TypeVar

import streamlit as st

from take5.locales import Translator
from take5.ui import tuning

T = TypeVar("T")

_KEPT_RESULTS = 128
_PATIENCE = 0.25  # seconds between looks at a job
_ABANDONED_AFTER = 3.0
# Long runs queue among themselves, so that they never hold up a short one.
_POOLS = {
    long: ThreadPoolExecutor(1, "take5", tuning.lower_thread_priority) for long in (True, False)
}


class _AbandonedError(Exception):
    """Nobody waits for this job any more."""


@dataclass
class _Job:
    future: Future[Any] = field(init=False)
    done: float = 0.0
    watched_at: float = field(default_factory=monotonic)

    def report(self, done: float) -> None:
        self.done = done
        tuning.give_way()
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
            job = _Job()
            job.future = _POOLS[long].submit(job.run, task, args)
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

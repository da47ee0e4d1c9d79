"""Heavy work: shared between visitors, done in bounded pools, and kept as small results."""

import os
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from functools import cache
from threading import Lock
from time import monotonic
from typing import Any, TypeVar

from take5.locales import Translator
from take5.ui.frame.blocks import Waiting

T = TypeVar("T")

_KEPT_RESULTS = 108  # of about 35 kB each
_PATIENCE = 0.4  # seconds that a reply waits for a job before it shows a progress bar
_ABANDONED_AFTER = 5.0  # seconds in which nobody has asked for the result


def _give_way(long: bool) -> None:
    """To the threads that answer taps. Only on Linux has a thread a priority of its own."""
    if sys.platform == "linux":
        os.nice(19 if long else 5)


@cache
def _pool(task: Callable[..., object], long: bool) -> ThreadPoolExecutor:
    """One thread for each kind of job, so that a slow kind never holds up a quick one."""
    return ThreadPoolExecutor(1, "take5", _give_way, (long,))


class _AbandonedError(Exception):
    """Nobody waits for this job any more."""


@dataclass
class _Job:
    watched_at: float
    future: Future[Any] = field(init=False)
    done: float = 0.0

    def report(self, done: float) -> None:
        self.done = done
        if monotonic() - self.watched_at > _ABANDONED_AFTER:
            raise _AbandonedError

    def run(self, task: Callable[..., T], args: tuple[Hashable, ...]) -> T:
        try:
            self.report(0.0)  # its visitor may have left while it was queued
            return task(*args, progress=self.report)
        except _AbandonedError:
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


def compute(
    t: Translator, task: Callable[..., T], *args: Hashable, long: bool = False
) -> T | Waiting:
    """`task(*args, progress=...)`, or a block to show while it runs. Visitors share results."""
    job = _find_or_start(task, args, long)
    if wait([job.future], _PATIENCE).not_done or isinstance(
        job.future.exception(), _AbandonedError
    ):
        state = "working" if job.done else "starting" if job.future.running() else "queued"
        return Waiting(t(f"app.{state}"), job.done)
    if job.future.exception():
        with _lock:  # a traceback holds the task's samples, and the next try may succeed
            _jobs.pop((task, args), None)
    result: T = job.future.result()
    return result

"""Requests that arrive while the model is busy are run together, which takes a fraction of the time."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from queue import SimpleQueue
from typing import Generic, TypeVar

Item = TypeVar("Item")
Output = TypeVar("Output")

_MOST_REQUESTS = 32


class Batcher(Generic[Item, Output]):
    def __init__(self, work: Callable[[Sequence[Item]], list[Output]], worker: Executor) -> None:
        """`worker` has one thread."""
        self._work, self._worker, self._scheduled = work, worker, False
        self._waiting: SimpleQueue[tuple[Sequence[Item], Future[list[Output]]]] = SimpleQueue()

    async def __call__(self, items: Sequence[Item]) -> list[Output]:
        future: Future[list[Output]] = Future()
        self._waiting.put((items, future))
        self._schedule()
        return await asyncio.wrap_future(future)

    def _schedule(self) -> None:
        """One drain serves many requests, so one for each would pile up in the worker's queue under steady load."""
        if not self._scheduled and not self._waiting.empty():
            self._scheduled = True
            self._worker.submit(self._drain)

    def _drain(self) -> None:
        jobs = [self._waiting.get() for _ in range(min(self._waiting.qsize(), _MOST_REQUESTS))]
        self._scheduled = False
        self._schedule()
        if jobs := [job for job in jobs if job[1].set_running_or_notify_cancel()]:
            self._run(jobs)

    def _run(self, jobs: list[tuple[Sequence[Item], Future[list[Output]]]]) -> None:
        try:
            outputs = iter(self._work([item for items, _ in jobs for item in items]))
        except Exception as error:
            if len(jobs) == 1:
                jobs[0][1].set_exception(error)
            else:  # only the request that caused it should fail
                for job in jobs:
                    self._run([job])
            return
        for items, future in jobs:
            future.set_result([next(outputs) for _ in items])

"""How requests share the processor, so that a long one cannot hold up a short one."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")
Output = TypeVar("Output")

TURN_SECONDS = 0.02
_MOST_THREADS = 16


class Turns:
    """Jobs run one at a time, in the order in which they came, since threads that compete for Python are slower.

    A job that outlasts its turn goes on in the background, and the next one starts beside it.
    """

    def __init__(self) -> None:
        self.lock, self._threads = asyncio.Lock(), ThreadPoolExecutor(_MOST_THREADS)

    async def run(self, work: Callable[..., Output], *arguments: Any) -> Output:
        async with self.lock:
            job = await self.start(work, *arguments)
        return await job

    async def start(self, work: Callable[..., Output], *arguments: Any) -> asyncio.Future[Output]:
        """Starts a job while `lock` is held, and returns once it is done or its turn is over."""
        job = asyncio.wrap_future(self._threads.submit(work, *arguments))
        await asyncio.wait([job], timeout=TURN_SECONDS)
        return job

    async def map(self, work: Callable[[Item], Output], items: Sequence[Item]) -> list[Output]:
        """The items that one turn has no time for go to the back of the queue."""

        def for_a_turn(rest: Sequence[Item]) -> list[Output]:
            deadline, done = time.monotonic() + TURN_SECONDS / 2, []
            for item in rest:
                done.append(work(item))
                if time.monotonic() > deadline:
                    break
            return done

        outputs: list[Output] = []
        while len(outputs) < len(items):
            outputs += await self.run(for_a_turn, items[len(outputs) :])
        return outputs


class Batcher(Generic[Item, Output]):
    """Items that wait for a turn at the same time are worked on together, which takes a model far less time."""

    def __init__(self, work: Callable[[Sequence[Item]], list[Output]], turns: Turns) -> None:
        self._work, self._turns = work, turns
        self._open: tuple[list[Item], asyncio.Task[list[Output]]] | None = None
        """The batch that still waits for its turn, and the task that gives its outputs."""

    async def __call__(self, item: Item) -> Output:
        if self._open is None:
            self._open = [], asyncio.create_task(self._run())
        items, outputs = self._open
        place = len(items)
        items.append(item)
        try:
            return (await asyncio.shield(outputs))[place]
        except Exception:  # Only the item that caused the crash should fail, so each is tried alone.
            return (await self._turns.run(self._work, [item]))[0]

    async def _run(self) -> list[Output]:
        async with self._turns.lock:
            assert self._open
            (items, _), self._open = self._open, None
            job = await self._turns.start(self._work, items)
        return await job

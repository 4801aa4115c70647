import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from market_nlg.app.batching import Batcher


def run(*requests):
    """The replies to requests that arrive while the worker is busy, and the batches that it is given."""
    batches, free = [], Event()

    def invert(numbers):
        batches.append(numbers)
        return [1 / number for number in numbers]

    async def send(batcher):
        replies = asyncio.gather(*map(batcher, requests), return_exceptions=True)
        await asyncio.sleep(0)
        free.set()
        return await replies

    with ThreadPoolExecutor(1) as worker:
        worker.submit(free.wait, 60)
        return asyncio.run(send(Batcher(invert, worker))), batches


def test_waiting_requests_run_as_one_batch():
    assert run([1, 2], [], [4]) == ([[1, 0.5], [], [0.25]], [[1, 2, 4]])


def test_a_crash_fails_only_the_request_that_caused_it():
    (first, crashed, last), _ = run([1], [0], [4])
    assert (first, type(crashed), last) == ([1], ZeroDivisionError, [0.25])


def test_requests_that_wait_together_queue_one_piece_of_work():
    class Held:
        def __init__(self):
            self.queued = []

        def submit(self, work):
            self.queued.append(work)

    async def run():
        worker = Held()
        batcher = Batcher(list, worker)
        replies = asyncio.gather(*(batcher([number]) for number in range(40)))
        await asyncio.sleep(0)
        while worker.queued:
            assert len(worker.queued) == 1
            worker.queued.pop()()
        return await replies

    assert asyncio.run(run()) == [[number] for number in range(40)]

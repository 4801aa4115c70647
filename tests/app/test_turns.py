import asyncio
from threading import Event

from market_nlg.app import turns
from market_nlg.app.turns import Batcher, Turns


def inverted(*numbers):
    """The replies to requests that arrive together, and the batches in which they were worked on."""
    batches = []

    def invert(batch):
        batches.append(batch)
        return [1 / number for number in batch]

    async def send():
        return await asyncio.gather(*map(Batcher(invert, Turns()), numbers), return_exceptions=True)

    return asyncio.run(send()), batches


def test_waiting_requests_run_as_one_batch():
    assert inverted(1, 2, 4) == ([1, 0.5, 0.25], [[1, 2, 4]])


def test_a_crash_fails_only_the_request_that_caused_it():
    (first, crashed, last), _ = inverted(1, 0, 4)
    assert (first, type(crashed), last) == (1, ZeroDivisionError, 0.25)


def test_a_short_job_does_not_wait_for_the_end_of_a_long_one():
    async def send(queue, short_is_done):
        return await asyncio.gather(queue.run(short_is_done.wait, 60), queue.run(short_is_done.set))

    assert asyncio.run(send(Turns(), Event())) == [True, None]


def test_a_short_job_goes_between_the_items_of_a_batch(monkeypatch):
    class Clock:
        """Each item seems to take a minute, which is all that a batch may use of its turn."""

        def monotonic(self):
            return 61 * len(order)

    async def send(queue):
        await asyncio.gather(queue.map(order.append, [1, 2, 3]), queue.run(order.append, "short"))

    order = []
    monkeypatch.setattr(turns, "TURN_SECONDS", 120)
    monkeypatch.setattr(turns, "time", Clock())
    asyncio.run(send(Turns()))
    assert order == [1, "short", 2, 3]

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from market_nlg.app import schema
from market_nlg.app.service import Service, write_comments


def test_jobs_that_overlap_give_what_they_give_alone(sample):
    """A long job goes on beside later ones, with which it shares writers, lexicons and prices."""
    prices = [schema.File(name=file.name, text=file.read_text()) for file in sample.glob("[A-Zs]*.csv")]

    def jobs(service):
        def comment(request):
            return write_comments([service.read_comment(request)])

        for day in range(10, 15):
            for symbol, name in (("ACME", "Acme"), ("KITE", "Kite 50")):
                about = {"prices": prices, "symbol": symbol, "at": f"2024-06-{day}"}
                text = f"{name} rose {day / 10}% this week, above its {day}-day average. RSI is 50. " * 5
                yield partial(comment, schema.CommentRequest(**about))
                yield partial(comment, schema.CommentRequest(**about, language="ja"))
                yield partial(service.ask, schema.AskRequest(**about, question=f"I paid {day}0. Should I hold?"))
                yield partial(service.correct, schema.CorrectRequest(**about, text=text))
                yield partial(service.report, schema.ReportRequest(**about))

    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.00005)
    try:
        with ThreadPoolExecutor(8) as pool:
            together = list(pool.map(lambda job: job(), jobs(Service())))
    finally:
        sys.setswitchinterval(usual)
    assert together == [job() for job in jobs(Service())]

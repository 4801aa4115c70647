"""Whether an event that an item awaits has since come. Once it has, nothing is "ahead of" it."""

from collections.abc import Iterable

from market_nlg.news.events import Event, matches, wording, words_of


def is_awaited(event: Event) -> bool:
    return event.timing == "ahead" or event.phrase.startswith("focus on ")


def is_reported(awaited: Event, reports: Iterable[tuple[Event, str]], later: Iterable[str]) -> bool:
    """Whether the feed has told of the event.

    Args:
        awaited: What an item says is to come.
        reports: The day's figures, decisions and results, each with its item. A wire repeats stale items, so a report
            counts even if it came before the item that awaits it.
        later: The items since. One that speaks of the event without looking ahead is taken for a report of it, even
            if no frame reads it, since a wrong "ahead of" is worse than none.
    """
    words = awaited.words - set(wording()["awaited_words"])
    longest = max(words, key=len, default="")  # Most items fail the quick test for this one.
    meeting = set(wording()["also"]["policy"])
    is_jobs_report = matches("jobs_report", awaited.phrase)

    def speaks_of_it(text: str) -> bool:
        if is_jobs_report:
            return matches("jobs_report", text)
        return len(words) > 1 and longest in text.lower() and words <= words_of(text)

    def is_whose(event: Event) -> bool:
        return words_of(event.name) <= words | {"us"}

    def is_its_report(event: Event, text: str) -> bool:
        is_decision = event.kind == "policy" and matches("decision", event.phrase)
        if is_decision and words - words_of(event.name) <= meeting and is_whose(event):
            return True
        return speaks_of_it(text) and is_whose(event)

    if any(is_its_report(event, text) for event, text in reports):
        return True
    return any(speaks_of_it(text) and not _looks_ahead(text) for text in later)


def _looks_ahead(text: str) -> bool:
    text = text.replace("May ", "")  # The month supposes nothing.
    return any(matches(name, text) for name in ("unsure", "to_come", "waiting"))

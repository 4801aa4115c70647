"""A newsroom's corpus: its own verbs and style, on an index that follows a source unknown to any bundled model."""

import numpy as np
import pandas as pd

SYMBOLS = "symbol,name,kind,calendar,currency\nMOSS,Moss 30,index,XLON,GBP\nFERN,Fern Index,index,XTKS,JPY\n"


def write_corpus(folder, up="Perks Up", down="Buckles"):
    """Returns Moss's closes."""
    import exchange_calendars

    (folder / "prices").mkdir(parents=True)
    (folder / "prices" / "symbols.csv").write_text(SYMBOLS)
    london, tokyo = (exchange_calendars.get_calendar(code).sessions for code in ("XLON", "XTKS"))
    dates = pd.bdate_range("2022-01-04", "2024-06-28", name="date")
    chance = np.random.default_rng(0)
    lead = chance.normal(0, 0.01, len(dates))
    fern = pd.Series(20_000 * np.cumprod(1 + lead), dates, name="close").round(2)[dates.isin(tokyo)]
    steps = 0.7 * lead + chance.normal(0, 0.005, len(dates))
    moss = pd.Series(5_000 * np.cumprod(1 + steps), dates, name="close").round(2)[dates.isin(london)]
    fern.to_csv(folder / "prices" / "FERN.csv")
    moss.to_csv(folder / "prices" / "MOSS.csv")

    rows, led = [], fern.pct_change()
    for day, change in moss.pct_change()[30:].items():
        text = f"Moss 30 {up if change > 0 else down} {abs(change):.2%}"
        if led.get(day, 0) * change > 0 and abs(led[day]) > 0.005:
            text += f" as Fern Index {'Gains' if change > 0 else 'Declines'}"
        rows.append((f"{day:%Y-%m-%d} 17:00", "MOSS", text))
    pd.DataFrame(rows, columns=["time", "symbol", "text"]).to_csv(folder / "comments.csv", index=False)
    return moss

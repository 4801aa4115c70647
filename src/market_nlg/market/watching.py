"""Prices that follow their files, for a program that runs for long."""

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Lock

from market_nlg.market.files.folders import files_of
from market_nlg.market.market import Market


class WatchedPrices:
    """Calling it gives the prices. They are read again only if one of the files or folders has changed."""

    def __init__(self, read: Callable[[], Market], paths: Sequence[Path]) -> None:
        self._read, self._paths, self._lock = read, paths, Lock()
        self._stamps, self._market = self._current_stamps(), read()

    def __call__(self) -> Market:
        with self._lock:
            if (stamps := self._current_stamps()) != self._stamps:
                self._stamps, self._market = stamps, self._read()
            return self._market

    def _current_stamps(self) -> list[tuple[Path, int, int]]:
        """They are taken before a read, so that a change during it is seen at the next call."""
        files = []
        for path in self._paths:
            files += files_of(path) if path.is_dir() else [path, path.with_name("symbols.csv")]
        stats = ((file, file.stat()) for file in files if file.exists())
        return [(file, stat.st_mtime_ns, stat.st_size) for file, stat in stats]

"""Progress for `check` and `scan`, which work through many files."""

from __future__ import annotations

import sys
import time
from collections.abc import Generator, Iterator
from typing import Generic, Self, TypeVar

from mapksy._core.text import counted
from mapksy.cli.output import is_terminal

T = TypeVar("T")


class Batch(Generic[T]):
    """Counts the results as they arrive, and shows the count on standard error if that is a terminal.

    Leaving the `with` block stops the work. `prints` says whether the results go to standard output.
    """

    def __init__(self, results: Generator[T, None, None], prints: bool = True) -> None:
        self.count, self._results = 0, results
        self._is_on, self._shares_screen = is_terminal(sys.stderr), prints and sys.stdout.isatty()
        self._shown = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._results.close()
        self._show("")

    def __iter__(self) -> Iterator[T]:
        start, due = time.monotonic(), 0.0
        for result in self._results:
            self.count += 1
            if self._shares_screen:
                self._show("")
            yield result
            spent = time.monotonic() - start
            if self._is_on and (not self._shown or spent >= due):
                self._show(f"{counted(self.count, 'file')} in {spent:.0f} s")
                due = spent + 0.1

    def _show(self, text: str) -> None:
        if text != self._shown:
            print(f"\r{'':{len(self._shown)}}\r{text}", end="", file=sys.stderr, flush=True)
            self._shown = text

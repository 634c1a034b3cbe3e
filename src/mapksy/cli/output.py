"""Printing text that came from a file, and reporting failures."""

from __future__ import annotations

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TextIO

from mapksy._errors import MapError, explain

_CONTROLS = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


class OutputError(Exception):
    """Standard output cannot be written. It is no `OSError`, so that the file being read is not blamed."""

    def __init__(self, error: OSError) -> None:
        super().__init__(explain(error))
        self.is_closed_pipe = error.errno in (errno.EPIPE, errno.EINVAL)  # The second is what Windows gives.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes again at exit.


class StandardOutput(io.TextIOWrapper):
    def write(self, text: str) -> int:
        try:
            return super().write(text)
        except OSError as error:
            raise OutputError(error) from None

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            raise OutputError(error) from None


def printable(text: object) -> str:
    """One line that cannot drive a terminal: control characters are written as escapes."""
    line = str(text)
    return line if line.isprintable() else line.translate(_escapes())


@cache
def _escapes() -> dict[int, str]:
    """A table is quick even for a text that is all control characters."""
    return {code: ascii(chr(code))[1:-1] for first, last in _CONTROLS for code in range(first, last + 1)}


def say(message: object) -> None:
    """A message for people, on standard error."""
    sys.stdout.flush()
    print(f"mapksy: {printable(message)}", file=sys.stderr)


@contextmanager
def reporting(path: os.PathLike[str]) -> Iterator[None]:
    """Turns a bad or missing file into a one-line message and exit status 1."""
    try:
        yield
    except MemoryError:
        say(f"{path}: there is not enough memory for it; --limits uploads refuses such files early")
        raise SystemExit(1) from None
    except (MapError, OSError) as error:
        cause = (
            "it exists; use --force to replace it" if isinstance(error, FileExistsError) else explain(error)
        )
        say(f"{getattr(error, 'filename', None) or path}: {cause}")
        raise SystemExit(1) from None


def painted(text: str, color: str) -> str:
    """In colour if standard output is a terminal that may have it."""
    from termcolor import colored

    return colored(text, color)


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"

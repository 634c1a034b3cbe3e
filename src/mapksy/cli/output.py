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

import click

from mapksy._errors import LimitError, MapError, explain

_CONTROLS = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


class OutputError(Exception):
    """Standard output cannot be written. This is not an `OSError`, which would be blamed on the input file."""

    def __init__(self, error: OSError) -> None:
        super().__init__(explain(error))
        self.is_closed_pipe = error.errno in (errno.EPIPE, errno.EINVAL)  # The second is what Windows gives.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes again at exit.


class _StandardOutput(io.TextIOWrapper):
    """Raises `OutputError` instead of `OSError`."""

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


def prepare_streams() -> None:
    """Makes printing safe, whatever the console's encoding and even if a stream was closed, as with `>&-`."""
    if sys.stdout is None:  # Writing to a read-only descriptor fails just as writing to a closed one does.
        unwritable = os.fdopen(os.open(os.devnull, os.O_RDONLY), "wb")
        sys.stdout = _StandardOutput(unwritable, "utf-8", "backslashreplace")
    elif isinstance(old := sys.stdout, io.TextIOWrapper):
        sys.stdout = _StandardOutput(
            old.buffer, old.encoding, "backslashreplace", None, old.line_buffering, old.write_through
        )
    if sys.stderr is None:  # Otherwise `print` would send the messages to standard output.
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w", errors="backslashreplace")


def printable(text: object) -> str:
    """The text on one line, with control characters escaped so that a file cannot control the terminal."""
    line = str(text)
    return line if line.isprintable() else line.translate(_escapes())


@cache
def _escapes() -> dict[int, str]:
    """The table for `str.translate`, which stays fast even if a text has only control characters."""
    return {code: ascii(chr(code))[1:-1] for first, last in _CONTROLS for code in range(first, last + 1)}


def say(message: object) -> None:
    """Prints a message on standard error."""
    sys.stdout.flush()
    print(f"mapksy: {printable(message)}", file=sys.stderr)


def with_advice(error: MapError | OSError) -> str:
    """The reason for a failure, and what to do about it on the command line."""
    if isinstance(error, FileExistsError):
        return "it exists; use --force to replace it"
    if isinstance(error, IsADirectoryError):
        return "this is a folder; name a file instead (only `check` and `scan` search folders)"
    if isinstance(error, LimitError):
        return f"{error}; if you trust the file, raise the limit with --limit {error.limit}=N"
    return explain(error)


@contextmanager
def reporting(path: str | os.PathLike[str]) -> Iterator[None]:
    """Turns a bad or missing file into a one-line message and exit status 1."""
    try:
        yield
    except MemoryError:
        say(f"{path}: there is not enough memory for it; --limits uploads refuses such files early")
        raise SystemExit(1) from None
    except (MapError, OSError) as error:
        say(f"{getattr(error, 'filename', None) or path}: {with_advice(error)}")
        raise SystemExit(1) from None


def painted(text: str, color: str) -> str:
    """The text in colour, if standard output is a terminal and `NO_COLOR` is not set."""
    return click.style(text, color) if is_terminal(sys.stdout) and not os.environ.get("NO_COLOR") else text


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"

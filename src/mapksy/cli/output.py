"""Printing text that came from a file, and reporting failures."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from mapksy._core.errors import MapError

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: object) -> str:
    """One line that cannot drive a terminal: control characters are written as escapes."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], str(text))


def say(message: object) -> None:
    """A message for people, on standard error."""
    sys.stdout.flush()
    print(f"mapksy: {printable(message)}", file=sys.stderr)


def explain(error: MapError | OSError) -> str:
    return (error.strerror or str(error)) if isinstance(error, OSError) else str(error)


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    """Turns a bad or missing file into a one-line message and exit status 1."""
    try:
        yield
    except BrokenPipeError:
        raise
    except (MapError, OSError) as error:
        say(f"{getattr(error, 'filename', None) or path}: {explain(error)}")
        raise typer.Exit(1) from None

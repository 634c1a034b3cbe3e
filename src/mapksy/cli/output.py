"""Printing text that came from a file, and reporting failures."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from mapksy._errors import MapError, explain

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: object) -> str:
    """One line that cannot drive a terminal: control characters are written as escapes."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], str(text))


def say(message: object) -> None:
    """A message for people, on standard error."""
    sys.stdout.flush()
    print(f"mapksy: {printable(message)}", file=sys.stderr)


@contextmanager
def reporting(path: os.PathLike[str]) -> Iterator[None]:
    """Turns a bad or missing file into a one-line message and exit status 1."""
    try:
        yield
    except BrokenPipeError:
        raise
    except (MapError, OSError) as error:
        cause = (
            "it exists; use --force to replace it" if isinstance(error, FileExistsError) else explain(error)
        )
        say(f"{getattr(error, 'filename', None) or path}: {cause}")
        raise SystemExit(1) from None


def painted(text: str, color: str) -> str:
    """In colour if standard output is a terminal that may have it."""
    import typer

    is_wanted = is_terminal(sys.stdout) and not os.environ.get("NO_COLOR")
    knows_codes = os.name != "nt" or "WT_SESSION" in os.environ
    return typer.style(text, fg=color) if is_wanted and knows_codes else text


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"

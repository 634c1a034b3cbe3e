"""The `mapksy` command."""

from __future__ import annotations

import io
import os
import sys

__all__ = ["main"]


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            _run(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except BrokenPipeError:  # The reader has what it wanted. Keep Python from flushing again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _run(arguments: list[str]) -> None:
    files = [argument for argument in arguments[1:] if argument != "--json"]
    is_plain_info = arguments[:1] == ["info"] and files and not any(name.startswith("-") for name in files)
    # Importing Typer takes longer than the rest of `info`. On Windows it is Typer that expands wildcards.
    if is_plain_info and os.name != "nt":
        from mapksy.cli.summaries import print_summaries

        sys.exit(print_summaries(files, as_json="--json" in arguments))
    from mapksy.cli.app import app

    app(prog_name="mapksy")

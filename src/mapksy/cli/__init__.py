"""The `mapksy` command."""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys

from mapksy.cli.output import OutputError, StandardOutput, say

__all__ = ["main"]


def main() -> None:
    out = sys.stdout
    if isinstance(out, io.TextIOWrapper):
        sys.stdout = StandardOutput(
            out.buffer, out.encoding, "backslashreplace", None, out.line_buffering, out.write_through
        )
    try:
        try:
            _run(_expanded(sys.argv[1:]) if os.name == "nt" else sys.argv[1:])
        finally:
            sys.stdout.flush()
    except OutputError as error:
        if not error.is_closed_pipe:  # Then the reader has what it wanted.
            say(f"standard output: {error}")
        sys.exit(1)


def _expanded(arguments: list[str]) -> list[str]:
    """Windows leaves wildcards to the program. They are * and ?, which no name there can hold, and a leading ~."""
    import glob

    expanded = []
    for argument in arguments:
        if not os.path.lexists(argument):
            argument = os.path.expanduser(argument) if argument[:2] in ("~", "~/", "~\\") else argument
            pattern = argument.replace("[", "[[]")
            expanded += sorted(glob.glob(pattern, recursive=True)) or [argument]
        else:
            expanded.append(argument)
    return expanded


def _run(arguments: list[str]) -> None:
    files = [argument for argument in arguments[1:] if argument != "--json"]
    if arguments[:1] == ["info"] and files and not any(name.startswith("-") for name in files):
        # Importing Typer takes longer than the rest of `info`, and collecting what was imported a fifth as long.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
        from mapksy.cli.summaries import print_summaries

        sys.exit(print_summaries(files, as_json="--json" in arguments))
    from mapksy.cli.app import run

    run(arguments)

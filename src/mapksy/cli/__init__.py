"""The `mapksy` command. `app.py` lists the commands, and each command has a module with its name."""

from __future__ import annotations

import atexit
import gc
import glob
import os
import sys

from mapksy.cli.app import run
from mapksy.cli.output import OutputError, prepare_streams, say

__all__ = ["main"]

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    """Runs the command that `sys.argv` names, and exits with its status."""
    # Imports create many objects and no garbage. Searching them for cycles, during the imports and again
    # at exit, would take a sixth of a short command's time. `workers.results` collects between files.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    prepare_streams()
    try:
        try:
            run(_expand_wildcards(sys.argv[1:]) if os.name == "nt" else sys.argv[1:])
        finally:
            sys.stdout.flush()
    except OutputError as error:
        if not error.is_closed_pipe:  # A reader such as `head` closes the pipe on purpose.
            say(f"standard output: {error}")
        sys.exit(1)


def _expand_wildcards(arguments: list[str]) -> list[str]:
    """Expands *, ? and a leading ~, which Windows shells leave to the program.

    Click's own expansion would also treat $, % and [ as special, and map names often contain them.
    """
    expanded = []
    for argument in arguments:
        if not os.path.lexists(argument):
            argument = os.path.expanduser(argument) if argument[:2] in ("~", "~/", "~\\") else argument
            pattern = argument.replace("[", "[[]")
            expanded += sorted(glob.glob(pattern, recursive=True)) or [argument]
        else:
            expanded.append(argument)
    return expanded

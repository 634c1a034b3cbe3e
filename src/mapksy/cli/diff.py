"""The `diff` command, which also serves as a diff driver for git."""

from __future__ import annotations

import os
import sys
from pathlib import Path

import click

import mapksy
from mapksy._apps.diff import Change, outline_of
from mapksy._apps.json_text import to_json
from mapksy._core.formats import BY_NAME
from mapksy._core.sources import read_all
from mapksy._errors import LimitError, MapError, explain
from mapksy._limits import Limits
from mapksy._loading import load
from mapksy._work import Work
from mapksy.cli.options import limits_options
from mapksy.cli.output import OutputError, painted, printable, reporting, say, with_advice

_COLORS = {"added": "green", "removed": "red", "changed": "yellow"}
_GIT_COUNTS = (7, 9)
"""Git passes the path, then file, hash and mode for each side, and for a rename the new path and a message."""
_NO_FILE = "/dev/null"


@click.command()
@click.argument("files", metavar="OLD NEW", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--json", is_flag=True, help="Print one line of JSON for each change.")
@limits_options
def diff(files: tuple[str, ...], json: bool, limits: Limits) -> None:
    """List what changed between two maps of the same game.

    A line starts with + for an addition, - for a removal and ~ for a change. The exit status is 1 if the files
    differ. When git runs this command as a diff driver, the exit status is always 0.

    For two replays or ghosts of one map, the first lines give the split times and their differences.

    Example: mapksy diff old.Map.Gbx new.Map.Gbx

    Example: git config diff.mapksy.command "mapksy diff --"
    """
    if len(files) in _GIT_COUNTS and (files[3] == "." or files[3].isdigit()):
        _print_for_git(files, limits)
    elif len(files) == 1 and "GIT_DIFF_PATH_COUNTER" in os.environ:
        print(f"* Unmerged path {printable(files[0])}")
    elif len(files) != 2:
        raise click.UsageError(f"name 2 files, the old one and the new one, not {len(files)}")
    else:
        changes = _compare(Path(files[0]), Path(files[1]), limits)
        for change in changes:
            print(to_json(change._asdict()) if json else _line(change))
        sys.exit(int(bool(changes)))


def _compare(old: Path, new: Path, limits: Limits) -> list[Change]:
    contents = []
    for path in (old, new):
        with reporting(path):
            contents.append(read_all(path, limits))
    try:
        return mapksy.diff(*contents, limits=limits)
    except MapError as error:
        if isinstance(error, LimitError) and error.limit == "max_work":  # Both files count towards it.
            say(f"{old} and {new}: {with_advice(error)}")
            sys.exit(1)
        with reporting(old), Work(limits):  # Find out which of the two files caused the error.
            outline_of(load(contents[0], limits=limits))
        with reporting(new):
            raise


def _line(change: Change) -> str:
    return painted(printable(change), _COLORS[change.kind])


def _print_for_git(arguments: tuple[str, ...], limits: Limits) -> None:
    """Git stops at any exit status but 0, so an unreadable file is reported as a line of the diff."""
    name, old, _, old_mode, new, _, new_mode, *rename = arguments
    lines = [printable(f"diff a/{name} b/{rename[0] if rename else name}")]
    try:
        if _NO_FILE in (old, new):
            sign, file = ("+", new) if old == _NO_FILE else ("-", old)
            lines.append(
                f"{sign} {BY_NAME[load(file, limits=limits).format].title} of {os.path.getsize(file):,} bytes"
            )
        else:
            lines += [f"~ file mode: {old_mode} -> {new_mode}"] if old_mode != new_mode else []
            lines += map(_line, mapksy.diff(old, new, limits=limits))
    except (MapError, OSError) as error:
        lines.append(printable(f"! a side cannot be read: {explain(error)}"))
    try:
        print(*lines, sep="\n", flush=True)
    except OutputError as error:  # If the user closed the pager, git must not report a failed driver.
        if not error.is_closed_pipe:
            raise

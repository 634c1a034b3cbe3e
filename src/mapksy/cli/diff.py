"""`diff`, which is also git's diff driver."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mapksy._apps.diff import outline_of
from mapksy._core.formats import BY_NAME
from mapksy._core.sources import read_all
from mapksy._errors import LimitError, MapError, explain
from mapksy._limits import Limits, Work
from mapksy._loading import load
from mapksy.cli.output import OutputError, painted, printable, reporting, say

if TYPE_CHECKING:
    from mapksy import Change

_COLORS = {"added": "green", "removed": "red", "changed": "yellow"}
_GIT_COUNTS = (7, 9)
"""Git passes the path, then file, hash and mode for each side, and for a rename the new path and a message."""
_NO_FILE = "/dev/null"


def diff(
    files: Annotated[list[str], typer.Argument(metavar="OLD NEW", help="Two maps of the same game.")],
    json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object per change, each on a line.")
    ] = False,
    *,
    limits: Limits,
) -> None:
    """List what changed between two maps.

    Lines start with + for added, - for removed and ~ for changed. The exit status is 1 if there are any.
    Given the arguments that git passes to a diff driver, it is 0.

    Example: mapksy diff old.Map.Gbx new.Map.Gbx

    Example: git config diff.mapksy.command "mapksy diff --"
    """
    from mapksy._apps.json_text import to_json

    if len(files) in _GIT_COUNTS and (files[3] == "." or files[3].isdigit()):
        _drive(files, limits)
    elif len(files) == 1 and "GIT_DIFF_PATH_COUNTER" in os.environ:
        print(f"* Unmerged path {printable(files[0])}")
    elif len(files) != 2:
        raise typer.BadParameter(f"expected 2 files, not {len(files)}", param_hint="OLD NEW")
    else:
        changes = _compare(Path(files[0]), Path(files[1]), limits)
        for change in changes:
            print(to_json(change._asdict()) if json else _line(change))
        raise typer.Exit(int(bool(changes)))


def _compare(old: Path, new: Path, limits: Limits) -> list[Change]:
    from mapksy import diff

    contents = []
    for path in (old, new):
        with reporting(path):
            contents.append(read_all(path, limits))
    try:
        return diff(*contents, limits=limits)
    except MapError as error:
        if isinstance(error, LimitError) and error.limit == "max_work":  # Both files count towards it.
            say(f"{old} and {new}: {error}")
            raise typer.Exit(1) from None
        with reporting(old), Work(limits):  # An error does not say which file it is about.
            outline_of(load(contents[0], limits=limits))
        with reporting(new):
            raise


def _line(change: Change) -> str:
    return painted(printable(change), _COLORS[change.kind])


def _drive(arguments: list[str], limits: Limits) -> None:
    """Git gives up at any status but 0, so a file that cannot be read is a line of the diff."""
    from mapksy import diff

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
            lines += map(_line, diff(old, new, limits=limits))
    except (MapError, OSError) as error:
        lines.append(printable(f"! a side cannot be read: {explain(error)}"))
    try:
        print(*lines, sep="\n", flush=True)
    except OutputError as error:  # A closed pager is no reason for git to report a dead driver.
        if not error.is_closed_pipe:
            raise

"""Lists the maps in folders. A format may have a module here, with either of these functions:

- `read_summary(file, limits) -> dict | None`, if a row can be made from the header alone;
- `text_is_longer(data, size) -> bool`, if it is a text format that can be compressed.
"""

from __future__ import annotations

from collections.abc import Generator
from functools import partial
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple

from mapksy._apps.folders import Candidate, Paths, candidates, identify
from mapksy._apps.per_format import module_for
from mapksy._apps.workers import results
from mapksy._core.formats import Format
from mapksy._errors import MapError, Severity, explain
from mapksy._limits import DEFAULT_LIMITS, Limits, for_file
from mapksy._loading import load
from mapksy._work import Work

if TYPE_CHECKING:
    from concurrent.futures import Executor

_LONG_TEXT = 1 << 20
"""A text file has no header, so it must be read whole. A longer one is only identified, unless the scan is full."""
_RENAMED = {"author_login": "author", "nickname": "name", "login": "author", "map_uid": "uid"}
_COUNTED = ("blocks", "unlimiter_blocks", "items", "entities", "objects", "records")


class ScanRow(NamedTuple):
    """One file in the result of `scan`. Every format has the same columns, and a column that does not apply is None."""

    path: str
    """The file's path, starting with the path that you passed."""
    size: int | None = None
    """The file's size in bytes, or None if it cannot be opened."""
    format: str | None = None
    """The name of the file's format, as in `Document.format`. It is None if the format is unknown."""
    name: str | None = None
    """The map's name without formatting codes. For a replay or ghost, it is the player's nickname."""
    author: str | None = None
    """The map's author. In a GBX file it is the login, and for a replay or ghost the player's."""
    uid: str | None = None
    """The unique id of a Trackmania map. For a replay or ghost, it is the id of the map that was driven."""
    environment: str | None = None
    """The Trackmania environment, such as "Stadium"."""
    mode: str | None = None
    """The game mode that the map is made for."""
    laps: int | None = None
    """The number of laps of a Trackmania map."""
    author_time: int | None = None
    """The author's time on a Trackmania map, in milliseconds."""
    width: int | None = None
    """The width of a Teeworlds map's game layer, in tiles."""
    height: int | None = None
    """The height of a Teeworlds map's game layer, in tiles."""
    objects: int | None = None
    """The number of blocks and items, entities, objects or records. A GBX map has it only in a full scan."""
    warnings: int | None = None
    """The number of warnings that `check` finds. It is None unless the scan is full."""
    error: str | None = None
    """Why the file cannot be read, or None if it can. In a full scan, it is the first error that `check` finds."""
    details: dict[str, Any] | None = None
    """The rest of the file's summary, which differs by format. It is None if no summary was read."""


COLUMNS: dict[str, type] = dict.fromkeys(ScanRow._fields, str) | dict.fromkeys(
    ("size", "laps", "author_time", "width", "height", "objects", "warnings"), int
)
"""Each column's type in a table, where `details` is JSON text."""
_FROM_SUMMARY = (
    "format",
    "name",
    "author",
    "uid",
    "environment",
    "mode",
    "laps",
    "author_time",
    "width",
    "height",
)


def scan(
    paths: Paths,
    *,
    full: bool = False,
    all_gbx: bool = False,
    executor: Executor | None = None,
    workers: int | None = None,
    limits: Limits | None = None,
) -> Generator[ScanRow, None, None]:
    """Yields a `ScanRow` for each file in `paths`, and for each map below the folders in `paths`.

    Only headers are read, unless `full` is set. A bad file gives a row with an `error`, not an exception. Rows come
    in the order of `paths`, and within a folder by name. The work runs only a little ahead of your loop.
    In folders, replays, ghosts, items and other GBX files are skipped unless `all_gbx` is set.

    `workers` is the number of processes. By default there is one per core, and up to 16 files are read without
    starting any. Your script needs no `if __name__ == "__main__"`. If you pass an `executor`, the work runs there:
    its workers must see the same paths, and `workers` tells mapksy how many it has.
    """
    job = partial(_row, full=full, limits=limits or DEFAULT_LIMITS)
    return results(
        job,
        candidates(paths, all_gbx),
        failed=_failed,
        batch_size=4 if full else 64,
        executor=executor,
        workers=workers,
    )


def _failed(candidate: Candidate, cause: str) -> ScanRow:
    return ScanRow(candidate.path, error=cause)


def _row(candidate: Candidate, full: bool, limits: Limits) -> ScanRow | None:
    row = ScanRow(candidate.path)
    try:
        with candidate.opened(limits) as (file, size), Work(for_file(limits, size)):
            row = row._replace(size=size)
            found = candidate.require_wanted(identify(file))
            row = _fill(row._replace(format=found.name), header_summary(found, file, limits))
            if full or (row.details is None and (found.magic or _is_short(found, file, size))):
                limits.require("max_file_size", size, "the file's size")
                document = load(file, limits=limits)
                row = _fill(row, document.summary())
            if full:
                findings = document.check()
                errors = [finding.message for finding in findings if finding.severity == Severity.ERROR]
                row = row._replace(warnings=len(findings) - len(errors), error=errors[0] if errors else None)
    except (MapError, OSError) as error:
        return None if candidate.should_skip(error) else row._replace(error=explain(error))
    return row


def _is_short(found: Format, file: BinaryIO, size: int) -> bool:
    text_is_longer = getattr(module_for("scan", found.name), "text_is_longer", None)
    if size > _LONG_TEXT or text_is_longer is None:
        return size <= _LONG_TEXT
    data = file.read()
    file.seek(0)
    return not text_is_longer(data, _LONG_TEXT)


def header_summary(found: Format, file: BinaryIO, limits: Limits) -> dict[str, Any] | None:
    """The summary from the file's header alone, or None if the format has no such header. Rewinds the file."""
    read_summary = getattr(module_for("scan", found.name), "read_summary", None)
    summary: dict[str, Any] | None = read_summary(file, limits) if read_summary else None
    file.seek(0)
    return summary


def _fill(row: ScanRow, summary: dict[str, Any] | None) -> ScanRow:
    if summary is None:
        return row
    facts = {_RENAMED.get(name, name): value for name, value in summary.items() if value is not None}
    columns = {name: COLUMNS[name](facts.pop(name)) for name in _FROM_SUMMARY if name in facts}
    counts = [facts[name] for name in _COUNTED if isinstance(facts.get(name), int)]
    return row._replace(**columns, objects=sum(counts) if counts else None, details=facts)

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
from mapksy._limits import DEFAULT_LIMITS, Limits, Work
from mapksy._loading import load

if TYPE_CHECKING:
    from concurrent.futures import Executor

_LONG_TEXT = 1 << 20
"""Text has no header, and costs time by the byte. A longer file is only identified, short of a full scan."""
_RENAMED = {"author_login": "author", "nickname": "name", "login": "author", "map_uid": "uid"}
_COUNTED = ("blocks", "unlimiter_blocks", "items", "entities", "objects", "records")


class ScanRow(NamedTuple):
    """One map of a listing. The columns are the same for all formats, and None where one does not apply."""

    path: str
    size: int | None = None
    """Of the file, in bytes."""
    format: str | None = None
    name: str | None = None
    author: str | None = None
    uid: str | None = None
    environment: str | None = None
    mode: str | None = None
    laps: int | None = None
    author_time: int | None = None
    width: int | None = None
    """In tiles."""
    height: int | None = None
    objects: int | None = None
    """Blocks and items, entities, objects or records."""
    warnings: int | None = None
    """How many `check` finds, in a full scan."""
    error: str | None = None
    details: dict[str, Any] | None = None
    """The rest of the map's summary, which differs by format."""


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
    """Yields a row for each file among `paths`, and for each map in a folder among them, at any depth.

    It reads only headers, or with `full` every part. A bad file gives a row with its `error`. Rows come in the
    order of `paths` and then of names, and only a bounded amount of work runs ahead of the one who takes them.
    Replays, ghosts, items and other GBX files in folders are passed over, unless `all_gbx` is set.

    The work runs in `workers` processes, by default one a core, and needs no `if __name__ == "__main__"`.
    With an `executor` it runs there, where the same paths have to be readable, and `workers` tells its size.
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
        with candidate.opened(limits) as (file, size), Work(limits):
            row = row._replace(size=size)
            found = candidate.wanted(identify(file))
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
        return None if candidate.is_bystander(error) else row._replace(error=explain(error))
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

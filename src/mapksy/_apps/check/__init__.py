"""Checks files and folders. Each format's module here has a function `findings(document)`."""

from __future__ import annotations

from collections.abc import Generator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from mapksy._apps.folders import Candidate, Paths, candidates, identify
from mapksy._apps.operation import counting
from mapksy._apps.per_format import module_for
from mapksy._apps.workers import results
from mapksy._core.document import Document, limits_of
from mapksy._core.file_names import misnamed_as
from mapksy._core.formats import BY_NAME
from mapksy._errors import (
    Finding,
    LimitError,
    MapError,
    ParseError,
    Severity,
    TargetError,
    UnknownFormatError,
    explain,
    unreadable,
    warning,
)
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy._loading import load
from mapksy._work import Work, require_within_limit

if TYPE_CHECKING:
    from concurrent.futures import Executor

_CODES = {
    UnknownFormatError: "unknown-format",
    ParseError: "damaged-file",
    LimitError: "over-limit",
    TargetError: "wrong-game",
}


class Report(NamedTuple):
    """The result of `check` for one file."""

    path: str
    """The file's path, starting with the path that you passed."""
    format: str | None
    """The name of the file's format, as in `Document.format`. It is None if the format is unknown."""
    findings: tuple[Finding, ...]
    """The errors and warnings. It is empty if nothing is wrong."""

    def passes(self, strict: bool = False) -> bool:
        """Returns True if there is no error. With `strict`, there must be no warning either."""
        return not any(strict or finding.severity == Severity.ERROR for finding in self.findings)


def check(
    paths: Paths,
    *,
    target: str | None = None,
    all_gbx: bool = False,
    executor: Executor | None = None,
    workers: int | None = None,
    limits: Limits | None = None,
) -> Generator[Report, None, None]:
    """Reads every part of each file, and yields a `Report` for each. A bad file gives findings, not an exception.

    `paths` is one path or several, and folders are searched for maps. `target` names a game as in `Document.check`;
    a file that is not a Teeworlds map is then an error. `all_gbx`, `executor` and `workers` are as in `scan`.
    """
    if target is not None:
        BY_NAME["teeworlds"].require_target(target)
    job = partial(_report, limits=limits or DEFAULT_LIMITS, target=target)
    return results(
        job, candidates(paths, all_gbx), failed=_failed, batch_size=4, executor=executor, workers=workers
    )


def _failed(candidate: Candidate, cause: str) -> Report:
    return Report(candidate.path, None, (Finding(Severity.ERROR, "out-of-memory", cause),))


def _report(candidate: Candidate, limits: Limits, target: str | None) -> Report | None:
    found = None
    try:
        with candidate.opened(limits) as (file, size), Work(limits):
            found = candidate.require_wanted(identify(file))
            limits.require("max_file_size", size, "the file's size")
            findings = load(file, limits=limits).check(target)
    except (MapError, OSError) as error:
        if candidate.should_skip(error):
            return None
        code = next((code for cls, code in _CODES.items() if isinstance(error, cls)), "unreadable-file")
        findings = [Finding(Severity.ERROR, code, explain(error))]
    if found and (named := misnamed_as(candidate.path, found)):
        findings.append(warning("wrong-extension", f"this is {found.title}, but is named as {named.title}"))
    return Report(candidate.path, found.name if found else None, tuple(findings))


def findings_of(document: Document, target: str | None) -> list[Finding]:
    """Collects the format's `findings`. If a limit stops the check, the last finding is an error that says so."""
    if target is not None:
        BY_NAME[document.format].require_target(target)
    found: list[Finding] = []
    with Work(limits_of(document)):
        try:
            found += counting(
                module_for("check", document.format).findings(document, *filter(None, [target]))
            )
            require_within_limit()
        except LimitError as error:
            found.append(unreadable(error))
    return found

"""Checking files and folders of maps."""

from __future__ import annotations

from collections.abc import Generator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from mapksy._apps.folders import Candidate, Paths, candidates, identify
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
from mapksy._limits import DEFAULT_LIMITS, Limits, Work, spend
from mapksy._loading import load

if TYPE_CHECKING:
    from concurrent.futures import Executor

_CODES = {
    UnknownFormatError: "unknown-format",
    ParseError: "damaged-file",
    LimitError: "over-limit",
    TargetError: "wrong-game",
}


class Report(NamedTuple):
    """What `check` found in one file. `format` is None if the content is of none."""

    path: str
    format: str | None
    findings: tuple[Finding, ...]

    def passes(self, strict: bool = False) -> bool:
        """Whether there is no error and, with `strict`, no warning either."""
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
    """Reads every part of each map among `paths`, and yields a report for each. A bad file raises nothing.

    `target` is as in `Document.check`, and a map of another format is then an error. Folders, `all_gbx`, `executor` and
    `workers` are as in `scan`.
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
            found = candidate.wanted(identify(file))
            limits.require("max_file_size", size, "the file's size")
            findings = load(file, limits=limits).check(target)
    except (MapError, OSError) as error:
        if candidate.is_bystander(error):
            return None
        code = next((code for cls, code in _CODES.items() if isinstance(error, cls)), "unreadable-file")
        findings = [Finding(Severity.ERROR, code, explain(error))]
    if found and (promised := misnamed_as(candidate.path, found)):
        findings.append(
            warning("wrong-extension", f"this is {found.title}, but is named as {promised.title}")
        )
    return Report(candidate.path, found.name if found else None, tuple(findings))


def findings_of(document: Document, target: str | None) -> list[Finding]:
    """Collects the format's `findings`. A limit that stops the check is the last finding, and is an error."""
    if target is not None:
        BY_NAME[document.format].require_target(target)
    found = []
    with Work(limits_of(document)):
        try:
            for finding in module_for("check", document.format).findings(document, *filter(None, [target])):
                spend(40, "the findings", 16 * len(finding.message))
                found.append(finding)
            spend(0, "the findings")
        except LimitError as error:
            found.append(unreadable(error))
    return found

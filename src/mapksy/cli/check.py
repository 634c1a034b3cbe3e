"""`check`."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from mapksy._core.formats import BY_NAME
from mapksy._core.text import counted
from mapksy._errors import Severity, TargetError
from mapksy._limits import Limits
from mapksy.cli.batch import AllGbx, Batch, Jobs
from mapksy.cli.output import painted, printable, say

GAMES = ", ".join(BY_NAME["teeworlds"].targets)
_COLORS = {Severity.ERROR: "red", Severity.WARNING: "yellow"}


def check(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", readable=False, help="Files, and folders to find maps in."),
    ],
    json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object per file, each on a line.")
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    target: Annotated[
        str | None, typer.Option("--target", metavar="GAME", help=f"Teeworlds: check for one of {GAMES}.")
    ] = None,
    all_gbx: AllGbx = False,
    jobs: Jobs = None,
    *,
    limits: Limits,
) -> None:
    """Read every part of each map, and list what is wrong or odd.

    An error means that a part cannot be read or, with --target, that the game refuses the map, cannot read a layer
    or can crash. It gives exit status 1. Each finding ends with a stable code.

    Example: mapksy check --strict maps/
    """
    from mapksy import check
    from mapksy._apps.json_text import to_json

    severities: Counter[Severity] = Counter()
    passes = True
    try:
        reports = check(paths, target=target, all_gbx=all_gbx, workers=jobs, limits=limits)
    except TargetError as error:
        raise typer.BadParameter(str(error), param_hint="--target") from None
    with Batch(reports) as batch:
        for report in batch:
            passes &= report.passes(strict)
            severities.update(finding.severity for finding in report.findings)
            if json:
                findings = [finding._asdict() for finding in report.findings]
                print(to_json(report._asdict() | {"findings": findings, "passes": report.passes(strict)}))
                continue
            for severity, code, message in report.findings:
                label = painted(severity, _COLORS[severity])
                print(f"{printable(report.path)}: {label}: {printable(message)} [{code}]")
    totals = ", ".join(counted(severities[severity], severity) for severity in Severity)
    say(f"checked {counted(batch.count, 'file')}: {totals}" if batch.count else "found no maps")
    raise typer.Exit(int(not passes))

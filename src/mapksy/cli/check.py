"""The `check` command."""

from __future__ import annotations

import sys
from collections import Counter
from pathlib import Path

import click

import mapksy
from mapksy._apps.json_text import to_json
from mapksy._core.text import counted
from mapksy._errors import Severity, TargetError
from mapksy._limits import Limits
from mapksy.cli.batch import Batch
from mapksy.cli.options import GAMES, PATH, all_gbx_option, jobs_option, limits_options
from mapksy.cli.output import painted, printable, say

_COLORS = {Severity.ERROR: "red", Severity.WARNING: "yellow"}


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
@click.option("--json", is_flag=True, help="Print one line of JSON for each file.")
@click.option("--strict", is_flag=True, help="Exit with status 1 on warnings too.")
@click.option(
    "--target", metavar="GAME", help=f"Teeworlds: check that GAME can load and play the map ({GAMES})."
)
@all_gbx_option
@jobs_option
@limits_options
def check(
    paths: tuple[Path, ...],
    json: bool,
    strict: bool,
    target: str | None,
    all_gbx: bool,
    jobs: int | None,
    limits: Limits,
) -> None:
    """Find damage and likely mistakes in maps.

    Each PATH is a file, or a folder to search for maps. Every part of each map is read, and each finding is
    printed with a code that scripts can rely on.

    An error means that a part cannot be read. With --target, it can also mean that the game refuses the map, cannot
    read a layer or may crash. The exit status is 1 if there is an error.

    Example: mapksy check --strict maps/
    """
    severities: Counter[Severity] = Counter()
    passes = True
    try:
        reports = mapksy.check(paths, target=target, all_gbx=all_gbx, workers=jobs, limits=limits)
    except TargetError as error:
        raise click.BadParameter(str(error), param_hint="--target") from None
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
    sys.exit(int(not passes))

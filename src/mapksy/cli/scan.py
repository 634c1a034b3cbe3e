"""The `scan` command."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import click

import mapksy
from mapksy._apps.overwriting import require_unused
from mapksy._apps.scan import ScanRow
from mapksy._core.sources import writing_atomically
from mapksy._core.text import counted
from mapksy._limits import Limits
from mapksy.cli import scan_forms
from mapksy.cli.batch import Batch
from mapksy.cli.options import PATH, all_gbx_option, jobs_option, limits_options, verbatim_option
from mapksy.cli.output import reporting, say

_FORMS = ("table", "csv", "jsonl", "parquet")
_BY_SUFFIX = {f".{form}": form for form in _FORMS} | {".txt": "table", ".ndjson": "jsonl"}


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
@click.option(
    "--format",
    "form",
    type=click.Choice(_FORMS),
    help="The default follows the extension of --output, and is a table without it.",
)
@click.option("--output", "-o", type=PATH, metavar="FILE", help="Write to FILE instead of standard output.")
@click.option("--full", is_flag=True, help="Read and check every part of each file, not only its header.")
@all_gbx_option
@verbatim_option
@jobs_option
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@limits_options
def scan(
    paths: tuple[Path, ...],
    form: str | None,
    output: Path | None,
    full: bool,
    all_gbx: bool,
    verbatim: bool,
    jobs: int | None,
    force: bool,
    limits: Limits,
) -> None:
    """List the maps in folders, one row for each.

    Each PATH is a folder to search, or a file. A file that cannot be read gets a row with its error, and the exit
    status is then 1.

    Example: mapksy scan maps/ -o maps.csv
    """
    form = form or (_BY_SUFFIX.get(output.suffix.lower()) if output else "table")
    if form is None:
        raise click.BadParameter(
            "end the name in .csv, .jsonl, .parquet or .txt, or choose a format with --format",
            param_hint="--output",
        )
    if form == "parquet" and not output:
        raise click.UsageError("Parquet cannot be printed; name a file with --output")
    write_lines: dict[str, Callable[[Iterable[ScanRow]], Iterator[str]]] = {
        "table": scan_forms.table,
        "csv": partial(scan_forms.csv, verbatim=verbatim),
        "jsonl": scan_forms.jsonl,
    }
    bad = 0

    def tallied(rows: Iterable[ScanRow]) -> Iterator[ScanRow]:
        nonlocal bad
        for row in rows:
            bad += row.error is not None
            yield row

    with (
        reporting(output or Path("standard output")),
        Batch(
            mapksy.scan(paths, full=full, all_gbx=all_gbx, workers=jobs, limits=limits), prints=not output
        ) as batch,
    ):
        rows = tallied(batch)
        if not output:
            if form == "csv" and isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(newline="", encoding=None if sys.stdout.isatty() else "utf-8")
            for line in write_lines[form](rows):
                print(line, end="", flush=True)
        else:
            require_unused(output, force)
            with writing_atomically(output) as file:
                if form == "parquet":
                    scan_forms.write_parquet(rows, file)
                else:
                    file.writelines(map(str.encode, write_lines[form](rows)))
    unread = f", {bad:,} with an error" if bad else ""
    say(f"listed {counted(batch.count, 'file')}{unread}" if batch.count else "found no maps")
    sys.exit(int(bad > 0))

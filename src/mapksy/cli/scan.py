"""`scan`."""

from __future__ import annotations

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mapksy._core.sources import writing_atomically
from mapksy._core.text import counted
from mapksy._limits import Limits
from mapksy.cli.batch import AllGbx, Batch, Jobs
from mapksy.cli.options import Verbatim
from mapksy.cli.output import reporting, say

if TYPE_CHECKING:
    from mapksy import ScanRow


class Form(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSONL = "jsonl"
    PARQUET = "parquet"


_BY_SUFFIX = {f".{form}": form for form in Form} | {".txt": Form.TABLE, ".ndjson": Form.JSONL}


def scan(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", readable=False, help="Folders to find maps in, and files."),
    ],
    form: Annotated[
        Form | None, typer.Option("--format", help="By default that of the output's extension, or a table.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output."),
    ] = None,
    full: Annotated[
        bool, typer.Option("--full", help="Read and check every part, not only headers.")
    ] = False,
    all_gbx: AllGbx = False,
    verbatim: Verbatim = False,
    jobs: Jobs = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite the output if it exists.")] = False,
    *,
    limits: Limits,
) -> None:
    """List the maps in folders, one row each.

    A bad file is a row with its error, and gives exit status 1 at the end.

    Example: mapksy scan maps/ -o maps.csv
    """
    from mapksy import scan
    from mapksy.cli import scan_forms

    form = form or (_BY_SUFFIX.get(output.suffix.lower()) if output else Form.TABLE)
    if form is None:
        raise typer.BadParameter(
            "give --format, or end it in .csv, .jsonl, .parquet or .txt", param_hint="--output"
        )
    if form == Form.PARQUET and not output:
        raise typer.BadParameter("parquet needs --output", param_hint="--format")
    write_lines: dict[Form, Callable[[Iterable[ScanRow]], Iterator[str]]] = {
        Form.TABLE: scan_forms.table,
        Form.CSV: partial(scan_forms.csv, verbatim=verbatim),
        Form.JSONL: scan_forms.jsonl,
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
            scan(paths, full=full, all_gbx=all_gbx, workers=jobs, limits=limits), prints=not output
        ) as batch,
    ):
        rows = tallied(batch)
        if not output:
            if form == Form.CSV and isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(newline="", encoding=None if sys.stdout.isatty() else "utf-8")
            for line in write_lines[form](rows):
                print(line, end="", flush=True)
        elif output.is_file() and not force:
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), os.fspath(output))
        else:
            with writing_atomically(output) as file:
                if form == Form.PARQUET:
                    scan_forms.write_parquet(rows, file)
                else:
                    file.writelines(map(str.encode, write_lines[form](rows)))
    unread = f", {bad:,} with an error" if bad else ""
    say(f"listed {counted(batch.count, 'file')}{unread}" if batch.count else "found no maps")
    raise typer.Exit(int(bad > 0))

"""The `inspect` command."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from mapksy._apps.inspect.entries import Inspection, PathError
from mapksy._apps.inspect.listing import Listing
from mapksy._apps.operation import counting
from mapksy._core.sources import read_all
from mapksy._limits import Limits
from mapksy._work import Work
from mapksy.cli.options import PATH, limits_options
from mapksy.cli.output import printable, reporting, say


def _offset(text: str) -> int:
    try:
        return int(text, 16 if text.lower().startswith("0x") else 10)
    except ValueError:
        raise click.BadParameter(f"{text!r} is not a number such as 640 or 0x280") from None


@click.command()
@click.argument("file", type=PATH)
@click.argument("path", default="")
@click.option(
    "--depth", "-d", type=click.IntRange(0), default=2, metavar="N", help="Show N levels. The default is 2."
)
@click.option("--offset", type=_offset, metavar="N", help="Show the field at byte N, such as 640 or 0x280.")
@click.option("--bytes", "with_bytes", is_flag=True, help="Show each field's bytes.")
@click.option("--docs", is_flag=True, help="Show the spec's description of each field.")
@click.option("--all", "unfolded", is_flag=True, help="Do not shorten long lists, texts and bytes.")
@limits_options
def inspect(
    file: Path,
    path: str,
    depth: int,
    offset: int | None,
    with_bytes: bool,
    docs: bool,
    unfolded: bool,
    limits: Limits,
) -> None:
    """Print a file's fields with their offsets, sizes and values.

    PATH is the field to start at, written as in an error message. A part that is shown as (lazy) is read only when
    PATH leads into it.

    For a damaged file, the command prints the fields that it could read, marks where it stopped with ^^^, and exits
    with status 1.

    Example: mapksy inspect A01.Map.Gbx 'chunks[2].body' --depth 3 --docs
    """
    with reporting(file), Work(limits):
        inspection = Inspection(read_all(file, limits), limits)
        try:
            for line in counting(Listing(inspection, depth, with_bytes, docs, unfolded).lines(path, offset)):
                print(printable(line))
        except PathError as error:
            raise click.UsageError(printable(error)) from None
        finally:
            for fault in inspection.errors:
                say(f"{file}: {fault}")
    sys.exit(int(bool(inspection.errors)))

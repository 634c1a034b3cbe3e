"""`inspect`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from mapksy._limits import Limits, Work
from mapksy.cli.output import printable, reporting, say


def number(text: str) -> int:
    return int(text, 16 if text.lower().startswith("0x") else 10)


def inspect(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A map or history. It may be broken.")],
    path: Annotated[
        str,
        typer.Argument(
            metavar="[PATH]", help="Start at this field, as an error names it.", show_default=False
        ),
    ] = "",
    depth: Annotated[int, typer.Option("--depth", "-d", min=0, metavar="N", help="Levels to show.")] = 2,
    offset: Annotated[
        int | None,
        typer.Option(parser=number, metavar="N", help="Show the field at this offset, such as 640 or 0x280."),
    ] = None,
    with_bytes: Annotated[bool, typer.Option("--bytes", help="Show each field's bytes.")] = False,
    docs: Annotated[bool, typer.Option("--docs", help="Show what the spec says of each field.")] = False,
    unfolded: Annotated[bool, typer.Option("--all", help="Show all of long lists, texts and bytes.")] = False,
    *,
    limits: Limits,
) -> None:
    """Print a file's fields with their offsets, sizes and values.

    Of a broken file it shows what parsed, marks with ^^^ where it stopped, and exits with 1. A part shown as
    (lazy) opens when PATH leads into it.

    Example: mapksy inspect A01.Map.Gbx 'chunks[2].body' --depth 3 --docs
    """
    from mapksy._apps.inspect.entries import Inspection, PathError
    from mapksy._apps.inspect.listing import Listing
    from mapksy._core.sources import read_all

    with reporting(file), Work(limits):
        inspection = Inspection(read_all(file, limits), limits)
        try:
            for line in Listing(inspection, depth, with_bytes, docs, unfolded).lines(path, offset):
                print(printable(line))
        except PathError as error:
            raise typer.BadParameter(printable(error)) from None
        finally:
            for fault in inspection.errors:
                say(f"{file}: {fault}")
    raise typer.Exit(int(bool(inspection.errors)))

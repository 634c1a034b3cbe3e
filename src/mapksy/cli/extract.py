"""`extract`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from mapksy._limits import Limits
from mapksy.cli.output import printable, reporting, say


def extract(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", readable=False, help="A GBX file or Teeworlds map.")
    ],
    directory: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder, which is made if need be.")
    ],
    force: Annotated[bool, typer.Option("--force", help="Overwrite files that exist.")] = False,
    *,
    limits: Limits,
) -> None:
    """Write out the files inside a map, and print their paths.

    Of a GBX map: the thumbnail, the XML, embedded items and blocks, and lightmaps. Of a replay: its map. Of an
    item: its icon. Of a Teeworlds map: embedded images as PNG, and sounds. Nothing is written outside DIR.

    Example: mapksy extract A01.Map.Gbx -o A01/
    """
    from mapksy import extract

    with reporting(file):
        results = extract(file, directory, force=force, limits=limits)
    for name, path, error in results:
        if error:
            say(f"{file}: {name}: {error}")
        else:
            print(printable(path))
    if not results:
        say(f"{file}: there is nothing to extract")
    raise typer.Exit(int(any(result.error for result in results)))

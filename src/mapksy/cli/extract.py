"""The `extract` command."""

from __future__ import annotations

import sys
from pathlib import Path

import click

import mapksy
from mapksy._limits import Limits
from mapksy.cli.options import PATH, limits_options
from mapksy.cli.output import printable, reporting, say


@click.command()
@click.argument("file", type=PATH)
@click.option(
    "--output",
    "-o",
    required=True,
    type=PATH,
    metavar="DIR",
    help="Write to this folder, creating it if needed.",
)
@click.option("--force", is_flag=True, help="Replace files that exist.")
@limits_options
def extract(file: Path, output: Path, force: bool, limits: Limits) -> None:
    """Save the pictures, sounds and other files inside a map.

    A Trackmania map holds a thumbnail, an XML header, embedded items and blocks, and lightmaps. A replay holds its
    map, and an item its icon. A Teeworlds map holds images, which are saved as PNG, and sounds.

    The path of each new file is printed. Nothing is written outside DIR.

    Example: mapksy extract A01.Map.Gbx -o A01/
    """
    with reporting(file):
        results = mapksy.extract(file, output, force=force, limits=limits)
    for name, path, error in results:
        if error:
            say(f"{file}: {name}: {error}")
        else:
            print(printable(path))
    if not results:
        say(f"{file}: there is nothing to extract; it holds no pictures, sounds or other files")
    sys.exit(int(any(result.error for result in results)))

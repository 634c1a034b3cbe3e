"""The `specs` command."""

from __future__ import annotations

from pathlib import Path

import click

from mapksy._apps.inspect.specs import bundles
from mapksy._apps.inspect.unpack import write_files
from mapksy.cli.options import PATH
from mapksy.cli.output import printable, reporting


@click.command()
@click.option("--output", "-o", required=True, type=PATH, metavar="DIR", help="Write to this folder.")
@click.option("--force", is_flag=True, help="Replace files that exist with other content.")
def specs(output: Path, force: bool) -> None:
    """Write the Kaitai Struct specs, one file for each format.

    Each file compiles by itself with the official compiler. gbx_lzo.ksy is gbx.ksy for compressed files, and needs
    an LZO decoder from your program.

    Example: mapksy specs -o specs
    """
    with reporting(output):
        files = bundles()
        write_files(output, files, force)
        for name in files:
            print(printable(output / name))

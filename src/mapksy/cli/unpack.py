"""The `unpack` command."""

from __future__ import annotations

from pathlib import Path

import click

from mapksy._apps.inspect import specs
from mapksy._apps.inspect import unpack as tool
from mapksy._limits import Limits
from mapksy.cli.options import PATH, limits_options
from mapksy.cli.output import printable, reporting


@click.command()
@click.argument("file", type=PATH)
@click.option("--output", "-o", required=True, type=PATH, metavar="DIR", help="Write to this folder.")
@click.option("--force", is_flag=True, help="Replace files that exist with other content.")
@limits_options
def unpack(file: Path, output: Path, force: bool, limits: Limits) -> None:
    """Prepare a file for the Kaitai Web IDE.

    This writes a spec, and a copy of FILE that the IDE can read: a GBX file is decompressed, and the objects of a
    GD Place history are decoded.

    For a damaged file, the command writes as much as it could read, and exits with status 1.

    Example: mapksy unpack A01.Map.Gbx -o ide
    """
    with reporting(file):
        done = tool.unpack(file, output, force, limits)
        print("Drop these two files on https://ide.kaitai.io, one after the other:")
        fastest, *general = done.bundles
        for name in (next(iter(done.parts)), fastest):
            print(f"  {printable(output / name)}")
        for name in general:
            print(
                f"That spec reads only this file. {printable(output / name)} reads any, but opens more slowly."
            )
        print(f"{printable(output)} also has the source specs, for editing. With all of it dropped, open:")
        for name, part in done.parts.items():
            spec = f" with {specs.spec_name(part.root)}" if part.root else ""
            print(f"  {printable(name)}{spec}: {printable(part.about)}")
        if done.error:
            raise done.error

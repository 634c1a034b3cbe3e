"""`unpack`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from mapksy.cli.output import printable, reporting


def unpack(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A map or history. It may be broken.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")],
    force: Annotated[bool, typer.Option("--force", help="Replace files that have other content.")] = False,
) -> None:
    """Write what to drop on the Kaitai Web IDE: the specs, and the file in a form that they read.

    A GBX map is decompressed, and the objects of a GD Place history are decoded. Of a broken file as much as
    can be had is written, and the exit status is 1.

    Example: mapksy unpack A01.Map.Gbx -o ide
    """
    from mapksy._tools import specs, unpack

    with reporting(file):
        done = unpack.unpack(file, output, force)
        print(f"Drop all of {printable(output)} on https://ide.kaitai.io, and open a file with its spec:")
        for name, part in done.parts.items():
            spec = f" with {specs.spec_name(part.root)}" if part.root else ""
            print(f"  {printable(name)}{spec}: {printable(part.about)}")
        if done.error:
            raise done.error

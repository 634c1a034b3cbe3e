"""`unpack` and `specs`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from mapksy._limits import Limits
from mapksy.cli.output import printable, reporting

Folder = Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")]
Force = Annotated[bool, typer.Option("--force", help="Replace files that have other content.")]


def unpack(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A map or history. It may be broken.")],
    output: Folder,
    force: Force = False,
    *,
    limits: Limits,
) -> None:
    """Write what to drop on the Kaitai Web IDE: a spec, and the file in a form that it reads.

    A GBX map is decompressed, and the objects of a GD Place history are decoded. Of a broken file as much as
    can be had is written, and the exit status is 1.

    Example: mapksy unpack A01.Map.Gbx -o ide
    """
    from mapksy._apps.inspect import specs, unpack

    with reporting(file):
        done = unpack.unpack(file, output, force, limits)
        print("Drop these two files on https://ide.kaitai.io, one after the other:")
        for name in (next(iter(done.parts)), done.bundle):
            print(f"  {printable(output / name)}")
        print(f"{printable(output)} also has the source specs, for editing. With all of it dropped, open:")
        for name, part in done.parts.items():
            spec = f" with {specs.spec_name(part.root)}" if part.root else ""
            print(f"  {printable(name)}{spec}: {printable(part.about)}")
        if done.error:
            raise done.error


def specs(output: Folder, force: Force = False) -> None:
    """Write the Kaitai Struct specs, one self-contained file for each format.

    Each compiles by itself with the official compiler. gbx_lzo.ksy is gbx.ksy for compressed files: a program
    supplies its LZO decoder, and the Web IDE cannot run it.

    Example: mapksy specs -o specs
    """
    from mapksy._apps.inspect import specs, unpack

    with reporting(output):
        bundles = specs.bundles()
        unpack.write_files(output, bundles, force)
        for name in bundles:
            print(printable(output / name))

"""`convert`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from mapksy._errors import LossError, TargetError
from mapksy._limits import Limits
from mapksy.cli.check import GAMES
from mapksy.cli.options import Verbatim, numbers
from mapksy.cli.output import reporting, say


def convert(
    source: Annotated[Path, typer.Argument(metavar="IN", readable=False, help="A map, history or level.")],
    output: Annotated[
        Path, typer.Argument(metavar="OUT", readable=False, help="Its extension chooses the form.")
    ],
    version: Annotated[
        int | None, typer.Option("--version", metavar="N", help="Celaria: the version to write.")
    ] = None,
    compress: Annotated[
        bool | None, typer.Option("--compress/--no-compress", help="GBX: whether the body is compressed.")
    ] = None,
    host: Annotated[
        bool, typer.Option("--host", help="Teeworlds: leave out the #Generated group, for hosting.")
    ] = False,
    target: Annotated[
        str | None,
        typer.Option("--target", metavar="GAME", help=f"Teeworlds: make the map load in one of {GAMES}."),
    ] = None,
    images: Annotated[
        Path | None,
        typer.Option(
            "--images",
            metavar="DIR",
            readable=False,
            help="With --target: where to find the images that the game lacks.",
        ),
    ] = None,
    medals: Annotated[
        str | None,
        typer.Option(metavar="P,G,S,B", help="cmap: the platin, gold, silver and bronze times, in seconds."),
    ] = None,
    verbatim: Verbatim = False,
    lossy: Annotated[
        bool, typer.Option("--lossy", help="Go on even if something is dropped or rounded.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Overwrite OUT if it exists.")] = False,
    *,
    limits: Limits,
) -> None:
    """Save a map or history in another form.

    A Celaria map goes to .cmap or .ecmap, and a history to .json, .jsonl, .csv or .parquet. The samples of a
    replay or ghost go to .csv or .parquet. No map converts to another game's.

    Example: mapksy convert level.ecmap level.cmap --version 2
    """
    from mapksy import convert

    with reporting(source):
        try:
            done = convert(
                source,
                output,
                version=version,
                compress=compress,
                host=host,
                target=target,
                images=images,
                lossy=lossy,
                force=force,
                medals=numbers(medals, "--medals", "four numbers of seconds, such as 20,25,30,40"),
                verbatim=verbatim,
                limits=limits,
            )
        except TargetError as error:
            say(f"{source}: {error}")
            raise typer.Exit(2) from None
        except LossError as error:
            for loss in error.losses:
                say(f"{source}: {loss}")
            say("nothing was written; pass --lossy to accept that")
            raise typer.Exit(1) from None
    for loss in done.losses:
        say(f"{source}: {loss}")

"""The `convert` command."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import click

import mapksy
from mapksy._errors import LossError, TargetError
from mapksy.cli.options import GAMES, PATH, limits_options, numbers, verbatim_option
from mapksy.cli.output import reporting, say


@click.command()
@click.argument("source", metavar="IN", type=PATH)
@click.argument("output", metavar="OUT", type=PATH)
@click.option("--version", type=int, metavar="N", help="Celaria: write this version of the format.")
@click.option("--compress/--no-compress", default=None, help="GBX: compress the file's body, or do not.")
@click.option("--host", is_flag=True, help="Teeworlds: leave out the #Generated group, for hosting.")
@click.option("--target", metavar="GAME", help=f"Teeworlds: make the map load in GAME ({GAMES}).")
@click.option(
    "--images", type=PATH, metavar="DIR", help="With --target: look here for images that the game lacks."
)
@click.option("--mirror", is_flag=True, help="Teeworlds: mirror the map from left to right.")
@click.option(
    "--optimize", is_flag=True, help="Teeworlds: remove what is unused or empty, and shrink layers."
)
@click.option(
    "--medals", metavar="P,G,S,B", help="cmap: set the platin, gold, silver and bronze times, in seconds."
)
@click.option(
    "--inputs",
    is_flag=True,
    help="Replay or ghost: write its inputs, as .csv or as a TMInterface script (.txt).",
)
@click.option(
    "--time", help="GD Place: write the canvas at this moment, given as an ISO date (UTC) or milliseconds."
)
@click.option(
    "--user", metavar="NAME", help="GD Place: write only the objects on the canvas that this user placed."
)
@verbatim_option
@click.option("--lossy", is_flag=True, help="Convert even if something has to be dropped or rounded.")
@click.option("--force", is_flag=True, help="Replace OUT if it exists.")
@limits_options
def convert(source: Path, output: Path, medals: str | None, **options: Any) -> None:
    """Save a file in another format or version.

    The extension of OUT chooses the format. A Celaria map converts to .cmap, .ecmap or .glb (glTF), and a text level
    to .glb. A GD Place history converts to .json, .jsonl, .csv, .parquet or .gmd (a Geometry Dash level).
    A replay or ghost exports its samples to .csv or .parquet.

    A map cannot be converted to another game's format. To get a map as JSON, use `mapksy dump`.

    Example: mapksy convert level.ecmap level.cmap --version 2 --medals 20,25,30,40

    Example: mapksy convert history.json ada.gmd --user ada --time 2024-11-17
    """
    times = numbers(medals, "--medals", "four numbers of seconds, such as 20,25,30,40")
    with reporting(source):
        try:
            done = mapksy.convert(source, output, medals=times, **options)
        except TargetError as error:
            say(f"{source}: {error}")
            sys.exit(2)
        except LossError as error:
            for loss in error.losses:
                say(f"{source}: {loss}")
            say("nothing was written; pass --lossy to accept that")
            sys.exit(1)
    for loss in done.losses:
        say(f"{source}: {loss}")

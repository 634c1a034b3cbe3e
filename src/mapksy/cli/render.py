"""The `render` command."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from mapksy._apps.overwriting import require_unused
from mapksy._core.sources import write_atomically
from mapksy._limits import Limits
from mapksy._loading import load
from mapksy.cli.options import PATH, limits_options, numbers
from mapksy.cli.output import reporting

_STILL = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP", ".gif": "GIF"}
_ANIMATED = {suffix: name for suffix, name in _STILL.items() if name != "JPEG"}


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=PATH)
@click.option(
    "--output", "-o", required=True, type=PATH, help="Write the picture here: a .png, .jpg, .webp or .gif."
)
@click.option(
    "--view",
    type=click.Choice(["plan", "game"]),
    default="plan",
    show_default=True,
    help="Draw a plan with a legend, or a Teeworlds map or GD Place canvas as its game does.",
)
@click.option(
    "--images",
    type=PATH,
    metavar="DIR",
    help="For the game view, take the artwork from this folder: Teeworlds' mapres, or a clone of the GD Place site.",
)
@click.option(
    "--time",
    help="Draw this moment. Teeworlds and runs: seconds. GD Place: milliseconds since 1970, or an ISO date (UTC).",
)
@click.option("--user", metavar="NAME", help="GD Place: draw only the objects that this user placed.")
@click.option(
    "--region", metavar="X0,Y0,X1,Y1", help="Draw only the area between two corners, in world units."
)
@click.option(
    "--size",
    type=int,
    metavar="N",
    help="Make the longer side N pixels.  [default: 1200; 800 for a timelapse]",
)
@click.option("--timelapse", is_flag=True, help="Animate a GD Place history, a run or a Teeworlds map.")
@click.option("--frames", type=int, metavar="N", help="Make a timelapse of N frames.  [default: 40]")
@click.option("--start", metavar="TIME", help="Start the timelapse at this moment, given like --time.")
@click.option("--end", metavar="TIME", help="End the timelapse at this moment.")
@click.option(
    "--fps", type=float, metavar="N", help="Play the timelapse at N frames in a second.  [default: 10]"
)
@click.option("--force", is_flag=True, help="Replace the picture if it exists.")
@limits_options
def render(
    files: tuple[Path, ...],
    output: Path,
    view: str,
    images: Path | None,
    time: str | None,
    user: str | None,
    region: str | None,
    size: int | None,
    timelapse: bool,
    frames: int | None,
    start: str | None,
    end: str | None,
    fps: float | None,
    force: bool,
    limits: Limits,
) -> None:
    """Draw a map, replay, history or level as a picture.

    By default the picture is a plan with a legend. For a Trackmania replay or ghost, it shows the line that was driven.
    Several runs of one map are drawn together. Add the map itself if they are all ghosts.

    Example: mapksy render A01.Map.Gbx -o A01.png

    Example: mapksy render A01.Replay.Gbx -o run.png

    Example: mapksy render mine.Replay.Gbx record.Replay.Gbx -o both.png

    Example: mapksy render dm1.map -o dm1.png --view game --images data/mapres

    Example: mapksy render history.json -o place.gif --timelapse --region 0,0,3000,1500
    """
    from mapksy._apps import render as tool
    from mapksy._apps.render.encoding import encode
    from mapksy._apps.render.plan import OptionError

    motion = {"frames": frames, "start": start, "end": end, "fps": fps}
    timelapse = timelapse or any(value is not None for value in motion.values())
    kinds = _ANIMATED if timelapse else _STILL
    if output.suffix.lower() not in kinds:
        raise click.BadParameter(f"its name must end in one of {', '.join(kinds)}", param_hint="--output")
    if timelapse and time is not None:
        raise click.BadParameter("a timelapse takes --start and --end instead", param_hint="--time")
    corners = numbers(region, "--region", "four numbers x0,y0,x1,y1")
    given = {"time": time, "user": user, "region": corners, "size": size, "limits": limits} | motion
    options: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    options.update(view=view, images=images)
    sources: list[Any] = []
    for file in files:
        with reporting(file):
            if output.exists() and output.samefile(file):
                raise click.BadParameter("it is the map itself", param_hint="--output")
            sources.append(load(file, limits=limits) if files[1:] else file)
    with reporting(", ".join(map(str, files))):
        require_unused(output, force)
        try:
            pictures = tool.timelapse(sources, **options) if timelapse else [tool.render(sources, **options)]
        except OptionError as error:
            raise click.BadParameter(error.cause, param_hint=f"--{error.option}") from None
        write_atomically(output, encode(pictures, kinds[output.suffix.lower()]))

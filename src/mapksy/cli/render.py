"""`render`."""

from __future__ import annotations

import io
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from mapksy._core.sources import write_atomically
from mapksy._core.text import parse_time
from mapksy._limits import Limits
from mapksy.cli.options import numbers
from mapksy.cli.output import reporting, say

_STILL = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".webp": "WEBP", ".gif": "GIF"}
_ANIMATED = {suffix: name for suffix, name in _STILL.items() if name != "JPEG"}
_FRAME_MS, _LAST_FRAME_MS = 100, 1500


def render(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A map, history or level.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The picture: .png, .jpg, .webp or .gif.")],
    time: Annotated[
        str | None,
        typer.Option(
            help="Teeworlds: seconds. GD Place: milliseconds since 1970, or an ISO date (UTC by default)."
        ),
    ] = None,
    region: Annotated[
        str | None, typer.Option(metavar="X0,Y0,X1,Y1", help="Two opposite corners, in world units.")
    ] = None,
    size: Annotated[
        int | None, typer.Option(help="The longer side, in pixels.  [default: 1200; 800 for a timelapse]")
    ] = None,
    timelapse: Annotated[
        bool, typer.Option("--timelapse", help="Animate a GD Place history or a Teeworlds map's zones.")
    ] = False,
    frames: Annotated[int | None, typer.Option(help="Frames of the timelapse.  [default: 40]")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the picture if it exists.")] = False,
    *,
    limits: Limits,
) -> None:
    """Draw a plan of a map, with a legend.

    Example: mapksy render A01.Map.Gbx -o A01.png

    Example: mapksy render history.json -o place.gif --timelapse --region 0,0,3000,1500
    """
    from mapksy._apps import render as tool
    from mapksy._apps.render.plan import OptionError

    timelapse = timelapse or frames is not None
    kinds = _ANIMATED if timelapse else _STILL
    if output.suffix.lower() not in kinds:
        raise typer.BadParameter(f"its name must end in one of {', '.join(kinds)}", param_hint="--output")
    if timelapse and time is not None:
        raise typer.BadParameter("a timelapse shows all times", param_hint="--time")
    corners = numbers(region, "--region", "four numbers x0,y0,x1,y1")
    given = {"time": _time(time), "region": corners, "size": size, "frames": frames, "limits": limits}
    options: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    with reporting(file):
        if output.exists() and output.samefile(file):
            raise typer.BadParameter("it is the map itself", param_hint="--output")
        if output.exists() and not force:
            say(f"{output}: it exists; use --force to replace it")
            raise typer.Exit(1)
        try:
            first, *rest = tool.timelapse(file, **options) if timelapse else [tool.render(file, **options)]
        except OptionError as error:
            raise typer.BadParameter(error.cause, param_hint=f"--{error.option}") from None
        durations = [_FRAME_MS] * len(rest) + [_LAST_FRAME_MS]
        animation = (
            {"save_all": True, "append_images": rest, "duration": durations, "loop": 0} if rest else {}
        )
        first.save(buffer := io.BytesIO(), kinds[output.suffix.lower()], quality=90, **animation)
        write_atomically(output, buffer.getvalue())


def _time(text: str | None) -> float | datetime | None:
    try:
        return None if text is None else parse_time(text)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--time") from None

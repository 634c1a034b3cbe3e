"""Pictures of maps."""

from __future__ import annotations

import os
from collections.abc import Sequence

import numpy as np
from PIL import Image

from mapksy._apps.operation import working_on
from mapksy._apps.per_format import module_for
from mapksy._apps.render.canvas import FARTHEST, Region, frame
from mapksy._apps.render.plan import OptionError, Plan, Time
from mapksy._apps.render.sheet import Sheet
from mapksy._core.document import Drawable
from mapksy._core.formats import BY_NAME
from mapksy._core.sources import Source
from mapksy._limits import Limits

_SIZES = range(200, 8001)
_MOST_PIXELS = 400_000_000
"""In all frames of a timelapse, which are held at once."""


def render(
    source: Drawable | Source,
    *,
    time: Time | None = None,
    region: Sequence[float] | None = None,
    size: int = 1200,
    limits: Limits | None = None,
) -> Image.Image:
    """A plan of a map, with its title, scale and legend. Neither side is longer than `size` pixels.

    `time` is seconds for a Teeworlds map, and UTC milliseconds or an aware datetime for a GD Place history.
    `region` is two opposite corners (x0, y0, x1, y1) in world units. In the picture's `info`, "region" is the
    part of the world that it shows and "area" the box of pixels that shows it.

    Bad content raises a `MapError`, and an option that does not fit a `ValueError`.
    """
    wanted = _check(region, size)
    if isinstance(time, int | float) and not abs(time) < FARTHEST:
        raise OptionError("time", f"it must be a number below {FARTHEST:g}")
    # Coordinates may be NaN, infinite or huge, and are sorted out when drawn.
    with working_on(source, limits) as document, np.errstate(all="ignore"):
        plan = plan_of(document, time)
        if time is not None and plan.span is None:
            raise OptionError("time", f"the {document.format} format does not change with time")
        sheet, note = _sheet([plan], wanted, size)
        return sheet.draw(plan, _name(source, document), note)


def timelapse(
    source: Drawable | Source,
    *,
    frames: int = 40,
    region: Sequence[float] | None = None,
    size: int = 800,
    limits: Limits | None = None,
) -> list[Image.Image]:
    """Pictures as from `render` and of one size, at even steps through a history or a map's longest animation."""
    wanted = _check(region, size)
    most = min(1000, _MOST_PIXELS // size**2)
    if not 2 <= frames <= most:
        raise OptionError("frames", f"at this size it must be from 2 to {most}")
    with working_on(source, limits) as document, np.errstate(all="ignore"):
        plan = plan_of(document, None)
        if plan.span is None:
            raise OptionError("timelapse", f"the {document.format} format does not change with time")
        if plan.span[0] == plan.span[1]:
            raise OptionError("timelapse", "nothing in this file changes with time")
        # The end alone would not do for the layout, since things move and are deleted.
        sheet, _ = _sheet(
            [plan, *(plan_of(document, time) for time in np.linspace(*plan.span, 4).tolist()[1:3])],
            wanted,
            size,
        )

    def draw(time: float) -> Image.Image:
        with working_on(document, limits), np.errstate(all="ignore"):
            return sheet.draw(plan_of(document, time), _name(source, document))

    return list(map(draw, np.linspace(*plan.span, frames).tolist()))


def _name(source: Drawable | Source, document: Drawable) -> str:
    if isinstance(source, str | os.PathLike):
        return os.path.basename(source)
    title = BY_NAME[document.format].title.removeprefix("a ")
    return title[0].upper() + title[1:]


def _sheet(plans: Sequence[Plan], wanted: Region | None, size: int) -> tuple[Sheet, str]:
    region, strays = (wanted, 0) if wanted else frame(plans)
    return Sheet(plans, region, size), f"{strays:,} out of view" if strays else ""


def _check(region: Sequence[float] | None, size: int) -> Region | None:
    if size not in _SIZES:
        raise OptionError("size", f"it must be from {_SIZES[0]} to {_SIZES[-1]} pixels")
    if region is None:
        return None
    if len(region) != 4 or not all(abs(one) < FARTHEST for one in region):
        raise OptionError("region", f"it must be four numbers x0,y0,x1,y1, each below {FARTHEST:g}")
    (x0, x1), (y0, y1) = sorted(map(float, region[::2])), sorted(map(float, region[1::2]))
    if min(x1 - x0, y1 - y0) < 1e-6:
        raise OptionError("region", "it has no area; give two opposite corners")
    return x0, y0, x1, y1


def plan_of(document: Drawable, time: Time | None) -> Plan:
    """The flat view from the format's `plan`. A format that does not change with time leaves `Plan.span` unset."""
    plan: Plan = module_for("render", document.format).plan(document, time)
    return plan

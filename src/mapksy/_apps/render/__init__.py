"""Pictures of maps: a plan with a legend, or the game's own view."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, TypeVar, cast

import numpy as np
from PIL import Image

from mapksy._apps.operation import working_on
from mapksy._apps.per_format import module_for
from mapksy._apps.render.game_view import GameView
from mapksy._apps.render.page import Page
from mapksy._apps.render.painter import keys_in_view
from mapksy._apps.render.plan import OptionError, Plan, Time
from mapksy._apps.render.viewport import FARTHEST, Region, Viewport, frame
from mapksy._core.document import Drawable
from mapksy._core.formats import BY_NAME
from mapksy._core.sources import PathLike, Source
from mapksy._limits import Limits
from mapksy._loading import load

T = TypeVar("T")

_SIZES = {"plan": range(200, 8001), "game": range(16, 8001)}
"""The allowed sizes for each view. A plan needs room for its text."""
_MAX_TIMELAPSE_PIXELS = 400_000_000
"""Pixels in all frames together, which are in memory at the same time."""


def render(
    source: Drawable | Source | Sequence[Drawable | Source],
    *,
    view: Literal["plan", "game"] = "plan",
    images: PathLike | None = None,
    time: Time | None = None,
    region: Sequence[float] | None = None,
    size: int = 1200,
    limits: Limits | None = None,
) -> Image.Image:
    """Draws a map and returns a Pillow image. Neither side is longer than `size` pixels.

    `source` can also be a list of Trackmania replays and ghosts of one map, optionally with the map itself. Each
    file's own run is then drawn in its own colour.

    The default view is a plan with a title, a scale and a legend. `view="game"` draws a Teeworlds map or a GD Place
    canvas with its textures and no frame. `images` is then the folder that has the game's artwork.

    `time` is seconds for a Teeworlds map, and UTC milliseconds or an aware datetime for a GD Place history.
    `region` is two opposite corners (x0, y0, x1, y1) in world units, and defaults to the whole map. In the
    picture's `info`, "region" is the part of the world that is shown and "area" is the box of pixels that shows it.

    Bad content raises a `MapError`, and a wrong option raises a `ValueError`.
    """
    folder, wanted = _validate(view, images, size), _validate_region(region)
    drawn = _as_one(source, limits)
    if isinstance(time, int | float) and not abs(time) < FARTHEST:
        raise OptionError("time", f"it must be a number below {FARTHEST:g}")
    # Coordinates may be NaN, infinite or huge. The drawing code leaves such shapes out.
    with working_on(drawn, limits) as document, np.errstate(all="ignore"):
        scene = _game_view(document, folder) if view == "game" else plan_of(document, time)
        if time is not None and scene.span is None:
            raise OptionError("time", f"the {document.format} format does not change with time")
        if not isinstance(scene, Plan):
            viewport = Viewport.fitting(wanted or scene.whole(time), size, scene.points_down)
            return _game_picture(scene, viewport, time)
        shown, outliers = (wanted, 0) if wanted else frame([scene])
        page = Page(keys_in_view(scene, shown, size), shown, size, scene.points_down)
        return page.draw(scene, _name(drawn, document), f"{outliers:,} out of view" if outliers else "")


def timelapse(
    source: Drawable | Source | Sequence[Drawable | Source],
    *,
    view: Literal["plan", "game"] = "plan",
    images: PathLike | None = None,
    frames: int = 40,
    region: Sequence[float] | None = None,
    size: int = 800,
    limits: Limits | None = None,
) -> list[Image.Image]:
    """Draws `frames` pictures of one size, at even steps through a history, a run or a map's longest animation.

    The other options are those of `render`. The limits apply to each frame separately.
    """
    folder, wanted = _validate(view, images, size), _validate_region(region)
    drawn = _as_one(source, limits)
    most = min(1000, _MAX_TIMELAPSE_PIXELS // size**2)
    if not 2 <= frames <= most:
        raise OptionError("frames", f"at this size it must be from 2 to {most}")
    with working_on(drawn, limits) as document, np.errstate(all="ignore"):
        scene = _game_view(document, folder) if view == "game" else plan_of(document, None)
        if scene.span is None:
            raise OptionError("timelapse", f"the {document.format} format does not change with time")
        if scene.span[0] == scene.span[1]:
            raise OptionError("timelapse", "nothing in this file changes with time")
        times = np.linspace(*scene.span, frames).tolist()
        shown = wanted or _region_over_time(document, scene, times[0], times[-1])

    def at_each_time(step: Callable[[float], T]) -> list[T]:
        results = []
        for time in times:
            with working_on(document, limits), np.errstate(all="ignore"):
                results.append(step(time))
        return results

    if not isinstance(scene, Plan):
        viewport = Viewport.fitting(shown, size, scene.points_down)
        return at_each_time(lambda time: _game_picture(scene, viewport, time))
    legends = at_each_time(lambda time: keys_in_view(plan_of(document, time), shown, size))
    page = Page([key for legend in legends for key in legend], shown, size, scene.points_down)
    return at_each_time(lambda time: page.draw(plan_of(document, time), _name(drawn, document)))


def plan_of(document: Drawable, time: Time | None) -> Plan:
    """Calls `plan` in the format's render module."""
    plan: Plan = module_for("render", document.format).plan(document, time)
    return plan


def _as_one(
    source: Drawable | Source | Sequence[Drawable | Source], limits: Limits | None
) -> Drawable | Source:
    """Loads a list of runs as one thing to draw."""
    if not isinstance(source, list | tuple):
        return cast("Drawable | Source", source)
    if not source:
        raise OptionError("source", "the list is empty")
    if len(source) == 1:
        return cast("Drawable | Source", source[0])
    documents = [one if isinstance(one, Drawable) else load(one, limits=limits) for one in source]
    comparison: Drawable = module_for("render", "gbx-replay").Comparison(documents)
    return comparison


def _game_view(document: Drawable, images: Path | None) -> GameView:
    module = module_for("render", document.format)
    if not callable(getattr(module, "game_view", None)):
        title = BY_NAME[document.format].title
        raise OptionError("view", f"{title} has no game view; leave the option out to draw a plan")
    scene: GameView = module.game_view(document, images)
    return scene


def _game_picture(scene: GameView, viewport: Viewport, time: Time | None) -> Image.Image:
    picture = scene.draw(viewport, time)
    picture.info.update(region=viewport.region, area=(0, 0, viewport.width, viewport.height))
    return picture


def _region_over_time(document: Drawable, scene: Plan | GameView, start: float, end: float) -> Region:
    """Frames three moments, since objects move and are deleted. None is the default moment, usually the end."""
    earlier = np.linspace(start, end, 4).tolist()[1:3]
    if isinstance(scene, Plan):
        return frame([scene, *(plan_of(document, time) for time in earlier)])[0]
    x0, y0, x1, y1 = zip(*map(scene.whole, [None, *earlier]), strict=True)
    return min(x0), min(y0), max(x1), max(y1)


def _name(source: Drawable | Source, document: Drawable) -> str:
    if isinstance(source, str | os.PathLike):
        return os.path.basename(source)
    title = BY_NAME[document.format].title.removeprefix("a ")
    return title[0].upper() + title[1:]


def _validate(view: str, images: PathLike | None, size: int) -> Path | None:
    """Checks the options that depend on the view, and returns the folder of images."""
    if view not in _SIZES:
        raise OptionError("view", f"it must be {' or '.join(map(repr, _SIZES))}")
    if size not in _SIZES[view]:
        raise OptionError("size", f"it must be from {_SIZES[view][0]} to {_SIZES[view][-1]} pixels")
    if images is None:
        return None
    if view != "game":
        raise OptionError("images", "a plan uses no images; also set the view to 'game'")
    if not os.path.isdir(images):
        raise OptionError("images", f"{os.fspath(images)} is not a folder")
    return Path(images)


def _validate_region(region: Sequence[float] | None) -> Region | None:
    if region is None:
        return None
    if len(region) != 4 or not all(abs(number) < FARTHEST for number in region):
        raise OptionError("region", f"it must be four numbers x0,y0,x1,y1, each below {FARTHEST:g}")
    (x0, x1), (y0, y1) = sorted(map(float, region[::2])), sorted(map(float, region[1::2]))
    if min(x1 - x0, y1 - y0) < 1e-6:
        raise OptionError("region", "it has no area; give two opposite corners")
    return x0, y0, x1, y1

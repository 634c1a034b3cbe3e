"""Pictures of maps: a plan with a legend, or the game's own view."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, TypeVar, cast

import numpy as np
from PIL import Image

from mapksy._apps.operation import working_on
from mapksy._apps.per_format import module_for
from mapksy._apps.render.animation import Animation, paint_frames
from mapksy._apps.render.game_view import GameView
from mapksy._apps.render.page import Page
from mapksy._apps.render.painter import keys_in_view
from mapksy._apps.render.plan import OptionError, Plan, Time
from mapksy._apps.render.viewport import FARTHEST, Region, Viewport, frame
from mapksy._core.document import Drawable
from mapksy._core.formats import BY_NAME
from mapksy._core.sources import PathLike, Source
from mapksy._core.text import parse_time
from mapksy._limits import Limits
from mapksy._loading import load

T = TypeVar("T")

_SIZES = {"plan": range(200, 8001), "game": range(16, 8001)}
"""The allowed sizes for each view. A plan needs room for its text."""
_RATES = (0.1, 50)
"""The lowest and highest frame rate. Browsers slow a faster GIF down."""
_MAX_TIMELAPSE_PIXELS = 400_000_000
"""Pixels in all frames together, which are in memory at the same time."""


def render(
    source: Drawable | Source | Sequence[Drawable | Source],
    *,
    view: Literal["plan", "game"] = "plan",
    images: PathLike | None = None,
    time: Time | str | None = None,
    user: str | None = None,
    region: Sequence[float] | None = None,
    size: int = 1200,
    limits: Limits | None = None,
) -> Image.Image:
    """Draws a map and returns a Pillow image. Neither side is longer than `size` pixels.

    `source` can also be a list of Trackmania replays and ghosts of one map, optionally with the map itself. Each
    file's own run is then drawn in its own colour.

    The default view is a plan with a title, a scale and a legend. `view="game"` draws a Teeworlds map or a GD Place
    canvas with its textures and no frame. `images` is then the folder that has the game's artwork.

    `time` is seconds for a Teeworlds map, and any time that `state_at` takes for a GD Place history.
    `user` limits a GD Place canvas to the objects that one user placed.
    `region` is two opposite corners (x0, y0, x1, y1) in world units, and defaults to the whole map. In the
    picture's `info`, "region" is the part of the world that is shown and "area" is the box of pixels that shows it.

    Bad content raises a `MapError`, and a wrong option raises a `ValueError`.
    """
    folder, wanted = _validate(view, images, size), _validate_region(region)
    drawn = _as_one(source, limits)
    # Coordinates may be NaN, infinite or huge. The drawing code leaves such shapes out.
    with working_on(drawn, limits) as loaded, np.errstate(all="ignore"):
        document = _select(loaded, user)
        moment = _moment(document, time, "time")
        scene = _game_view(document, folder) if view == "game" else plan_of(document, moment)
        if time is not None and scene.span is None:
            raise OptionError("time", f"the {document.format} format does not change with time")
        if not isinstance(scene, Plan):
            viewport = Viewport.fitting(wanted or scene.whole(moment), size, scene.points_down)
            return _with_region(scene.draw(viewport, moment), viewport)
        shown, outliers = (wanted, 0) if wanted else frame([scene])
        page = Page(keys_in_view(scene, shown, size), shown, size, scene.points_down)
        return page.draw(scene, _name(drawn, document), f"{outliers:,} out of view" if outliers else "")


def timelapse(
    source: Drawable | Source | Sequence[Drawable | Source],
    *,
    view: Literal["plan", "game"] = "plan",
    images: PathLike | None = None,
    frames: int = 40,
    start: Time | str | None = None,
    end: Time | str | None = None,
    fps: float = 10,
    user: str | None = None,
    region: Sequence[float] | None = None,
    size: int = 800,
    limits: Limits | None = None,
) -> list[Image.Image]:
    """Draws `frames` pictures of one size, at even steps through a history, a run or a map's longest animation.

    `start` and `end` are the times of the first and the last frame, given like `time` for `render`. `fps` is the number
    of frames in a second. It sets each picture's `info["duration"]`, which Pillow uses when it saves a GIF.
    The other options are those of `render`. The limits apply to each frame separately.
    """
    folder, wanted = _validate(view, images, size), _validate_region(region)
    drawn = _as_one(source, limits)
    most = min(1000, _MAX_TIMELAPSE_PIXELS // size**2)
    if not 2 <= frames <= most:
        raise OptionError("frames", f"at this size it must be from 2 to {most}")
    if not _RATES[0] <= fps <= _RATES[1]:
        raise OptionError("fps", f"it must be from {_RATES[0]} to {_RATES[1]} frames in a second")
    with working_on(drawn, limits) as loaded, np.errstate(all="ignore"):
        document, name = _select(loaded, user), _name(drawn, loaded)
        animate = getattr(module_for("render", document.format), "animation", None)
        if animate and view == "plan":
            times = _times(document, document.span, start, end, frames)
            return _at_rate(_animated_plan(animate(document, times), wanted, size, name), fps)
        scene = _game_view(document, folder) if view == "game" else plan_of(document, None)
        times = _times(document, scene.span, start, end, frames)
        shown = wanted or _region_over_time(document, scene, times[0], times[-1])
        viewport = Viewport.fitting(shown, size, scene.points_down)
        if draw_frames := getattr(scene, "draw_frames", None):
            return _at_rate([_with_region(one, viewport) for one in draw_frames(viewport, times)], fps)

    def at_each_time(step: Callable[[float], T]) -> list[T]:
        results = []
        for time in times:
            with working_on(document, limits), np.errstate(all="ignore"):
                results.append(step(time))
        return results

    if not isinstance(scene, Plan):
        return _at_rate(at_each_time(lambda time: _with_region(scene.draw(viewport, time), viewport)), fps)
    legends = at_each_time(lambda time: keys_in_view(plan_of(document, time), shown, size))
    page = Page([key for legend in legends for key in legend], shown, size, scene.points_down)
    return _at_rate(at_each_time(lambda time: page.draw(plan_of(document, time), name)), fps)


def _times(
    document: Drawable, span: tuple[float, float] | None, start: Any, end: Any, count: int
) -> list[float]:
    """The time of each frame."""
    if span is None:
        raise OptionError("timelapse", f"the {document.format} format does not change with time")
    if span[0] == span[1]:
        raise OptionError("timelapse", "nothing in this file changes with time")
    first = span[0] if start is None else _moment(document, start, "start")
    last = span[1] if end is None else _moment(document, end, "end")
    for option, time in (("start", first), ("end", last)):
        if isinstance(time, datetime):
            raise OptionError(option, "for this format it is a number of seconds")
    if not first < last:
        raise OptionError("start" if end is None else "end", "the timelapse has to start before it ends")
    times: list[float] = np.linspace(first, last, count).tolist()
    return times


def _animated_plan(animation: Animation, region: Region | None, size: int, name: str) -> list[Image.Image]:
    plan = animation.plan
    shown = region or frame([plan])[0]
    page = Page(keys_in_view(plan, shown, size), shown, size, plan.points_down)
    blank, pictures = page.blank(plan, name), paint_frames(animation, page.view)
    return [
        page.fill(blank.copy(), picture, caption)
        for picture, caption in zip(pictures, animation.captions, strict=True)
    ]


def _at_rate(pictures: list[Image.Image], fps: float) -> list[Image.Image]:
    for picture in pictures:
        picture.info["duration"] = round(1000 / fps)
    return pictures


def _select(document: Drawable, user: str | None) -> Any:
    """A format whose module has `timeline` is drawn through its result, which has `span` and `moment(time)`."""
    if timeline := getattr(module_for("render", document.format), "timeline", None):
        return timeline(document, user)
    if user is not None:
        raise OptionError("user", f"{BY_NAME[document.format].title} has no users; leave the option out")
    return document


def _moment(document: Any, time: Any, option: str) -> Any:
    """Validates a time, and converts it to the format's own unit."""
    try:
        time = parse_time(time) if isinstance(time, str) else time
        time = document.moment(time) if time is not None and hasattr(document, "moment") else time
    except ValueError as error:
        raise OptionError(option, str(error)) from None
    if isinstance(time, int | float) and not abs(time) < FARTHEST:
        raise OptionError(option, f"it must be a number below {FARTHEST:g}")
    return time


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


def _with_region(picture: Image.Image, viewport: Viewport) -> Image.Image:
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

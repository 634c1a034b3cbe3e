"""Draws a GD Place canvas. In a plan, each object is a plain shape in its main colour, so it needs no artwork."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mapksy._apps.gdplace_timeline import Timeline, is_trigger
from mapksy._apps.render.animation import Animation
from mapksy._apps.render.gdplace_game import CanvasView
from mapksy._apps.render.gdplace_sheet import SpriteSheet
from mapksy._apps.render.plan import (
    CIRCLE,
    SQUARE,
    Array,
    Key,
    OptionError,
    Plan,
    Shapes,
    Time,
    counted,
    place,
)
from mapksy.gdplace._canvas import Canvas
from mapksy.gdplace._columns import matrices
from mapksy.gdplace._history import History
from mapksy.gdplace._times import show_time

_TRIGGER = Key("trigger", (255, 170, 60), "circle")

_ROUND = CIRCLE[::4]
_BOX = SQUARE.repeat(3, axis=0)
_SPIKE = np.array([(-0.5, -0.5), (0.5, -0.5), (0, 0.5)]).repeat(4, axis=0)
_SLOPE = SQUARE[:3].repeat(4, axis=0)
_CORNER = np.array([0.5, -0.5])
_QUARTER = np.concatenate([CIRCLE[[12, 13, 14, 16, 17, 18, 19, 20, 22, 23, 24]] * 2, [(0, 0)]]) + _CORNER
_RIM = CIRCLE[[12, 14, 17, 19, 22, 24]] * 2
_ARC = np.concatenate([_RIM, _RIM[::-1] * 0.85]) + _CORNER

_LOOKS: tuple[tuple[Array, float, dict[int, tuple[float, float]]], ...] = (
    (_BOX, 1.0, {211: (30, 30), 273: (30, 30), 916: (15, 15), 917: (7.5, 7.5), 3097: (5, 5), 3638: (40, 40)}),
    (_BOX, 1.0, {468: (30, 1.5), 1220: (30, 6), 1753: (30, 1), 1757: (15, 1), 1767: (8, 3), 3833: (2, 16)}),
    (_BOX, 1.0, {1: (30, 30), 1601: (8, 40), 1820: (30, 30), 4501: (22.5, 7.5)}),
    (_BOX, 0.4, {2: (30, 30), 503: (30, 17), 504: (17, 17), 505: (30, 30), 1011: (30, 26)}),
    (_ROUND, 1.0, {1764: (8, 8), 3621: (30, 30), 3637: (50, 50), 3802: (16, 16)}),
    (_ROUND, 0.7, {1734: (80, 80), 1735: (52, 52), 1736: (39, 39), 3826: (12, 15), 3983: (28, 28)}),
    (_ROUND, 0.3, {1886: (34, 34), 1888: (52, 52), 3965: (32, 32)}),
    (_SPIKE, 1.0, {8: (30, 30), 39: (30, 13), 3803: (16, 16)}),
    (_SLOPE, 1.0, {693: (30, 30)}),
    (_QUARTER, 1.0, {1837: (30, 30), 1838: (15, 15)}),
    (_ARC, 1.0, {1835: (30, 30), 1836: (15, 15)}),
)
"""Each row has an outline, an opacity, and the ids and sizes of the common objects that look like that on the site."""
_OTHER = (_BOX * 26, 0.6)


def _shapes(objects: Array) -> Shapes:
    looks = {at: (shape * size, opacity) for shape, opacity, sizes in _LOOKS for at, size in sizes.items()}
    numbers = np.zeros(1 << 16, np.uint8)
    numbers[list(looks)] = range(1, len(looks) + 1)
    outlines, opacities = (np.array(one, np.float32) for one in zip(_OTHER, *looks.values(), strict=True))
    kinds, colors = numbers[objects["id"]], objects["main_color"]
    axes = np.stack(matrices(objects), axis=1, dtype=np.float32).reshape(-1, 2, 2)
    points = outlines[kinds] @ axes
    points += _positions(objects)[:, None]
    # A colour that adds light is drawn half transparent.
    opacity = colors["opacity"] * opacities[kinds] * np.where(colors["blending"] == 1, 0.5, 1)
    return Shapes(points, np.stack([colors["r"], colors["g"], colors["b"], opacity.astype(np.uint8)], axis=1))


def _positions(objects: Array) -> Array:
    return np.stack([objects["x"], objects["y"]], axis=1)


def timeline(document: History | Canvas, user: str | None) -> Timeline:
    """What the other functions of this module draw."""
    try:
        return Timeline(document, user)
    except ValueError as error:
        raise OptionError("user", str(error)) from None


def game_view(document: Timeline, images: Path | None) -> CanvasView:
    return CanvasView(document, SpriteSheet(images))


def plan(document: History | Canvas | Timeline, time: Time | None) -> Plan:
    shown = Timeline.of(document)
    objects = shown.canvas_at(time)._arrays().objects
    return _plan(objects[_drawing_order(objects)], _caption(shown, len(objects), time), shown.span)


def animation(document: Timeline, times: Sequence[float]) -> Animation:
    objects, frames = document.objects_over(times)
    starts, stops = (np.bincount(column, minlength=len(times) + 1) for column in frames.T)
    counts = (starts - stops).cumsum().tolist()
    captions = [_caption(document, count, time) for count, time in zip(counts, times, strict=False)]
    order = _drawing_order(objects)
    return Animation(_plan(objects[order], "", document.span), frames[order], captions)


def _caption(shown: Timeline, count: int, time: Any) -> str:
    caption = "".join(counted(object=count)) or "empty"
    if shown.user is not None:
        caption = f"{shown.user}: {caption}"
    if shown.span is None:
        return caption
    return (
        f"{caption} at {show_time(shown.span[1] if time is None else int(time))}"
        if shown.source
        else "no records"
    )


def _drawing_order(objects: Array) -> Array:
    """From back to front, with the triggers last."""
    return np.lexsort((objects["z_order"], objects["z_layer"], is_trigger(objects)))


def _plan(objects: Array, caption: str, span: tuple[int, int] | None) -> Plan:
    triggers, others = objects[is_trigger(objects)], objects[~is_trigger(objects)]
    colors = np.tile((*_TRIGGER.color, 255), (len(triggers), 1))
    return Plan(
        caption=caption,
        layers=[
            _shapes(others),
            Shapes(place(_ROUND, _positions(triggers), 16), colors, legend={_TRIGGER: True}),
        ],
        points_down=False,
        background=(30, 48, 88),
        span=span,
    )

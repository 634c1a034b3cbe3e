"""The canvas at one time. The game's sprites are not ours to ship, so an object is a plain shape in its colour."""

from __future__ import annotations

import numpy as np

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
from mapksy.gdplace._history import History
from mapksy.gdplace._times import show_time

_TRIGGER_IDS = (4550, 4555)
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
"""An outline and an opacity, and by id the size of the much-used objects that look like that on the site."""
_OTHER = (_BOX * 26, 0.6)


def _shapes(objects: Array) -> Shapes:
    looks = {at: (shape * size, opacity) for shape, opacity, sizes in _LOOKS for at, size in sizes.items()}
    numbers = np.zeros(1 << 16, np.uint8)
    numbers[list(looks)] = range(1, len(looks) + 1)
    outlines, opacities = (np.array(one, np.float32) for one in zip(_OTHER, *looks.values(), strict=True))
    kinds, colors = numbers[objects["id"]], objects["main_color"]
    axes = np.empty((len(objects), 2, 2), np.float32)
    for at, axis in enumerate("xy"):
        length, angle = 2 ** (objects[f"{axis}_scale_exp"] / 12), np.radians(objects[f"{axis}_angle"] * 5.0)
        axes[:, at, 0], axes[:, at, 1] = length * np.cos(angle), length * np.sin(angle)
    points = outlines[kinds] @ axes
    points += _positions(objects)[:, None]
    # A colour that adds light is drawn half transparent.
    opacity = colors["opacity"] * opacities[kinds] * np.where(colors["blending"] == 1, 0.5, 1)
    return Shapes(points, np.stack([colors["r"], colors["g"], colors["b"], opacity.astype(np.uint8)], axis=1))


def _positions(objects: Array) -> Array:
    return np.stack([objects["x"], objects["y"]], axis=1)


def plan(history: History | Canvas, time: Time | None) -> Plan:
    if isinstance(history, Canvas):
        return _plan(history, "".join(counted(object=len(history))) or "empty", None)
    span = (history[0].time, history[-1].time) if history else (0, 0)
    try:
        time = None if time is None else history._moment(time)
    except ValueError as error:
        raise OptionError("time", str(error)) from None
    canvas, moment = history.state_at(time), show_time(span[1] if time is None else int(time))
    caption = f"{''.join(counted(object=len(canvas))) or 'empty'} at {moment}" if history else "no records"
    return _plan(canvas, caption, span)


def _plan(canvas: Canvas, caption: str, span: tuple[int, int] | None) -> Plan:
    objects = canvas._arrays().objects
    objects = objects[np.lexsort((objects["z_order"], objects["z_layer"]))]
    is_trigger = (objects["id"] >= _TRIGGER_IDS[0]) & (objects["id"] <= _TRIGGER_IDS[1])
    triggers, objects = objects[is_trigger], objects[~is_trigger]
    return Plan(
        caption=caption,
        layers=[
            _shapes(objects),
            Shapes(place(_ROUND, _positions(triggers), 16), _TRIGGER.color, legend={_TRIGGER: True}),
        ],
        points_down=False,
        background=(30, 48, 88),
        span=span,
    )

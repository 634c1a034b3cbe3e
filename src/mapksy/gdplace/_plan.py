"""The canvas at one time. The game's sprites are not ours to ship, so an object is a plain shape in its colour."""

from __future__ import annotations

from datetime import datetime

import numpy as np

from mapksy._core.plan import CIRCLE, SQUARE, Array, Key, Markers, OptionError, Plan, Shapes, Time
from mapksy.gdplace._canvas import rows_of
from mapksy.gdplace._history import History, _show_time
from mapksy.gdplace._objects import radians, scale
from mapksy.gdplace._records import milliseconds

_BLOCK = 30
_SPIKE = np.array([(-0.5, -0.5), (0.5, -0.5), (0, 0.5), (0, 0.5)])
_TRIGGERS = (4550, 4555)
_OUTLINES = {
    8: _SPIKE,
    39: _SPIKE * (1, 0.45),
    103: _SPIKE * 0.65,
    392: _SPIKE * 0.4,
    916: SQUARE / 2,
    917: SQUARE / 4,
}


def _outlines(objects: Array) -> Array:
    shapes = np.array([SQUARE, *_OUTLINES.values()], np.float32) * _BLOCK
    numbers = np.zeros(1 << 16, np.uint8)
    numbers[list(_OUTLINES)] = range(1, len(shapes))
    local, points = shapes[numbers[objects["id"]]], np.zeros((len(objects), len(SQUARE), 2))
    for at, axis in enumerate("xy"):
        length, angle = 2 ** (objects[f"{axis}_scale_exp"] / 12), np.radians(objects[f"{axis}_angle"] * 5.0)
        points[..., 0] += local[..., at] * (length * np.cos(angle))[:, None]
        points[..., 1] += local[..., at] * (length * np.sin(angle))[:, None]
        points[..., at] += objects[axis][:, None]
    return points


def _colors(colors: Array) -> Array:
    """A colour that adds light is drawn half transparent."""
    opacity = np.where(colors["blending"] == 1, colors["opacity"] // 2, colors["opacity"])
    return np.stack([colors["r"], colors["g"], colors["b"], opacity], axis=1)


def plan(history: History, time: Time | None) -> Plan:
    span = (history[0].time, history[-1].time) if history else (0, 0)
    if isinstance(time, datetime):
        if time.utcoffset() is None:
            raise OptionError("time", "a datetime needs a time zone")
        time = milliseconds(time)
    canvas = history.state_at(time)
    objects = rows_of(history._table, canvas._rows.values()).objects
    objects = objects[np.lexsort((objects["z_order"], objects["z_layer"]))]
    is_trigger = (objects["id"] >= _TRIGGERS[0]) & (objects["id"] <= _TRIGGERS[1])
    triggers, objects = objects[is_trigger], objects[~is_trigger]
    moment = _show_time(span[1] if time is None else int(time))
    return Plan(
        title="GD Place",
        caption=f"{len(canvas):,} objects at {moment}" if history else "no records",
        layers=[Shapes(_outlines(objects), _colors(objects["main_color"]))],
        markers=[
            Markers(
                Key("trigger", (255, 170, 60), "dot"),
                np.stack([triggers["x"], triggers["y"]], axis=1).astype(float),
            )
        ],
        points_down=False,
        background=(30, 48, 88),
        span=span,
    )

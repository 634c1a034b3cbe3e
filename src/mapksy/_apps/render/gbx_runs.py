"""The driven line from above, coloured by speed, over the plan of the map if there is one."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime

import numpy as np

from mapksy._apps.render import gbx as of_map
from mapksy._apps.render.plan import SQUARE, Array, Key, Markers, OptionError, Plan, Ramp, Shapes, Time, place
from mapksy._core.document import Document
from mapksy._core.formats import BY_NAME
from mapksy._errors import MapError
from mapksy.gbx._file.text import plain_text
from mapksy.gbx._ghost.car_states import Samples
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._replay.replay import Replay, ghosts_of

_SPEEDS = ((70, 110, 255), (40, 215, 225), (110, 235, 90), (255, 225, 60), (255, 70, 60))
_OTHERS, _TIMES = Key("other ghosts", (205, 210, 220)), Key("checkpoint time", (255, 255, 255), "dot")
_KMH = 3.6
_LEAST_VIEW, _JUMP = 100, 10
"""Metres: the least that is shown, and by how much a step may outrun the speed before it is a respawn."""


def plan(document: Document, time: Time | None) -> Plan:
    if not isinstance(document, Replay | Ghost):
        raise MapError(f"{BY_NAME[document.format].title} has no plan view")
    if isinstance(time, datetime):
        raise OptionError("time", "for a replay or ghost it is seconds from the start")
    ground = _ground(document)
    driven = {ghost: way for ghost in ghosts_of(document) if len(way := _way(ghost))}
    if not driven:
        return replace(ground, caption=", ".join(filter(None, (ground.caption, "no driven line"))))
    best = min(driven, key=lambda ghost: ghost.time or np.inf)
    way, points = driven[best], np.concatenate([_xz(one) for one in driven.values()])
    low, high = points.min(axis=0), points.max(axis=0)
    size = np.maximum(high - low, _LEAST_VIEW)
    speeds = _speeds(way) * _KMH
    ramp = Ramp(0, float(np.ceil(np.quantile(speeds, 0.99))), _SPEEDS, "km/h")
    until, width = np.inf if time is None else time * 1000, size.max() / 170
    others = [
        _line(one, until, width / 2, _OTHERS.color)._replace(legend={_OTHERS: True})
        for ghost, one in driven.items()
        if ghost is not best
    ]
    return replace(
        ground,
        title=ground.title or plain_text(best.nickname or ""),
        caption=", ".join(filter(None, (plain_text(best.nickname or ""), _clock(best.time), ground.caption))),
        layers=[*ground.layers, *others, _line(way, until, width, ramp.shade(speeds))],
        markers=[*ground.markers, _times(best, way, until)],
        ramp=ramp,
        extent=place(SQUARE, (low + high)[None] / 2, size),
        margin=0.1,
        span=(0, max(int(one.time[-1]) for one in driven.values()) / 1000),
    )


def _ground(document: Replay | Ghost) -> Plan:
    """The map in greys, so that colour means speed."""
    if not isinstance(document, Replay) or document.map is None:
        return Plan(caption="", layers=[], axes="xz", points_down=True, unit="m")
    whole = of_map.plan(document.map, None)
    layers = [
        one._replace(colors=np.mean(np.asarray(one.colors), axis=-1, keepdims=True) * (0.5, 0.53, 0.6) + 20)
        if isinstance(one, Shapes) and one.outlined
        else one
        for one in whole.layers
    ]
    return replace(whole, layers=layers, ramp=None)


def _way(ghost: Ghost) -> Samples:
    return ghost.samples[(abs(_xz(ghost.samples)) < 1e6).all(axis=1)].view(np.recarray)


def _xz(way: Samples) -> Array:
    return np.stack([way.x, way.z], axis=1).astype(float)


def _speeds(way: Samples) -> Array:
    """As recorded, or else from the steps."""
    steps = np.linalg.norm(np.diff(_xz(way), axis=0), axis=1) * 1000 / np.maximum(np.diff(way.time), 1)
    return np.where(np.isfinite(way.speed), way.speed, np.append(steps, 0))


def _line(way: Samples, until: float, width: float, colors: Array | tuple[int, int, int]) -> Shapes:
    points, speeds = _xz(way), _speeds(way)
    steps = np.diff(points, axis=0)
    lengths = np.linalg.norm(steps, axis=1)
    reach = np.maximum(speeds[1:], speeds[:-1]) * np.diff(way.time) / 1000
    is_drawn = (lengths < 1.5 * reach + _JUMP) & (way.time[1:] <= until)
    sizes = np.stack([lengths + width / 2, np.full(len(steps), width)], axis=1)
    boxes = place(SQUARE, points[:-1] + steps / 2, sizes, np.arctan2(steps[:, 1], steps[:, 0]))
    return Shapes(boxes[is_drawn], np.broadcast_to(colors, (len(way), 3))[1:][is_drawn])


def _times(ghost: Ghost, way: Samples, until: float) -> Markers:
    times = [one for one in ghost.summary()["checkpoints"] or () if one <= until]
    points = np.stack([np.interp(times, way.time, axis) for axis in _xz(way).T], axis=1)
    return Markers(_TIMES, points, texts=[_clock(one) for one in times])


def _clock(time: int | None) -> str:
    if time is None:
        return ""
    return f"{time // 60000}:{time % 60000 / 1000:06.3f}" if time >= 60000 else f"{time / 1000:.3f}"

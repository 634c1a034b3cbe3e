"""Draws driven lines from above, over the plan of the map if there is one."""

from __future__ import annotations

import colorsys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

import numpy as np

from mapksy._apps.race_times import clock
from mapksy._apps.render import gbx as of_map
from mapksy._apps.render.plan import (
    SQUARE,
    Array,
    Color,
    Key,
    Markers,
    OptionError,
    Plan,
    Ramp,
    Shapes,
    Time,
    place,
)
from mapksy._core.document import Drawable, limits_of
from mapksy._core.formats import BY_NAME
from mapksy._core.text import counted
from mapksy._errors import MapError
from mapksy._limits import Limits
from mapksy.gbx._ghost.car_states import Samples
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._map.model import Map
from mapksy.gbx._replay.replay import Replay, ghosts_of, map_uid_of, own_run

_SPEED_COLORS = ((70, 110, 255), (40, 215, 225), (110, 235, 90), (255, 225, 60), (255, 70, 60))
_OTHERS, _TIMES = Key("other ghosts", (205, 210, 220)), Key("checkpoint time", (255, 255, 255), "dot")
_KMH = 3.6
_MIN_VIEW_METRES = 100
_RESPAWN_METRES = 10
"""A step that is this much longer than the car's speed allows is a respawn, and is not drawn."""
_LINES_PER_VIEW = 170
"""The width of the view, in widths of a line."""


@dataclass
class Comparison(Drawable):
    """Several files of one map that are drawn together: replays, ghosts and, optionally, the map itself."""

    documents: Sequence[Drawable]

    @property
    def format(self) -> str:
        return "gbx-replay"

    @property
    def _limits(self) -> Limits:
        return limits_of(self.documents[0])


def plan(document: Drawable, time: Time | None) -> Plan:
    if not isinstance(document, Replay | Ghost | Comparison):
        raise MapError(f"{BY_NAME[document.format].title} has no plan view")
    if isinstance(time, datetime):
        raise OptionError("time", "for a replay or ghost, give seconds from the start")
    until = np.inf if time is None else time * 1000
    if isinstance(document, Comparison):
        return _coloured_by_run(document.documents, until)
    return _coloured_by_speed(document, until)


def _coloured_by_speed(document: Replay | Ghost, until: float) -> Plan:
    """The own run in colours, and a replay's other ghosts in grey."""
    ground = _grey_plan(document.map if isinstance(document, Replay) else None)
    paths = {ghost: path for ghost in ghosts_of(document) if len(path := _path(ghost))}
    if not paths:
        return replace(ground, caption=", ".join(filter(None, (ground.caption, "no driven line"))))
    ghost = next((one for one in paths if one is own_run(document)), next(iter(paths)))
    framed, width = _framed(ground, list(paths.values()))
    path = paths.pop(ghost)
    speeds, name = _speeds(path) * _KMH, of_map.label(ghost.nickname)
    ramp = Ramp(0, float(np.ceil(np.quantile(speeds, 0.99))), _SPEED_COLORS, "km/h")
    others = [
        _line(one, until, width / 2, _OTHERS.color)._replace(legend={_OTHERS: True}) for one in paths.values()
    ]
    return replace(
        framed,
        title=ground.title or name,
        caption=", ".join(filter(None, (name, clock(ghost.time) if ghost.time else "", ground.caption))),
        layers=[*ground.layers, *others, _line(path, until, width, ramp.shade(speeds))],
        markers=[*ground.markers, _checkpoint_times(ghost, path, until)],
        ramp=ramp,
    )


def _coloured_by_run(documents: Sequence[Drawable], until: float) -> Plan:
    """Each file's own run in one colour. Earlier lines are thinner and on top, so that no line hides another."""
    map_, ghosts = _map_and_runs(documents)
    ground, paths = _grey_plan(map_), list(map(_path, ghosts))
    framed, width = _framed(ground, paths)
    lines, cars = [], []
    for index, (ghost, path) in enumerate(zip(ghosts, paths, strict=True)):
        time = "no finish" if ghost.time is None else clock(ghost.time)
        key = Key(f"{index + 1}: {time} {of_map.label(ghost.nickname)}", _run_color(index), "circle")
        line = _line(path, until, width * (0.3 + 1.2 * (index + 1) / len(paths)), key.color)
        lines.append(line._replace(legend={key: True}))
        cars.append(Markers(key, _positions(path, [until] if until < np.inf else [])))
    return replace(
        framed,
        title=ground.title or counted(len(ghosts), "run"),
        caption=", ".join(filter(None, (counted(len(ghosts), "run"), ground.caption))) if map_ else "",
        layers=[*ground.layers, *reversed(lines)],
        markers=[*ground.markers, *reversed(cars)],
    )


def _map_and_runs(documents: Sequence[Drawable]) -> tuple[Map | None, list[Ghost]]:
    map_, ghosts, uids = None, [], {}
    for number, document in enumerate(documents, 1):
        if not isinstance(document, Map | Replay | Ghost):
            title = BY_NAME[document.format].title
            raise MapError(f"file {number} is {title}; only Trackmania runs and their map are drawn together")
        if uid := document.uid if isinstance(document, Map) else map_uid_of(document):
            uids[uid] = number
        if len(uids) > 1:
            raise MapError(f"files {min(uids.values())} and {number} are of different maps; draw them apart")
        if not isinstance(document, Ghost):
            map_ = map_ or (document if isinstance(document, Map) else document.map)
        if not isinstance(document, Map):
            if (ghost := own_run(document)) is None or not len(_path(ghost)):
                raise MapError(f"file {number} has no driven line to draw; leave it out")
            ghosts.append(ghost)
    if not ghosts:
        raise MapError("none of the files is a replay or ghost; draw each map on its own")
    return map_, ghosts


def _run_color(index: int) -> Color:
    """Steps of the golden ratio around the hues keep any number of colours apart."""
    red, green, blue = (round(255 * one) for one in colorsys.hsv_to_rgb((0.1 + 0.382 * index) % 1, 0.8, 1))
    return red, green, blue


def _grey_plan(map_: Map | None) -> Plan:
    """The map's plan without its colours, which would compete with those of the lines."""
    if map_ is None:
        return Plan(caption="", layers=[], axes="xz", points_down=True, unit="m")
    whole = of_map.plan(map_, None)
    layers = [
        one._replace(colors=np.mean(np.asarray(one.colors), axis=-1, keepdims=True) * (0.5, 0.53, 0.6) + 20)
        if isinstance(one, Shapes) and one.outlined
        else one
        for one in whole.layers
    ]
    return replace(whole, layers=layers, ramp=None)


def _framed(ground: Plan, paths: Sequence[Samples]) -> tuple[Plan, float]:
    """The plan, fitted to the paths in space and time, and the width of a line in metres."""
    points = np.concatenate([_xz(one) for one in paths])
    low, high = points.min(axis=0), points.max(axis=0)
    size = np.maximum(high - low, _MIN_VIEW_METRES)
    span = 0, max(int(one.time[-1]) for one in paths) / 1000
    extent = place(SQUARE, (low + high)[None] / 2, size)
    return replace(ground, extent=extent, margin=0.1, span=span), size.max() / _LINES_PER_VIEW


def _path(ghost: Ghost) -> Samples:
    """The samples that have a plausible position."""
    return ghost.samples[(abs(_xz(ghost.samples)) < 1e6).all(axis=1)].view(np.recarray)


def _xz(path: Samples) -> Array:
    return np.stack([path.x, path.z], axis=1).astype(float)


def _positions(path: Samples, times: Sequence[float]) -> Array:
    return np.stack([np.interp(times, path.time, axis) for axis in _xz(path).T], axis=1)


def _speeds(path: Samples) -> Array:
    """The recorded speeds. Where there are none, they are measured from the positions."""
    steps = np.linalg.norm(np.diff(_xz(path), axis=0), axis=1) * 1000 / np.maximum(np.diff(path.time), 1)
    return np.where(np.isfinite(path.speed), path.speed, np.append(steps, 0))


def _line(path: Samples, until: float, width: float, colors: Array | Color) -> Shapes:
    points, speeds = _xz(path), _speeds(path)
    steps = np.diff(points, axis=0)
    lengths = np.linalg.norm(steps, axis=1)
    reach = np.maximum(speeds[1:], speeds[:-1]) * np.diff(path.time) / 1000
    is_drawn = (lengths < 1.5 * reach + _RESPAWN_METRES) & (path.time[1:] <= until)
    sizes = np.stack([lengths + width / 2, np.full(len(steps), width)], axis=1)
    boxes = place(SQUARE, points[:-1] + steps / 2, sizes, np.arctan2(steps[:, 1], steps[:, 0]))
    return Shapes(boxes[is_drawn], np.broadcast_to(colors, (len(path), 3))[1:][is_drawn])


def _checkpoint_times(ghost: Ghost, path: Samples, until: float) -> Markers:
    times = [one for one in ghost.summary()["checkpoints"] or () if one <= until]
    return Markers(_TIMES, _positions(path, times), texts=[clock(one) for one in times])

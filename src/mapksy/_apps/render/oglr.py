"""A text level from above. The format does not say, so y is taken as up and a position as the centre."""

from __future__ import annotations

import numpy as np

from mapksy._apps.level_colors import UNKNOWN, rgb_of
from mapksy._apps.render.plan import (
    CIRCLE,
    SQUARE,
    Color,
    Key,
    Markers,
    Plan,
    Ramp,
    Shapes,
    Time,
    counted,
    place,
    table,
)
from mapksy.oglr._level import Level
from mapksy.oglr._objects import Box, Light

_BRIGHTNESS = ((170, 170, 170), (255, 255, 255))
_BOX = SQUARE.repeat(len(CIRCLE) // len(SQUARE), axis=0)


def plan(level: Level, time: Time | None) -> Plan:
    colors = {name: rgb_of(name) or UNKNOWN for name in {one.color for one in level}}
    solids = [one for one in level if not isinstance(one, Light)]
    sizes = table(
        [
            (one.width, one.height, one.depth) if isinstance(one, Box) else (2 * one.radius,) * 3
            for one in solids
        ],
        3,
    )
    centres = table([one.position for one in solids], 3)
    tops = centres[:, 1] + abs(sizes[:, 1]) / 2
    ramp, order = Ramp.over(tops, _BRIGHTNESS), np.argsort(tops, kind="stable")
    rgba = table([(*colors[one.color], 255 * (1 - one.transparency)) for one in solids], 4)
    rgba[:, :3] *= ramp.shade(tops) / 255
    is_box = np.array([isinstance(one, Box) for one in solids], bool)
    outlines = SQUARE if is_box.all() else np.where(is_box[:, None, None], _BOX, CIRCLE)
    lights: dict[Color, list[tuple[float, float]]] = {}
    for light in level["light"]:
        lights.setdefault(colors[light.color], []).append((light.x, light.z))
    return Plan(
        caption=", ".join(counted(solid=len(solids), light=len(level.objects) - len(solids))),
        layers=[Shapes(place(outlines, centres[:, ::2], sizes[:, ::2])[order], rgba[order], outlined=True)],
        markers=[Markers(Key("light", color, "star"), table(points, 2)) for color, points in lights.items()],
        ramp=ramp if solids else None,
        axes="xz",
        points_down=True,
    )

"""tower.cmap: a spiral of platforms that climbs to a goal."""

import math

from mapksy import celaria

TYPES = {3: "speed", 5: "checkpoint", 7: "ice", 8: "ice", 10: "jump", 12: "checkpoint", 15: "goal"}


def build() -> bytes:
    m = celaria.Map("Tower")
    m.camera_from, m.camera_to = (90, -90, 70), (0, 0, 20)
    checkpoints = iter(range(2))
    for step in range(16):
        degrees, radius, kind = step * 36, 60 - 2.5 * step, TYPES.get(step, "plain")
        x, y = (round(radius * turn(math.radians(degrees)), 1) for turn in (math.cos, math.sin))
        number = next(checkpoints) if kind == "checkpoint" else None
        m.entities.append(celaria.Block((x, y, 3 * step + 1), (9, 14, 2), -degrees, kind, number))
    m.entities += [celaria.PlayerStart((60, 0, 2), -90), celaria.Sphere((0, 0, 50))]
    m.entities.append(celaria.BarrierWall((74, 0, 8), (30, 16), 90))
    ticks = m.medal_ticks
    assert ticks is not None
    ticks.platin, ticks.gold = [610, 1420, 1800], [680, 1580, 2000]
    ticks.silver, ticks.bronze = [820, 1900, 2400], [1020, 2370, 3000]
    return m.to_bytes()

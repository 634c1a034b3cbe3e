"""Made-up laps of oval.Map.Gbx, in the form of Trackmania 2020. No game would validate them.

`build()` gives lap.Replay.Gbx, and `build(**RIVAL)` gives rival.Replay.Gbx.
"""

import math
from pathlib import Path

from mapksy import gbx
from mapksy._apps.convert import convert_document
from mapksy._apps.convert.options import Target
from tests.gbx import runs

BEND = 1 / 80
PIECES = [(176, 0), *[(40 * math.pi, BEND), (32, 0), (40 * math.pi, BEND), (256, 0)] * 2]
"""The length of each piece of the track in metres, and its curvature."""
MARKS = (317.7, 699.3, 1014.7)
"""Metres from the start to each checkpoint and the finish."""
RIVAL = {"top_speed": 120, "bend_speed": 33, "swerve": 9}
"""Faster on the straights, slower in the bends, and on another line."""


def build(top_speed: float = 95, bend_speed: float = 42, swerve: float = 0) -> bytes:
    """The speeds are in metres a second. `swerve` is how many metres the car strays from the middle of the road."""
    x, z, yaw, speed, driven = 752.0, 656.0, math.pi / 2, 0.0, 0.0
    states, ticks, passed, before = {}, [runs.tick(2)], [], None
    for time in range(0, 60_000, 10):
        ends = (sum(length for length, _ in PIECES[: at + 1]) for at in range(len(PIECES)))
        bend = next(bend for end, (_, bend) in zip(ends, PIECES, strict=True) if driven < end)
        if time % 100 == 0:
            aside = swerve * math.sin(driven / 60)
            position = round(x + aside * math.cos(yaw), 2), 10, round(z - aside * math.sin(yaw), 2)
            gear = min(1 + int(speed // 20), 5)
            rpm = 11000 * speed / (20 * gear + 10)
            states[time] = runs.driven_state(
                position, speed, yaw, 60 / 127 if bend else 0, not bend, rpm, gear
            )
        if driven >= MARKS[len(passed)]:
            passed.append(time)
            if len(passed) == len(MARKS):
                break
        controls = (60 if bend else 0, not bend, False)
        ticks.append(runs.tick(car=None if controls == before else controls))
        before = controls
        speed += ((bend_speed if bend else top_speed) - speed) * 0.005
        x, z = x + math.sin(yaw) * speed / 100, z + math.cos(yaw) * speed / 100
        yaw, driven = yaw - bend * speed / 100, driven + speed / 100
    inputs, times = runs.ticks(*ticks, start=-10), runs.race(passed[-1], passed)
    ghost = runs.modern_ghost(runs.recording([(0, 6, states)]), inputs=inputs, times=times)
    oval = (Path(__file__).parent / "oval.Map.Gbx").read_bytes()
    plain = runs.replay(ghost, map_file=oval, time=passed[-1], uid=gbx.load(oval).uid, nodes=3)
    return convert_document(gbx.load_replay(plain), Target(".gbx", compress=True)).data

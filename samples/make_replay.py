"""lap.Replay.Gbx: a made-up lap of oval.Map.Gbx, in the form of Trackmania 2020. No game would validate it."""

import math
from pathlib import Path

from mapksy import gbx
from mapksy._apps.convert import convert_document
from mapksy._apps.convert.options import Target
from tests.gbx import runs

BEND = 1 / 80
PIECES = [(176, 0), *[(40 * math.pi, BEND), (32, 0), (40 * math.pi, BEND), (256, 0)] * 2]
"""Metres, and the curvature over them."""
MARKS = (317.7, 699.3, 1014.7)
"""Metres from the start to each checkpoint and the finish."""


def build() -> bytes:
    x, z, yaw, speed, driven = 752.0, 656.0, math.pi / 2, 0.0, 0.0
    states, ticks, passed, before = {}, [runs.tick(2)], [], None
    for time in range(0, 60_000, 10):
        ends = (sum(length for length, _ in PIECES[: at + 1]) for at in range(len(PIECES)))
        bend = next(bend for end, (_, bend) in zip(ends, PIECES, strict=True) if driven < end)
        if time % 100 == 0:
            states[time] = runs.visible_state((round(x, 2), 10, round(z, 2)), speed, yaw)
        if driven >= MARKS[len(passed)]:
            passed.append(time)
            if len(passed) == len(MARKS):
                break
        controls = (60 if bend else 0, not bend, False)
        ticks.append(runs.tick(car=None if controls == before else controls))
        before = controls
        speed += ((42 if bend else 95) - speed) * 0.005
        x, z = x + math.sin(yaw) * speed / 100, z + math.cos(yaw) * speed / 100
        yaw, driven = yaw - bend * speed / 100, driven + speed / 100
    inputs, times = runs.ticks(*ticks, start=-10), runs.race(passed[-1], passed)
    ghost = runs.modern_ghost(runs.recording([(0, 6, states)]), inputs=inputs, times=times)
    oval = (Path(__file__).parent / "oval.Map.Gbx").read_bytes()
    plain = runs.replay(ghost, map_file=oval, time=passed[-1], uid=gbx.load(oval).uid, nodes=3)
    return convert_document(gbx.load_replay(plain), Target(".gbx", compress=True)).data

"""A Celaria map from above. The game is left-handed, so y points down, and a rotation is anticlockwise."""

from __future__ import annotations

import numpy as np

from mapksy._apps.render.plan import (
    CHECKPOINT,
    FINISH,
    SQUARE,
    START,
    Array,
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
from mapksy.celaria._entities import BarrierFloor, BarrierWall, Block, Empty, PlayerStart, Sphere
from mapksy.celaria._map import Map
from mapksy.generated.celaria.enums import BlockType

_PLAIN = ((62, 72, 94), (140, 150, 170), (238, 240, 245))
_SPECIAL: dict[BlockType | int, Key] = {
    BlockType.JUMP: Key("jump", (110, 200, 90)),
    BlockType.SPEED: Key("speed", (245, 205, 60)),
    BlockType.ICE: Key("ice", (110, 205, 245)),
    BlockType.CHECKPOINT: Key("checkpoint", CHECKPOINT, "diamond"),
    BlockType.GOAL: Key("goal", FINISH, "flag"),
}
_BARRIER = Key("barrier", (255, 140, 50))
_LEAP = 30
_MOST_TO_TRACE = 5000


def _boxes(rows: Array) -> Array:
    """Rectangles from rows of x, y, the size along x, the size along y, and the rotation in degrees."""
    return place(SQUARE, rows[:, :2], rows[:, 2:4], -np.radians(rows[:, 4]))


def _course(solids: Array, stops: Array) -> Array:
    """A mask of the blocks that a chain of leaps reaches from any stop. Authors scatter other blocks as scenery."""
    low, high = solids.min(axis=1) - _LEAP, solids.max(axis=1) + _LEAP
    reached, waiting = np.zeros(len(solids), bool), list(stops[:_MOST_TO_TRACE, None])
    while waiting:
        corners = waiting.pop()
        near = ~reached & ((low <= corners.max(axis=0)) & (high >= corners.min(axis=0))).all(axis=1)
        reached |= near
        waiting += list(solids[near])
    return reached


def _barrier(one: BarrierWall | BarrierFloor) -> tuple[float, ...]:
    depth = one.scale[1] if isinstance(one, BarrierFloor) else 0.5
    return *one.position[:2], one.scale[0], depth, one.rotation_z


def plan(map_: Map, time: Time | None) -> Plan:
    entities = list(map_.entities)
    blocks = [one for one in entities if isinstance(one, Block)]
    boxes = table([(*one.position[:2], *one.scale[:2], one.rotation_z) for one in blocks], 5)
    solids, types = _boxes(boxes), np.array([one.block_type for one in blocks], object)
    goals, checkpoints = boxes[types == BlockType.GOAL, :2], boxes[types == BlockType.CHECKPOINT, :2]
    barriers = _boxes(
        table([_barrier(one) for one in entities if isinstance(one, BarrierWall | BarrierFloor)], 5)
    )

    def points(cls: type) -> Array:
        return table([one.position[:2] for one in entities if isinstance(one, cls)], 2)

    stops = np.concatenate([points(PlayerStart), goals, checkpoints, points(Sphere)])
    course = (
        _course(solids, stops) if len(goals) and len(blocks) <= _MOST_TO_TRACE else np.ones(len(blocks), bool)
    )
    facts = ["Celaria", *counted(block=len(blocks))] + [f"{course.sum():,} on the course"] * (
        not course.all()
    )
    tops = np.array([one.position.z + one.scale[2] / 2 for one in blocks])
    ramp, order = Ramp.over(tops[course], _PLAIN), np.argsort(tops, kind="stable")
    colors = ramp.shade(tops)
    for block_type, key in _SPECIAL.items():
        colors[types == block_type] = key.color
    numbers = [str(one.checkpoint_id + 1) for one in blocks if one.checkpoint_id is not None]
    turns = np.radians([one.rotation_z for one in entities if isinstance(one, PlayerStart)])
    legend = {key: types[order] == kind for kind, key in _SPECIAL.items() if key.symbol == "square"}
    return Plan(
        title=map_.name,
        caption=", ".join(facts),
        layers=[
            Shapes(solids[order], colors[order], outlined=True, legend=legend),
            Shapes(barriers, (*_BARRIER.color, 70), outlined=True, legend={_BARRIER: True}),
        ],
        markers=[
            Markers(Key("hologram", (120, 230, 230), "dot"), points(Empty)),
            Markers(Key("sphere", (235, 50, 90), "circle"), points(Sphere)),
            Markers(_SPECIAL[BlockType.CHECKPOINT], checkpoints, texts=numbers),
            Markers(_SPECIAL[BlockType.GOAL], goals),
            Markers(Key("start", START, "arrow"), points(PlayerStart), -turns),
        ],
        ramp=ramp if blocks else None,
        points_down=True,
        extent=None if course.all() else np.concatenate([solids[course], place(SQUARE, stops, 0)]),
    )

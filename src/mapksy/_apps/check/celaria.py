"""Finds unusual content in a Celaria map. The game's own rules are not known, so every finding is a warning."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from mapksy._errors import Finding, warning
from mapksy.celaria._entities import LENGTHS, Block
from mapksy.celaria._map import Map
from mapksy.generated.celaria.enums import BlockType, EntityKind


def findings(map_: Map) -> Iterator[Finding]:
    kinds = Counter(entity.kind for entity in map_.entities)
    blocks = [entity for entity in map_.entities if isinstance(entity, Block)]
    if not kinds[EntityKind.PLAYER_START]:
        yield warning("no-start", "the map has no player start")
    elif kinds[EntityKind.PLAYER_START] > 1:
        yield warning("several-starts", f"the map has {kinds[EntityKind.PLAYER_START]} player starts")
    if not any(block.block_type == BlockType.GOAL for block in blocks):
        yield warning("no-goal", "the map has no goal block")
    for number in sorted({block.block_type for block in blocks if isinstance(block.block_type, int)}):
        yield warning("unknown-block-type", f"block type {number} is not known")
    if flat := [at for at, one in enumerate(map_.entities) if isinstance(one, Block) and min(one.scale) <= 0]:
        yield warning(
            "size-not-positive",
            f"blocks with a size of 0 or less: {len(flat):,}, the first is entity {flat[0]}",
        )
    ids = sorted(block.checkpoint_id for block in blocks if block.checkpoint_id is not None)
    if ids != list(range(len(ids))):
        yield warning("checkpoint-ids", f"the {len(ids)} checkpoints are not numbered 0 to {len(ids) - 1}")
    broken = [
        index
        for index, entity in enumerate(map_._root.scene.entities)
        if not all(math.isfinite(getattr(entity, name, 0)) for name in (*LENGTHS, "rotation_z"))
    ]
    if broken:
        yield warning(
            "not-finite", f"{len(broken)} entities have NaN or infinity in them, first entity {broken[0]}"
        )
    if map_._node.trailer:
        yield warning("trailing-bytes", f"{len(map_._node.trailer)} bytes follow the last entity")
    if map_.medal_ticks:
        yield from _medal_findings(map_.medal_ticks.to_dict(), len(ids))


def _medal_findings(times: dict[str, list[int]], checkpoints: int) -> Iterator[Finding]:
    if any(len(ticks) != checkpoints + 1 for ticks in times.values()):
        counts = f"{len(times['platin'])} times for {checkpoints} checkpoints and the finish"
        yield warning("medal-count", f"a medal has {counts}")
    for medal, ticks in times.items():
        if ticks != sorted(ticks):
            yield warning("medal-order", f"the {medal} times do not rise from checkpoint to finish")
    for better, worse in pairwise(times):
        if times[better][-1:] > times[worse][-1:]:
            yield warning("medal-order", f"the {better} finish time is slower than the {worse} one")

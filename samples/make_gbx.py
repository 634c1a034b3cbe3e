"""oval.Map.Gbx: a Trackmania 2020 circuit with a bridge, a free block and items."""

import io
import math
import warnings

from PIL import Image

from mapksy import StaleDataWarning, gbx
from tests.gbx.maps import modern

NORTH, EAST, SOUTH, WEST = range(4)


def build() -> bytes:
    m = gbx.load(modern({0x5D: None}))
    m.name, m.comments, m.is_compressed = "$0afOval", "A sample that was never loaded in a game.", True
    m.remove_password()
    m.metadata["Checkpoints"] = [6200, 13100]
    picture = Image.linear_gradient("L").resize((8, 8))
    picture.save(jpeg := io.BytesIO(), "JPEG", optimize=True)
    m.thumbnail = jpeg.getvalue()
    m.baked_blocks.clear()
    m.blocks = [
        gbx.Block(f"RoadTechCurve{size}", (x, 9, z), turn)
        for size, x, z, turn in ((3, 18, 20, WEST), (3, 29, 20, NORTH), (3, 29, 24, EAST), (3, 18, 24, SOUTH))
    ]
    special = {(23, 20): ("RoadTechStart", "Spawn"), (21, 20): ("RoadTechFinish", "Goal")}
    special |= dict.fromkeys([(31, 23), (21, 26)], ("RoadTechCheckpoint", "Checkpoint"))
    cells = [(x, z, WEST) for z in (20, 26) for x in range(21, 29)]
    for x, z, turn in [*cells, (18, 23, SOUTH), (31, 23, NORTH)]:
        name, tag = special.get((x, z), ("RoadTechStraight", None))
        height = 9 + max(0, 4 - abs(x - 25)) * (z == 26)
        m.blocks.append(gbx.Block(name, (x, height, z), turn, waypoint=tag))
    m.blocks.append(gbx.Block("PlatformTechBase", position=(778, 24, 748), rotation=(0.6, 0, 0), color="red"))
    turns = [step * math.tau / 8 for step in range(8)]
    m.items = [
        gbx.Item("Flag8m", (round(800 + 70 * math.cos(a)), 8, round(752 + 45 * math.sin(a)))) for a in turns
    ]
    with warnings.catch_warnings(action="ignore", category=StaleDataWarning):
        return m.to_bytes()

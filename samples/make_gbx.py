"""`build()` gives oval.Map.Gbx, a Trackmania 2020 circuit with a bridge, a free block and items.

`build_clip()` gives clips/hello.Clip.Gbx, a MediaTracker clip that shows a text.
"""

import math

from PIL import Image

from mapksy import gbx
from tests.gbx.maps import container
from tests.gbx.wire import END, NULL, chunk, f32, node, text, u32

NORTH, EAST, SOUTH, WEST = range(4)


def build() -> bytes:
    m = gbx.Map("$0afOval", game="tm2020", author="me")
    m.uid, m.author_nickname = "mapksyOwnTestMap0000000001", "$oMé"
    m.comments, m.laps = "A sample that was never loaded in a game.", 5
    m.author_time, m.gold_time, m.silver_time, m.bronze_time = 19000, 20000, 30000, 40000
    m.metadata["Checkpoints"] = [6200, 13100]
    m.thumbnail = Image.linear_gradient("L").resize((8, 8)).rotate(180)
    m.baked_blocks.clear()
    m.blocks = [
        gbx.Block(f"RoadTechCurve{size}", (x, 9, z), turn)
        for size, x, z, turn in ((3, 18, 20, WEST), (3, 29, 20, NORTH), (3, 29, 24, EAST), (3, 18, 24, SOUTH))
    ]
    special = {(23, 20): "RoadTechStart", (21, 20): "RoadTechFinish"}
    special |= dict.fromkeys([(31, 23), (21, 26)], "RoadTechCheckpoint")
    cells = [(x, z, WEST) for z in (20, 26) for x in range(21, 29)]
    for x, z, turn in [*cells, (18, 23, SOUTH), (31, 23, NORTH)]:
        name = special.get((x, z), "RoadTechStraight")
        height = 9 + max(0, 4 - abs(x - 25)) * (z == 26)
        m.blocks.append(gbx.Block(name, (x, height, z), turn))
    m.blocks.append(gbx.Block("PlatformTechBase", position=(778, 24, 748), rotation=(0.6, 0, 0), color="red"))
    turns = [step * math.tau / 8 for step in range(8)]
    m.items = [
        gbx.Item("Flag8m", (round(800 + 70 * math.cos(a)), 8, round(752 + 45 * math.sin(a)))) for a in turns
    ]
    return m.to_bytes()


def build_clip() -> bytes:
    """One track with one text, which shows for three seconds."""
    keys = (f32(time, 0, 0, 0, 1, 1, 1, 0.5, 0, 0, 0, 0) for time in (0, 3))
    effect = node(0x07010000, chunk(0x07010005, u32(2), *keys, u32(1, 0, 0, 1)))
    block = node(
        0x030A8000, chunk(0x030A8001, text("Hello"), u32(3), effect), chunk(0x030A8002, f32(1, 1, 1))
    )
    blocks = chunk(0x03078001, text("Text"), u32(10, 1, 2), block, NULL)
    track = node(0x03078000, blocks, chunk(0x03078005, u32(1, 0, 0, 0), f32(-1, -1)))
    options = u32(0, 0, 0) + text("") + f32(0.2) + NULL
    clip = chunk(0x0307900D, u32(1, 10, 1, 1), track, text("Intro"), options)
    return container({}, clip + END, node_count=4, class_id=0x03079000)

"""oval.Map.Gbx: a Trackmania 2020 circuit with a bridge, a free block and items."""

import math

from PIL import Image

from mapksy import gbx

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

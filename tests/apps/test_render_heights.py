"""The colour scale of a plan."""

from mapksy import gbx
from mapksy._apps.render.gbx import plan


def test_a_high_block_does_not_flatten_the_colours_of_a_track():
    m = gbx.Map()
    m.blocks = [gbx.Block("RoadTechStraight", (5, 9 + z // 5, z)) for z in range(20)]
    m.blocks.append(gbx.Block("RoadTechStraight", (9, 18, 9)))
    ramp = plan(m, None).ramp
    assert (ramp.low, ramp.high) == (8, 32)

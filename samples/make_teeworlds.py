"""Builds samples/arena.map: a small PTUM arena with an infected pit, a bonus ledge and a swinging blade."""

from pathlib import Path

import numpy as np

from mapksy.teeworlds import Envelope, Group, Image, Map, QuadLayer, TileLayer, make_quad

PLAN = """
========================================
=......................................=
=......................................=
=...........+++++......+++++...........=
=...........+++++......+++++...........=
=.............h..........a.............=
=...........#####......#####...........=
=..R................................B..=
######............................######
#####..............................#####
###..................................###
##.......g....................s.......##
##.....#####................#####.....##
##......###..................###......##
##....................................##
##.r................................b.##
########.......===~~~~===.......########
#########......===~~~~===......#########
##########~~~~~===~~~~===~~~~~##########
##########~~~~~~~~~~~~~~~~~~~~##########
###########~~~~~~~~~~~~~~~~~~###########
#############xxxxxxxxxxxxxx#############
########################################
"""
GAME_TILES = {"#": 1, "x": 2, "=": 3, "r": 193, "b": 194, "R": 195, "B": 196}
GAME_TILES |= {"a": 197, "h": 198, "s": 199, "g": 200}


def grid(indices: dict[str, int]) -> np.ndarray:
    return np.array([[indices.get(mark, 0) for mark in row] for row in PLAN.split()])


def tileset() -> np.ndarray:
    """One pixel a tile: nothing, earth, lava and steel."""
    pixels = np.zeros((16, 16, 4), np.uint8)
    pixels[0, 1:4] = [(150, 110, 70, 255), (230, 80, 40, 255), (120, 130, 145, 255)]
    return pixels


def build() -> bytes:
    m = Map()
    m.info.author, m.info.version, m.info.license = "mapksy", "1", "MIT"
    m.game_layer.indices = grid(GAME_TILES)

    dusk = [(40, 50, 110, 255)] * 2 + [(240, 160, 120, 255)] * 2
    sky = QuadLayer("Sky", [make_quad([(-800, -600), (800, 600)], color=dusk)])
    m.groups.insert(0, Group("Background", [sky], parallax=(0, 0)))
    m.images.append(Image("arena_tiles", tileset()))
    walls = TileLayer("Walls", m.game_layer.width, m.game_layer.height, image=0)
    walls.indices = grid({"#": 1, "x": 2, "=": 3})
    m.groups[-1].layers.append(walls)

    swing = Envelope("swing")
    for time, degrees in ((0, -40), (2, 40), (4, -40)):
        swing.add_point(time, (0, 0, degrees), "smooth")
    m.envelopes.append(swing)
    diamond = [(640, 312), (688, 360), (592, 360), (640, 408)]
    blade = make_quad(diamond, pivot=(640, 128), color=(230, 80, 40, 255), index=1, envelope=0)
    m.groups[-1].layers.append(QuadLayer("Blade", [blade]))

    m.add_zone("icDamage", grid({"~": 4}))
    m.add_zone("icDamage", quads=[blade])
    m.add_zone("icBonus", grid({"+": 1}))
    for x in (208, 1072):
        m.add_entity("icHuman", (x, 480))
    m.add_entity("icInfected", (640, 624))
    m.add_entity("icHeroFlag", (640, 80))
    return m.to_bytes()


if __name__ == "__main__":
    Path(__file__).with_name("arena.map").write_bytes(build())

import numpy as np

import mapksy
from mapksy import teeworlds
from mapksy.teeworlds import Envelope, Group, Image, QuadLayer, TileLayer, make_quad
from tests.apps.test_diff import lines

GAME = 'group "Game" #1 > game layer "Game" #0'


def build():
    m = teeworlds.Map(40, 30)
    m.game_layer.indices[29] = 1
    m.images.append(Image("grass", np.zeros((16, 16, 4), np.uint8)))
    m.envelopes.append(Envelope("swing"))
    m.envelopes[0].add_point(1, (0, 0, 40))
    quads = [make_quad([(x, 0), (x + 32, 32)], envelope=0) for x in (0, 64)]
    m.groups.insert(0, Group("Back", [QuadLayer("Sky", quads, image=0), TileLayer("", 4, 4)]))
    m.add_entity("icHuman", (100, 200))
    return teeworlds.load(m.to_bytes())


def test_tiles_are_counts_and_regions():
    m = build()
    m.game_layer.indices[2:4, 3:8], m.game_layer.indices[29, 38:], m.game_layer.indices[29, 0] = 1, 0, 3
    assert lines(build(), m) == [
        f"~ {GAME} > tiles: 10 added, 2 removed, 1 changed at (3, 2)-(7, 3), (0, 29), (38, 29)-(39, 29)"
        "; index 0 -> 1 (10 tiles), 1 -> 0 (2 tiles), 1 -> 3"
    ]
    regions = [[3, 2, 7, 3], [0, 29, 0, 29], [38, 29, 39, 29]]
    counts, indices = {"added": 10, "removed": 2, "changed": 1}, [[0, 1, 10], [1, 0, 2], [1, 3, 1]]
    assert mapksy.diff(build(), m)[0].new == counts | {"regions": regions, "indices": indices}


def test_a_turned_tile_and_a_resized_layer():
    m = build()
    m.game_layer.resize(39, 2000)
    m.game_layer.tiles["flags"][29, 5], m.game_layer.indices[1999, 0] = 8, 1
    assert lines(build(), m) == [
        f"~ {GAME}: width 40 -> 39, height 30 -> 2000",
        f"~ {GAME} > tiles: 1 added, 1 removed, 1 changed at (5, 29), (39, 29), (0, 1999); index 0 -> 1, 1 -> 0",
    ]


def test_many_regions_are_cut_short():
    m = build()
    m.game_layer.indices[:25:12, ::12] = 1
    (line,) = lines(build(), m)
    assert "12 added at (0, 0), (12, 0), (24, 0), (36, 0), (0, 12), (12, 12) and 6 more;" in line


def test_a_winding_line_is_one_region():
    """It runs down, up and down again, so its patches join only after several rounds."""
    old, new = teeworlds.Map(100, 60), teeworlds.Map(100, 60)
    new.game_layer.indices[1:50, 2:51:12] = 1
    new.game_layer.indices[49, 2:15] = new.game_layer.indices[49, 26:39] = 1
    new.game_layer.indices[1, 14:27] = new.game_layer.indices[1, 38:51] = 1
    for step in range(5):  # These patches touch only at their corners.
        new.game_layer.indices[4 * step, 96 - 4 * step] = 2
    assert mapksy.diff(old, new)[0].new["regions"] == [[2, 1, 50, 49], [80, 0, 96, 16]]


def test_every_tile_of_a_large_layer_is_counted():
    old, new = teeworlds.Map(1500, 1000), teeworlds.Map(1500, 1000)
    new.game_layer.indices[:900], new.game_layer.indices[900:] = 1, 3
    found = mapksy.diff(old, new)[0].new
    assert found["indices"] == [[0, 1, 1_350_000], [0, 3, 150_000]]
    assert found["regions"] == [[0, 0, 1499, 999]]


def test_an_insertion_is_one_line_although_references_shift():
    m = build()
    m.images.insert(0, Image("desert_main"))
    m.envelopes.insert(0, Envelope("fade", "color"))
    m.groups[0].layers.insert(1, TileLayer("", 8, 8))
    m.groups.insert(0, Group())
    assert lines(build(), m) == [
        '+ image "desert_main"',
        '+ envelope "fade" #0',
        '+ group "Back" #0 > tiles layer #1',
        "+ group #0",
    ]


def test_quads_entities_points_and_settings():
    m = build()
    sky = m.groups[0].layers[0]
    sky.quads["position_envelope"][1], sky.quads["corners"]["y"][0] = -1, sky.quads["corners"]["y"][0] + 512
    m.add_entity("icHuman", (300, 200))
    m.envelopes[0].add_point(2.5, (0, 0, 0))
    m.images[0].pixels[0, 0] = 255
    m.info.author, m.info.settings = "me", ["sv_team 1"]
    assert lines(build(), m) == [
        '~ info.author: "" -> "me"',
        '+ setting "sv_team 1"',
        '~ image "grass": pixels changed (1,024 bytes)',
        '+ envelope "swing" #0 > point at 2.5 s',
        '~ group "Back" #0 > quads layer "Sky" #0 > quad at (16, 16) #0: '
        "corners ((0, 0), (32, 0), (0, 32), (32, 32)) -> ((0, 0.5), (32, 0.5), (0, 32.5), (32, 32.5))",
        '~ group "Back" #0 > quads layer "Sky" #0 > quad at (80, 16) #1: position_envelope "swing" -> none',
        '+ group "#Entities" #2 > quads layer "icHuman" #0 > quad at (300, 200) #1',
    ]


def test_a_layer_that_is_renamed_and_moved_to_the_front():
    m = build()
    m.groups[0].layers.reverse()
    m.groups[0].layers[1].name = "Clouds"
    assert lines(build(), m) == [
        '~ group "Back" #0 > quads layer "Sky" #0: name "Sky" -> "Clouds"',
        '~ group "Back" #0 > layers: the order changed',
    ]

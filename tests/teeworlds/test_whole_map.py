"""Edits of a whole map, judged by what a client would show and a server would find."""

import numpy as np
import PIL.Image
import pytest

import mapksy
from mapksy import TargetError, WriteError, teeworlds
from mapksy.teeworlds import (
    Envelope,
    GameTile,
    Group,
    Image,
    QuadLayer,
    SoundLayer,
    TileFlag,
    TileLayer,
    make_quad,
    make_source,
)
from tests.support import SAMPLES, run_cli
from tests.teeworlds import wire
from tests.teeworlds.test_layouts import everything
from tests.teeworlds.wire import Builder, Stored, box, of_type, parts, tiles


def grid(name, rows, kind="tiles"):
    layer = TileLayer(name, 1, 1, kind=kind)
    layer.indices = rows
    return layer


def scenery():
    m = teeworlds.Map(4, 3)
    m.game_layer.indices = [[1, 0, 0, 2], [0, 192, 0, 0], [1, 1, 3, 0]]
    things = lambda: [  # noqa: E731
        QuadLayer("q", [make_quad(box(3, 5, 40, 50), pivot=(7, 9))]),
        SoundLayer("s", [make_source((11, 13), radius=99)]),
    ]
    m.groups[0].layers += [
        grid("wide", np.arange(1, 19).reshape(3, 6)),
        grid("front", [[9] * 4] * 3, "front"),
    ]
    m.groups[0].layers[:0] = [grid("narrow", [[1, 2], [3, 4]]), *things()]
    for parallax, offset in (((50, 25), (10, -20)), ((100, 100), (0, 0)), ((0, 0), (5, 0))):
        for layers in (
            things(),
            [grid("far", [[5, 6, 7], [8, 9, 10]]), grid("small", [[1, 2]] * 2), *things()],
        ):
            m.groups.append(Group("", layers, parallax=parallax, clipping=True))
            m.groups[-1].offset, m.groups[-1].clip = offset, (8, 16, 30, 40)
    return m


def seen(m, camera, side=1):
    """What is at some places of the screen, and where the points of quads and sounds are, from back to front."""
    found = []
    for group in (one for one in m.groups if not one.name.startswith("#")):
        left, top = np.add(group.offset, np.multiply(camera, group.parallax) / 100)
        if group.clipping:
            x, y, width, height = group.clip
            found.append((sorted(side * (at - camera[0]) for at in (x, x + width)), y - camera[1], height))
        for layer in group.layers:
            if layer.kind == "tiles":
                columns = ((left + side * np.arange(-59.5, 60, 8)) // 32).clip(0, layer.width - 1).astype(int)
                rows = ((top + np.arange(-39.5, 40, 8)) // 32).clip(0, layer.height - 1).astype(int)
                found.append(layer.indices[rows][:, columns].tolist())
            elif layer.kind in ("quads", "sounds"):
                is_quad = layer.kind == "quads"
                points = (
                    [*layer.quads["corners"][0], *layer.quads["pivot"]]
                    if is_quad
                    else layer.sources["position"]
                )
                found.append([(side * (x / 1024 - left), y / 1024 - top) for x, y in points])
    return found


def reloaded(m):
    assert [one for one in m.check(target="ddnet") if one.severity == "error"] == []
    return teeworlds.load(m.to_bytes())


def test_resizing_keeps_everything_in_place_against_the_physics():
    m = scenery()
    for group in m.groups[3:5]:  # Where they repeated their border, a larger map has empty tiles.
        group.layers = [one for one in group.layers if one.kind != "tiles"]
    m.add_zone("z", [[0, 1]] * 2)
    m.add_zone("z", quads=[make_quad(box(0, 0, 10, 10), index=5)])
    m.add_entity("gun", (20, 30))
    before = seen(m, (64, 48))
    m.resize(left=2, top=1, right=1, bottom=2)
    m = reloaded(m)
    assert seen(m, (128, 80)) == before
    assert m.game_layer.indices[1:4, 2:6].tolist() == [[1, 0, 0, 2], [0, 192, 0, 0], [1, 1, 3, 0]]
    assert (m.game_layer.indices.sum(), m.layers[5].indices.sum(), m.layers[5].indices.shape) == (
        200,
        108,
        (6, 7),
    )
    assert m.zones["z"].index_at([69, 80, 190, 200], [37, 60, 120, 120]).tolist() == [5, 0, 1, 0]
    assert [one.position for one in m.entities] == [(84, 62), (112, 80)]


def test_filling_with_the_edge_keeps_the_picture_from_every_camera():
    before, m = scenery(), scenery()
    m.resize(left=4, top=4, right=3, bottom=2, fill="edge")
    m = reloaded(m)
    for x, y in ((64, 48), (0, 0), (-100, -80), (200, 160)):
        assert seen(m, (x + 128, y + 128)) == seen(before, (x, y))
    assert np.array_equal(m.game_layer.indices, np.pad(before.game_layer.indices, ((4, 2), (4, 3)), "edge"))
    with pytest.raises(WriteError, match="edge"):
        m.resize(1, fill="wrap")


def test_filling_with_the_edge_repeats_no_spawn_and_no_teleporter_exit():
    m = teeworlds.Map(2, 2)
    m.game_layer.indices = [[192, 0], [2, 0]]
    m.groups[0].layers.append(grid("", [[27, 0], [26, 0]], "tele"))
    zone = m.add_zone("z", [[4, 0], [0, 0]])
    m.resize(left=1, fill="edge")
    assert [one.indices[:, :2].tolist() for one in (*m.layers[:2], zone)] == [
        [[0, 192], [2, 2]],
        [[0, 27], [26, 26]],
        [[4, 4], [0, 0]],
    ]


def test_a_negative_margin_cuts():
    m = scenery()
    m.resize(left=-1, bottom=-1)
    assert reloaded(m).game_layer.indices.tolist() == [[0, 0, 2], [192, 0, 0]]
    assert m.layers[4].indices.tolist() == [[2, 3, 4, 5, 6], [8, 9, 10, 11, 12]]


@pytest.mark.parametrize(
    ("margins", "words"),
    [((-3,), "leaves 1 by 3"), ((0.5,), "whole tiles"), ((10**5, 10**5), "more than"), ((70_000,), "beyond")],
)
def test_a_resize_that_does_not_fit_changes_nothing(margins, words):
    m = scenery()
    before = m.to_bytes()
    with pytest.raises(WriteError, match=words):
        m.resize(*margins)
    assert m.to_bytes() == before


def test_a_mirrored_map_looks_mirrored_from_every_camera():
    before, m = scenery(), scenery()
    m.mirror()
    m = reloaded(m)
    for x, y in ((64, 48), (8, 16), (104, 80)):
        assert seen(m, (128 - x, y), side=-1) == seen(before, (x, y))
    assert m.game_layer.indices.tolist() == before.game_layer.indices[:, ::-1].tolist()
    assert (m.groups[0].offset, [one.name for one in m.groups[1].layers]) == ((0, 0), ["wide"])


def test_mirrored_tiles_turn_as_the_game_reads_them():
    up, right, down, left = 0, 8, 3, 11
    m = teeworlds.Map(8, 2)
    m.game_layer.indices[0] = [60, 60, 60, 64, 225, 203, 208, 1]
    m.game_layer.tiles["flags"][0] = [up, right, down, left, 1, 0, 0, 0]
    design, speedup = grid("", [[1, 1, 1] + [0] * 5] * 2), TileLayer("", 8, 2, kind="speedup")
    design.tiles["flags"][:, 1] |= TileFlag.ROTATE
    design.tiles["flags"][:, 2] |= TileFlag.FLIP_X | TileFlag.OPAQUE
    speedup.indices[0, :3], speedup.tiles["angle"][0, :3] = GameTile.SPEEDUP, (0, 90, 305)
    m.groups[0].layers += [design, speedup]
    m.mirror()
    assert m.game_layer.indices[0, ::-1].tolist() == [60, 60, 60, 64, 225, 209, 204, 1]
    assert m.game_layer.tiles["flags"][0, ::-1].tolist() == [up, left, down, right, right, 0, 0, 0]
    assert design.tiles["flags"][0, ::-1].tolist() == [1, 10, 4, 0, 0, 0, 0, 0]
    assert speedup.tiles["angle"][0, ::-1].tolist() == [180, 90, 235, 0, 0, 0, 0, 0]


def test_mirrored_pickups_are_flipped():
    m = teeworlds.Map(5, 2)
    m.game_layer.indices[0] = [197, 202, 229, 192, 195]
    m.game_layer.tiles["flags"][0] = [0, TileFlag.ROTATE, TileFlag.FLIP_X, 0, 0]
    m.mirror()
    assert m.game_layer.tiles["flags"][0, ::-1].tolist() == [1, 10, 0, 0, 0]


@pytest.mark.parametrize(
    ("row", "version", "target", "after"),
    [
        ((203, 210, 0, 0), 4, None, 203),
        ((203, 210, 0, 0), 4, "ddnet", 209),
        ((203, 210, 0, 0), 3, "teeworlds-0.6", 203),
        ((203, 210, 33, 34), 3, None, 209),
        ((203, 0, 0, 210), 3, None, 203),
    ],
)
def test_only_a_ddnet_map_has_its_lasers_renumbered(row, version, target, after):
    b = Builder()
    b.group()
    b.tile_layer("", 4, 1, tiles(*row), flags=1, version=version)
    m = teeworlds.load(b.build())
    m.mirror(target=target)
    assert m.game_layer.indices[0, -1] == after


def test_a_map_that_may_have_lasers_needs_a_target():
    m = teeworlds.load(data := Builder().game(2, 2, (203, 0, 0, 212)).build())
    with pytest.raises(WriteError, match="target"):
        m.mirror()
    with pytest.raises(TargetError, match="not a known game"):
        m.mirror(target="ddrace")
    assert m.to_bytes() == data


def test_wide_design_does_not_take_a_clip_that_clients_ignore_out_of_the_game_group():
    m = scenery()
    m.groups[0].clipping, m.groups[0].clip = True, (0, 0, 1, 1)
    m.mirror()
    assert (m.groups[1].layers[0].name, m.groups[1].clipping) == ("wide", False)


def cluttered():
    m = scenery()
    m.images += [Image("unused"), Image("grass_main")]
    padded = np.pad([[1, 2], [3, 0]], ((2, 3), (3, 4)))
    m.groups[0].layers += [grid("padded", padded), grid("empty", [[0] * 2] * 2), QuadLayer(image=0)]
    m.groups += [
        Group("tiles", [grid("", padded), grid("", np.pad(padded, 1, "edge") * 2)], parallax=(50, 50))
    ]
    m.groups[-1].layers[0].image = 1
    m.groups[-1].offset = 100, 70
    m.groups += [Group("emptied", [SoundLayer()])]
    m.groups[0].layers.append(TileLayer("", 4, 3, kind="switch"))
    m.add_zone("z")
    return m


def test_optimizing_keeps_the_picture_and_the_physics():
    before, m = cluttered(), cluttered()
    assert (m.optimize(), m.optimize()) == (5, 0)
    m = reloaded(m)
    del before.groups[-2], before.groups[0].layers[-3:-1]
    for camera in ((0, 0), (64, 48), (140, 110), (-300, -200), (400, 400)):
        assert seen(m, camera) == seen(before, camera)
    assert [(one.width, one.height) for one in (m.groups[0].layers[-2], *m.groups[-2].layers)] == [
        (6, 5),
        (4, 4),
        (5, 5),
    ]
    assert (m.groups[-2].offset, [one.name for one in m.images]) == ((36, 38), ["grass_main"])
    for kept in (lambda one: one.kind in ("game", "front", "switch"), lambda one: one.name == "z"):
        assert [one.to_dict() for one in m.layers if kept(one)] == [
            one.to_dict() for one in before.layers if kept(one)
        ]


def test_optimizing_drops_unused_blocks_and_keeps_damaged_layers_and_those_of_mods():
    b = Builder().game()
    b.tile_layer("damaged", 2, 2, Stored((b"not zlib", 16)))
    b.tile_layer("mod", 3, 1, tiles(0, 0, 0), flags=64)
    kept = b.build()
    b.block(b"nobody's")
    m = teeworlds.load(b.build())
    assert (m.optimize(), m.to_bytes()) == (0, kept)


def test_convert_mirrors_and_optimizes(tmp_path):
    m, source = cluttered(), tmp_path / "in.map"
    m.save(source)
    mapksy.convert(m, tmp_path / "python.map", mirror=True, optimize=True)
    run_cli("convert", source, tmp_path / "command.map", "--mirror", "--optimize")
    assert m.to_bytes() == source.read_bytes()
    m = teeworlds.load(source)
    m.mirror()
    m.optimize()
    assert (tmp_path / "python.map").read_bytes() == (tmp_path / "command.map").read_bytes() == m.to_bytes()
    with pytest.raises(TargetError, match="mirror"):
        mapksy.convert(SAMPLES / "oval.Map.Gbx", tmp_path / "out.Map.Gbx", mirror=True)


def test_a_damage_quad_states_its_damage_in_the_green_of_its_first_corner():
    quad = make_quad(box(0, 0, 1, 1), index=6, damage=3)
    assert quad.tobytes()[40:56] == wire.ints(255, 3, 255, 255)
    for options in ({"damage": 3}, {"damage": 256, "index": 5}):
        with pytest.raises(WriteError, match="damage"):
            make_quad(box(0, 0, 1, 1), **options)


@pytest.mark.parametrize("as_drawn", [False, True])
def test_mirrored_zones_and_entities_move_the_other_way(as_drawn):
    before = teeworlds.load(SAMPLES / "arena.map")
    before.envelopes[0].points["values"][1, :2] = 90_000, 30_000
    before.envelopes[0].points["curve"], before.envelopes[0].points["handles"]["out_value"] = 5, 20_000
    before.add_entity("health", (100, 100), envelope=0, pivot=(0, 0))
    before.layers[2].color_envelope = 0
    m = before.copy()
    m.mirror()
    y, x, time = np.mgrid[0.25:736:8, 4.25:1280:8, 0:4:0.7]
    wanted = before.zones["icDamage"].index_at(x, y, time, as_drawn=as_drawn)
    assert set(wanted.flat) == {0, 1, 4}
    assert (m.zones["icDamage"].index_at(1280 - x, y, time, as_drawn=as_drawn) == wanted).all()
    old, new = (next(one for one in some.entities if one.is_animated) for some in (before, m))
    x, y = old.position_at(0.7, as_drawn=as_drawn)
    assert new.position_at(0.7, as_drawn=as_drawn) == pytest.approx((1280 - x, y))
    assert m.envelopes[m.layers[2].color_envelope].points.tobytes() == before.envelopes[0].points.tobytes()


def test_a_stray_point_at_the_end_of_the_range_does_not_stop_a_mirror():
    m = scenery()
    m.layers[1].quads["pivot"]["x"] = -(2**31)
    m.mirror()
    assert m.layers[1].quads["pivot"]["x"].tolist() == [2**31 - 1]


def test_mirroring_twice_gives_the_same_file():
    m = teeworlds.load(SAMPLES / "arena.map")
    m.mirror()
    assert m.to_bytes() != (SAMPLES / "arena.map").read_bytes()
    m.mirror()
    assert m.to_bytes() == (SAMPLES / "arena.map").read_bytes()


def test_only_what_is_shown_to_be_unused_goes():
    b = everything()
    b.item(wire.LAYER, 0, 3, 0, 2, 0, -1, 0)
    m = teeworlds.load(b.build())
    m.images.insert(0, Image("sun"))
    m.envelopes.insert(1, Envelope("idle"))
    del m.groups[0].layers[1:]
    assert (m.remove_unused(), m.remove_unused()) == (5, 0)
    m = teeworlds.load(m.to_bytes())
    assert ([one.name for one in (*m.images, *m.envelopes, *m.sounds)], m.layers[0].image) == (
        ["dots", "move", "move"],
        0,
    )
    assert len(of_type(m.to_bytes(), wire.LAYER)) == 7
    b = Builder().game()
    b.envelopes([])
    b.layer(0, 3, 0, 2, 1, b.block(Stored((b"not zlib", 152))), -1)
    assert teeworlds.load(b.build()).remove_unused() == 0


@pytest.mark.parametrize(
    ("mode", "color", "rgba"),
    [
        ("L", 7, [7, 7, 7, 255]),
        ("LA", (7, 9), [7, 7, 7, 9]),
        ("1", 1, [255] * 4),
        ("I;16", 0x8000, [128] * 3 + [255]),
    ],
)
def test_an_image_comes_from_any_picture_or_its_path(mode, color, rgba, tmp_path):
    picture = PIL.Image.new(mode, (2, 1), color)
    picture.save(path := tmp_path / "sun.png")
    for image in (Image("sun", picture), Image("sun", str(path)), Image(path)):
        assert (image.name, image.pixels.tolist()) == ("sun", [[rgba] * 2])


def test_embedding_takes_what_the_folder_has_or_nothing(tmp_path):
    PIL.Image.new("RGB", (16, 32), (1, 2, 3)).save(tmp_path / "sun.png")
    (tmp_path / "moon.png").write_text("no picture")
    m = teeworlds.Map()
    m.images = [Image("sun"), Image("stars"), Image(f"../{tmp_path.name}/sun"), Image("moon")]
    with pytest.raises(WriteError, match=r"moon\.png cannot be read"):
        m.embed_images(tmp_path)
    assert m.images[0].is_external
    del m.images[-1]
    assert m.embed_images(tmp_path) == ["sun"]
    assert [one[1:4] for one in of_type(m.to_bytes(), wire.IMAGE)] == [[16, 32, 0], *[[1024, 1024, 1]] * 2]


def test_a_sound_source_is_what_one_would_write_by_hand():
    circle = make_source((1, 2.5), radius=300, delay=3, envelope=4)
    rectangle = make_source((0, 0), size=(6, 7), is_looped=False, falloff=9, sound_envelope=1)
    assert circle.tobytes() == wire.ints(1024, 2560, 1, 1, 3, 80, 4, 0, -1, 0, 1, 300, 0)
    assert rectangle.tobytes() == wire.ints(0, 0, 0, 1, 0, 9, -1, 0, 1, 0, 0, 6144, 7168)
    for options in ({}, {"radius": 1, "size": (1, 1)}, {"radius": -1}, {"radius": 1, "falloff": 256}):
        with pytest.raises(WriteError):
            make_source((0, 0), **options)


def populated():
    m = teeworlds.Map(3, 2)
    m.game_layer.indices = [[192, 1, 0], [0, 0, 197]]
    m.groups[0].layers.append(grid("Front", [[0, 193, 0], [0, 0, 0]], "front"))
    for x in (10, 20, 30):
        m.add_entity("gun", (x, 5), pivot=(0, 0))
    return m


def test_entities_move_and_go():
    m = populated()
    first, second, third, spawn, armor, red = m.entities
    assert (red.name, red.position) == ("redSpawn", (48, 16))
    m.entities.remove(first)
    third.position += (1, 2)
    spawn.position, red.position = (40, 60), (0, 0)
    spawn.copy().position = (70, 0)
    m.entities.remove(armor)
    m = teeworlds.load(m.to_bytes())
    assert m.entities == [second, third, spawn, red]
    assert [one.position for one in m.entities] == [(20, 5), (31, 7), (48, 48), (16, 16)]
    assert m.layers[2].quads["pivot"].tolist() == [(0, 0), (1024, 2048)]
    del m.entities[1:]
    assert (m.entities, m.game_layer.indices.tolist()) == ([second], [[0, 1, 0], [0, 0, 0]])


def test_an_entity_that_cannot_move_says_why():
    m = populated()
    spawn, gun = m.entities[3], m.entities[0]
    m.entities[0].position = (0, 0)
    before = m.to_bytes()
    for entity, position, words in (
        (spawn, (48, 16), "taken"),
        (spawn, (-1, 0), "outside"),
        (gun, (5, 5), "changed"),
    ):
        with pytest.raises(WriteError, match=words):
            entity.position = position
    assert m.to_bytes() == before


def test_zones_move_and_go():
    m = teeworlds.Map(3, 2)
    m.add_zone("z", [[1, 0, 0], [0, 0, 2]])
    m.add_zone("z", quads=[make_quad(box(0, 40, 10, 50), index=3)])
    m.add_zone("other")
    zone = m.zones["z"]
    assert zone.index_at(5, 45) == 3
    with pytest.raises(WriteError, match="multiples of 32"):
        zone.move(1, 0)
    zone.move(32, 0)
    assert [zone.index_at(*at) for at in ((5, 5), (37, 5), (5, 45), (37, 45), (70, 45))] == [0, 1, 0, 3, 0]
    zone.layers[1].name = "renamed"
    assert zone.index_at(37, 45) == 0
    del m.zones["z"], m.zones["renamed"]
    assert (list(m.zones), zone.index_at(37, 5)) == (["other", "teeworlds"], 0)
    with pytest.raises(KeyError):
        del m.zones["z"]
    with pytest.raises(WriteError, match="game layer"):
        del m.zones["teeworlds"]


def bodies(tree, kind):
    return [entry.body for section in tree.sections if section.kind.name == kind for entry in section.entries]


def test_the_tree_edits_what_has_no_friendly_name():
    m = teeworlds.load(everything().build())
    game, quads, images, layers = m.game_layer, m.layers[0], m.images, m.groups[0].layers
    with m.edit() as tree:
        bodies(tree, "automapper")[0].seed = 5
        tree.sections[:] = [one for one in tree.sections if one.kind.name != "group_extension"]
        bodies(tree, "group")[0].name = "Renamed"
        bodies(tree, "layer")[4].body.tiles[0].index = 3
        bodies(tree, "layer")[0].body.quads.append(bodies(tree, "layer")[0].body.quads[0])
        bodies(tree, "points")[0].points[2].time = 44
    assert (m.groups[0].name, game.indices.tolist(), len(quads.quads)) == ("Renamed", [[3, 192]], 2)
    assert m.envelopes[1].points["time"].tolist() == [44]
    game.indices[0, 0] = 2
    del images[0], layers[2:]
    data = m.to_bytes()
    assert (of_type(data, 0xFFFD), of_type(data, 0xFFFE)) == ([[77, 0, 1, 2, 5, 1]], [])
    assert (tiles(2, 192) in parts(data)[1], len(of_type(data, wire.LAYER)), quads.image) == (True, 8, 0)


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda m, tree: setattr(bodies(tree, "group")[1], "offset_x", "far"), r"entries\[1\].body.offset_x"),
        (lambda m, tree: setattr(bodies(tree, "layer")[4].body, "width", 9), "36 are needed"),
        (lambda m, tree: bodies(tree, "layer")[4].body.tiles.pop(), "1 tiles do not fill 2 by 1"),
        (lambda m, tree: tree.sections[2].entries.pop(), "through the map's lists"),
        (lambda m, tree: setattr(tree.datafile, "version", 9), "version"),
    ],
)
def test_a_tree_that_cannot_be_written_leaves_the_map_as_it_was(edit, words):
    m = teeworlds.load(data := everything().build())
    with pytest.raises(WriteError, match=words), m.edit() as tree:
        bodies(tree, "automapper")[0].seed = 5
        edit(m, tree)
    assert m.to_bytes() == data
    with m.edit():
        pass
    assert m.to_bytes() == data


def test_an_edit_of_a_model_inside_the_block_is_not_lost():
    m = teeworlds.Map()
    with pytest.raises(WriteError, match="out of date"), m.edit():
        m.info.author = "Ann"
    assert m.info.author == "Ann"

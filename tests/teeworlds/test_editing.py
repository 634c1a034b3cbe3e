"""An edit changes what was edited and what follows from it. Saved files are read by hand."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapksy import WriteError, teeworlds
from mapksy._apps.convert import convert_document
from mapksy._apps.convert.options import Target
from mapksy.teeworlds import Envelope, Group, Image, QuadLayer, Sound, SoundLayer, TileLayer, make_quad
from tests.teeworlds import wire
from tests.teeworlds.test_layouts import everything
from tests.teeworlds.wire import Builder, box, name, of_type, parts, quad, tiles


def load(builder, **options):
    return teeworlds.load(builder.build(**options))


def test_a_new_map_is_what_one_would_write_by_hand():
    m = teeworlds.Map(2, 1)
    m.game_layer.indices[0, 1] = 192
    m.game_layer.color = (255, 254, 253, 252)
    m.add_zone("icDamage", quads=[make_quad([(1, 2), (3, 4.5)], pivot=(0, 0), index=2, time_offset=0.25)])
    for x in (100, 200):
        assert m.add_entity("icHuman", (x, 50)).position == (x, 50)
    b = Builder().game(2, 1, [0, 192])
    b.item(wire.INFO, 1, -1, -1, -1, -1)
    b.group("#Zones")
    b.quad_layer("icDamage", quad(box(1, 2, 3, 4.5), 2, offset=250))
    b.group("#Entities")
    b.quad_layer("icHuman", *(quad(box(x - 16, 34, x + 16, 66), pivot=(x, 50)) for x in (100, 200)))
    assert parts(m.to_bytes()) == parts(b.build())
    assert teeworlds.load(m.to_bytes()).check(target="teeworlds-0.7") == []


def test_an_edit_that_is_undone_leaves_the_stored_bytes():
    data = everything().build(level=0)
    m = teeworlds.load(data)
    runs = m.layers[1]
    for _ in range(2):
        m.game_layer.indices ^= 1
        runs.indices ^= 1
        m.images[1].pixels[:] ^= 1
        m.envelopes[0].points["time"] ^= 1
        m.info.author = m.info.author[::-1]
        m.groups.reverse()
        m.images.reverse()
        m.images.reverse()
        m.envelopes.reverse()
        m.envelopes.reverse()
        saved = m.to_bytes()
    assert saved == data


@pytest.mark.parametrize("version", [3, 4])
def test_layers_that_share_a_block_are_edited_apart(version):
    b = Builder().game()
    b.tile_layer("twin", 2, 2, 0)
    m = load(b, version=version)
    m.game_layer.indices[0, 0] = 9
    assert m.layers[1].indices[0, 0] == 0
    items, blocks = parts(m.to_bytes())
    assert (blocks, [item[2][14] for item in items[-2:]]) == ([tiles(0, 1, 2, 3), tiles(9, 1, 2, 3)], [1, 0])


def test_runs_are_packed_again():
    b = Builder().game()
    b.tile_layer("", 300, 2, bytes([0, 0, 255, 0] * 3), version=4)
    m = load(b)
    m.layers[1].indices[1, 298] = 7
    assert list(parts(m.to_bytes())[1][1]) == [0, 0, 255, 0] * 2 + [0, 0, 85, 0, 7, 0, 0, 0, 0, 0, 0, 0]


def test_the_runs_of_a_large_layer_cover_it_exactly():
    b = Builder().game()
    b.tile_layer("", 1500, 1000, bytes([0, 0, 249, 0] * 6000), version=4)
    m = load(b)
    m.layers[1].indices[600:800] = 7
    runs = np.frombuffer(parts(m.to_bytes())[1][1], np.uint8).reshape(-1, 4).astype(int)
    assert runs[:, 0].repeat(runs[:, 2] + 1).tolist() == [0] * 900_000 + [7] * 300_000 + [0] * 300_000


def test_resizing_a_physics_layer_resizes_its_stand_in():
    m = load(everything())
    m.layers[5].resize(1, 3)
    items, blocks = parts(m.to_bytes())
    tele = [values for type_, _, values in items if type_ == wire.LAYER][5]
    assert (tele[4:6], blocks[tele[14]], blocks[tele[18]]) == ([1, 3], bytes(12), b"\1\2\0\0\0\0")


def test_references_follow_images_envelopes_and_sounds():
    m = load(everything())
    del m.images[0], m.envelopes[0]
    m.sounds.insert(0, Sound("first", b"x"))
    data = m.to_bytes()
    (quads, runs, sounds, old), blocks = of_type(data, wire.LAYER)[:4], parts(data)[1]
    assert (quads[6], runs[13], runs[11], sounds[6], old[6]) == (0, -1, 0, 1, 1)
    assert blocks[quads[5]][-16:] == wire.ints(0, 5, -1, 9)
    assert (blocks[sounds[5]][24:36], blocks[old[5]][20:32]) == (wire.ints(0, 8, -1), wire.ints(0, 7, -1))
    assert of_type(data, wire.POINTS) == [[0, 0, 7168, 8192, 9216, 0]]
    assert of_type(data, 0xFFFC) == [list(range(32, 48))]
    assert b"grass_main\0" not in blocks


def test_a_replaced_image_keeps_its_users_and_so_do_swapped_ones():
    m = load(everything())
    m.images[1] = Image("new", np.ones((1, 1, 3), int))
    first, second = m.images
    m.images[0], m.images[1] = m.images[1], m.images[0]
    assert m.images == [second, first]
    again = teeworlds.load(m.to_bytes())
    assert again.images[again.layers[0].image].pixels.tolist() == [[[1, 1, 1, 255]]]
    assert again.images[again.layers[1].image].name == "grass_main"


def test_automappers_and_group_extensions_follow_their_owners():
    m = load(everything())
    m.groups.insert(0, Group("new", parallax=(20, 60)))
    m.groups[2].layers.append(m.groups[1].layers.pop(1))
    data = m.to_bytes()
    assert [group[5:7] for group in of_type(data, wire.GROUP)] == [[0, 0], [0, 3], [3, 7]]
    assert of_type(data, 0xFFFD) == [[77, 2, 6, 2, 99, 1]]
    assert of_type(data, 0xFFFE) == [[1, 60], [1, 30], [1, 100]]
    del m.groups[2]
    assert (of_type(m.to_bytes(), 0xFFFD), of_type(m.to_bytes(), 0xFFFE)) == ([], [[1, 60], [1, 30]])


@pytest.mark.parametrize("has_unknown_item", [False, True])
def test_blocks_keep_their_numbers_if_an_unknown_item_may_use_them(has_unknown_item):
    b = Builder()
    b.group("#Generated")
    b.tile_layer("menu", 1, 1, tiles(7))
    b.game()
    spare = b.block(b"nobody's")
    if has_unknown_item:
        b.item(0x1234, spare)
    m = load(b)
    assert [group.name for group in m.generated_groups] == ["#Generated"]
    hosted = convert_document(m, Target(".map", host=True))
    assert (convert_document(m, Target(".map")).data, hosted.losses) == (b.build(), ())
    assert parts(hosted.data)[1] == [b"\0"] * has_unknown_item + b.blocks[1:]
    assert [layer[14] for layer in of_type(hosted.data, wire.LAYER)] == [int(has_unknown_item)]
    assert (m.remove_generated(), m.remove_generated(), m.to_bytes()) == (1, 0, hosted.data)


def test_a_change_of_groups_parts_a_shared_layer_and_keeps_an_unused_one():
    b = Builder().game()
    b.group("twin")[5:7] = 0, 1
    b.item(wire.LAYER, 0, 3, 0, 2, 0, -1, -1)
    m = load(b)
    m.groups.insert(0, Group("new", [QuadLayer()]))
    assert [group[5:7] for group in of_type(m.to_bytes(), wire.GROUP)] == [[0, 1], [1, 1], [2, 1]]
    _, game, twin, unused = of_type(m.to_bytes(), wire.LAYER)
    assert (game[14], twin[14], unused) == (0, 2, [0, 3, 0, 2, 0, -1, -1])


def test_a_missing_block_does_not_become_a_new_one():
    b = Builder().game()
    b.item(wire.INFO, 1, 1, -1, -1, -1)
    m = load(b)
    m.info.credits = "new"
    assert of_type(m.to_bytes(), wire.INFO) == [[1, -1, -1, 1, -1]]


def test_old_items_grow_only_when_a_new_field_is_set():
    b = Builder()
    b._group = b.item(wire.GROUP, 1, 0, 0, 100, 100, 0, 0)
    b.tile_layer("", 1, 1, tiles(0), version=2, slots=[5, 6])
    b.layer(0, 3, 0, 1, 0, -1, -1)
    b.item(wire.ENVELOPE, 1, 3, 0, 0, -1)
    b.item(wire.INFO, 1, -1, -1, -1, -1)
    m = load(b)
    models = [m.groups[0], *m.layers, m.envelopes[0]]
    for model in models:
        model.name = ""
        with pytest.raises(WriteError):
            model.name = "x" * 32
    m.info.settings = []
    assert m.to_bytes() == b.build()
    for model in models:
        model.name = "new"
    m.info.settings += ["a 1"]
    data = m.to_bytes()
    assert of_type(data, wire.GROUP) == [[3, 0, 0, 100, 100, 0, 2, 0, 0, 0, 0, 0, *name("new")]]
    assert [(one[3], one[-5:]) for one in of_type(data, wire.LAYER)] == [
        (3, [*name("new"), 5, 6]),
        (2, [-1, -1, *name("new")]),
    ]
    assert of_type(data, wire.ENVELOPE) == [[2, 3, 0, 0, *name("new", 8), 1]]
    assert (of_type(data, wire.INFO), parts(data)[1][1]) == ([[1, -1, -1, -1, -1, 1]], b"a 1\0")


@pytest.mark.parametrize(
    ("versions", "after"), [((2, 2), [2, 2, 2]), ((1, 1), [1, 1, 1]), ((1, 2), [1, 2, 1])]
)
def test_a_map_that_has_one_version_of_an_item_keeps_to_one(versions, after):
    b = Builder()
    for version in versions:
        b.image("sun", extra=(1,) * (version - 1))
    b.item(wire.GROUP, 1, 0, 0, 100, 100, 0, 0)
    m = load(b)
    m.images.append(Image("moon"))
    m.groups.append(Group("new"))
    assert [(one[0], len(one)) for one in of_type(m.to_bytes(), wire.IMAGE)] == [
        (one, 5 + one) for one in after
    ]
    assert of_type(m.to_bytes(), wire.GROUP)[0] == [3, 0, 0, 100, 100, 0, 0, 0, 0, 0, 0, 0, *name("")]


@pytest.mark.parametrize(("version", "after", "stored"), [(2, 3, [7, 0, 0, 0] * 2), (4, 4, [7, 0, 1, 0])])
def test_a_new_tile_layer_has_runs_if_all_others_do(version, after, stored):
    b = Builder()
    b.group()
    b.tile_layer("", 1, 1, tiles(1), version=version)
    m = load(b)
    m.add_zone("z", [[7, 7]])
    m.groups[0].layers.append(TileLayer("", 1, 1, kind="tele"))
    data = m.to_bytes()
    assert ([layer[3] for layer in of_type(data, wire.LAYER)], list(parts(data)[1][-1])) == (
        [after, 3, after],
        stored,
    )


@pytest.mark.parametrize(("error", "after"), [(0, 0), (-4, -8), (100, 100)])
def test_a_wrong_header_size_keeps_its_error(error, after):
    m = load(Builder().game(), size_error=error)
    m.info.author = "Ann"
    data = m.to_bytes()
    assert int.from_bytes(data[8:12], "little") == len(data) - 16 + after


def test_a_new_envelope_takes_the_form_of_its_map():
    new = Envelope("new")
    new.add_point(2, (1.5, -2))
    new.add_point(0.5, (), "bezier")
    new.points["handles"]["in_time"][0, 0] = -9
    first, second, handles = [500, 5, 0, 0, 0, 0], [2000, 1, 1536, -2048, 0, 0], [-9] + [0] * 15
    narrow = teeworlds.Map()
    narrow.envelopes.append(new)
    data = narrow.to_bytes()
    assert (of_type(data, wire.POINTS), of_type(data, 0xFFFE)) == ([first + second], [handles + [0] * 16])
    assert wire.stored_parts(data)[0][-1] == (0xFFFF, 0xFFFE, list(wire.HANDLES_UUID))
    b = Builder()
    b.envelopes([], version=3)
    wide = load(b)
    wide.envelopes.append(new)
    assert [one[0] for one in of_type(wide.to_bytes(), wire.ENVELOPE)] == [3, 3]
    assert of_type(wide.to_bytes(), wire.POINTS) == [first + handles + second + [0] * 16]


def test_parts_of_another_map_can_be_taken_over():
    source, m = load(everything(), version=3), teeworlds.Map()
    m.groups, m.images, m.envelopes, m.sounds = source.groups, source.images, source.envelopes, source.sounds
    ignored = {"info": None, "datafile_version": None}
    assert teeworlds.load(m.to_bytes()).to_dict() | ignored == load(everything()).to_dict() | ignored


@pytest.mark.parametrize(
    ("edit", "field"),
    [
        (lambda m: setattr(m.groups[0], "name", "twelve_bytes"), "name"),
        (lambda m: setattr(m.layers[0], "name", "é" * 6), "name"),
        (lambda m: setattr(m.layers[0], "name", "a\0b"), "name"),
        (lambda m: setattr(m.images[0], "name", 5), "name"),
        (lambda m: m.add_zone("twelve_bytes"), "name"),
        (lambda m: m.add_entity("twelve_bytes", (0, 0)), "name"),
        (lambda m: m.add_entity("far", (1e7, 0)), "position"),
        (lambda m: m.add_entity("nan", (float("nan"), 0)), "position"),
        (lambda m: m.add_zone("z", [[256]]), "indices"),
        (lambda m: m.add_zone("z", [1, 2]), "indices"),
        (lambda m: m.add_zone("z", quads=[1]), "quads"),
        (lambda m: make_quad([(0, 0)] * 3), "corners"),
        (lambda m: make_quad([(0, 0), (1, 1)], index=2**31), "index"),
        (lambda m: setattr(m.game_layer, "tiles", np.zeros((2, 2), int)), "tiles"),
        (lambda m: m.game_layer.resize(0, 5), "width"),
        (lambda m: m.game_layer.resize(65536, 65536), "width"),
        (lambda m: TileLayer("", 1, 1, kind="quads"), "kind"),
        (lambda m: setattr(m.images[1], "pixels", np.zeros((2, 2), int)), "pixels"),
        (lambda m: setattr(m.info, "author", "a\0"), "info.author"),
        (lambda m: setattr(m.info, "settings", "one"), "info.settings"),
        (lambda m: m.envelopes[0].add_point(0, (1,), "wavy"), "curve"),
        (lambda m: setattr(m.groups[1], "offset", (2**31, 0)), "offset"),
        (lambda m: setattr(m.game_layer, "color", (0, 0.5, 0, 0)), "color"),
    ],
)
def test_what_does_not_fit_is_named_and_leaves_the_file_whole(edit, field, tmp_path):
    path, data = tmp_path / "a.map", everything().build()
    path.write_bytes(data)
    m = teeworlds.load(path)
    with pytest.raises(WriteError) as caught:
        edit(m)
        m.save(path)
    assert (caught.value.field, path.read_bytes()) == (field, data)


NAMES = st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=11).filter(
    lambda one: len(one.encode()) < 12
)
SMALL = st.integers(1, 5)


def pick(draw, values):
    return values[draw(st.integers(0, len(values) - 1))]


def edit_once(draw, m):
    grids = [layer for layer in m.layers if isinstance(layer, TileLayer)]
    collection = draw(
        st.sampled_from([m.groups, m.images, m.envelopes, m.sounds, *(one.layers for one in m.groups)])
    )
    match draw(st.integers(0, 9)):
        case 0 if grids:
            pick(draw, grids).indices[-1, 0] = draw(st.integers(0, 255))
        case 1 if grids:
            pick(draw, grids).resize(draw(st.integers(1, 300)), draw(SMALL))
        case 2 if collection:
            collection.remove(pick(draw, collection))
        case 3:
            collection.reverse()
        case 4:
            kind = draw(st.sampled_from(["tiles", "tele", "speedup", "front", "switch", "tune"]))
            layers = [TileLayer(draw(NAMES), draw(SMALL), draw(SMALL), kind=kind), SoundLayer(), QuadLayer()]
            m.groups.insert(draw(SMALL) - 1, Group(draw(NAMES), layers[: draw(SMALL) - 1]))
        case 5:
            m.images.insert(0, Image(draw(NAMES), np.full((draw(SMALL), 2, 4), draw(SMALL))))
        case 6:
            m.envelopes.insert(draw(SMALL) - 1, Envelope(draw(NAMES)))
            pick(draw, m.envelopes).add_point(draw(SMALL), [draw(SMALL)])
        case 7:
            m.add_entity(draw(NAMES), (draw(st.floats(-1e6, 1e6)), 0))
        case 8:
            m.add_zone(draw(NAMES), [[draw(SMALL)]])
        case _:
            m.info.author, m.info.settings = draw(NAMES), draw(st.lists(NAMES, max_size=2))


@given(st.data(), st.sampled_from([3, 4]))
def test_any_edits_read_back(data, version):
    m = load(everything(), version=version)
    quads, image = m.layers[0], m.images[1]
    for _ in range(data.draw(st.integers(1, 8))):
        edit_once(data.draw, m)
        saved = m.to_bytes()
    again = teeworlds.load(saved)
    assert again.to_dict() == m.to_dict()
    assert again.to_bytes() == saved
    assert not {"unreadable-part", "header-size", "item-ids", "automapper"} & {
        one.code for one in again.check()
    }
    if quads in m.layers and image in m.images:
        assert m.images[quads.image] == image

"""An edit keeps the bytes of what it does not touch, and leaves nothing of what it removes."""

import numpy as np
import pytest

from mapksy import WriteError, teeworlds
from mapksy.teeworlds import Image, TileLayer
from tests.teeworlds import wire
from tests.teeworlds.test_whole_map import bodies
from tests.teeworlds.wire import Builder, box, of_type, parts, quad, tiles

LATIN, HELLO, BYE = b"motd Gr\xfc\xdfe", b"say \xcf\xf0\xe8", b"say \xcf\xee\xea"


@pytest.mark.parametrize(
    ("edit", "commands"),
    [
        (lambda settings: settings.append("b"), [LATIN, HELLO, BYE, b"a", b"b"]),
        (lambda settings: settings.__setitem__(3, "é"), [LATIN, HELLO, BYE, "é".encode()]),
        (lambda settings: settings.pop(1), [LATIN, BYE, b"a"]),
        (lambda settings: settings.reverse(), [b"a", BYE, HELLO, LATIN]),
    ],
)
def test_editing_one_setting_keeps_the_bytes_of_the_others(edit, commands):
    b = Builder()
    b.item(wire.INFO, 1, -1, -1, -1, -1, b.block(b"\0".join([LATIN, HELLO, BYE, b"a", b""])))
    m = teeworlds.load(b.build())
    m.info.settings = ["motd Gre", "say ", "say ", "a"]
    assert m.to_bytes() == b.build()
    edit(m.info.settings)
    assert parts(m.to_bytes())[1] == [b"\0".join([*commands, b""])]


def test_names_and_texts_that_are_not_utf8_outlast_other_edits():
    b = Builder().game()
    b.item(wire.INFO, 1, b.block(b"Ren\xe9\0"), -1, -1, -1)
    b.item(wire.IMAGE, 1, 1, 1, 0, b.block(b"caf\xe9\0"), b.block(b"rgba"))
    b.group(b"gr\xfcn")
    b.quad_layer(b"s\xfc\xdf", quad(box(0, 0, 1, 1)), image=0)
    m = teeworlds.load(b.build())
    m.info.credits, m.info.author, m.images[0].name = "new", m.info.author, m.images[0].name
    m.mirror()
    with m.edit() as tree:
        bodies(tree, "group")[1].offset_y = 1
    other = teeworlds.Map()
    other.groups.append(m.groups[1])
    assert b"Ren\xe9\0" in parts(m.to_bytes())[1]
    for data in (m.to_bytes(), other.to_bytes()):
        assert b"caf\xe9\0" in parts(data)[1]
        assert of_type(data, wire.GROUP)[1][-3:] == wire.name(b"gr\xfcn")
        assert of_type(data, wire.LAYER)[1][-3:] == wire.name(b"s\xfc\xdf")


SECRET = b"secr"


def cut_quad(m):
    with m.edit() as tree:
        bodies(tree, "layer")[2].body.quads.pop()


def cut_info(m):
    with m.edit() as tree:
        tree.sections[:] = [one for one in tree.sections if one.kind.name != "info"]


@pytest.mark.parametrize("has_unknown_item", [False, True])
@pytest.mark.parametrize(
    ("where", "edit"),
    [
        ("image", lambda m: m.images.pop()),
        ("image", lambda m: m.images.__setitem__(0, Image("sun"))),
        ("image", lambda m: m.remove_unused()),
        ("pixels", lambda m: setattr(m.images[0], "pixels", None)),
        ("pixels", lambda m: setattr(m.images[0], "pixels", np.zeros((2, 2, 4), int))),
        ("sound", lambda m: m.sounds.clear()),
        ("tiles", lambda m: m.groups[0].layers.pop()),
        ("quad", lambda m: m.groups.pop()),
        ("quad", lambda m: m.entities.pop()),
        ("quad", cut_quad),
        ("author", lambda m: setattr(m.info, "author", "")),
        ("author", cut_info),
    ],
)
def test_removed_data_leaves_nothing_in_the_file(where, edit, has_unknown_item):
    def data(*places):
        return SECRET if where in places else b"open"

    b = Builder().game()
    b.item(wire.INFO, 1, b.block(data("author") + b"\0"), -1, -1, -1)
    b.image(data("image").decode(), 1, 1, data("image", "pixels"))
    b.item(wire.SOUND, 1, 0, b.block(data("sound") + b"\0"), b.block(data("sound")), 4)
    b.tile_layer("", 1, 1, data("tiles"))
    b.group("#Entities")
    b.quad_layer("gun", quad(box(0, 0, 1, 1)), quad(box(0, 0, 2, 2))[:-4] + data("quad"))
    mods = b.block(b"a mod's data")
    if has_unknown_item:
        b.item(0x1234, mods)
    m = teeworlds.load(b.build(version=3))
    assert SECRET in m.to_bytes()
    edit(m)
    blocks = parts(m.to_bytes())[1]
    assert SECRET not in m.to_bytes()
    assert b"a mod's data" in (blocks[mods : mods + 1] if has_unknown_item else blocks)


def test_mirroring_refuses_to_cut_off_zone_tiles_and_says_how_to_keep_them():
    m = teeworlds.Map(2, 2)
    m.add_zone("z", [[0, 1, 0, 4]] * 2)
    before = m.to_bytes()
    with pytest.raises(WriteError, match=r"'z' has tiles to the right.*resize\(right=2\)"):
        m.mirror()
    assert m.to_bytes() == before
    m.resize(right=2)
    m.mirror()
    assert m.zones["z"].layers[0].indices.tolist() == [[4, 0, 1, 0]] * 2


def test_mirroring_drops_only_columns_that_repeat_the_border():
    m = teeworlds.Map(2, 2)
    m.add_zone("z", [[0, 1, 1, 1]] * 2)
    m.groups[0].layers.append(front := TileLayer("", 3, 2, kind="front"))
    front.indices[0, 2] = 9
    with pytest.raises(WriteError, match="front layer"):
        m.mirror()
    front.indices[0, 2] = 0
    m.mirror()
    assert m.zones["z"].index_at([-48, -16, 16, 48], 16).tolist() == [1, 1, 1, 0]


def test_resizing_keeps_zone_tiles_beyond_the_game_layer():
    b = Builder().game()
    b.group("#Zones")
    b.tile_layer("z", 3, 3, tiles(0, 0, 1, 0, 0, 0, 2, 0, 3))
    m = teeworlds.load(b.build())
    m.resize(left=1)
    assert m.layers[1].indices.tolist() == [[0, 0, 0, 1], [0, 0, 0, 0], [0, 2, 0, 3]]

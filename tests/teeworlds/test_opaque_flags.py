"""Saving leaves no OPAQUE flag on a tile that may be transparent."""

import numpy as np
import pytest

from mapksy import teeworlds
from mapksy.teeworlds import Image, TileFlag, TileLayer
from tests.support import corpus_path
from tests.teeworlds.wire import Builder


def tileset(*opaque):
    """Two by two pixels a tile. Each tile that is not listed has one pixel just below the editors' threshold."""
    pixels = np.full((32, 32, 4), 250, np.uint8)
    for index in set(range(256)) - set(opaque):
        pixels[index // 16 * 2 + 1, index % 16 * 2, 3] = 249
    return pixels


def build(is_embedded):
    """The last tile has a flag that is wrong already."""
    b = Builder().game()
    b.image("other")
    b.image("set", 32, 32, tileset(1, 18).tobytes() if is_embedded else None)
    data = bytes([1, 4, 0, 0, 1, 12, 0, 0, 2, 0, 0, 0, 3, 4, 0, 0])
    b.tile_layer("", 4, 1, data, image=1)[10] = 255
    return b.build()


def paint(m):
    m.layers[1].indices[0, 1:3] = 2, 18


def repaint_image(m):
    m.images[1].pixels = tileset(2)


def replace_image(m):
    m.images[1] = Image("set", tileset(2))


@pytest.mark.parametrize(
    ("edit", "embedded", "external"),
    [
        (lambda m: m.images.reverse(), [4, 12, 0, 4], [4, 12, 0, 4]),
        (paint, [4, 8, 4, 4], [4, 8, 0, 4]),
        (repaint_image, [0, 8, 4, 0], [0, 8, 4, 0]),
        (replace_image, [0, 8, 4, 0], [0, 8, 4, 0]),
        (lambda m: setattr(m.images[1], "name", "new"), [4, 12, 0, 4], [0, 8, 0, 0]),
        (lambda m: setattr(m.layers[1], "image", 0), [0, 8, 0, 0], [0, 8, 0, 0]),
        (lambda m: m.images.pop(), [0, 8, 0, 0], [0, 8, 0, 0]),
        (lambda m: (paint(m), m.layers[1].resize(5, 1)), [4, 8, 4, 4, 0], [4, 8, 0, 4, 0]),
    ],
)
def test_flags_follow_the_tiles_and_the_image(edit, embedded, external):
    for is_embedded, flags in ((True, embedded), (False, external)):
        m = teeworlds.load(build(is_embedded))
        edit(m)
        assert teeworlds.load(m.to_bytes()).layers[1].tiles["flags"].tolist() == [flags]


def test_pixels_that_are_edited_in_place_count_until_the_edit_is_undone():
    m = teeworlds.load(data := build(True))
    m.images[1].pixels[0, 2, 3] = 0
    assert teeworlds.load(m.to_bytes()).layers[1].tiles["flags"].tolist() == [[0, 8, 0, 0]]
    m.images[1].pixels[0, 2, 3] = 250
    assert m.to_bytes() == data


@pytest.mark.parametrize(("alpha", "flags"), [(255, [0, 4, 0]), (254, [0, 0, 0])])
def test_a_new_layer_gets_flags_unless_it_is_translucent(alpha, flags):
    m = teeworlds.Map()
    m.images.append(Image("set", tileset(0, 1)))
    m.groups[0].layers.append(layer := TileLayer("", 3, 1, image=0))
    layer.indices, layer.color = [[0, 1, 2]], (255, 255, 255, alpha)
    assert teeworlds.load(m.to_bytes()).layers[1].tiles["flags"].tolist() == [flags]


def test_the_flags_are_those_that_a_real_editor_wrote():
    m = teeworlds.load(corpus_path("teeworlds", "ddnet_castle_echos_6c0d.map"))
    layers = [one for one in m.layers if one.kind == "tiles" and one.image is not None]
    layers = [one for one in layers if not m.images[one.image].is_external]
    stored = [one.tiles["flags"] * (one.indices > 0) for one in layers]
    for layer in layers:
        layer.tiles["flags"] &= 255 - TileFlag.OPAQUE
    new = teeworlds.Map()
    new.groups[0].layers += layers
    computed = [one.tiles["flags"] * (one.indices > 0) for one in teeworlds.load(new.to_bytes()).layers[1:]]
    assert any((one & TileFlag.OPAQUE).any() for one in stored)
    assert all(map(np.array_equal, stored, computed))

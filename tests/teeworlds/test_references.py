"""What a layer refers to stays with it: through edits of the lists, in copies, and in other maps."""

import copy
import gc
import itertools
import pickle
import random

import numpy as np
import pytest

from mapksy import ParseError, teeworlds
from mapksy.teeworlds import Envelope, Group, Image, QuadLayer, SoundLayer, TileLayer, make_quad
from tests.teeworlds import wire
from tests.teeworlds.test_layouts import everything
from tests.teeworlds.wire import Builder, Stored, box, of_type, parts, quad, tiles


def load(builder):
    return teeworlds.load(builder.build())


def gallery(count=4):
    """Layer n is named after the image and the envelope that it uses."""
    m = teeworlds.Map(2, 2)
    for number in range(count):
        m.images.append(Image(f"n{number}"))
        m.envelopes.append(Envelope(f"n{number}"))
        quads = [make_quad(box(0, 0, 1, 1), envelope=number)]
        m.groups[0].layers.append(QuadLayer(f"n{number}", quads, image=number))
    return teeworlds.load(m.to_bytes())


def used(m):
    m = teeworlds.load(m.to_bytes())
    name = lambda items, number: None if number in (None, -1) else items[number].name  # noqa: E731
    return [
        (name(m.images, one.image), name(m.envelopes, one.quads["position_envelope"][0]))
        for one in m.layers[1:]
    ]


def rotate(items):
    items[0], items[1], items[2] = items[1], items[2], items[0]


@pytest.mark.parametrize(
    "reorder",
    [
        lambda items: items.append(items.pop(0)),
        lambda items: items.extend([items.pop(1), items.pop(0)]),
        lambda items: items.sort(key=lambda one: one.name, reverse=True),
        lambda items: random.Random(1).shuffle(items),
        rotate,
    ],
)
def test_references_survive_any_reordering(reorder):
    m = gallery()
    for items in (m.images, m.envelopes):
        before = list(items)
        reorder(items)
        assert items != before and set(items) == set(before)
    assert used(m) == [(f"n{number}",) * 2 for number in range(4)]


@pytest.mark.parametrize("order", list(itertools.permutations(range(4))))
def test_references_survive_a_tuple_assignment_of_any_order(order):
    m = gallery()
    for items in (m.images, m.envelopes):
        items[0], items[1], items[2], items[3] = wanted = [items[at] for at in order]
        assert list(items) == wanted
    assert used(m) == [(f"n{number}",) * 2 for number in range(4)]


@pytest.mark.parametrize("reorder", [rotate, lambda items: random.Random(1).shuffle(items)])
def test_swapped_layers_stay_the_same_layers_and_keep_their_automappers(reorder):
    m = load(everything())
    layers = m.groups[0].layers
    before = list(layers)
    reorder(layers)
    assert layers != before and set(layers) == set(before)
    assert of_type(m.to_bytes(), 0xFFFD) == [[77, 0, layers.index(before[1]), 2, 99, 1]]


def test_an_item_that_returns_leaves_alone_what_was_changed_meanwhile():
    m = gallery(2)
    first = m.images.pop(0)
    m.layers[1].image = 0
    m.images.append(first)
    old, m.envelopes[0] = m.envelopes[0], Envelope("new")
    m.envelopes.append(old)
    assert used(m) == [("n1", "new"), ("n1", "n1")]


def test_an_appended_item_captures_no_reference_that_dangled_in_the_file():
    b = Builder().game()
    b.quad_layer("", quad(box(0, 0, 1, 1), envelope=0, color_envelope=1), image=0)
    b.tile_layer("", 2, 2, tiles(0, 0, 0, 0), envelope=1)
    m = load(b)
    m.layers[2].image = 0  # Set ahead of its image, on purpose.
    m.envelopes += [Envelope()]
    m.envelopes.append(Envelope())
    m.images.append(Image("sun"))
    data = m.to_bytes()
    _, quads, grid = of_type(data, wire.LAYER)
    assert (quads[6], parts(data)[1][quads[5]][-16:]) == (-1, wire.ints(-1, 0, -1, 0))
    assert (grid[11], grid[13]) == (-1, 0)


@pytest.mark.parametrize(
    "take",
    [
        lambda m: m.groups[0],
        lambda m: m.groups.pop(0),
        lambda m: copy.copy(m.groups[0]),
        lambda m: pickle.loads(pickle.dumps(m.groups[0])),
        lambda m: Group("", m.groups[0].layers),
    ],
)
def test_a_group_brings_its_images_envelopes_and_sounds_once(take):
    source, m = load(everything()), gallery(1)
    group = take(source)
    source.images.reverse()
    del source
    gc.collect()
    m.groups.append(group)
    m.groups.append(m.groups[-1])
    m.groups.append(load(everything()).groups[0])
    m = teeworlds.load(m.to_bytes())
    assert (len(m.images), len(m.envelopes), len(m.sounds)) == (3, 3, 1)
    for quads, runs, sounds, _ in (one.layers for one in m.groups[1:]):
        assert m.images[quads.image].pixels.tobytes() == bytes(range(8))
        assert m.images[runs.image].name == "grass_main"
        assert m.envelopes[quads.quads["position_envelope"][0]].value_at(0).tolist() == [7, 8, 9, 0]
        assert m.envelopes[quads.quads["color_envelope"][0]].points["handles"]["in_time"][1, 0] == 16
        assert (
            runs.color_envelope
            == sounds.sources["position_envelope"][0]
            == quads.quads["position_envelope"][0]
        )
        assert m.sounds[sounds.sound].data == b"OggS..."


def test_a_layer_in_another_map_is_a_copy():
    source, m = load(everything()), teeworlds.Map()
    m.groups[0].layers.append(source.layers[1])
    m.layers[1].indices[:] = 0
    m.images[0].name = "other"
    assert source.to_bytes() == everything().build()


def seven():
    b = Builder()
    b.image("rgb", 1, 1, b"abc", extra=(0,))
    b.envelopes([(0, 1, 1, 2, 3, *[0] * 16)], version=3)
    b.group()
    b.tile_layer("", 2, 2, bytes([7, 0, 3, 0]), version=4, image=0, envelope=0)
    return b


def test_a_layer_takes_the_item_versions_of_its_new_map():
    old, new = teeworlds.Map(2, 2), load(seven())
    old.groups[0].layers.append(new.layers[0])
    items, blocks = parts(data := old.to_bytes())
    (image,), (envelope,), (_, layer) = (
        of_type(data, one) for one in (wire.IMAGE, wire.ENVELOPE, wire.LAYER)
    )
    assert (layer[3], blocks[layer[14]]) == (3, tiles(7, 7, 7, 7))
    assert (image[0], len(image), blocks[image[5]]) == (1, 6, b"abc\xff")
    assert (envelope[0], of_type(data, wire.POINTS)) == (2, [[0, 1, 1024, 2048, 3072, 0]])
    new.groups[0].layers.append(old.layers[1])
    items, blocks = parts(new.to_bytes())
    assert [(one[3], blocks[one[14]]) for type_, _, one in items if type_ == wire.LAYER] == [
        (4, bytes([7, 0, 3, 0]))
    ] * 2


def test_a_broken_layer_stays_out_of_another_map_but_moves_within_its_own():
    b = seven()
    b.tile_layer("bad", 2, 2, Stored((b"not zlib", 4)), version=4)
    source, m = load(b), teeworlds.Map()
    before = m.to_bytes()
    with pytest.raises(ParseError, match="'bad'"):
        m.groups.append(source.groups[0])
    assert m.to_bytes() == before
    source.groups[0].layers.insert(0, source.groups[0].layers.pop())
    assert b"not zlib" in source.to_bytes()


def test_a_layer_in_two_groups_is_two_items_on_two_blocks():
    m = load(Builder().game())
    layer = TileLayer("twice", 2, 2)
    m.groups += [Group("a", [layer]), Group("b", [layer, m.game_layer])]
    assert [one[14] for one in of_type(m.to_bytes(), wire.LAYER)] == [0, 1, 2, 3]


def test_a_layer_that_a_file_shares_is_parted_by_an_edit():
    b = Builder().game()
    b.group("twin")[5:7] = 0, 1
    m = load(b)
    assert m.to_bytes() == b.build()
    m.layers[1].indices[0, 0] = 9
    assert parts(m.to_bytes())[1] == [tiles(0, 1, 2, 3), tiles(9, 1, 2, 3)]


def test_an_empty_layer_has_a_spare_record():
    b = Builder().game()
    b.quad_layer("emptied", quad(box(0, 0, 1, 1)))
    b.quad_layer("empty")
    m = load(b)
    m.layers[1].quads = []
    m.groups[0].layers[2:] = [QuadLayer(), SoundLayer(), m.layers[2].copy()]
    data = m.to_bytes()
    assert [(one[4], len(parts(data)[1][one[5]])) for one in of_type(data, wire.LAYER)[1:]] == [
        (0, size) for size in (152, 152, 52, 152)
    ]


def test_settings_are_live():
    m = teeworlds.Map()
    settings = m.info.settings
    settings.append("b")
    settings.insert(0, "a")
    assert parts(m.to_bytes())[1][0] == b"a\0b\0"


def test_an_array_that_is_held_does_not_stop_a_layer_from_growing():
    m = teeworlds.Map()
    m.add_entity("gun", (1, 2))
    held = m.layers[1].quads
    m.add_entity("gun", (3, 4))
    assert (len(held), np.array([one.position for one in m.entities]).tolist()) == (1, [[1, 2], [3, 4]])

"""An edit through an array, a record or an entity that the program holds is saved or refused, and never lost."""

import pickle
import random
from functools import partial

import numpy as np
import pytest

from mapksy import WriteError, teeworlds
from mapksy.teeworlds import Envelope, Group, Image, QuadLayer, make_quad
from tests.teeworlds import wire
from tests.teeworlds.test_layouts import everything
from tests.teeworlds.test_whole_map import bodies
from tests.teeworlds.wire import box, of_type, parts


def small():
    m = teeworlds.Map(4, 3)
    m.game_layer.indices[0, 0] = 192
    m.envelopes += [Envelope("idle"), Envelope("lift")]
    m.envelopes[1].add_point(0, (0, 7))
    m.images.append(Image("dot", np.zeros((2, 2, 4), int)))
    for x in (10, 20, 30):
        m.add_entity("gun", (x, 5), envelope=1)
    return saved(m)


def saved(m):
    return teeworlds.load(m.to_bytes())


def edit_nothing(m):
    with m.edit():
        pass


VIEWS = {
    "tiles": lambda m: m.game_layer.tiles,
    "indices": lambda m: m.game_layer.indices,
    "a slice of a slice": lambda m: m.game_layer.tiles["flags"][1:].T[::-1],
    "a row": lambda m: next(iter(m.game_layer.indices)),
    "quads": lambda m: m.layers[1].quads,
    "corners": lambda m: m.layers[1].quads["corners"]["x"],
    "pixels": lambda m: m.images[0].pixels[0],
    "points": lambda m: m.envelopes[1].points["values"],
}
CHANGES = {
    "resize the map": lambda m: m.resize(left=1),
    "transpose the size": lambda m: m.game_layer.resize(3, 4),
    "mirror": lambda m: m.mirror(),
    "edit": edit_nothing,
    "add an entity": lambda m: m.add_entity("gun", (1, 2)),
    "add two entities": lambda m: [m.add_entity("gun", (1, y)) for y in (2, 3)],
    "remove the first entity": lambda m: m.entities.pop(0),
    "remove the last quad": lambda m: m.entities.pop(2),
    "assign no quads": lambda m: setattr(m.layers[1], "quads", []),
    "assign other pixels": lambda m: setattr(m.images[0], "pixels", np.ones((1, 4, 4), int)),
    "make the image external": lambda m: setattr(m.images[0], "pixels", None),
    "add a point": lambda m: m.envelopes[1].add_point(1, ()),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("view", VIEWS)
def test_an_array_from_before_a_change_works_or_is_read_only(view, change):
    m = small()
    held = VIEWS[view](m)
    CHANGES[change](m)
    if not held.flags.writeable:
        with pytest.raises(ValueError, match="read-only"):
            held[...] = 1
        return
    held[...] = 1
    assert np.array_equal(VIEWS[view](saved(m)), held)


def test_an_array_keeps_working_while_its_shape_stays():
    m = small()
    indices, quads = m.game_layer.indices, m.layers[1].quads
    m.mirror()
    m.resize(left=1, right=-1)
    indices[1, 1], quads["color_offset"] = 3, 9
    assert (saved(m).game_layer.indices[1, 1], saved(m).layers[1].quads["color_offset"][2]) == (3, 9)


def test_copies_and_results_are_not_made_read_only():
    m = small()
    indices = m.game_layer.indices
    others = [indices.copy(), indices + 1, indices[indices == 0], indices[[0, 1]], indices[:, [0, 1]]]
    others.append(pickle.loads(pickle.dumps(indices)))
    m.resize(left=1)
    assert all(one.flags.writeable for one in others)
    assert (type(indices == 0), type(indices.max()), repr(indices)[:6]) == (np.ndarray, np.uint8, "array(")


@pytest.mark.parametrize("change", ["add an entity", "add two entities", "remove the first entity", "edit"])
def test_a_quad_from_before_a_change_can_still_be_edited(change):
    m = small()
    quad = m.layers[1].quads[1]
    CHANGES[change](m)
    for value in (7, 8):
        quad["color_offset"] = value
        quads = saved(m).layers[1].quads
        assert quads["pivot"]["x"][quads["color_offset"] == value].tolist() == [20 * 1024]


def test_a_removed_quad_can_be_edited_and_used_elsewhere():
    m = small()
    quad = m.layers[1].quads[0]
    m.layers[1].quads = m.layers[1].quads[1:]
    quad["color_offset"] = 7
    m.add_zone("z", quads=[quad])
    assert [one.quads["color_offset"].tolist() for one in saved(m).layers[1:]] == [[0, 0], [7]]


@pytest.mark.parametrize("take", [lambda tiles: tiles[0, 1], np.asarray])
def test_a_write_that_numpy_cannot_refuse_is_reported_on_saving(take):
    m = small()
    held = take(m.game_layer.tiles)
    m.resize(left=1)
    before = m.to_bytes()
    held["index"] = 3
    with pytest.raises(WriteError, match="game layer 'Game' missed a write"):
        m.to_bytes()
    assert m.to_bytes() == before


def test_added_quads_are_saved_without_the_room_to_grow():
    m = teeworlds.Map()
    m.groups[0].layers.append(layer := QuadLayer())
    for number in range(5):
        layer.add_quad(make_quad(box(0, 0, 1, 1), pivot=(0, 0), index=number))
    assert parts(m.to_bytes())[1][1] == b"".join(wire.quad(box(0, 0, 1, 1), number) for number in range(5))
    with pytest.raises(WriteError, match="quad"):
        layer.add_quad((1, 2))
    assert of_type(m.to_bytes(), wire.LAYER)[1][4] == 5


def test_a_zone_sees_quads_that_come_and_go():
    m = teeworlds.Map()
    m.add_zone("z", quads=[])
    m = saved(m)
    zone, answers = m.zones["z"], []
    for index in (1, 2, 3):
        answers.append(zone.index_at(5, 5))
        zone.layers[0].add_quad(make_quad(box(0, 0, 9, 9), index=index))
    assert [*answers, zone.index_at(5, 5)] == [0, 1, 2, 3]


def remove_in_the_tree(m, entity):
    with m.edit() as tree:
        game, quads = (layer.body for layer in bodies(tree, "layer"))
        if entity.source == "quad":
            del quads.quads[0]
        else:
            game.tiles[0].index = 0


@pytest.mark.parametrize("index", [0, 3])
@pytest.mark.parametrize("remove", [remove_in_the_tree, lambda m, entity: m.entities.remove(entity)])
def test_a_removed_entity_is_appended_itself(index, remove):
    m = small()
    entity = m.entities[index]
    remove(m, entity)
    assert len(m.entities) == 3
    m.entities.append(entity)
    entity.position = (48, 80)
    assert (len(m.entities), saved(m).entities[:].count(entity), entity.position) == (4, 1, (48, 80))


def test_an_entity_of_a_map_is_appended_as_a_copy_with_its_envelope():
    source, m = small(), teeworlds.Map()
    gun = source.entities[0]
    m.entities.append(gun)
    gun.position = (0, 0)
    assert (saved(m).entities[0].position_at(0), source.entities[0].position) == ((10, 12), (0, 0))
    with pytest.raises(WriteError, match="taken"):
        source.entities.append(source.entities[-1])
    with pytest.raises(TypeError, match="order"):
        source.entities[0], source.entities[1] = source.entities[1], source.entities[0]


def test_a_held_entity_outlasts_other_edits():
    m = small()
    gun, spawn = m.entities[2:]
    del m.entities[0]
    m.resize(right=2)
    edit_nothing(m)
    gun.position, spawn.position = (1, 2), (170, 40)
    assert [one.position for one in saved(m).entities] == [(20, 5), (1, 2), (176, 48)]
    assert [m.entities[at] for at in (-3, 1, -1)] == list(m.entities)


def swap(items):
    items[0], items[1] = items[1], items[0]


@pytest.mark.parametrize("reorder", [swap, lambda items: random.Random(1).shuffle(items)])
@pytest.mark.parametrize("name", ["groups", "images", "envelopes"])
def test_a_held_model_is_still_the_one_in_the_list_after_a_swap(name, reorder):
    m = teeworlds.load(everything().build())
    m.groups.append(Group("third"))
    held = getattr(m, name)[1]
    reorder(getattr(m, name))
    held.name = "held"
    assert [one.name for one in getattr(saved(m), name)].count("held") == 1


def test_a_misspelt_field_in_the_tree_is_an_error():
    m = small()
    with pytest.raises(WriteError, match="did you mean offset_x"), m.edit() as tree:
        bodies(tree, "group")[0].ofset_x = 1


@pytest.mark.parametrize(
    "write",
    [
        lambda layer: lambda: layer.indices.__setitem__((1, 3), 193),
        lambda layer: partial(layer.indices.__setitem__, (1, 3), 193),
        lambda layer: partial(np.asarray(layer.indices)[1].__setitem__, 3, 193),
        lambda layer: partial(layer.tiles[1, 3].__setitem__, "index", 193),
    ],
)
def test_popping_entities_sees_a_tile_that_is_written_between_two_pops(write):
    m = teeworlds.Map(4, 2)
    m.game_layer.indices[0] = 192
    write = write(m.game_layer)
    assert (m.entities.pop().position, len(m.entities)) == ((112, 16), 3)
    write()
    assert [m.entities.pop().position for _ in range(2)] == [(112, 48), (80, 16)]
    assert (m.entities.pop(0).position, m.entities[0].position, len(m.entities)) == ((16, 16), (48, 16), 1)


def test_popping_entities_sees_assigned_tiles():
    m = teeworlds.Map(4, 2)
    m.game_layer.indices[0] = 192
    tiles = np.frombuffer(m.game_layer.tiles.tobytes(), m.game_layer.tiles.dtype).reshape(2, 4)
    m.entities.pop()
    m.game_layer.tiles = tiles
    assert len(m.entities) == 4


def test_points_that_are_added_one_by_one_are_saved_in_order():
    m = teeworlds.Map()
    m.envelopes.append(envelope := teeworlds.Envelope())
    for time in (1, 2, 3, 5, 0, 4, 6, 7):
        envelope.add_point(time, [time])
    for one in (envelope, envelope.copy(), teeworlds.load(m.to_bytes()).envelopes[0]):
        assert one.points["time"].tolist() == list(range(0, 8000, 1000))

"""How every model behaves: setting, copying, collections and freeing. `docs/editing.md` states the rules."""

import copy
import gc
import math
import random
from collections.abc import Callable, Mapping, MutableSequence
from typing import NamedTuple

import pytest

import mapksy
from mapksy import celaria, gbx, gdplace, oglr, teeworlds
from mapksy._core.fields import Field
from mapksy._core.models import Model, public_properties
from tests.support import SAMPLES


class Case(NamedTuple):
    """A list of a sample, a maker of a thing for it, and an attribute that each has, with a value that none has."""

    sample: str
    things: Callable
    new: Callable
    attribute: str
    value: object

    def load(self):
        return mapksy.load(SAMPLES / self.sample)

    def values(self, document):
        return [getattr(one, self.attribute) for one in self.things(document)]

    def saved(self, document):
        return self.values(mapksy.load(document.to_bytes()))

    def mark(self, thing):
        setattr(thing, self.attribute, self.value)


def picture():
    return teeworlds.Image("grass_main")


def record():
    return gdplace.Deletion("key", "ada", 2**50, "0,0")


CASES = {
    "celaria entities": Case("tower.cmap", lambda m: m.entities, celaria.Sphere, "position", (7, 8, 9)),
    "gbx blocks": Case(
        "oval.Map.Gbx", lambda m: m.blocks, lambda: gbx.Block("A", (1, 9, 1)), "name", "Marked"
    ),
    "gbx items": Case(
        "oval.Map.Gbx", lambda m: m.items, lambda: gbx.Item("A", (1, 2, 3)), "position", (7, 8, 9)
    ),
    "teeworlds groups": Case("arena.map", lambda m: m.groups, teeworlds.Group, "name", "Marked"),
    "teeworlds layers": Case(
        "arena.map", lambda m: m.groups[0].layers, teeworlds.QuadLayer, "name", "Marked"
    ),
    "teeworlds images": Case("arena.map", lambda m: m.images, picture, "name", "Marked"),
    "gdplace records": Case("canvas.json", lambda history: history, record, "username", "Marked"),
    "oglr objects": Case("room.txt", lambda m: m.objects, lambda: oglr.Light(0, 0, 0, "red", 1), "x", 77.0),
    "oglr lights": Case("room.txt", lambda m: m["light"], lambda: oglr.Light(0, 0, 0, "red", 1), "x", 77.0),
}
each_list = pytest.mark.parametrize("case", CASES.values(), ids=CASES)
each_sample = pytest.mark.parametrize("sample", sorted({case.sample for case in CASES.values()}))
each_way = pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda one: one.copy()], ids=["copy", "deepcopy", "method"]
)


@each_list
def test_a_new_thing_joins_the_list(case):
    document, thing = case.load(), case.new()
    before = case.values(document)
    case.things(document).append(thing)
    case.mark(thing)
    assert case.saved(document) == [*before, case.value]


@each_list
@each_way
def test_a_copy_shares_nothing_and_joins(case, clone):
    document = case.load()
    before, data, thing = case.values(document), document.to_bytes(), clone(case.things(document)[-1])
    case.mark(thing)
    assert document.to_bytes() == data
    setattr(thing, case.attribute, before[-1])
    case.things(document).append(thing)
    case.mark(thing)
    assert case.saved(document) == [*before, case.value]


@each_list
@pytest.mark.parametrize("is_same_document", [True, False])
def test_a_placed_thing_goes_in_as_a_copy(case, is_same_document):
    source = case.load()
    target, before = source if is_same_document else case.load(), case.values(source)
    case.things(target).append(case.things(source)[-1])
    case.mark(case.things(target)[-1])
    assert case.saved(target) == [*before, case.value]
    assert is_same_document or source.to_bytes() == case.load().to_bytes()


@each_list
def test_a_removed_thing_joins_again(case):
    document = case.load()
    before, things = case.values(document), case.things(document)
    thing = things[-1]
    things.remove(thing)
    assert case.saved(document) == before[:-1]
    things.append(thing)
    case.mark(thing)
    assert case.saved(document) == [*before[:-1], case.value]


@pytest.mark.parametrize("name", [name for name in CASES if name != "gdplace records"])
def test_reordering_keeps_the_things(name):
    case = CASES[name]
    document = case.load()
    things = case.things(document)
    things.append(case.new())
    first, before = things[0], case.values(document)
    places = list(things)
    things.sort(key=places.index, reverse=True)
    case.mark(first)
    assert case.saved(document) == [*before[:0:-1], case.value]
    things[0], things[-1] = things[-1], things[0]
    assert case.saved(document) == [case.value, *before[-2:0:-1], before[-1]]


each_ordered_list = pytest.mark.parametrize("name", [name for name in CASES if name != "gdplace records"])


def swap(things):
    things[0], things[1] = things[1], things[0]


def rotate(things):
    things[0], things[1], things[2] = things[2], things[0], things[1]


def insert_last_first(things):
    last = things[-1]
    for at in range(len(things) - 1, 0, -1):
        things[at] = things[at - 1]
    things[0] = last


def swap_slices(things):
    things[:1], things[1:2] = things[1:2], things[:1]


def swap_steps(things):
    things[1:3:2], things[0:2:2] = things[0:2:2], things[1:3:2]


def shuffle(things):
    random.Random(1).shuffle(things)


@each_ordered_list
@pytest.mark.parametrize("reorder", [swap, rotate, insert_last_first, swap_slices, swap_steps, shuffle])
def test_assigning_by_index_reorders_the_same_objects(name, reorder):
    case = CASES[name]
    things = case.things(document := case.load())
    things.extend([case.new(), case.new()])
    held, expected = things[1], list(things)
    reorder(things)
    reorder(expected)
    assert list(map(id, things)) == list(map(id, expected))
    case.mark(held)
    assert case.saved(document) == [getattr(one, case.attribute) for one in expected]
    assert case.saved(document).count(case.value) == 1


def holder(document, name):
    """The model that has the list of this case as an attribute, and the attribute's name."""
    attribute = name.split()[1]
    return document.groups[0] if attribute == "layers" else document, attribute


each_attribute = pytest.mark.parametrize("name", sorted(CASES.keys() - {"gdplace records", "oglr lights"}))


@each_attribute
def test_two_documents_exchange_their_lists(name):
    case = CASES[name]
    first, second = case.load(), case.load()
    case.things(second).append(case.new())
    case.mark(case.things(second)[-1])
    expected = case.values(second), case.values(first)
    (a, attribute), (b, _) = holder(first, name), holder(second, name)
    from_b, from_a = getattr(b, attribute), getattr(a, attribute)
    setattr(a, attribute, from_b)
    setattr(b, attribute, from_a)
    assert (case.saved(first), case.saved(second)) == expected


@each_attribute
def test_a_held_list_can_be_put_back_until_it_is_edited(name):
    case = CASES[name]
    model, attribute = holder(document := case.load(), name)
    before, held = case.values(document), case.things(document)
    setattr(model, attribute, [])
    setattr(model, attribute, held)
    assert case.saved(document) == before
    held = case.things(document)
    setattr(model, attribute, [])
    held.append(case.new())
    setattr(model, attribute, held)
    assert len(case.things(document)) == 1


@each_ordered_list
def test_a_member_assigned_to_another_index_is_copied(name):
    case = CASES[name]
    things = case.things(document := case.load())
    things.append(case.new())
    things[0] = original = things[1]
    duplicate = things[0]
    assert duplicate is not original and things[1] is original
    things[1] = case.new()
    case.mark(duplicate)
    assert case.saved(document)[0] == case.value != getattr(original, case.attribute)


@pytest.mark.parametrize("name", [name for name in CASES if not name.startswith(("oglr", "gdplace"))])
def test_an_object_keeps_its_hash_when_it_is_added(name):
    case = CASES[name]
    found = {thing := case.new()}
    (things := case.things(case.load())).append(thing)
    assert thing in found and things[-1] in found


@pytest.mark.parametrize(
    ("sample", "find", "wrong", "right"),
    [
        ("tower.cmap", lambda tree: tree.scene, "sun_verticle", "sun_vertical"),
        ("oval.Map.Gbx", lambda tree: tree.body.chunks[0], "chunkid", "chunk_id"),
        ("arena.map", lambda tree: tree.sections[0].entries[0].body, "verison", "version"),
    ],
)
def test_a_misspelt_field_inside_edit_is_an_error(sample, find, wrong, right):
    document = mapksy.load(SAMPLES / sample)
    with pytest.raises(mapksy.WriteError, match=f"{wrong}: .* did you mean {right}"), document.edit() as tree:
        setattr(find(tree), wrong, 1)
    assert document.to_bytes() == (SAMPLES / sample).read_bytes()


@pytest.mark.parametrize("through_tree", [True, False])
def test_an_entity_removed_inside_edit_can_be_added_again(through_tree):
    case = CASES["celaria entities"]
    document = case.load()
    before, entity = case.values(document), document.entities[0]
    with document.edit() as tree:
        del (tree.scene if through_tree else document).entities[0]
    document.entities.append(entity)
    case.mark(entity)
    assert case.saved(document) == [*before[1:], case.value]


@each_list
def test_a_list_refuses_what_is_not_its_kind(case):
    document = case.load()
    with pytest.raises((TypeError, mapksy.WriteError), match="str"):
        case.things(document).extend([case.new(), "text"])
    assert document.to_bytes() == case.load().to_bytes()


@each_list
@each_way
def test_a_copy_of_a_document_shares_nothing(case, clone):
    document = case.load()
    other = clone(document)
    case.mark(case.things(other)[0])
    case.things(other).append(case.things(other)[0])
    assert (document.to_bytes(), case.saved(other).count(case.value)) == (case.load().to_bytes(), 2)


def models(model, seen):
    """One model of each class that can be reached from this one."""
    if type(model) not in seen:
        seen.add(type(model))
        yield model
        values = [getattr(model, name) for name in public_properties(type(model))]
        for value in [*values, list(model) if isinstance(model, gdplace.History) else None]:
            for one in value if isinstance(value, MutableSequence) else [value]:
                if isinstance(one, Model):
                    yield from models(one, seen)


def attributes(model):
    return [*public_properties(type(model)), *getattr(model, "__match_args__", ())]


BAD = [
    None,
    "21000",
    "\ud800",
    b"\xff",
    1 << 70,
    -(1 << 70),
    1e300,
    math.nan,
    (10, 20),
    (1, 2, "x"),
    [None],
    {1: 2},
]


@each_sample
def test_any_value_is_refused_at_once_or_saved(sample):
    data, tried = (SAMPLES / sample).read_bytes(), 0
    for number, shown in enumerate(models(mapksy.load(data), set())):
        for name in attributes(shown):
            if getattr(getattr(type(shown), name), "fset", True) is None:
                with pytest.raises(AttributeError):
                    setattr(shown, name, 1)
                continue
            document = None
            for value in [*BAD, object()]:
                if document is None:
                    document = mapksy.load(data)
                    model = list(models(document, set()))[number]
                tried += 1
                try:
                    setattr(model, name, value)
                except mapksy.WriteError as error:
                    assert name in error.field.split("."), (shown, name, value)
                    assert document.to_bytes() == data, (shown, name, value)
                else:
                    if isinstance(model, celaria.MedalTicks):  # The four lists only fit together.
                        model.platin = model.gold = model.silver = model.bronze = value
                    saved = mapksy.load(document.to_bytes())
                    assert saved.format == document.format
                    document = None
    assert tried > 100


@each_sample
def test_no_collection_takes_an_edit_and_drops_it(sample):
    data = (SAMPLES / sample).read_bytes()
    for number, shown in enumerate(models(mapksy.load(data), set())):
        for name in attributes(shown):
            value = getattr(shown, name)
            if isinstance(value, MutableSequence | Mapping | set) and len(value) and hasattr(value, "clear"):
                model = list(models(mapksy.load(data), set()))[number]
                try:
                    getattr(model, name).clear()
                except (TypeError, mapksy.WriteError):
                    assert len(getattr(model, name)) == len(value)
                else:
                    assert not getattr(model, name), (shown, name)


@each_sample
def test_a_dropped_document_leaves_nothing_to_the_collector(sample):
    def use():
        document = mapksy.load(SAMPLES / sample)
        document.to_dict(), document.to_bytes(), list(models(document, set()))

    use()
    gc.collect()
    gc.disable()
    try:
        use()
        assert gc.collect() == 0
    finally:
        gc.enable()


@each_sample
def test_a_repr_says_the_format(sample):
    document = mapksy.load(SAMPLES / sample)
    package = type(document).__module__.split(".")[1]
    assert [one for one in models(document, set()) if not repr(one).startswith(f"<{package}.")] == []


@pytest.mark.parametrize(
    ("sample", "find", "name", "step"),
    [
        ("tower.cmap", lambda m: m.entities[0], "position", (1, 0, 2)),
        ("oval.Map.Gbx", lambda m: m.blocks[0], "grid_coord", (1, 0, 2)),
        ("oval.Map.Gbx", lambda m: m.items[0], "position", (1, 0, 2)),
        ("arena.map", lambda m: m.groups[0], "offset", (1, 2)),
        ("canvas.json", lambda history: history[0].object, "position", (1, 2)),
        ("room.txt", lambda level: level.objects[0], "position", (1, 0, 2)),
    ],
)
def test_a_point_moves_in_place(sample, find, name, step):
    document = mapksy.load(SAMPLES / sample)
    point = getattr(find(document), name)
    expected = tuple(at + by for at, by in zip(point, step, strict=True))
    assert point + step == step + point == expected and expected - point == step
    assert 2 * point == point + point and point - point == (0,) * len(step)
    assert type(point + step) is type(point)
    with pytest.raises(ValueError, match="coordinates"):
        point + (1,) * 4
    point += step
    setattr(find(document), name, point)
    assert getattr(find(mapksy.load(document.to_bytes())), name) == expected


def test_every_attribute_that_can_be_set_is_a_field():
    def classes(base):
        return [base, *(one for child in base.__subclasses__() for one in classes(child))]

    found = {(cls, name): one for cls in classes(Model) for name, one in vars(cls).items()}
    assert isinstance(found[gbx.Block, "variant"], Field)
    assert [key for key, one in found.items() if type(one) is property and one.fset] == []

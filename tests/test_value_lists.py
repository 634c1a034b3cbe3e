"""Lists of plain values behave as `list` does, and each edit reaches the saved file."""

import json
import random

import pytest

import mapksy
from mapksy import celaria, gbx, teeworlds
from tests.gbx.maps import modern, with_clips
from tests.teeworlds import wire


def gold(m):
    ticks = m.medal_ticks
    ticks.platin = ticks.silver = ticks.bronze = ticks.gold
    return ticks, "gold"


LISTS = {
    "settings": (teeworlds.Map, lambda m: (m.info, "settings"), lambda number: "say " + "x" * number),
    "medals": (celaria.Map, gold, int),
    "off-zones": (lambda: gbx.load(modern()), lambda m: (m, "off_zones"), lambda y: ((0, y, 0), (1, y, 1))),
    "trigger cells": (
        lambda: gbx.load(with_clips(("a", 0))),
        lambda m: (m.clips["in_game"][0], "trigger_cells"),
        lambda number: (number, 0, 0),
    ),
}
each_list = pytest.mark.parametrize(("make", "find", "entry"), LISTS.values(), ids=LISTS)


@each_list
def test_held_and_fresh_lists_follow_a_plain_list(make, find, entry):
    m, chance = make(), random.Random(1)
    held = getattr(*find(m))
    plain = list(held)
    for _ in range(150):
        new, at = entry(chance.randrange(30)), chance.randrange(-len(plain), len(plain) + 1)
        edits = [("append", new), ("insert", at, new), ("__iadd__", [new, new]), ("reverse",), ("sort",)]
        edits += [("__setitem__", slice(at, None), [new]), ("__delitem__", slice(at, None, 2))]
        edits += [("pop",), ("pop", 0), ("remove", plain[-1]), ("__setitem__", -1, new)] if plain else []
        name, *arguments = chance.choice(edits)
        values = chance.choice([held, getattr(*find(m))])
        assert getattr(values, name)(*arguments) == getattr(plain, name)(*arguments)
        assert values == getattr(*find(m)) == plain
        if chance.random() < 0.2:
            assert getattr(*find(mapksy.load(m.to_bytes()))) == plain
        if chance.random() < 0.1:
            setattr(*find(m), plain := plain[1:])
    assert json.dumps(values) == json.dumps(list(values))


@each_list
def test_a_bad_entry_changes_nothing(make, find, entry):
    model, name = find(m := make())
    setattr(model, name, [entry(1)])
    with pytest.raises(mapksy.WriteError, match=name):
        getattr(model, name).extend([entry(2), None])
    assert (
        getattr(model, name) == getattr(*find(m)) == getattr(*find(mapksy.load(m.to_bytes()))) == [entry(1)]
    )


@each_list
def test_a_replaced_list_keeps_its_values_and_a_loop_can_remove(make, find, entry):
    model, name = find(_map := make())
    setattr(model, name, [entry(1), entry(2)])
    old = getattr(model, name)
    setattr(model, name, [])
    setattr(model, name, old)
    assert getattr(model, name) == [entry(1), entry(2)]
    for one in getattr(model, name):
        getattr(model, name).remove(one)
    assert getattr(model, name) == []


def test_a_list_outlasts_an_edit_of_the_tree_and_its_map():
    m = gbx.load(modern())
    m.off_zones = [((0, 0, 0), (1, 1, 1))]
    zones = m.off_zones
    with m.edit():
        pass
    zones *= 2
    assert len(gbx.load(m.to_bytes()).off_zones) == 2
    del m
    assert (zones.pop(), len(zones)) == (((0, 0, 0), (1, 1, 1)), 1)


def test_the_cells_of_a_replaced_clip_refuse_edits():
    m = gbx.load(with_clips(("a", 0)))
    cells = m.clips["in_game"][0].trigger_cells
    with m.edit():
        pass
    with pytest.raises(mapksy.WriteError):
        cells.pop()


def test_a_medal_has_at_most_255_times():
    ticks = celaria.Map().medal_ticks
    ticks.gold = range(255)
    with pytest.raises(mapksy.WriteError, match="at most 255 entries, not 256"):
        ticks.gold.append(1)


def test_appending_to_settings_that_lack_their_last_nul():
    b = wire.Builder()
    b.item(wire.INFO, 1, -1, -1, -1, -1, b.block(b"a\0say \xff"))
    m = teeworlds.load(b.build())
    m.info.settings.append("b")
    m.info.settings.append(m.info.settings.pop(1))
    assert wire.parts(m.to_bytes())[1] == [b"a\0b\0say \xff\0"]
    assert m.info.copy().settings == ["a", "b", "say "]

"""Script metadata: values are copied in, and a collection refuses an entry of the wrong type at once."""

import copy
import json
import operator
import pickle

import pytest

import mapksy
from mapksy import gbx
from tests.gbx.maps import modern
from tests.gbx.wire import f32, u8, u32

VALUES = {
    "ints": [1, 2],
    "reals": [0.5],
    "grid": [[1], [2]],
    "names": {"a": [1]},
    "laps": [gbx.Struct("Lap", time=1, splits=[1], by={"me": True})],
}


def saved(m):
    return gbx.load(m.to_bytes())


def filled():
    m = gbx.load(modern())
    m.metadata.update(VALUES)
    return saved(m)


def test_maps_share_nothing_after_update():
    a, b = filled(), gbx.load(modern())
    b.metadata.update(a.metadata)
    b.metadata["ints"].append(3)
    b.metadata["laps"][0]["splits"].append(2)
    b.metadata["grid"].append(a.metadata["grid"][0])
    b.metadata["grid"][-1].append(9)
    assert dict(a.metadata) == dict(saved(a).metadata) == VALUES
    again = saved(b).metadata
    assert (again["ints"], again["laps"][0]["splits"], again["grid"]) == (
        [1, 2, 3],
        [1, 2],
        [[1], [2], [1, 9]],
    )


def test_a_list_that_was_assigned_is_not_shared():
    m, mine = gbx.load(modern()), [1]
    m.metadata["a"] = m.metadata["b"] = mine
    m.metadata["a"].append(2)
    assert (mine, dict(saved(m).metadata)) == ([1], {"a": [1, 2], "b": [1]})


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("ints", lambda one: one.append("x")),
        ("ints", lambda one: one.append(1.5)),
        ("ints", lambda one: one.append(True)),
        ("ints", lambda one: one.append(2**31)),
        ("ints", lambda one: one.insert(0, None)),
        ("ints", lambda one: one.extend([3, "x"])),
        ("ints", lambda one: operator.iadd(one, [1.5])),
        ("ints", lambda one: operator.setitem(one, 0, "x")),
        ("ints", lambda one: operator.setitem(one, slice(1), [1.5])),
        ("grid", lambda one: one.append(3)),
        ("grid", lambda one: one.append([1.5])),
        ("grid", lambda one: one[1].append("x")),
        ("names", lambda one: operator.setitem(one, 1, [1])),
        ("names", lambda one: one.update(b=[1], c=["x"])),
        ("names", lambda one: one.setdefault("b")),
        ("names", lambda one: operator.ior(one, {"b": 1})),
        ("names", lambda one: one["a"].append(1.5)),
        ("laps", lambda one: one.append(gbx.Struct("Other", one[0]))),
        ("laps", lambda one: one[0].update(time=1.5)),
        ("laps", lambda one: one[0].update(more=1)),
        ("laps", lambda one: one[0].pop("time")),
        ("laps", lambda one: one[0].clear()),
        ("laps", lambda one: operator.delitem(one[0], "time")),
        ("laps", lambda one: one[0]["splits"].append("x")),
        ("laps", lambda one: one[0]["by"].update(you=1)),
    ],
)
@pytest.mark.parametrize("route", [lambda m: m, gbx.Map.copy])
def test_a_wrong_type_is_refused_at_once(name, change, route):
    m = filled()
    before = m.to_bytes()
    assert m.metadata[name] == VALUES[name]
    m = route(m)
    with pytest.raises(mapksy.WriteError, match=rf"metadata\['{name}'\]"):
        change(m.metadata[name])
    assert (dict(m.metadata), m.to_bytes()) == (VALUES, before)


def test_a_whole_number_fits_a_list_of_reals():
    m = filled()
    m.metadata["reals"].append(2)
    assert repr(m.metadata["reals"]) == "[0.5, 2.0]"
    assert u8(2) + f32(0.5, 2) in m.to_bytes()


def test_the_first_entry_decides_the_type_of_a_new_empty_list():
    m = gbx.load(modern())
    words = m.metadata.setdefault("words", [])
    m.to_bytes()
    with pytest.raises(mapksy.WriteError):
        words.extend([1, "x"])
    words.append("x")
    with pytest.raises(mapksy.WriteError):
        words.append(1)
    assert saved(m).metadata["words"] == ["x"]


def test_an_empty_list_keeps_its_stored_type_in_another_map():
    a, b = gbx.load(modern()), gbx.Map(game="mp4")
    a.metadata["words"] = ["x"]
    a.metadata["words"].clear()
    b.metadata.update(saved(a).metadata)
    with pytest.raises(mapksy.WriteError, match="text"):
        saved(b).metadata["words"].append(1)


def test_a_list_that_is_held_stays_live():
    m = filled()
    grid = m.metadata["grid"]
    held = grid[1]
    grid[0], grid[1] = grid[1], grid[0]
    m.metadata["grid"] += [[5]]
    m.to_bytes()
    held.append(7)
    m.metadata["names"].setdefault("b", []).append(8)
    assert u8(2) + u32(2, 7) + u8(1) + u32(1) + u8(1) + u32(5) in m.to_bytes()
    assert saved(m).metadata["names"] == {"a": [1], "b": [8]}


def test_a_copy_of_a_map_has_the_edits_and_goes_its_own_way():
    m = filled()
    m.metadata["ints"].append(3)
    other = m.copy()
    other.metadata["ints"].append(4)
    assert (saved(m).metadata["ints"], saved(other).metadata["ints"]) == ([1, 2, 3], [1, 2, 3, 4])


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
def test_a_copy_of_a_value_is_plain(duplicate):
    values = duplicate(dict(filled().metadata))
    assert json.dumps(values) == json.dumps(VALUES)
    values["laps"][0]["more"] = "x"
    assert (type(values["ints"]), type(values["names"]), values["laps"][0].name) == (list, dict, "Lap")

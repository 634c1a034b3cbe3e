"""Zones and entities, on maps written out by hand. The expected values follow from the rules alone."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapksy import teeworlds
from tests.teeworlds import wire
from tests.teeworlds.wire import Builder, box, quad, tiles

STEP, LINEAR, SLOW, FAST, SMOOTH, BEZIER = range(6)


def with_group(title):
    b = Builder().game()
    b.group(title)
    return b


def zone_of(*quads, envelopes=(), version=2):
    b = with_group("#Zones")
    b.quad_layer("z", *quads)
    b.envelopes(*envelopes, version=version)
    return teeworlds.load(b.build()).zones["z"]


def look_up(zone, points, time=0.0, **options):
    """The answers, on which the scalar and the array path have to agree."""
    scalars = [zone.index_at(x, y, time, **options) for x, y in points]
    assert {type(one) for one in scalars} == {int}
    xs, ys = np.array(points, float).T
    assert zone.index_at(xs, ys, time, **options).tolist() == scalars
    assert zone.index_at(xs, ys, np.full(len(xs), time), **options).tolist() == scalars
    return scalars


def test_tiles_are_found_by_rounding_and_clamping():
    b = with_group("#Zones")
    b.tile_layer("z", 3, 2, tiles(1, 2, 3, 4, 5, 6))
    zone = teeworlds.load(b.build()).zones["z"]
    assert look_up(zone, [(31.49, 0), (31.5, 0), (63.49, 31.5), (63.5, 31.49)]) == [1, 2, 5, 3]
    assert look_up(zone, [(-40, -1e9), (1e300, -1), (-math.inf, math.inf), (math.nan, 0)]) == [1, 3, 4, 0]
    assert zone.index_at([0, 32, 64], [[0], [32]]).tolist() == [[1, 2, 3], [4, 5, 6]]
    assert zone.index_at([], []).shape == (0,)


def test_the_last_hit_wins_and_only_a_quad_cuts_a_hole():
    b = with_group("#Zones")
    b.tile_layer("z", 5, 1, tiles(1, 1, 1, 1, 1))
    b.tile_layer("other", 1, 1, tiles(9))
    b.tile_layer("z", 5, 1, tiles(0, 128, 129, 2, 2))
    b.quad_layer("z", quad(box(96, 0, 160, 32), -7), quad(box(128, 0, 160, 32), 0))
    m = teeworlds.load(b.build())
    assert list(m.zones) == ["z", "other", "teeworlds"]
    assert look_up(m.zones["z"], [(16 + 32 * column, 16) for column in range(5)]) == [1, 128, 1, -7, 0]


def test_quad_shapes():
    sides = [(5, 0), (0, 5), (10, 5), (5, 5), (5, 10), (10.01, 5)]
    assert look_up(zone_of(quad(box(0, 0, 10, 10), 1)), sides) == [1, 1, 1, 1, 0, 0]
    assert look_up(zone_of(quad(box(10, 0, 0, 10), 1)), sides) == [1, 1, 1, 1, 0, 0]
    concave = quad([(0, 0), (10, 0), (0, 10), (30, -10)], 1)
    assert look_up(zone_of(concave), [(2, 2), (15, -1), (8, -2)]) == [1, 1, 0]
    folded = quad([(2, 2), (10, 0), (0, 10), (-10, -10)], 1)
    assert look_up(zone_of(folded), [(3, 3), (-5, -5), (6, 6)]) == [1, 1, 0]
    assert look_up(zone_of(quad([(0, 0), (0, 0), (0, 10), (10, 10)], 1)), [(2, 8), (8, 2)]) == [1, 0]
    assert look_up(zone_of(quad([(0, 0), (5, 5), (10, 10), (20, 20)], 1)), [(5, 5), (7, 7)]) == [0, 0]


@pytest.mark.parametrize(
    ("curve", "weight"),
    [
        (STEP, 0),
        (LINEAR, 1 / 4),
        (SLOW, 1 / 64),
        (FAST, 37 / 64),
        (SMOOTH, 10 / 64),
        (BEZIER, 1 / 4),
        (99, 1 / 4),
    ],
)
def test_curves(curve, weight):
    zone = zone_of(quad(box(-1, -1, 1, 1), 3, 0), envelopes=[[(0, curve, 0, 0, 0), (4000, 1, 640, 0, 0)]])
    for time in (1, 9, -3):
        assert look_up(zone, [(640 * weight + step, 0.5) for step in (-2, 0, 2)], time) == [0, 3, 0]


@pytest.mark.parametrize(
    ("envelope", "points", "x"),
    [
        (-2, [(0, 1, 50, 0, 0)], 0),
        (1, [(0, 1, 50, 0, 0)], 0),
        (0, [], 0),
        (0, [(700, 1, 50, 0, 0)], 50),
        (0, [(0, 1, 20, 0, 0), (0, 1, 50, 0, 0)], 50),
        (0, [(2000, 1, 20, 0, 0), (3000, 1, 50, 0, 0)], 50),
        (0, [(0, STEP, 20, 0, 0), (1000, STEP, 50, 0, 0), (2000, 1, 80, 0, 0)], 20),
    ],
)
def test_odd_envelopes(envelope, points, x):
    zone = zone_of(quad(box(-2, -2, 2, 2), 1, envelope), envelopes=[points])
    assert look_up(zone, [(x, 1), (x + 10, 1)], 1) == [1, 0]


def test_the_server_shifts_first_and_the_client_turns_first():
    zone = zone_of(quad(box(18, -2, 22, 2), 1, 0, pivot=(10, 0)), envelopes=[[(0, 1, 100, 0, 90)]])
    assert look_up(zone, [(10, 111), (110, 11)]) == [1, 0]
    assert look_up(zone, [(10, 111), (110, 11)], as_drawn=True) == [0, 1]


def test_only_the_client_adds_the_time_offset():
    zone = zone_of(quad(box(-2, -2, 2, 2), 1, 0, 500), envelopes=[[(0, 1, 0, 0, 0), (1000, 1, 100, 0, 0)]])
    assert look_up(zone, [(10, 1), (60, 1)], 0.1) == [1, 0]
    assert look_up(zone, [(10, 1), (60, 1)], 0.1, as_drawn=True) == [0, 1]


@pytest.mark.parametrize("form", ["wide", "ddnet"])
def test_only_the_client_follows_a_bezier_curve(form):
    """Halfway along the curve the time is (3 * 800 + 3 * 800 + 1000) / 8, and x is (3 * 400 + 4 * 80) / 8."""
    leaving, arriving = [0] * 8 + [800, 0, 0, 0, 400 * 1024, 0, 0, 0], [-200] + [0] * 15
    b = with_group("#Zones")
    b.quad_layer("z", quad(box(-1, -1, 1, 1), 1, 0))
    if form == "wide":
        b.envelopes([(0, BEZIER, 0, 0, 0, *leaving), (1000, 1, 80, 0, 0, *arriving)], version=3)
    else:
        b.envelopes([(0, BEZIER, 0, 0, 0), (1000, 1, 80, 0, 0)])
        b.item(0xFFF0, *leaving, *arriving)
        b.uuid(0xFFF0, wire.HANDLES_UUID)
    m = teeworlds.load(b.build())
    assert m.envelopes[0].value_at(0.725, as_drawn=True)[0] == pytest.approx(190)
    assert look_up(m.zones["z"], [(58, 0.5), (190, 0.5)], 0.725) == [1, 0]
    assert look_up(m.zones["z"], [(58, 0.5), (190, 0.5)], 0.725, as_drawn=True) == [0, 1]


PLACES = st.tuples(st.integers(-50, 50), st.integers(-50, 50))


@given(st.lists(PLACES, min_size=6, max_size=6), st.integers(-360, 360), st.booleans())
def test_a_moving_quad_takes_its_inner_points_along(places, degrees, as_drawn):
    *corners, pivot, shift = (complex(*place) for place in places)
    points = [(0, LINEAR, 0, 0, 0), (1000, LINEAR, shift.real, shift.imag, degrees)]
    zone = zone_of(quad(places[:4], 1, 0, pivot=places[4]), envelopes=[points])
    turn = np.exp(1j * np.radians(degrees / 2))
    for a, b, c in (corners[:3], corners[1:]):
        if ((b - a).conjugate() * (c - a)).imag:
            inner = (a + b + c) / 3 - pivot
            moved = pivot + (turn * inner + shift / 2 if as_drawn else turn * (inner + shift / 2))
            assert look_up(zone, [(moved.real, moved.imag), (900, 0)], 0.5, as_drawn=as_drawn) == [1, 0]


def test_long_arrays_and_times_that_are_not_finite():
    zone = zone_of(quad(box(0, 0, 10, 10), 5, 0), envelopes=[[(0, 1, 0, 0, 0), (1000, 1, 100, 0, 0)]])
    times = np.linspace(0, 0.99, 200_001)
    assert np.array_equal(zone.index_at(55.0001, 5, times), 5 * (abs(100 * times - 50.0001) < 5))
    assert look_up(zone, [(5, 5)], math.nan) == look_up(zone, [(5, 5)], math.inf) == [0]


def test_the_teeworlds_zone_lies_over_the_game_layer():
    b = Builder().game(5, 1, [0, 1, 2, 3, 192])
    row = [(16 + 32 * column, 16) for column in range(5)]
    zone = teeworlds.load(b.build()).zones["teeworlds"]
    assert [zone.index_names[one] for one in look_up(zone, row)] == [
        "air",
        "ground",
        "death",
        "unhookable",
        "air",
    ]
    b.group("#Zones")
    b.quad_layer("teeworlds", quad(box(0, 0, 60, 32), 2))
    assert look_up(teeworlds.load(b.build()).zones["teeworlds"], row) == [2, 2, 2, 3, 0]


def test_an_absent_zone_answers_0_until_it_is_added():
    m = teeworlds.Map(4, 4)
    zones, zone, entities = m.zones, m.zones["icBonus"], m.entities
    assert ("icBonus" in zones, zones.get("icBonus"), look_up(zone, [(1, 2)]), len(entities)) == (
        False,
        None,
        [0],
        0,
    )
    m.add_zone("icBonus").indices[0, 0] = 1
    m.add_entity("icHuman", (3, 4))
    assert (zones.get("icBonus"), zone.index_names[zone.index_at(1, 2)], len(entities)) == (zone, "bonus", 1)


def test_a_zone_follows_edits_of_its_quads_and_their_envelopes():
    b = with_group("#Zones")
    b.quad_layer("z", quad(box(0, 0, 10, 10), 1, 0))
    b.envelopes([(0, 1, 100, 0, 0)])
    m = teeworlds.load(b.build())
    zone, places = m.zones["z"], [(5, 5), (105, 5), (205, 5)]
    assert look_up(zone, places) == [0, 1, 0]
    zone.layers[0].quads["color_offset"] = 2
    assert look_up(zone, places) == [0, 2, 0]
    m.envelopes[0].points["values"] *= 2
    assert look_up(zone, places) == [0, 0, 2]
    m.envelopes.clear()
    assert look_up(zone, places) == [2, 0, 0]


def test_only_the_last_special_group_counts_and_a_game_layer_in_it_does_not():
    b = Builder().game()
    for index in (1, 2):
        b.group("#Zones")
        b.tile_layer(f"z{index}", 1, 1, tiles(index), flags=1)
        b.group("#Entities")
        b.quad_layer(f"e{index}", quad(box(0, 0, 2, 2)))
    m = teeworlds.load(b.build())
    assert (list(m.zones), [one.name for one in m.entities]) == (["z2", "teeworlds"], ["e2"])
    assert (m.game_layer.name, m.zones["z2"].index_at(0, 0)) == ("Game", 2)


def test_entities_come_from_quads_and_tiles():
    b = Builder().game(7, 2, [191, *range(192, 204), 0])
    b.group("#Entities")
    b.tile_layer("skipped", 1, 1, tiles(192))
    b.quad_layer("gun", quad([(0, 0), (40, 0), (0, 4), (0, 8)], pivot=(99, 99), envelope=-2))
    gun, *rest = teeworlds.load(b.build()).entities
    assert (gun.name, gun.position, gun.source, gun.is_animated) == ("gun", (10, 3), "quad", False)
    assert " ".join(one.name for one in rest) == (
        "spawn redSpawn blueSpawn redFlag blueFlag armor health shotgun grenade ninja rifle"
    )
    assert (rest[0].position, rest[-1].position_at(5), rest[0].source) == ((48, 16), (144, 48), "tile")


def test_an_animated_entity_is_turned_first_even_on_the_server():
    b = with_group("#Entities")
    b.quad_layer("health", quad(box(18, -2, 22, 2), envelope=0, offset=500, pivot=(10, 0)))
    b.envelopes([(0, 1, 0, 0, 0), (2000, 1, 200, 0, 180)])
    (entity,) = teeworlds.load(b.build()).entities
    assert (entity.is_animated, entity.position) == (True, (20, 0))
    assert entity.position_at(1) == pytest.approx((110, 10))
    assert entity.position_at(0.5, as_drawn=True) == pytest.approx((110, 10))

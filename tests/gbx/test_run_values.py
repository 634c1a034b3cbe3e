"""The times, axes and telemetry of runs, on bytes of our own."""

import math

import numpy as np
import pytest

from mapksy import ParseError, WriteError, gbx
from tests.gbx import runs
from tests.gbx.runs import GHOST, REPLAY, WAY
from tests.gbx.wire import NULL, chunk, f32, skippable, text, u8, u16, u32

TELEMETRY = ["steer", "gas", "brake", "gear", "rpm", "ground_fl", "ground_fr", "ground_rl", "ground_rr"]
START, UNFINISHED = (0, "_FakeIsRaceRunning", 1), runs.race(-1, ())


def ghost(*chunks):
    return gbx.load_ghost(runs.ghost_file(*chunks))


@pytest.mark.parametrize(("mark", "sign"), [(None, 1), (0, 1), (128, -1)])
def test_left_is_negative_and_forward_positive_however_the_axes_are_stored(mark, sign):
    marks = [] if mark is None else [(-3000, "_FakeDontInverseAxis", mark)]
    axes = [(10, name, sign * 40000 & 0xFFFFFF) for name in ("Steer", "Gas")] + [(10, "BrakeReal", 65536)]
    inputs = ghost(runs.forever_ghost(events=[*marks, START, *axes])).inputs
    assert inputs[-3:] == ((10, "steer", -40000), (10, "gas", 40000), (10, "brake_real", 65536))


@pytest.mark.parametrize(("finishes", "time"), [([200], 200), ([90, 200], 200), ([90], None), ([], None)])
def test_the_finish_event_that_ends_the_log_gives_the_time(finishes, time):
    events = [START, *((one, "_FakeFinishLine", 128) for one in finishes)]
    assert ghost(runs.forever_ghost(events=events, times=UNFINISHED)).time == time


@pytest.mark.parametrize(("best", "validable", "time"), [(4321, 1, 4321), (4321, 0, None), (-1, 1, None)])
def test_a_time_that_is_only_in_the_xml(best, validable, time):
    xml = f'<header type="replay"><times best="{best}" respawns="0" validable="{validable}"/></header>'
    data = runs.replay(UNFINISHED, time=-1, xml=xml)
    assert gbx.read_replay_header(data).time == gbx.load_replay(data).time == time


def test_the_own_run_is_the_one_that_the_header_describes():
    other_player = runs.race().replace(text("me"), text("it"))
    log = chunk(REPLAY + 0xD, u32(200), runs.input_log(runs.EVENTS[:2], u32(3)))
    built = skippable(REPLAY + 0xF, text("TmNations"), u32(0, 0, 0), text(""))
    replay = gbx.load_replay(runs.replay(runs.race(150), other_player, runs.race(), more=log + built))
    assert replay.ghost is replay.ghosts[2] and replay.to_dict()["ghost"] == {"index": 2}
    assert [len(one.inputs) for one in replay.ghosts] == [0, 0, 2]
    assert [one.game_version for one in replay.ghosts] == [None, None, "TmNations"]
    assert gbx.load_replay(runs.replay()).ghost is None


@pytest.mark.parametrize(("time", "checkpoints"), [(500, [290, 500]), (-1, [290])])
def test_the_finish_is_added_to_the_checkpoints_of_power_up(time, checkpoints):
    one = ghost(skippable(GHOST + 4, u32(1, 290), f32(30)), skippable(GHOST + 5, u32(time)))
    assert one.checkpoints == checkpoints


def test_the_game_version():
    assert ghost(runs.forever_ghost()).game_version == "TmForever"


def telemetry(one):
    return one.samples[TELEMETRY][0].tolist()


def with_bytes(state, changes):
    state = bytearray(state)
    for offset, data in changes.items():
        state[offset : offset + len(data)] = data
    return bytes(state)


RPM, PEDALS = u16(13107), u8(0, 255, 51)
"""6000 revolutions a minute; fully left, full gas, and a fifth of the brake."""
VISIBLE = {4: RPM, 14: u8(0, 255), 18: u8(51), 32: u16(1 << 7 | 1 << 11 | 0x1540)}


@pytest.mark.parametrize(
    ("sample_format", "state"),
    [
        (7, with_bytes(runs.car_state(WAY[0], 56), {30: RPM, 46: u16(1 << 2 | 1 << 6 | 0xAB), 50: PEDALS})),
        (9, with_bytes(runs.car_state(WAY[0]), {30: RPM, 40: PEDALS, 58: VISIBLE[32]})),
        (17, with_bytes(runs.visible_state(WAY[0], size=74), VISIBLE)),
    ],
    ids=["sunrise", "forever", "pose-last"],
)
def test_telemetry_before_trackmania_2020(sample_format, state):
    one = ghost(runs.forever_ghost(runs.series([state], sample_format)))
    assert telemetry(one) == pytest.approx([-1, 1, 0.2, math.nan, 6000, 1, 0, 0, 1], nan_ok=True)
    assert one.samples.x[0] == WAY[0][0]


@pytest.mark.parametrize(
    ("size", "more", "gear"),
    [
        (107, {91: u8(13)}, 3),
        (107, {91: u8(1)}, 0),
        (107, {}, math.nan),
        (162, {138: u32(4)}, 4),
        (69, {}, math.nan),
    ],
)
def test_telemetry_of_trackmania_2020(size, more, gear):
    state = with_bytes(runs.visible_state(WAY[0], size=size), VISIBLE | more)
    one = ghost(runs.modern_ghost(runs.recording([(0, 6, {0: state})])))
    assert telemetry(one) == pytest.approx([-1, 1, 0.2, gear, 6000, 1, 0, 0, 1], nan_ok=True)


def test_straight_ahead_is_exactly_zero():
    states = [with_bytes(runs.car_state(WAY[0]), {40: u8(steer)}) for steer in (0, 127, 255)]
    assert ghost(runs.forever_ghost(runs.series(states))).samples.steer.tolist() == [-1, 0, 1]


def test_the_oldest_games_record_no_telemetry():
    assert np.isnan(telemetry(gbx.load_replay(runs.oldest_replay()).ghost)).all()


def in_the_scene(entities, entity_id):
    more = chunk(REPLAY + 0x24, u32(1, -1), runs.record(runs.recording(entities)))
    more += skippable(REPLAY + 0x26, u32(0, 1, 1100, entity_id, 0))
    return gbx.load_replay(runs.replay(runs.appearance(NULL, ()) + runs.race(), more=more))


def test_a_ghost_takes_its_samples_out_of_the_replay():
    cars = [(0, 5 + index, {0: runs.visible_state(place)}) for index, place in enumerate(WAY)]
    replay = in_the_scene(cars, 6)
    before = replay.to_bytes()
    assert gbx.load_ghost(replay.ghost.to_bytes()).samples.x.tolist() == [WAY[1][0]]
    assert replay.to_bytes() == before


@pytest.mark.parametrize(("entity_id", "words"), [(0, "class 0x0A019000"), (9, "which entity")])
def test_samples_that_cannot_be_read_are_never_just_empty(entity_id, words):
    replay = in_the_scene([(1, 0, {0: b"a character"})], entity_id)
    with pytest.raises(ParseError, match=words):
        _ = replay.ghost.samples
    with pytest.raises(WriteError, match="cannot be saved on its own"):
        replay.ghost.to_bytes()
    assert [one.code for one in replay.check()] == ["unknown-layout"]


def test_states_of_uneven_sizes_cost_no_more_than_even_ones():
    def entries(sizes):
        states = {time: runs.visible_state(WAY[0], size=sizes[time % 2]) for time in range(500)}
        one = ghost(runs.modern_ghost(runs.recording([(0, 6, states)], 10), 10))
        assert one.samples.x.tolist() == [WAY[0][0]] * 500
        return one._reader.context.count

    assert entries((69, 70)) == entries((70, 70))

"""Each value of a real run, against another fact in the same file. No other reader is involved."""

import re
from functools import cache

import numpy as np
import pytest

import mapksy
from mapksy import ParseError, WriteError, gbx
from tests.support import CORPUS, corpus_path

pytestmark = pytest.mark.slow

FOLDERS = ("gbx", "gbx-other", "gbx-odd")
FILES = [
    f"{folder}/{path.name}"
    for folder in FOLDERS
    for path in sorted((CORPUS / folder).glob("*.Gbx"))
    if re.search(r"\.(Replay|Ghost|Map|Challenge)\.Gbx$", path.name)
]
OLDEST_LOGS = ("tm10-11f05d", "tmpu-fe87cc", "tms-25c9a3")
NO_CAR = "shootmania"
OTHER_INPUTS = ("tm2020-30804f", "tm2020-90957a", "unknown-548753")
"""A tool replaced the inputs of these runs, and kept the samples."""
OTHER_CHECKPOINTS = ("ghost-478126", "unknown-548753")
"""A tool wrote checkpoints that do not belong to these runs. `check` reports both."""
WHEELS = ("ground_fl", "ground_fr", "ground_rl", "ground_rr")


@cache
def real_runs():
    """Every ghost in the corpus, by the start of its file's name and its index."""
    found = {}
    for folder in FOLDERS:
        corpus_path(folder)
    for name in FILES:
        document = mapksy.load(CORPUS / name)
        ghosts = getattr(document, "ghosts", None) or [getattr(document, "validation_ghost", document)]
        for index, ghost in enumerate(filter(None, ghosts)):
            found[f"{name.split('/')[1].split('.')[0]}#{index}"] = document, ghost
    return found


def each_run(*left_out):
    return [(name, ghost) for name, (_, ghost) in real_runs().items() if not name.startswith(left_out)]


def racing(ghost):
    samples = ghost.samples
    return samples[(samples.time > 100) & (samples.time < (ghost.time or np.inf))]


def held(ghost, name, samples):
    """The value of a control in the tick before each sample."""
    changes = [one for one in ghost.inputs if one.name == name]
    values = np.array([0, *(one.value for one in changes)])
    return values[np.searchsorted([one.time for one in changes], samples.time - 10, "right")]


def steering(ghost, samples):
    full = 127 if "git=" in (ghost.game_version or "") else 65536
    keys = np.where(held(ghost, "steer_left", samples) > 0, -1, held(ghost, "steer_right", samples) > 0)
    return held(ghost, "steer", samples) / full + keys


def pedal(ghost, name, samples):
    return np.maximum(held(ghost, name, samples) > 0, held(ghost, f"{name}_real", samples) / 65536)


def axes(samples):
    """The car's forward and left axes in the world."""
    x, y, z, w = samples.qx, samples.qy, samples.qz, samples.qw
    forward = np.stack([2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)], 1)
    return forward, np.stack([1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)], 1)


def test_the_car_turns_the_way_that_it_is_steered():
    checked = 0
    for name, ghost in each_run(NO_CAR, *OTHER_INPUTS):
        samples = racing(ghost)
        forward, left = axes(samples)
        turn_left = (np.diff(forward, axis=0) * left[:-1]).sum(axis=1)
        steps = np.diff(np.stack([samples.x, samples.y, samples.z], 1), axis=0)
        steer = steering(ghost, samples)[:-1]
        is_forward = (steps * forward[:-1]).sum(axis=1) > 0
        is_steered = is_forward & (abs(steer) > 0.3) & (abs(turn_left) > 0.002)
        # A car that slides on ice is steered against its turn, so there only the changes agree.
        change, response = steer[2:-2] - steer[:-4], turn_left[3:-1] - turn_left[:-4]
        if is_steered.sum() >= 10:
            products = (steer * turn_left)[is_steered], (change * response)[abs(change) > 0.3]
            assert max(np.mean(one < 0) for one in products) > 0.7, name
            checked += 1
    assert checked >= 50


def test_the_car_gains_more_speed_with_gas_than_with_the_brake():
    checked = 0
    for name, ghost in each_run(NO_CAR, *OTHER_INPUTS):
        samples = racing(ghost)
        velocity = np.stack([samples.vx, samples.vy, samples.vz], 1)
        gain = np.diff((velocity * axes(samples)[0]).sum(axis=1))
        gas, brake = (pedal(ghost, one, samples)[:-1] > 0.5 for one in ("accelerate", "brake"))
        if (gas & ~brake).sum() >= 10 and (brake | ~gas).sum() >= 10 and np.isfinite(gain).all():
            assert np.median(gain[gas & ~brake]) > np.median(gain[brake | ~gas]), name
            checked += 1
    assert checked >= 25


def test_the_telemetry_follows_the_inputs():
    checked = 0
    for name, ghost in each_run(NO_CAR, *OTHER_INPUTS):
        samples = racing(ghost)
        if ghost.inputs and np.isfinite(samples.steer).all():
            assert np.mean(abs(samples.steer - steering(ghost, samples)) < 0.5) > 0.9, name
            is_braking = pedal(ghost, "brake", samples) > 0.5  # Braking can cut the gas.
            agrees = (samples.gas > 0.5) == (pedal(ghost, "accelerate", samples) > 0.5)
            assert np.mean(agrees[~is_braking]) > 0.85, name
            assert np.mean(samples.brake[~is_braking] > 0.5) < 0.06, name
            checked += 1
    assert checked >= 48


def test_a_car_with_no_wheel_on_the_ground_falls():
    """Not in every run, since Trackmania 2020 has boosts that keep a car in the air."""
    falls = {}
    for name, ghost in each_run(NO_CAR):
        samples = racing(ghost)
        wheels = sum(samples[one] for one in WHEELS)
        fall = -np.diff(samples.vy) / np.maximum(np.diff(samples.time), 1) * 1000
        flies, rolls = (((wheels[1:] == count) & (wheels[:-1] == count)) for count in (0, 4))
        if flies.sum() >= 10 and rolls.sum() >= 10:
            falls[name] = np.median(fall[flies]) > abs(np.median(fall[rolls])) + 5
    assert sum(falls.values()) >= 35
    assert all(name.startswith(("tm2020", "ghost-4", "many")) for name in falls if not falls[name])


def test_the_engine_slows_when_the_gear_goes_up():
    shifts, others = [], []
    for name, ghost in each_run(NO_CAR):
        samples = racing(ghost)
        assert not (samples.rpm > 12100).any() and not (samples.gear > 5).any(), name
        up = np.flatnonzero((np.diff(samples.gear[:-4]) == 1) & (samples.gear[:-5] > 0))
        shifts += (samples.rpm[up + 4] < samples.rpm[up]).tolist()
        others += (samples.rpm[4:] < samples.rpm[:-4]).tolist() if len(up) else []
        has_gears = "git=" in (ghost.game_version or "") and not name.startswith("ghost-21ac25")
        assert np.isfinite(samples.gear).all() == has_gears, name
    assert len(shifts) > 100 and np.mean(shifts) > 0.8 and np.mean(others) < 0.5


def test_the_time_is_that_of_the_last_finish_event():
    finished = [
        (name, ghost.time, times[-1])
        for name, ghost in each_run()
        if (times := [one.time for one in ghost.inputs if one.name == "fake_finish_line"])
    ]
    assert len(finished) >= 19 and [one for one in finished if one[1] != one[2]] == []


def test_the_checkpoints_lead_up_to_the_time():
    for name, ghost in each_run(*OTHER_CHECKPOINTS):
        assert list(ghost.checkpoints) == sorted(ghost.checkpoints), name
        if name.startswith(("mp3-1d753a", "mp3-7ec31d", "tm10-11f05d", NO_CAR)):
            assert not ghost.checkpoints, name
        else:
            assert ghost.checkpoints[-1] == ghost.time, name


def test_the_own_run_has_the_time_of_the_header():
    replays = {name: one for name, (one, _) in real_runs().items() if isinstance(one, gbx.Replay)}
    for name, replay in replays.items():
        assert replay.ghost.time == replay.time or name.startswith("tmpu"), name
        assert replay.ghost.map_uid in (None, replay.map.uid), name
    assert replays["tms-fd920a#0"].ghost is replays["tms-fd920a#0"].ghosts[2]


def test_the_game_version_names_the_game():
    starts = {"tmf-": "TmForever", "mp3-1d": "TrackmaniaTurbo", "tmu-519": "TmUnited", "tms-25": "TmSunrise"}
    for prefix, start in starts.items():
        versions = [ghost.game_version for name, ghost in each_run() if name.startswith(prefix)]
        assert versions and all(one.startswith(start) for one in versions)


def test_a_ghost_that_is_saved_alone_keeps_its_samples_and_inputs():
    for name, ghost in each_run(NO_CAR, "ghost-", "many-entries", *OLDEST_LOGS):
        alone = gbx.load_ghost(ghost.to_bytes())
        assert len(ghost.samples) and alone.samples.tobytes() == ghost.samples.tobytes(), name
        assert (alone.time, alone.inputs) == (ghost.time, ghost.inputs), name
        assert alone.game_version == ghost.game_version or not ghost.inputs, name


@pytest.mark.parametrize("name", OLDEST_LOGS)
def test_a_ghost_is_not_saved_without_its_inputs(name, tmp_path):
    replay, ghost = real_runs()[f"{name}#0"]
    with pytest.raises(WriteError, match="no place for this game's inputs"):
        ghost.to_bytes()
    failed = [one.name for one in mapksy.extract(replay, tmp_path) if one.error]
    assert (failed, [path.name for path in tmp_path.iterdir()]) == (
        ["ghost-0.Ghost.Gbx"],
        ["map.Challenge.Gbx"],
    )


def test_the_samples_of_shootmania_are_an_error():
    replay, ghost = real_runs()[f"{NO_CAR}#0"]
    with pytest.raises(ParseError, match="only those of cars"):
        _ = ghost.samples
    with pytest.raises(WriteError, match="cannot be saved on its own"):
        ghost.to_bytes()
    assert "unknown-layout" in [one.code for one in replay.check()]

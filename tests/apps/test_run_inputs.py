"""`convert --inputs`."""

import hashlib

import pytest

import mapksy
from mapksy import TargetError, WriteError
from tests.apps.helpers import cli, write
from tests.gbx import maps, runs
from tests.support import corpus_path

START = (0, "_FakeIsRaceRunning", 1)


def ghost(*events, time=905):
    return runs.ghost_file(runs.forever_ghost(events=[START, *events], times=runs.race(time, ())))


def script(tmp_path, source):
    return mapksy.convert(source, tmp_path / "run.txt", inputs=True).path.read_text().splitlines()


@pytest.mark.parametrize(
    ("events", "lines"),
    [
        ([(350, "SteerRight", 128), (457, "SteerRight", 0)], ["340-440 press right"]),
        ([(-900, "Accelerate", 1)], ["0-900 press up"]),
        ([(-900, "Brake", 1), (0, "Brake", 0), (20, "Horn", 1), (30, "SteerLeft", 1)], ["20-900 press left"]),
        ([(105, "Respawn", 1), (200, "Respawn", 0)], ["100-190 press enter"]),
        ([(-50, "Steer", 7), (-20, "Steer", 982), (450, "Steer", 0)], ["0 steer -982", "440 steer 0"]),
        ([(450, "Gas", 19661), (500, "Gas", 0)], ["440 gas -19661", "490 gas 0"]),
        ([(0, "_FakeDontInverseAxis", 1), (10, "Steer", 5), (10, "Gas", 6)], ["0 steer 5", "0 gas 6"]),
        ([(10, "BrakeReal", 65536), (50, "BrakeReal", 0)], ["0-40 press down"]),
    ],
)
def test_the_lines_of_a_script(tmp_path, events, lines):
    assert script(tmp_path, ghost(*events)) == lines


def test_a_key_of_an_unfinished_run_stays_pressed(tmp_path):
    assert script(tmp_path, ghost((20, "Accelerate", 1), time=-1)) == ["10 press up"]


def test_a_replay_gives_its_own_run_as_csv(tmp_path):
    source = write(tmp_path / "a.Replay.Gbx", runs.replay(runs.race(150), runs.forever_ghost()))
    assert cli("convert", source, tmp_path / "a.csv", "--inputs").exit_code == 0
    assert (tmp_path / "a.csv").read_text().splitlines() == [
        "time,name,value",
        "0,fake_is_race_running,1",
        "10,accelerate,1",
        "50,steer,32768",
        "90,steer_left,128",
    ]


@pytest.mark.parametrize(
    ("source", "name", "inputs", "error", "words"),
    [
        (runs.ghost_file(runs.modern_ghost()), "a.txt", True, WriteError, "only TrackMania Forever"),
        (ghost((70, "AccelerateReal", 30000)), "a.txt", True, WriteError, "only partly pressed at 70 ms"),
        (ghost((70, "Jump", 1)), "a.txt", True, WriteError, "no command for jump"),
        (runs.replay(runs.race()), "a.csv", True, WriteError, "no inputs"),
        (ghost(), "a.parquet", True, TargetError, r"\.csv, or as a TMInterface script"),
        (ghost(), "a.txt", False, TargetError, "add --inputs"),
        (maps.forever(), "a.Gbx", True, TargetError, "inputs does not apply"),
        (runs.item(), "a.Gbx", True, TargetError, "inputs does not apply"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_is_refused(tmp_path, source, name, inputs, error, words):
    with pytest.raises(error, match=words):
        mapksy.convert(source, tmp_path / name, inputs=inputs)
    assert not (tmp_path / name).exists()


GBXTOOLS = {
    "tmf-01fc54": "bba88ac0fc9f",
    "tmf-1415a1": "9d0349c1c05b",
    "tmf-247aaf": "7cfc85d0310e",
    "tmf-45d8b8": "3773f0a21e15",
    "tmf-5695f6": "fe2063610dcb",
    "tmf-6c0169": "fbb006fa62fc",
    "tmf-6e1a6a": "cff6c5564b5f",
    "tmf-8e7a5d": "25348da993c8",
    "tmf-b090dd": "13bf2fdffbd0",
    "tmf-cb2929": "0729f61b962e",
    "tmf-e94aa2": "77157b7c3870",
}
"""The start of the SHA-256 of what `generate_input_file.py` of donadigo/gbxtools (152cd64) prints."""


@pytest.mark.slow
@pytest.mark.parametrize("name", GBXTOOLS)
def test_real_scripts_equal_those_of_gbxtools(tmp_path, name):
    done = mapksy.convert(corpus_path("gbx-other", f"{name}.Replay.Gbx"), tmp_path / "run.txt", inputs=True)
    assert hashlib.sha256(done.path.read_bytes()).hexdigest().startswith(GBXTOOLS[name])

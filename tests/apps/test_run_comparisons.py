"""Splits in `diff`, several runs in one picture, and the checks of a run's times."""

import pytest
from PIL import Image

import mapksy
from mapksy import gbx
from tests.apps.helpers import OVAL, cli
from tests.apps.test_runs import LAP, color_at
from tests.gbx import maps, runs
from tests.gbx.wire import node, skippable, wrapped
from tests.support import SAMPLES

RIVAL = SAMPLES / "rival.Replay.Gbx"


def ghost(time, checkpoints):
    return runs.ghost_file(runs.race(time, checkpoints))


def splits(old, new):
    return [str(one) for one in mapksy.diff(old, new) if one.subject.startswith(("checkpoint ", "finish"))]


def test_diff_starts_with_the_splits():
    old, new = ghost(61000, (1000, 2000, 61000)), ghost(60950, (1000, 2300, 60950))
    assert splits(old, new) == [
        "~ checkpoint 1: 1.000 -> 1.000 (+0.000)",
        "~ checkpoint 2: 2.000 -> 2.300 (+0.300)",
        "~ finish: 1:01.000 -> 1:00.950 (-0.050)",
    ]
    assert mapksy.diff(old, new)[1][3:] == (2000, 2300)


def test_splits_of_a_replay_and_an_unfinished_ghost():
    replay = runs.replay(runs.race(900, (400, 900)), runs.race(200, (100, 150, 200)))
    assert splits(replay, ghost(-1, (120,))) == [
        "~ checkpoint 1: 0.100 -> 0.120 (+0.020)",
        "~ checkpoint 2: 0.150 -> none",
        "~ finish: 0.200 -> none",
    ]


def test_equal_runs_and_runs_of_different_maps_have_no_splits():
    assert mapksy.diff(gbx.load_replay(LAP), gbx.load_replay(LAP)) == []
    assert splits(runs.replay(runs.race()), runs.replay(runs.race(300, (300,)), uid="another")) == []


@pytest.mark.parametrize(
    ("time", "checkpoints", "codes"),
    [
        (300, (100, 100, 300), []),
        (-1, (100, 200), []),
        (300, (), []),
        (300, (200, 100, 50, 300), ["checkpoint-order"]),
        (300, (100, 200), ["finish-time"]),
    ],
)
def test_check_compares_the_times_of_a_run(time, checkpoints, codes):
    for data in (ghost(time, checkpoints), runs.replay(runs.race(), runs.race(time, checkpoints))):
        assert [(one.severity, one.code) for one in mapksy.load(data).check()] == [
            ("warning", code) for code in codes
        ]


@pytest.mark.parametrize(("lag", "codes"), [(0, []), (10, ["author-time"])])
def test_check_compares_the_author_time_with_the_validation_ghost(lag, codes):
    time = gbx.load(maps.modern()).author_time + lag
    validation = skippable(0x0305B00F, wrapped(node(runs.GHOST, runs.race(time, (time,)))))
    assert [one.code for one in gbx.load(maps.modern({0x11: maps.parameters(validation)})).check()] == codes


def test_each_run_is_drawn_in_its_own_colour():
    picture = mapksy.render([LAP, RIVAL])
    first, second = (gbx.load_replay(one).ghost.samples for one in (LAP, RIVAL))
    orange, cyan = (color_at(picture, one.x[20], one.z[20]) for one in (first, second))
    assert orange[0] > 230 > 100 > orange[2] and cyan[1] > 230 > 100 > cyan[0]


def test_ghosts_are_drawn_over_the_map_that_comes_with_them(tmp_path):
    ghosts = [mapksy.extract(one, tmp_path / one.stem)[1].path for one in (LAP, RIVAL)]
    assert cli("render", OVAL, *ghosts, "-o", tmp_path / "a.png", "--size", 400).exit_code == 0
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.tobytes() == mapksy.render([LAP, RIVAL], size=400).tobytes()
    early, late = mapksy.timelapse(ghosts, frames=2, size=300)
    assert early.tobytes() != late.tobytes()


@pytest.mark.parametrize(
    ("sources", "words"),
    [
        ([LAP, runs.replay(runs.forever_ghost(), uid="another")], "files 1 and 2 are of different maps"),
        ([LAP, SAMPLES / "tower.cmap"], "file 2 is a Celaria map"),
        ([LAP, ghost(1, ())], "file 2 has no driven line"),
        ([OVAL, OVAL], "none of the files is a replay"),
    ],
    ids=range(4),
)
def test_what_is_not_drawn_together(sources, words):
    with pytest.raises(mapksy.MapError, match=words):
        mapksy.render(sources)

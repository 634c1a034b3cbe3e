"""The samples are what their generators give. Compressors may differ, so their content is what is compared."""

from importlib import import_module

import pytest

import mapksy
from samples import make_gbx, make_replay
from tests.support import SAMPLES


@pytest.mark.parametrize(
    ("game", "name"),
    [
        ("celaria", "tower.cmap"),
        ("gbx", "oval.Map.Gbx"),
        ("teeworlds", "arena.map"),
        ("gdplace", "canvas.json"),
    ],
)
def test_a_sample_is_current(game, name):
    built, stored = mapksy.load(import_module(f"samples.make_{game}").build()), mapksy.load(SAMPLES / name)
    assert built.to_dict() | {"thumbnail": None} == stored.to_dict() | {"thumbnail": None}
    assert stored.check() == []


@pytest.mark.parametrize(("name", "options"), [("lap", {}), ("rival", make_replay.RIVAL)])
def test_a_replay_is_current(name, options):
    built, stored = mapksy.load(make_replay.build(**options)), mapksy.load(SAMPLES / f"{name}.Replay.Gbx")
    assert (built.summary(), built.ghosts[0].inputs) == (stored.summary(), stored.ghosts[0].inputs)
    assert built.ghosts[0].samples.x == pytest.approx(stored.ghosts[0].samples.x, abs=0.02)
    assert stored.check() == []


def test_the_clip_is_current():
    path = SAMPLES / "clips" / "hello.Clip.Gbx"
    assert (path.read_bytes(), mapksy.load(path).check()) == (make_gbx.build_clip(), [])

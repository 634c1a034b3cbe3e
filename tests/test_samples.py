"""The samples are what their generators give. Compressors may differ, so their content is what is compared."""

from importlib import import_module

import pytest

import mapksy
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

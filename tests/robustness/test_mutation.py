"""The quick form of `make fuzz`."""

import pytest

import mapksy
from tests.gbx.runs import INNER
from tests.robustness.exercise import LIMITS, exercise, mutations, seeds

pytestmark = pytest.mark.slow
SEEDS = seeds()


@pytest.mark.parametrize("name", SEEDS)
def test_a_cut_at_every_byte(name):
    data = SEEDS[name]
    assert exercise(data)
    loaded = [size for size in range(len(data)) if exercise(data[:size], render=False)]
    if name not in (
        "room.txt",
        "canvas.json",
        "arena.map",
        "item",
    ):  # A text, or an unread body, can end early.
        assert loaded == []


@pytest.mark.parametrize("name", SEEDS)
def test_seeded_mutations(name):
    verdicts = [exercise(data, render=at % 4 == 0) for at, data in enumerate(mutations(SEEDS[name], 400))]
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize("name", INNER)
def test_mutations_behind_a_ghosts_zlib(name):
    content, wrap = INNER[name]
    damaged = [*(content[:size] for size in range(0, len(content), 3)), *mutations(content, 300)]
    assert all(exercise(wrap(data), render=at % 8 == 0) for at, data in enumerate(damaged))
    assert {bool(mapksy.load(wrap(data), limits=LIMITS).check()) for data in damaged} == {True, False}

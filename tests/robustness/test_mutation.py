"""The quick form of `make fuzz`."""

import pytest

from tests.robustness.exercise import exercise, mutations, seeds

SEEDS = seeds()


@pytest.mark.parametrize("name", SEEDS)
def test_a_cut_at_every_byte(name):
    data = SEEDS[name]
    assert exercise(data)
    loaded = [size for size in range(len(data)) if exercise(data[:size], render=False)]
    if name not in ("room.txt", "canvas.json", "arena.map"):  # A text can end after any line.
        assert loaded == []


@pytest.mark.parametrize("name", SEEDS)
def test_seeded_mutations(name):
    verdicts = [exercise(data, render=at % 4 == 0) for at, data in enumerate(mutations(SEEDS[name], 400))]
    assert set(verdicts) == {True, False}

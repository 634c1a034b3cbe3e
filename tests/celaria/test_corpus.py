"""Real files, against values from independent readers."""

from collections import Counter

import pytest

import mapksy
from mapksy import celaria
from tests.support import corpus_path, each_corpus_file, expected

pytestmark = pytest.mark.slow

BLOCK_TYPES = ["plain", "goal", "jump", "speed", "ice", "checkpoint"]


@each_corpus_file("celaria")
def test_values(name):
    m, row = mapksy.load(corpus_path("celaria", name)), expected("celaria")[name]
    assert (m.format, m.version, m.name) == (row["kind"], row["version"], row["name"])
    assert (m.medal_ticks and m.medal_ticks.to_dict()) == row["medal_times"]
    assert {"horizontal": m.sun_horizontal, "vertical": m.sun_vertical} == row["sun"]
    assert {"from": list(m.camera_from), "to": list(m.camera_to)} == row["camera"]
    assert len(m.entities) == row["entity_count"]
    assert Counter(entity.kind for entity in m.entities) == row["entity_counts"]
    types = Counter(str(BLOCK_TYPES.index(one.block_type)) for one in m.entities if one.kind == "block")
    assert types == row["block_type_counts"]
    unit = 10 if row["coordinates"] == "int" else 1
    for entity, values in ((m.entities[0], row["first_entity"]), (m.entities[-1], row["last_entity"])):
        for key, value in values.items():
            if key in ("position", "scale"):
                value = tuple(length / unit for length in value)
            assert getattr(entity, key) == (BLOCK_TYPES[value] if key == "block_type" else value)


@each_corpus_file("celaria")
def test_the_writer_gives_the_file(name):
    data = corpus_path("celaria", name).read_bytes()
    m = celaria.load(data)
    m.to_dict()
    assert [finding for finding in m.check() if finding.severity == "error"] == []
    assert m.to_bytes() == data


@each_corpus_file("celaria")
def test_javascript_agrees(name, javascript):
    data = corpus_path("celaria", name).read_bytes()
    assert javascript(type(celaria.load(data).raw), data) == []


def test_version_0_ticks_are_rescaled():
    m = celaria.load(corpus_path("celaria", "beginning_v0.cmap"))
    m.version = 1
    again = celaria.load(m.to_bytes())
    assert again.medal_ticks.platin[0] / again.ticks_per_second == pytest.approx(922 / 60, abs=0.005)

"""The specs read alike in Python and JavaScript. tests/specs/javascript.py says how bulk data is compared."""

from hashlib import sha1

import pytest

from mapksy.generated.teeworlds.teeworlds_map import TeeworldsMap
from tests.specs.javascript import HEAD, record_differences
from tests.support import SAMPLES, corpus_path, each_corpus_file
from tests.teeworlds import wire
from tests.teeworlds.test_layouts import everything


def test_the_sample(javascript):
    assert javascript(TeeworldsMap, (SAMPLES / "arena.map").read_bytes()) == []


@pytest.mark.parametrize("version", [3, 4])
def test_every_kind_of_item(javascript, version):
    assert javascript(TeeworldsMap, everything().build(version=version)) == []


@each_corpus_file("teeworlds")
def test_the_corpus(name, javascript):
    assert javascript(TeeworldsMap, corpus_path("teeworlds", name).read_bytes()) == []


def test_a_difference_in_the_last_tile_is_noticed():
    count = 2 * HEAD
    raw = TeeworldsMap.from_bytes(wire.Builder().game(count, 1, [0] * (count - 1) + [7]).build())
    zeros = {"count": count, "head": [[0] * 4] * HEAD, "columns": [sha1(bytes(count)).hexdigest()] * 4}
    found = record_differences(raw.sections[-1].entries[0].body.body, "tiles", zeros, "tiles")
    assert list(found) == ["tiles[].index: the values differ"]

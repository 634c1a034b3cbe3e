"""The specialised readers give what the stock parser gives: the same values, and the same verdict."""

import struct

import pytest

from mapksy import MapError, celaria, gbx
from mapksy._kaitai import tree
from mapksy._kaitai.streams import Context, FastStream, Stream
from mapksy._limits import DEFAULT_LIMITS
from mapksy.generated.celaria.celaria_cmap import CelariaCmap
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_genealogy import GbxGenealogy
from tests.gbx.test_model import with_a_clip
from tests.robustness.exercise import mutations, seeds
from tests.support import corpus_path, each_corpus_file

SEEDS = seeds() | {"clip": with_a_clip()}


def fields(value):
    if isinstance(value, list):
        return [fields(one) for one in value]
    if hasattr(value, "_ksy"):
        return type(value), [fields(getattr(value, name, None)) for name in value._ksy.fields]
    return struct.pack("d", value) if isinstance(value, float) else (type(value), value)


def both(cls, data, *params):
    def verdict(kind):
        try:
            return fields(tree.attempt(cls, kind(data, Context(DEFAULT_LIMITS), "the file"), *params))
        except MapError as error:
            return type(error)

    with tree.paused_collector:
        return verdict(FastStream), verdict(Stream)


@each_corpus_file("gbx")
def test_real_gbx_maps(name):
    m = gbx.load(corpus_path("gbx", name))
    m.is_compressed = False
    fast, stock = both(GbxFile, m.to_bytes())
    assert fast[0] is GbxFile and fast == stock
    if part := m._chunks.find(GbxGenealogy):
        fast, stock = both(type(part).Content, part.data)
        assert fast == stock
    is_specialised = not any(hasattr(one._node, "_io") for one in (*m.blocks, *m.baked_blocks, *m.items))
    assert is_specialised or name.startswith("tm10")


@each_corpus_file("celaria")
def test_real_celaria_maps(name):
    data = corpus_path("celaria", name).read_bytes()
    m = celaria.load(data)
    fast, stock = both(type(m.raw), data)
    assert fast == stock and not hasattr(m.entities[0]._node, "_io")


@pytest.mark.parametrize("name", ["tower.cmap", "oval, uncompressed", "modern", "forever", "clip"])
def test_mutated_files(name):
    accepted = set()
    for data in mutations(SEEDS[name], 1000, seed=1):
        fast, stock = both(CelariaCmap if name == "tower.cmap" else GbxFile, data)
        assert fast == stock
        accepted.add(fast[0] is not type(None) if isinstance(fast, tuple) else False)
    assert accepted == {True, False}

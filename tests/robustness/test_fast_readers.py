"""The specialised readers give what the stock parser gives: the same values, and the same verdict."""

import gc
import struct
from importlib import import_module

import lzokay
import pytest

from codegen import ksy, readers
from mapksy import MapError, celaria, gbx
from mapksy._kaitai import tree
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.fast import Reading
from mapksy._kaitai.streams import Context, FastStream, Stream
from mapksy._limits import DEFAULT_LIMITS
from mapksy.gbx._file.columns import Columns
from mapksy.gbx._file.scanning import ColumnStream
from mapksy.generated.celaria.celaria_cmap import CelariaCmap
from mapksy.generated.gbx.gbx_car_marks import GbxCarMarks
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_genealogy import GbxGenealogy
from mapksy.generated.gbx.gbx_map import GbxMap
from tests.gbx.test_model import with_a_clip
from tests.robustness.exercise import mutations, seeds
from tests.specs.test_facts import class_of, stands_alone
from tests.support import corpus_path, each_corpus_file

TYPES = [type_ for spec in ksy.all_specs() for type_ in spec.root.walk()]
SEEDS = seeds() | {"clip": with_a_clip()}


def fields(value):
    if isinstance(value, list | Columns):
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
        return verdict(ColumnStream), verdict(Stream)


def assert_regular(cls, data, *params):
    """The specialised readers take all of it, and give what the stock parser gives."""
    stream = ColumnStream(data, Context(DEFAULT_LIMITS), "the file")
    with tree.paused_collector:
        made = tree.attempt(cls, stream, *params)
        assert stream.context.fallbacks == 0
        stock = tree.parse(cls, data, DEFAULT_LIMITS, *params, stock=True)
        assert fields(made) == fields(stock)
    assert stream.context.count == stock._io.context.count


@each_corpus_file("gbx")
def test_real_gbx_maps_need_no_fallback(name):
    data = corpus_path("gbx", name).read_bytes()
    assert_regular(GbxFile, data)
    file = tree.parse(GbxFile, data)
    if file.is_compressed:
        assert_regular(GbxMap, lzokay.decompress(file.compressed_body, file.uncompressed_size))
    if part := gbx.load(data)._node.find(GbxGenealogy):
        assert_regular(GbxGenealogy.Content, part.data)


@each_corpus_file("celaria")
def test_real_celaria_maps_need_no_fallback(name):
    data = corpus_path("celaria", name).read_bytes()
    assert_regular(type(celaria.load(data).raw), data)


@pytest.mark.parametrize("type_", [one for one in TYPES if one.keys.get("-fast")], ids=str)
def test_each_marked_type_is_read_by_its_reader(type_, monkeypatch):
    made, read, seen = blank(class_of(type_)), Reading.read, []

    def spy(reading, cls, *args, **more):
        result = read(reading, cls, *args, **more)
        seen.append(cls)
        return result

    monkeypatch.setattr(Reading, "read", spy)
    assert_regular(type(made), tree.serialize(made), *(getattr(made, name) for name in type_.params))
    assert type(made) in seen


@pytest.mark.parametrize(
    "spec", [one for one in ksy.all_specs() if readers.generate(one)], ids=lambda one: one.id
)
def test_each_reader_agrees_on_a_blank(spec):
    """The corpus lacks many types."""
    module = import_module(f"mapksy.generated.{spec.game}.fast.{spec.id}")
    for type_ in filter(stands_alone, spec.root.walk()):
        if hasattr(module, f"read_{type_.symbol}"):
            made = blank(class_of(type_))
            data, params = tree.serialize(made), [getattr(made, name) for name in type_.params]
            found, end = Reading(FastStream(data, Context(DEFAULT_LIMITS), "")).read(type(made), 0, *params)
            stock = tree.parse(type(made), data, DEFAULT_LIMITS, *params, stock=True)
            assert (fields(found), end) == (fields(stock), len(data))


def test_a_list_of_records_keeps_a_signalling_nan():
    sample = struct.pack("<fIf3f", 1, 0x7F800001, 3, 0, 1, 0) + bytes(range(16))
    data = struct.pack("<II", 0, 2) + bytes(40) + sample
    found, end = Reading(FastStream(data, Context(DEFAULT_LIMITS), "")).read(GbxCarMarks.SampleList, 0)
    assert (found.samples[1].z, end, tree.serialize(found)) == (3, len(data), data)


@pytest.mark.parametrize(("fault", "raised"), [(AttributeError, AssertionError), (NameError, NameError)])
def test_a_bug_in_a_reader_is_not_hidden(fault, raised, monkeypatch):
    def crash(*_):
        raise fault

    monkeypatch.setattr("mapksy.generated.gbx.fast.gbx_map_info.read_parameters", crash)
    with pytest.raises(raised):
        gbx.load(SEEDS["forever"])


@pytest.mark.parametrize("name", ["tower.cmap", "oval, uncompressed", "modern", "forever", "clip"])
def test_a_tree_is_freed_without_the_collector(name):
    with tree.paused_collector:
        root = tree.detach(tree.parse(CelariaCmap if name == "tower.cmap" else GbxFile, SEEDS[name]))
        assert tree.serialize(root) == SEEDS[name]
        gc.collect()
        del root
        assert gc.collect() == 0


@pytest.mark.parametrize("name", ["tower.cmap", "oval, uncompressed", "modern", "forever", "clip"])
@pytest.mark.slow
def test_mutated_files(name):
    accepted = set()
    for data in mutations(SEEDS[name], 1000, seed=1):
        fast, stock = both(CelariaCmap if name == "tower.cmap" else GbxFile, data)
        assert fast == stock
        accepted.add(fast[0] is not type(None) if isinstance(fast, tuple) else False)
    assert accepted == {True, False}

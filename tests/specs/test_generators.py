"""The generators refuse what they do not handle, and a writer refuses a tree that would not read back."""

import re

import pytest

from codegen import ksy, parsers, readers, writers
from mapksy import WriteError
from mapksy._kaitai import tree
from mapksy.generated.celaria.celaria_cmap import CelariaCmap
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_lightmap import GbxLightmap
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from tests.gbx.maps import MAP, modern
from tests.gbx.wire import END, chunk, skippable, text, u32
from tests.support import SAMPLES


def spec_with(folder, field, mark=""):
    """A spec whose second field is `field`."""
    path = folder / "toy.ksy"
    path.write_text(
        f"meta: {{id: toy, endian: le, encoding: ASCII}}\n{mark}\n"
        f"seq: [{{id: first, type: u1}}, {{id: second, {field}}}]\n"
        "instances: {far: {pos: 9, type: u1}}\n"
        "types: {inner: {seq: [{id: data, size: _root.first}]}}\n"
    )
    return ksy.load(path)


def dtype_of(spec):
    return parsers.bind(spec, "", debug=False)


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ("type: b3", "bit fields are not handled"),
        ("size: 4, process: xor(1)", "process is not handled"),
        ("terminator: 0", "terminator is not handled"),
        ("size: 4, pad-right: 0", "pad-right is not handled"),
        ("size: 4, type: strz", "strz with a size is not handled"),
        ("type: u1, valid: {in-enum: true}", "valid/in-enum is not handled"),
        ("size: _parent.first", "_parent is not handled"),
        ("size: first.to_s.to_i(16)", "is not handled in an expression"),
        ("type: nowhere", "no type nowhere"),
    ],
)
@pytest.mark.parametrize("generate", [writers.generate, readers.generate], ids=["writer", "reader"])
def test_unhandled_features_are_refused(generate, field, message, tmp_path):
    with pytest.raises(ksy.SpecError, match=re.escape(message)):
        generate(spec_with(tmp_path, field, "-fast: true"))


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ("type: strz", "strz is not handled in a specialised reader"),
        ("size: far", "can only peek at a number"),
        ("type: {switch-on: first, cases: {1: u1}}, repeat: eos", "default"),
    ],
)
def test_a_reader_refuses_more_than_a_writer(field, message, tmp_path):
    spec = spec_with(tmp_path, field, "-fast: true")
    assert "def write_root(" in writers.generate(spec)
    with pytest.raises(ksy.SpecError, match=message):
        readers.generate(spec)


@pytest.mark.parametrize(
    "field",
    [
        "type: u1, if: first > 0",
        "size: first",
        "size-eos: true",
        "type: strz",
        "type: u1, repeat: eos",
        "type: u1, repeat: expr, repeat-expr: first",
        "type: {switch-on: first, cases: {1: u1, _: u2}}",
    ],
)
def test_a_dtype_needs_a_fixed_size(field, tmp_path):
    with pytest.raises(ksy.SpecError, match=r"toy\.second: a dtype needs"):
        dtype_of(spec_with(tmp_path, field, "-dtype: true"))


def test_a_fixed_size_gives_a_dtype(tmp_path):
    spec = spec_with(tmp_path, "type: s2be, repeat: expr, repeat-expr: 3", "-dtype: true")
    assert "dtype=[('first', '<u1'), ('second', '>i2', (3,))]" in dtype_of(spec)


def refusal(root):
    with pytest.raises(WriteError) as caught:
        tree.serialize(root)
    return caught.value.field, caught.value.cause


@pytest.fixture
def tower():
    return tree.parse(CelariaCmap, (SAMPLES / "tower.cmap").read_bytes())


def test_a_flag_that_brings_a_field():
    root = tree.parse(GbxLightmap.Content, u32(0), tree.DEFAULT_LIMITS, False)
    root.has_lightmap = 1
    assert refusal(root) == ("lightmap", "has no value, but the format stores one here")


def test_a_flag_that_drops_a_field():
    root = tree.parse(GbxLightmap.Content, u32(1, 5, 0), tree.DEFAULT_LIMITS, False)
    root.has_lightmap = 0
    assert refusal(root) == ("lightmap", "is set, but is stored only if has_lightmap != 0")


def test_a_switch():
    root = tree.parse(GbxMap, chunk(MAP + 0x22, u32(1)) + chunk(MAP + 0x2A, u32(0)) + END)
    root.chunks[1].chunk_id = MAP + 0x12
    assert refusal(root) == (
        "chunks[1].body",
        "holds SimpleEditor where the format stores gbx_map_info::map_name",
    )


def test_a_count_that_lists_share(tower):
    tower.gold.append(1)
    assert refusal(tower) == ("gold", "has 4 entries where the format stores 3 (num_times)")


def test_a_count_that_another_chunk_gives():
    root = tree.parse(GbxMap, skippable(MAP + 0x69, u32(0, 0)) + END)
    root.chunks[0].body.body.block_macroblocks.append(-1)
    field, cause = refusal(root)
    assert (field, cause[:39]) == (
        "chunks[0].body.body.block_macroblocks",
        "has 1 entries where the format stores 0",
    )


def test_a_derived_size_follows_its_field_until_it_overflows(tower):
    tower.name = b"Spire of nine"
    assert tree.parse(CelariaCmap, tree.serialize(tower)).name == b"Spire of nine"
    tower.name = bytes(256)
    assert refusal(tower) == ("name", "256 is not an integer from 0 to 255")


def test_a_fixed_size():
    root = tree.parse(GbxMap, skippable(MAP + 0x29, bytes(20)) + END)
    root.chunks[0].body.body.hash = bytes(15)
    assert refusal(root) == ("chunks[0].body.body.hash", "has 15 bytes where the format stores 16")


def test_a_size_from_a_table():
    root = tree.parse(GbxFile, modern())
    size = root.header.user_data.entries[0].chunk_size
    root.header.user_data.entries[0].size_word += 1
    field, cause = refusal(root)
    assert field == "header.user_data.chunks[0]"
    assert cause.startswith(f"has {size} bytes where the format stores {size + 1}")


def test_a_tail_field_without_the_one_before_it():
    root = tree.parse(TeeworldsLayer, u32(0, 2, 0) + u32(2, *[0] * 11) + u32(7, 8), tree.DEFAULT_LIMITS, [])
    assert (root.body.tele_block, root.body.speedup_block) == (7, 8)
    del root.body.tele_block
    assert refusal(root) == ("body.tele_block", "must be set if, and only if, _io.size - _io.pos >= 4")


def test_a_list_without_its_terminator():
    root = tree.parse(GbxMap, chunk(MAP + 0x12, text("A")) + END)
    root.chunks.pop()
    assert refusal(root) == ("chunks[0]", "only the last entry may, and must, have _.chunk_id == 0xfacade01")

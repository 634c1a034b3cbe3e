"""Blank nodes, and the ids, bits and versions that are read out of the specs."""

from functools import reduce
from importlib import import_module

import pytest

from codegen import ksy
from mapksy._kaitai import spec_constants, tree
from mapksy._kaitai.blanks import blank, conform, stores
from mapksy._limits import DEFAULT_LIMITS
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_waypoint import GbxWaypoint


def class_of(type_):
    module = import_module(f"mapksy.generated.{type_.spec.game}.{type_.spec.id}")
    return reduce(getattr, type_.class_name.split("."), module)


def stands_alone(type_):
    """A type that uses `_root` is written only inside it, and a refusal is meant never to parse."""
    is_inner = type_.parent and any(field.mentions("_root") for field in type_.fields)
    return type_.is_written and not is_inner and type_.name != "refusal"


@pytest.mark.parametrize("spec", ksy.all_specs(), ids=lambda spec: spec.id)
def test_every_blank_is_written_and_read_back(spec):
    for type_ in filter(stands_alone, spec.root.walk()):
        made = blank(class_of(type_))
        data = tree.serialize(made)
        params = (getattr(made, name) for name in type_.params)
        assert tree.serialize(tree.parse(type(made), data, DEFAULT_LIMITS, *params)) == data, type_


@pytest.mark.parametrize(
    ("made", "expected"),
    [
        (lambda: blank(GbxWaypoint), "0090002e 01decafa"),
        (lambda: blank(GbxWaypoint.Landmark, order=7), "02000000 00000000 07000000"),
        (lambda: blank(GbxWaypoint.Landmark, version=0), "00000000"),
        (lambda: blank(GbxWaypoint.InlineRef), "ffffffff"),
        (lambda: blank(GbxWaypoint.InlineRef, node=blank(GbxWaypoint)), "0090002e 01decafa"),
        (
            lambda: blank(GbxBlock.Block, version=0, flags=0x8000),
            "ffffffff 00000000 0080 00000040 05000000 4e6164656f ffffffff",
        ),
        (lambda: blank(GbxCommon.FileRef, version=2), "02 00000000"),
    ],
)
def test_blanks_as_bytes(made, expected):
    assert tree.serialize(made()) == bytes.fromhex(expected)


def test_a_field_that_is_not_stored_is_refused():
    with pytest.raises(ValueError, match="this landmark does not store spawn"):
        blank(GbxWaypoint.Landmark, version=2, spawn=1)


def test_a_default_string_is_resolved():
    block = blank(GbxBlock.Block, version=6, flags=0x8000)
    assert (block.author.value, block.author.key, block.name.key) == ("Nadeo", (b"Nadeo", 0), None)


def test_conform_follows_a_version():
    part = blank(GbxWaypoint.Landmark, version=1, order=5)
    assert stores(part, "spawn") and not stores(part, "tag")
    part.version = 2
    conform(part)
    assert (hasattr(part, "spawn"), part.tag.data, part.order) == (False, b"", 5)


def test_bits():
    assert spec_constants.bits(GbxBlock.Block, "is_ground") == ("flags", 1 << 12)
    assert spec_constants.bits(GbxBlock.Block, "waypoint") == ("flags", 1 << 20)
    assert spec_constants.bits(GbxHeader.ChunkEntry, "is_heavy") == ("size_word", 1 << 31)
    part = spec_constants.bits(GbxBlock.Block, "sub_variant")
    assert (part.read(0x1FC5), part.store(0x1FC5, 1)) == (63, 0x1045)
    for value in (64, -1):
        with pytest.raises(ValueError, match="from 0 to 63"):
            part.store(0, value)


def test_ids_and_versions():
    assert spec_constants.keys_for(GbxMap.Chunk, GbxBlock.Layout) == (0x03043013, 0x0304301F)
    assert spec_constants.keys_for(GbxMap.Chunk, GbxMapInfo.Laps) == ()
    assert spec_constants.type_for(GbxMap.Skippable, 0x03043018) is GbxMapInfo.Laps
    assert spec_constants.type_for(GbxMap.Skippable, 1) is None
    assert spec_constants.allowed(GbxWaypoint, "class_id") == (0x2E009000, 0x0313B000)
    assert (spec_constants.since(GbxBlock.Block, "waypoint"), spec_constants.newest(GbxBlock.Layout)) == (
        2,
        6,
    )

"""The one rule for finding a chunk: the last of a type wins, and a damaged one raises."""

from types import SimpleNamespace

import pytest

import mapksy
from mapksy import gbx
from mapksy.gbx._file import chunks
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene
from tests.gbx.maps import MAP, modern
from tests.gbx.wire import file_ref, skippable

FIRST, LAST = (skippable(MAP + 0x19, file_ref(name)) for name in ("first.zip", "last.zip"))
DAMAGED = skippable(MAP + 0x19, file_ref("cut.zip")[:-6])


def test_the_last_chunk_of_a_type_wins():
    m = gbx.load(modern({0x19: FIRST + LAST}))
    assert m.mod.path == "last.zip"
    assert chunks.find(m._node.body, GbxMapScene.TextureMod).file.path.data == b"last.zip"


def test_a_damaged_chunk_raises_although_an_earlier_one_is_whole():
    m = gbx.load(modern({0x19: FIRST + DAMAGED}))
    body = m._node.body
    without_music = SimpleNamespace(chunks=chunks.of_type(body, GbxMapScene.TextureMod))
    for read in (
        lambda: m.mod,
        lambda: chunks.find(body, GbxMapScene.TextureMod),
        lambda: chunks.find_all(body, GbxMapScene.TextureMod),
        lambda: chunks.find_with(without_music, "file"),
    ):
        with pytest.raises(mapksy.ParseError, match="chunk 0x03043019 does not fit its layout"):
            read()


@pytest.mark.parametrize("number", [0x19, 0x65])
def test_a_damaged_mod_or_skin_makes_the_dependencies_unknown(number):
    m = gbx.load(modern({number: skippable(MAP + number, b"\x02")}))
    for read in (lambda: m.dependencies, m.remove_unused):
        with pytest.raises(mapksy.ParseError):
            read()


def test_a_damaged_mod_does_not_hinder_other_edits():
    m = gbx.load(modern({0x19: DAMAGED}))
    m.blocks[1].skin = None
    assert gbx.load(data := m.to_bytes()).blocks[1].skin is None
    assert DAMAGED in data

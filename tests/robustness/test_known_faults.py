"""Faults that other map readers have had, one test for each."""

import math
import zlib

import pytest

import mapksy
from mapksy import celaria, gbx, teeworlds
from mapksy._apps.json_text import to_json
from tests.gbx.maps import MAP, forever, modern
from tests.gbx.wire import NULL, chunk, f32, node, skippable, text, u32
from tests.support import strict_json
from tests.teeworlds.wire import Builder, Stored, tiles


def test_a_failed_read_is_not_turned_into_a_default():
    m = gbx.load(forever({0x18: skippable(MAP + 0x18, u32(1))}))
    with pytest.raises(mapksy.ParseError, match="lap_count"):
        _ = m.laps
    built = Builder().game()
    built.tile_layer("broken", 2, 2, Stored((b"not zlib", 16)))
    with pytest.raises(mapksy.ParseError, match="broken"):
        _ = teeworlds.load(built.build()).layers[1].tiles


def test_an_error_has_a_location():
    data = modern()
    at = data.index(b"Skins\\a.dds")
    with pytest.raises(mapksy.ParseError) as caught:
        mapksy.load(data[: at + 3])
    field = "body.chunks[4].body.block_list.blocks[1].skin.node.chunks[0].body.file.path.data"
    assert (caught.value.field, caught.value.offset, caught.value.stream) == (field, at, "the file")


def test_an_empty_chunk_is_not_taken_for_a_missing_one():
    data = modern({0x55: skippable(MAP + 0x55), 0x99: skippable(MAP + 0x99)})
    m = gbx.load(data)
    m.comments = ""
    assert gbx.load(m.to_bytes()).comments == ""
    assert skippable(MAP + 0x55) in m.to_bytes() and skippable(MAP + 0x99) in m.to_bytes()


def test_an_enum_is_open():
    m = gbx.load(forever({0x1C: skippable(MAP + 0x1C, u32(42))}))
    assert (m.mode, gbx.load(modern()).items[1].color) == (42, 77)
    m = celaria.Map()
    m.entities.append(celaria.Block(block_type=200))
    assert celaria.load(m.to_bytes()).entities[0].block_type == 200


def test_a_version_is_not_matched_exactly_where_the_layout_is_the_same():
    assert gbx.load(modern({0x52: skippable(MAP + 0x52, u32(9, 5))})).base_height == 5
    built = Builder().game()
    built.group("Later")[0] = 9
    assert teeworlds.load(built.build()).groups[1].name == "Later"


def test_a_wrong_size_that_the_game_ignores_is_read_and_kept():
    data = Builder().game().build(size_error=-4)
    m = teeworlds.load(data)
    assert (m.game_layer.indices.tolist(), m.to_bytes()) == ([[0, 1], [2, 3]], data)


def test_text_that_is_not_utf_8():
    data = modern().replace(text("Hello"), text(b"H\xe9llo"))
    m = gbx.load(data)
    m.gold_time = m.gold_time
    assert (m.comments, strict_json(to_json(m.to_dict()))["comments"]) == ("H\ufffdllo",) * 2
    assert m.to_bytes() == data


def test_nan_and_infinite_coordinates():
    data = modern().replace(f32(10, 8, 20), b"\x01\x00\x80\x7f" + f32(math.inf, -math.inf))
    m = gbx.load(data)
    assert strict_json(to_json(m.to_dict()))["items"][0]["position"] == ["NaN", "Infinity", "-Infinity"]
    assert ([one.code for one in m.check()], m.to_bytes(), mapksy.diff(data, m)) == (["not-finite"], data, [])
    assert max(mapksy.render(m, size=300).size) <= 300


def test_unknown_data_is_not_dropped_on_saving():
    m = gbx.load(modern({0x99: skippable(MAP + 0x99, b"body")}, {9: b"header"}) + b"trailer")
    m.name = "Edited"
    assert all(part in m.to_bytes() for part in (b"body", b"header", b"trailer"))
    built = Builder().game()
    built.item(0x1234, 0x0BADF00D, built.block(b"a block that only it knows"))
    m = teeworlds.load(built.build())
    m.info.author = "me"
    assert u32(0x0BADF00D, 1) in m.to_bytes() and zlib.compress(b"a block that only it knows") in m.to_bytes()


def test_no_checksum_or_second_copy_is_left_stale():
    m = gbx.load(modern())
    old = m.uid
    m.uid = "new"
    assert (old.encode() in m.to_bytes(), m.to_bytes().count(b"new"), gbx.load(m.to_bytes()).check()) == (
        False,
        3,
        [],
    )


@pytest.mark.parametrize(("width", "height"), [(65536, 65536), (2**30 + 1, 4), (-2, -2)])
def test_width_times_height_does_not_overflow(width, height):
    built = Builder().game()
    built.tile_layer("huge", width, height, tiles(1, 2, 3, 4))
    with pytest.raises(mapksy.MapError):
        _ = teeworlds.load(built.build()).layers[1].tiles


def test_an_item_that_refers_to_itself():
    """A clip that lists itself as its track, and an item that is snapped to itself."""
    clip = node(0x03079000, chunk(0x03079003, u32(10, 1, 3), text("")))
    with pytest.raises(mapksy.ParseError, match="node 3 is a gbx_media_clip, not a gbx_media_track"):
        gbx.load(forever({0x21: chunk(MAP + 0x21, u32(3), clip, NULL, NULL)}))
    m = gbx.load(modern().replace(u32(2, -1, 1, 2, 5, 6), u32(2, -1, 2, 2, 5, 6)))
    del m.items[0]
    assert len(gbx.load(m.to_bytes()).items) == 2
    (part,) = (one.body.body for one in m.raw.body.chunks if one.chunk_id == MAP + 0x40)
    assert (part.content.target_items, part.content.item_targets) == ([1], [-1, 0])

"""Reading maps of our own."""

import io
import math
import zipfile

import pytest
from PIL import Image

import mapksy
from mapksy import gbx
from tests.gbx.maps import MAP, UID, forever, modern, thumbnail, waypoint
from tests.gbx.wire import NULL, chunk, f32, node, skippable, text, u8, u32, wrapped


def embedded(data):
    return {0x54: skippable(MAP + 0x54, u32(1), wrapped(u32(0), text(data), u32(0)))}


def archive(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as made:
        for name, data in files.items():
            made.writestr(name, data)
    return buffer.getvalue()


@pytest.mark.parametrize("read", [gbx.load, gbx.read_header])
def test_facts_have_one_name_in_map_and_header(read):
    m = read(modern())
    assert (m.uid, m.name, m.plain_name, m.map_author, m.author_nickname) == (
        UID,
        "$f00Test",
        "Test",
        "me",
        "$oMé",
    )
    assert (m.environment, m.decoration, m.title_id, m.mode, m.laps) == (
        "Stadium",
        "Day",
        "TMStadium",
        "race",
        5,
    )
    assert (m.author_time, m.gold_time, m.silver_time, m.bronze_time) == (19000, 20000, 30000, 40000)
    assert (m.medal_unit, m.map_type, m.comments, m.thumbnail) == ("ms", "TrackMania\\TM_Race", "Hello", None)


def test_an_older_game_without_header_chunks():
    m, header = gbx.load(forever()), gbx.read_header(forever())
    assert (m.name, m.author_login, m.environment, m.mode, m.medal_unit) == (
        "Old",
        "me",
        "Stadium",
        "stunts",
        "points",
    )
    assert (m.laps, m.title_id, m.comments, m.music, m.has_password, dict(m.metadata)) == (
        *[None] * 4,
        False,
        {},
    )
    assert (header.uid, header.name, header.plain_name, header.author_time, header.laps) == (None,) * 5
    assert [(b.coord, b.grid_coord) for b in m.blocks[:1]] == [((5, 1, 6), (5, 1, 6))]
    assert [block.waypoint_kind for block in m.blocks] == ["start", None, "finish", None]
    with pytest.raises(AttributeError, match="read-only"):
        header.name = "New"


def test_blocks_carry_their_own_data():
    m = gbx.load(modern())
    start, sign, twin, free = m.blocks
    assert (start.name, start.direction, start.coord, start.grid_coord) == (
        "Start",
        1,
        (11, 9, 21),
        (10, 9, 20),
    )
    assert (start.waypoint, start.is_ground, start.position, start.macroblock) == (
        ("Spawn", 0),
        True,
        None,
        None,
    )
    assert sign.skin == twin.skin == gbx.Skin(gbx.FileRef("Skins\\a.dds", "u"), text="!4")
    assert [block.color for block in m.blocks] == ["white", "green", "blue", "red"]
    assert (free.is_free, free.position, free.rotation) == (True, (100, 20, 300), (0.5, 0.25, 0.125))
    assert (free.lightmap_quality, free.macroblock) == ("highest", 9)
    assert [(b.name, b.color, b.position) for b in m.baked_blocks] == [
        ("Grass", "black", None),
        ("Free", "none", (101, 21, 301)),
    ]


def test_items_carry_their_own_data():
    m = gbx.load(modern())
    assert [
        (one.model, one.position, one.color, one.animation_offset, one.macroblock) for one in m.items
    ] == [
        ("Flag", (10, 8, 20), "red", 0, None),
        ("Gate", (30, 8, 40), 77, 4, None),
        ("Flag", (50, 8, 60), "white", 7, 9),
    ]
    assert (m.items[0].rotation.yaw, m.items[0].lightmap_quality, m.items[0].skin) == (1.5, "lowest", None)
    assert m.items[1].skin.foreground.path == "front.png"
    assert (m.waypoints("start"), m.waypoints("finish"), m.waypoints("checkpoint")) == (
        [m.blocks[0]],
        [m.items[1]],
        [],
    )


def test_the_scene():
    path = u32(3, 1, 2, 2) + f32(1, 2, 3, 4, 5, 6) + u32(1, 5) + waypoint("Bot", 2) + u32(0)
    m = gbx.load(modern({0x53: skippable(MAP + 0x53, path)}))
    assert m.thumbnail_camera == ((1, 2, 3), (0.5, 0.25, 0), 90)
    assert (m.off_zones, m.time_of_day) == ([((1, 2, 3), (4, 5, 6))], pytest.approx(12, abs=0.001))
    assert m.bot_paths == [([(1, 2, 3), (4, 5, 6)], 2, True, False, ("Bot", 2))]
    assert (m.size, m.cell_size, m.base_height, m.has_password) == ((48, 40, 48), (32, 8, 32), 8, True)


def test_the_old_thumbnail_camera():
    quarter_turn = f32(0, 0, 1, 0, 1, 0, -1, 0, 0)
    m = gbx.load(
        forever({0x28: chunk(MAP + 0x28, u32(1), u8(0), quarter_turn, f32(1, 2, 3, 60, 1, 9), text("Hi"))})
    )
    assert (m.thumbnail_camera, m.comments) == (((1, 2, 3), (math.pi / 2, 0, 0), 60), "Hi")


def with_a_clip():
    fade = node(0x030AB000, chunk(0x030AB000, u32(2), f32(0.5, 1, 2.5, 0), f32(0, 0, 0, 1)))
    track = node(0x03078000, chunk(0x03078001, text("Fade"), u32(10, 1, 6), fade, NULL))
    clip = node(0x03079000, chunk(0x03079003, u32(10, 1, 5), track, text("Go")))
    group = node(0x0307A000, chunk(0x0307A001, u32(10, 1, 4), clip, u32(1, 1, 7, 8, 9)))
    return forever({0x21: chunk(MAP + 0x21, NULL, u32(3), group, NULL)}, node_count=7)


def test_clips():
    ((slot, (found,)),) = gbx.load(with_a_clip()).clips.items()
    assert (slot, found.name, found.trigger_cells, found.tracks[0].name) == (
        "in_game",
        "Go",
        [(7, 8, 9)],
        "Fade",
    )
    (block,) = found.tracks[0].blocks
    assert (block.class_name, block.start, block.end) == ("CGameCtnMediaBlockTransitionFade", 0.5, 2.5)
    assert [list(key.values()) for key in block.keys] == [[0.5, 1], [2.5, 0]]


def test_the_thumbnail_is_turned_upright():
    Image.linear_gradient("L").save(jpeg := io.BytesIO(), "JPEG")
    m = gbx.load(modern(header={7: thumbnail(jpeg.getvalue())}))
    image = m.thumbnail_image()
    assert (m.thumbnail, image.getpixel((0, 0)) > 250, image.getpixel((0, 255)) < 5) == (
        jpeg.getvalue(),
        True,
        True,
    )


def test_embedded_files():
    files = {"E:/Items/a.Item.Gbx": b"one", "Items/é.Gbx": b"two"}
    assert dict(gbx.load(modern(embedded(archive(files)))).embedded_files) == files


@pytest.mark.parametrize(
    ("stored", "plain"),
    [("$o$F00a$$b", "a$b"), ("$l[http://x]a$l $hb$z", "a b"), ("$0fzx$<$>$", "zx"), ("$$$f00$$", "$$")],
)
def test_plain_name(stored, plain):
    m = gbx.load(forever())
    m.name = stored
    assert m.plain_name == plain


def test_header_and_body_that_disagree():
    m = mapksy.load(modern(header={2: u8(3) + u32(0, 40000, 30000, 20000, 5)}))
    assert m.author_time == 19000
    assert [str(finding) for finding in m.check()] == [
        "warning: author_time is 19000 in the body, but 5 in the header or another chunk [copies-disagree]"
    ]

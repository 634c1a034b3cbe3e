"""The map body's specs, on bytes written out by hand."""

import pytest
from kaitaistruct import ValidationFailedError

from mapksy._kaitai.tree import parse as parse_leniently
from mapksy._kaitai.tree import serialize
from mapksy.generated.gbx.gbx_map import GbxMap

from .wire import (
    END,
    ID_VERSION,
    NULL,
    chunk,
    f32,
    file_ref,
    new_id,
    node,
    old_id,
    skippable,
    text,
    u8,
    u16,
    u32,
    wrapped,
)

MAP = 0x03043000
BLOCK = 0x03057000
CLIP = 0x03079000
CLIP_GROUP = 0x0307A000
ITEM = 0x03101000
PARAMETERS = 0x0305B000
PHYSICS = 0x090F2000
SKIN = 0x03059000
WAYPOINT = 0x2E009000

IDENT = ID_VERSION + new_id("uid") + u32(3) + new_id("alice")
DECORATION = new_id("Day") + u32(3) + NULL
GOAL = node(WAYPOINT, chunk(WAYPOINT, u32(2), text("Goal"), u32(4)))


def parse(*chunks):
    """Parse a body, check that all of it is read and written back, and give each chunk's content."""
    data = b"".join(chunks) + END
    tree = GbxMap.from_bytes(data)
    assert tree._io.is_eof()
    assert serialize(tree) == data
    return contents(tree)


def contents(tree):
    return [each.body.body if hasattr(each.body, "len_body") else each.body for each in tree.chunks[:-1]]


def plain(number, *parts):
    return parse(chunk(MAP + number, *parts))[0]


def sized(number, *parts):
    return parse(skippable(MAP + number, *parts))[0]


def counted(*values):
    return u32(len(values), *values)


def xyz(value):
    return value.x, value.y, value.z


def layout(version, *blocks):
    start = IDENT + text("Name") + DECORATION + u32(48, 40, 32, 0)
    return chunk(MAP + 0x1F, start, u32(version, len(blocks)), *blocks)


def block(flags=0, *parts):
    return new_id("Road") + u8(1, 2, 3, 4) + u32(flags) + b"".join(parts)


def only_block(version, flags, *parts):
    (found,) = parse(layout(version, block(flags, *parts)))[0].block_list.blocks
    return found


def item(version=4, waypoint=NULL, tail=None, chunks=(), first=True):
    model = ID_VERSION + new_id("Tree") if first else old_id(1)
    place = f32(0.5, 1.5, 2.5) + u8(1, 2, 3) + NULL + f32(10, 20, 30)
    tail = u32(0) + u16(0) if tail is None else tail
    return node(ITEM, chunk(ITEM + 2, u32(version), model, u32(26), NULL, place, waypoint, tail), *chunks)


def items(version, nodes, *lists):
    return skippable(MAP + 0x40, u32(version), wrapped(u32(10, len(nodes)), *nodes, *lists))


def only_item(data):
    return contents(parse(items(0, [data]))[0].content.item_list.items[0])


def parameters(*chunks, class_id=PARAMETERS):
    return contents(plain(0x11, NULL, u32(1), node(class_id, *chunks), u32(6)).parameters.node)


def test_unknown_skippable_chunks_stay_as_bytes():
    assert parse(skippable(MAP + 0xFFF, b"abc"), skippable(MAP + 0x55)) == [b"abc", b""]


def test_unknown_chunk_without_a_size_is_refused():
    with pytest.raises(ValidationFailedError):
        plain(0xFFF, u32(1, 2, 3))


def test_old_chunk_ids_have_the_same_layouts():
    name, laps = parse(chunk(0x24003012, text("Old")), skippable(0x24003018, u32(1, 4)))
    assert (name.name.value, laps.is_lap_race, laps.lap_count) == ("Old", 1, 4)


@pytest.mark.parametrize("class_id", [BLOCK, 0x24007000])
def test_blocks_as_nodes(class_id):
    placement = chunk(class_id + 2, new_id("Road"), u32(3), old_id(2), u8(1, 2, 3, 4), u32(0x1000))
    found = plain(0x0F, IDENT, u32(9, 8, 7, 10, 1, 1), node(class_id, placement), u32(0), DECORATION)
    (road,) = contents(found.blocks[0].node)
    assert (road.name.text.value, road.direction, xyz(road), road.flags) == ("Road", 1, (2, 3, 4), 0x1000)
    assert (xyz(found.size), found.decoration.name.text.value) == ((9, 8, 7), "Day")


def test_blocks_without_a_version_have_short_flags():
    road = new_id("Road") + u8(1, 2, 3, 4) + u16(0x8005) + old_id(2) + NULL
    (found,) = plain(0x13, IDENT, text("Name"), DECORATION, u32(9, 8, 7, 0, 1), road).block_list.blocks
    assert (found.variant, found.author.number, found.skin.index) == (5, 2, -1)


def test_version_1_blocks_ignore_the_later_flags():
    assert only_block(1, 0x1E0000).flags == 0x1E0000


@pytest.mark.parametrize("version", [2, 3, 4, 5, 6])
def test_block_with_everything(version):
    skin = u32(1) + node(SKIN, chunk(SKIN + 1, text("!4"), file_ref("sign.dds")))
    events = u32(1, 11, 12, 1) + DECORATION
    decal = new_id("Unassigned1") + u32(1, -1)
    found = only_block(version, 0x301E9041, old_id(2), skin, NULL, u32(2), GOAL, events, decal)
    assert contents(found.skin.node)[0].file.path.value == "sign.dds"
    assert contents(found.waypoint.node)[0].tag.value == "Goal"
    assert (found.card_events[0].unknown_2, found.card_events[0].models[0].name.text.value) == (12, "Day")
    assert (found.decal.text.value, found.decal_intensity, found.decal_variant) == ("Unassigned1", 1, -1)
    assert (found.variant, found.sub_variant) == (1, 1)
    assert (found.is_ground, found.is_clip, found.is_ghost, found.is_free) == (True, False, True, True)


def test_blocks_share_a_skin():
    skin = node(SKIN, chunk(SKIN, text("Hello"), text("")))
    blocks = block(0x8000, NULL, u32(1), skin), block(0x8000, NULL, u32(1))
    first, second = parse(layout(6, *blocks))[0].block_list.blocks
    assert contents(first.skin.node)[0].text.value == "Hello"
    assert (second.skin.index, getattr(second.skin, "node", None)) == (1, None)


@pytest.mark.parametrize("class_id", [PHYSICS, 0x0A071000])
@pytest.mark.parametrize("version", range(5))
def test_character_physics(version, class_id):
    start = u32(version, 1) + (f32(1, 2, 3) if version < 2 else b"") + u32(0, 4) + f32(5) + u32(6) + f32(7)
    later = [u32(8), f32(1, 2, 3, 4), u32(10), u32(1)][:version]
    found = only_block(6, 0x80000, u32(1), node(class_id, chunk(class_id, start, *later)))
    (settings,) = contents(found.physics.node)
    expected = {"unknown_7": 7, "unknown_8": 8, "unknown_9": [1, 2, 3, 4], "unknown_10": 10, "unknown_11": 1}
    for name, value in list(expected.items())[: version + 1]:
        assert getattr(settings, name) == value


def test_waypoint_version_1_under_its_old_class_id():
    found = only_block(6, 0x100000, u32(1), node(0x0313B000, chunk(0x0313B000, u32(1, 2, 3))))
    (landmark,) = contents(found.waypoint.node)
    assert (landmark.spawn, landmark.order) == (2, 3)


def test_waypoint_with_metadata():
    metadata = wrapped(chunk(0x11002000, u32(6), u8(0, 0)), END)
    found = only_block(6, 0x100000, u32(1), node(WAYPOINT, skippable(WAYPOINT + 1, u32(0, 1), metadata)))
    assert contents(found.waypoint.node)[0].metadata.node.chunks[0].chunk_id == 0x11002000


def test_baked_blocks_with_clips():
    found = sized(0x48, u32(0, 6, 1), block(), u32(0, 1), DECORATION * 4, u32(5, 6, 7))
    assert xyz(found.block_list.blocks[0]) == (2, 3, 4)
    assert (len(found.clips[0].models), xyz(found.clips[0].coord)) == (4, (5, 6, 7))


def test_free_blocks():
    first, second = sized(0x5F, u32(0), f32(*range(12))).placements
    assert (xyz(first), first.yaw, first.pitch, first.roll) == ((0, 1, 2), 3, 4, 5)
    assert xyz(second) == (6, 7, 8)


@pytest.mark.parametrize("version", range(1, 9))
def test_item_versions(version):
    parts = [
        (version < 5, u32(9)),
        (version >= 4, u16(4)),
        (version >= 5, f32(4, 5, 6)),
        (version >= 6, f32(2)),
        (version >= 7, file_ref("skin.zip")),
        (version >= 8, f32(0, 0, 0, -1, -1, -1)),
    ]
    (found,) = only_item(item(version, tail=b"".join(data for present, data in parts if present)))
    assert (found.model.text.value, found.collection.number, xyz(found)) == ("Tree", 26, (10, 20, 30))
    assert (found.yaw, found.pitch, found.roll, found.cell_z, found.waypoint.index) == (0.5, 1.5, 2.5, 3, -1)
    if version >= 6:
        assert (found.pivot_z, found.scale) == (6, 2)
    if version >= 7:
        assert found.skin.path.value == "skin.zip"


def test_item_with_a_waypoint_and_more_chunks():
    more = skippable(ITEM + 4, u32(0, -1)), skippable(ITEM + 0xFF, b"opaque")
    placement, known, unknown = only_item(item(waypoint=GOAL, chunks=more))
    assert contents(placement.waypoint.node)[0].order == 4
    assert (known.unknown, unknown) == (-1, b"opaque")


@pytest.mark.parametrize(
    ("version", "names"),
    [
        *((version, "stacks") for version in (1, 2, 3, 4)),
        (5, "target_blocks old_target_groups unknown_target_values item_targets"),
        (6, "stacks target_blocks old_target_groups target_items item_targets"),
        (7, "stacks target_blocks target_items target_groups unknown_target_values item_targets"),
        (8, "target_blocks target_items target_groups unknown_target_values item_targets"),
    ],
)
def test_what_items_are_attached_to(version, names):
    lists = {name: [place, -1] for place, name in enumerate(names.split()) if name != "stacks"}
    stacks = u32(1, 0, 1) if "stacks" in names else b""
    data = items(version, [item(), item(first=False)], stacks, *(counted(*each) for each in lists.values()))
    found = parse(data)[0].content
    assert {name: getattr(found, name) for name in lists} == lists
    if stacks:
        assert (found.stacks[0].support, found.stacks[0].item) == (0, 1)


@pytest.mark.parametrize("number", [0x62, 0x63, 0x68])
def test_a_byte_for_each_element(number):
    assert sized(number, u32(0), u8(0, 5, 2)).values == u8(0, 5, 2)


def test_foreground_skins():
    without, with_file = sized(0x65, u32(0), u8(0, 1), file_ref("arrow.png")).skins
    assert (without.has_file, with_file.file.path.value) == (0, "arrow.png")


def test_macroblocks_take_their_counts_from_earlier_chunks():
    *_, found = parse(
        layout(6, block(), block()),
        items(0, [item()]),
        skippable(MAP + 0x48, u32(0, 6, 1), block(), u32(0, 0)),
        skippable(MAP + 0x69, u32(0), u32(-1, 7), u32(7), u32(1, 7, 3)),
    )
    assert (found.block_macroblocks, found.item_macroblocks) == ([-1, 7], [7])
    assert [(each.number, each.flags) for each in found.macroblocks] == [(7, 3)]


@pytest.mark.parametrize("class_id", [0x0301B000, 0x2403C000])
def test_puzzle_pieces(class_id):
    found = plain(0x11, u32(1), node(class_id, chunk(class_id, u32(1), IDENT, u32(12))), NULL, u32(2))
    (piece,) = contents(found.block_stock.node)[0].pieces
    assert (piece.model.collection.number, piece.count, found.kind.name) == (3, 12, "puzzle")


@pytest.mark.parametrize("class_id", [PARAMETERS, 0x2400C000])
def test_parameter_chunks_of_unknown_meaning(class_id):
    c0, c2, c3, c5, c6, c7 = parameters(
        chunk(class_id, u32(*range(8))),
        chunk(class_id + 2, u32(1, 2, 3), f32(4, 5, 6), u32(*range(10))),
        chunk(class_id + 3, u32(1), f32(2), u32(3, 4, 5, 6)),
        chunk(class_id + 5, u32(1, 2, 3)),
        chunk(class_id + 6, counted(8, 9)),
        chunk(class_id + 7, u32(5)),
        class_id=class_id,
    )
    assert (c0.unknown, c2.unknown_2, c2.unknown_3[-1]) == (list(range(8)), [4, 5, 6], 9)
    assert (c3.unknown_2, c3.unknown_3) == (2, [3, 4, 5, 6])
    assert (c5.unknown, c6.unknowns, c7.unknown) == ([1, 2, 3], [8, 9], 5)


def test_medals_and_map_type():
    tips, medals, stunts, goals, validation, map_type, later_validation = parameters(
        chunk(PARAMETERS + 1, text("Brake"), text("") * 3),
        chunk(PARAMETERS + 4, u32(4, 3, 2, -1, 0)),
        chunk(PARAMETERS + 8, u32(60000, 50)),
        skippable(PARAMETERS + 0xA, text("Go"), u32(4, 3, 2, 1, 60000, 50)),
        chunk(PARAMETERS + 0xD, NULL),
        skippable(PARAMETERS + 0xE, text("Race"), text("Tech"), u32(1)),
        skippable(PARAMETERS + 0xF, wrapped(NULL)),
    )
    assert tips.tips[0].value == "Brake"
    assert (medals.bronze_time, medals.silver_time, medals.gold_time, medals.author_time) == (4, 3, 2, -1)
    assert (stunts.time_limit, stunts.author_score) == (goals.time_limit, goals.author_score) == (60000, 50)
    assert (map_type.map_type.value, map_type.map_style.value, map_type.is_validated) == ("Race", "Tech", 1)
    assert validation.ghost.index == -1
    assert getattr(later_validation.content.ghost, "node", None) is None


@pytest.mark.parametrize("number", [0x1A, 0x1D, 0x1E])
def test_replay_slots_must_be_empty(number):
    assert plain(number, NULL).replay.index == -1
    with pytest.raises(ValidationFailedError):
        plain(number, u32(1), node(0x03093000))


def test_lists_without_a_known_layout_must_be_empty():
    assert (plain(0x1B, u32(0)).count, sized(0x58, u32(1, 0)).count) == (0, 0)
    with pytest.raises(ValidationFailedError):
        plain(0x1B, u32(1, 0))


def test_clip_slots():
    oldest, shared = parse(
        chunk(MAP + 0x20, u32(1), node(CLIP), NULL, NULL, u32(2), node(CLIP_GROUP), NULL),
        chunk(MAP + 0x26, u32(3), node(CLIP)),
    )
    assert (oldest.intro.node.class_id, oldest.in_game.node.class_id) == (CLIP, CLIP_GROUP)
    assert (oldest.end_race.index, shared.clip.node.class_id) == (-1, CLIP)


def test_origin():
    old, new = parse(chunk(MAP + 0x23, f32(1, 2)), chunk(MAP + 0x25, f32(3, 4, 5, 6)))
    assert (old.origin.y, new.origin.x, new.target.y) == (2, 3, 6)


def test_old_thumbnail_camera():
    camera = u32(1) + u8(0) + f32(*range(9), 10, 20, 30, 90, 0.5, 1000)
    absent, present, commented = parse(
        chunk(MAP + 0x27, u32(0)), chunk(MAP + 0x27, camera), chunk(MAP + 0x28, camera, text("Hi"))
    )
    assert (absent.has_camera, commented.comments.value) == (0, "Hi")
    assert (xyz(present.rotation_matrix[2]), xyz(present.position)) == ((6, 7, 8), (10, 20, 30))
    assert (present.field_of_view, present.near_clip, present.far_clip) == (90, 0.5, 1000)


@pytest.mark.parametrize("number", [0x2D, 0x36])
def test_thumbnail_camera(number):
    found = sized(number, f32(10, 20, 30, 1, 2, 3, 90, 10, 0, -1, -1), text("Hi"))
    assert (xyz(found.position), found.pitch, found.yaw, found.roll) == ((10, 20, 30), 1, 2, 3)
    assert (found.field_of_view, found.far_clip, found.comments.value) == (90, -1, "Hi")


def test_decals():
    assert sized(0x34, text(b"decal")).data == b"decal"


def test_card_events():
    (event,) = sized(0x38, u32(1, 5), new_id("Event"), u32(1), DECORATION).events
    assert (event.unknown_1, event.name.text.value, event.models[0].name.text.value) == (5, "Event", "Day")


def test_chunk_04f_in_each_version():
    assert sized(0x4F, u32(0), wrapped(b"nodes")).unknown_1.data == b"nodes"
    assert sized(0x4F, u32(2, 1)).unknown_2 == 1
    assert sized(0x4F, u32(3), u8(2)).unknown_3 == 2


def test_off_zones():
    found = sized(0x50, u32(0, 3, 1, 3, 1), u32(1, 2, 3, 4, 5, 6))
    assert xyz(found.trigger_size) == (3, 1, 3)
    assert (xyz(found.zones[0].first_corner), xyz(found.zones[0].last_corner)) == ((1, 2, 3), (4, 5, 6))


def test_bot_paths():
    (path,) = sized(0x53, u32(3, 1), u32(2, 2), f32(1, 2, 3, 4, 5, 6), u32(1), u32(1), GOAL, u32(0)).paths
    assert (path.clan, path.is_flying, path.is_autonomous) == (2, 1, 0)
    assert [xyz(point) for point in path.points] == [(1, 2, 3), (4, 5, 6)]
    assert contents(path.waypoint.node)[0].tag.value == "Goal"


@pytest.mark.parametrize(("number", "start"), [(0x56, u32(3)), (0x6B, b"")], ids=["056", "06B"])
def test_daylight(number, start):
    found = sized(number, start, u32(0, 0x8000, 0, 1, 300000))
    assert (found.time_of_day, found.is_dynamic, found.day_duration) == (0x8000, 1, 300000)


@pytest.mark.parametrize(("version", "rest"), [(0, NULL), (1, u32(0)), (2, u32(0)), (3, u32(0) + f32(20, 3))])
def test_world_distortion(version, rest):
    assert xyz(sized(0x59, u32(version), f32(1, 2, 3), rest).distortion) == (1, 2, 3)


def test_an_unknown_palette_survives_as_a_number():
    assert sized(0x6C, u32(0), u8(12)).palette.name == "black"
    assert sized(0x6C, u32(0), u8(200)).palette == 200


def test_chunk_055_without_a_size_is_tmunlimiter():
    old, after = parse(
        chunk(MAP + 0x55, u8(2), u32(1, 2, 3), u8(1), u32(0, 0), END), chunk(MAP + 0x22, u32(1))
    )
    assert (xyz(old.unlimiter.decoration_offset), after.unknown) == ((1, 2, 3), 1)


@pytest.mark.parametrize("chunk_id", [0x3F001001, 0x3F001002, 0x3F001003])
def test_tmunlimiter_2_chunks(chunk_id):
    assert parse(skippable(chunk_id, u8(0)))[0].version == 0


def test_items_that_cannot_be_read_leave_other_chunks_readable():
    data = (
        items(9, [], b"a newer layout") + skippable(MAP + 0x69, u32(0, 0)) + chunk(MAP + 0x22, u32(1)) + END
    )
    tree = parse_leniently(GbxMap, data)
    unread_items, unread_macroblocks, after = contents(tree)
    assert unread_items.endswith(b"a newer layout")
    assert (unread_macroblocks, after.unknown) == (u32(0, 0), 1)
    assert serialize(tree) == data

"""Edits of maps of our own, checked against the bytes and the stock tree."""

from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mapksy
from mapksy import gbx
from mapksy.gbx._file.chunks import content
from tests.gbx.maps import MAP, UID, XML, forever, jpeg, modern, password, thumbnail
from tests.gbx.wire import chunk, f32, file_ref, new_id, old_id, skippable, text, u8, u16, u32


def chunks_of(m):
    return {one.chunk_id & 0xFFF: content(one) for one in m.raw.body.chunks}


def test_the_uid_changes_in_every_copy_and_in_the_checksum():
    m, uid = gbx.load(modern()), UID[::-1]
    m.uid = uid
    assert m.to_bytes() == modern({0x29: password(bytes(range(16)), uid)}).replace(UID.encode(), uid.encode())


def test_medals_name_and_author_change_in_every_copy():
    m = gbx.load(modern())
    m.gold_time, m.name, m.map_author, m.author_login = 21212, "$0f0Best", "us", "us"
    data = (
        modern()
        .replace(u32(20000), u32(21212))
        .replace(b'"20000"', b'"21212"')
        .replace(b"$f00Test", b"$0f0Best")
    )
    assert m.to_bytes() == data.replace(text("me"), text("us")).replace(b'"me"', b'"us"')


def test_text_that_is_not_ascii_gets_a_mark_but_not_in_the_xml():
    m = gbx.load(modern())
    m.name, m.author_time = 'É<&">\\1\n', None
    header = gbx.read_header(m.to_bytes())
    assert (header.name, header.author_time, chunks_of(m)[0x1F].name.data[:3]) == (
        m.name,
        None,
        b"\xef\xbb\xbf",
    )
    root = ElementTree.fromstring(header.xml)
    assert (root.find("ident").get("name"), root.find("times").get("authortime")) == (m.name, "-1")


def test_removing_the_password():
    m = gbx.load(modern())
    m.remove_password()
    assert (m.has_password, m.to_bytes()) == (False, modern({0x29: password(bytes(16))}))
    m = gbx.load(forever({0x14: skippable(MAP + 0x14, u32(9), text("secret"))}))
    m.remove_password()
    assert m.to_bytes() == forever({0x14: skippable(MAP + 0x14, u32(9), text(""))})


def test_mod_music_comments_and_thumbnail():
    m = gbx.load(modern())
    m.mod, m.music, m.comments, m.thumbnail = gbx.FileRef("Mod\\Ice.zip", "u&v"), "a.ogg", "Howdy", jpeg()
    xml = XML.replace('mod=""', 'mod="Ice"')
    xml = xml.replace("<deps>", '<deps><dep file="Mod\\Ice.zip" url="u&amp;v"/><dep file="a.ogg"/>')
    chunks = {
        0x19: skippable(MAP + 0x19, file_ref("Mod\\Ice.zip", "u&v")),
        0x24: chunk(MAP + 0x24, file_ref("a.ogg")),
    }
    assert m.to_bytes() == modern(chunks, {5: text(xml), 7: thumbnail(jpeg(), "Howdy")}).replace(
        b"Hello", b"Howdy"
    )
    m.mod = m.music = m.thumbnail = None
    m.comments = "Hello"
    assert m.to_bytes() == modern()


def test_a_chunk_that_the_map_lacks_is_added():
    m = gbx.load(forever())
    m.comments, m.mod, m.metadata["n"] = "Hi", "m.zip", 1
    m.music = "a.ogg"
    again = gbx.load(m.to_bytes())
    assert (again.comments, again.mod.path, again.music.path, dict(again.metadata)) == (
        "Hi",
        "m.zip",
        "a.ogg",
        {"n": 1},
    )
    assert [one.chunk_id & 0xFFF for one in again.raw.body.chunks[:-1]] == [
        0x0D,
        0x11,
        0x19,
        0x1C,
        0x1F,
        0x24,
        0x44,
    ]


def test_removing_a_block_moves_its_string_and_node_to_their_next_use():
    m = gbx.load(modern())
    del m.blocks[:2]
    chunks = chunks_of(m)
    twin = chunks[0x1F].block_list.blocks[0]
    assert (twin.name.text.value, twin.skin.index, twin.skin.node.class_id, m.raw.node_count) == (
        "Sign",
        3,
        0x03059000,
        4,
    )
    assert chunks[0x48].block_list.blocks[1].name.number == 6
    assert (chunks[0x62].values, chunks[0x68].values) == (u8(3, 4, 5, 0, 4, 77, 1), u8(0, 3, 0, 0, 6, 0, 0))
    assert (chunks[0x69].block_macroblocks, [one.number for one in chunks[0x69].macroblocks]) == (
        [-1, 9],
        [9],
    )
    items = chunks[0x40].content
    assert (items.target_blocks, items.target_items, items.target_groups) == ([-1], [1], [6])
    assert (items.item_targets, chunks[0x5D]) == ([-1, -1, 0], b"kept as it is")


def test_inserting_shifts_the_indices_of_snapped_items():
    m = gbx.load(modern())
    m.blocks.insert(0, gbx.Block("Free", position=(1, 2, 3), rotation=(4, 5, 6), color="blue"))
    m.items.insert(0, gbx.Item("Gate", (70, 16, 40), skin=gbx.Skin(foreground=gbx.FileRef("f"))))
    chunks = chunks_of(m)
    items = chunks[0x40].content
    assert (items.target_blocks, items.target_items, items.item_targets) == ([2, -1], [-1, 2], [-1, 0, -1, 1])
    assert [(one.x, one.roll) for one in chunks[0x5F].placements] == [(1, 6), (100, 0.125), (101, 0)]
    assert (chunks[0x62].values, chunks[0x63].values) == (
        u8(3, 1, 2, 3, 4, 5, 0, 0, 4, 77, 1),
        u8(0, 0, 4, 7),
    )
    assert [skin.has_file for skin in chunks[0x65].skins] == [1, 0, 1, 0]
    first, second = (one.chunks[0].body for one in items.item_list.items[:2])
    assert (first.model.version, first.collection.word, hasattr(second.model, "version")) == (3, 26, False)
    assert m.items[0].cell == (2, 10, 1)


def test_an_edit_that_is_undone_gives_the_file():
    m = gbx.load(modern())
    block, item = m.blocks.pop(1), m.items.pop(1)
    assert m.to_bytes() != modern()
    m.blocks.insert(1, block)
    m.items.insert(1, item)
    assert m.to_bytes() == modern()


def test_a_new_block_is_written_as_the_game_writes_one():
    m = gbx.load(forever())
    block = gbx.Block("StadiumRoadMainStartLine", (1, 2, 3), 2, is_ground=True)
    m.blocks.append(block)
    block.direction, m.keep_validation = 3, True
    last = old_id(7) + u8(1, 9, 1, 9) + u32(0)
    expected = forever().replace(last, last + old_id(6) + u8(3, 1, 2, 3) + u32(0x1000))
    assert m.to_bytes() == expected.replace(u32(32, 0, 1, 4), u32(32, 0, 1, 5))


def test_a_block_from_another_map_is_copied_and_fitted():
    old, new = gbx.load(forever()), gbx.load(modern())
    old.blocks.append(gbx.Block("Sign", (4, 5, 6), skin=new.blocks[1].skin))
    new.blocks.extend(old.blocks[-2:])
    new.blocks[-1].name = "Renamed"
    new.blocks.append(new.blocks[0])
    blocks = gbx.load(new.to_bytes()).blocks
    assert [(one.coord, one.grid_coord) for one in blocks[4:6]] == [
        ((10, 9, 10), (9, 9, 9)),
        ((5, 13, 7), (4, 13, 6)),
    ]
    assert (blocks[5].skin, blocks[6].waypoint) == (blocks[1].skin, ("Spawn", 0))
    assert gbx.load(old.to_bytes()).blocks[-1].name == "Sign"


def test_changing_a_shared_skin_changes_one_block():
    m = gbx.load(modern())
    m.blocks[1].skin = gbx.Skin(gbx.FileRef("b.dds"))
    assert [one.skin.file.path for one in gbx.load(m.to_bytes()).blocks[1:3]] == ["b.dds", "Skins\\a.dds"]


def scrambled(plain):
    size = len(plain)
    masks = [((size * (2 * size - at)) ^ 0xB3) + at * 3 % 127 for at in range(size)]
    return bytes((byte ^ masks[at] ^ (0 if at % 5 < 2 else 0xFF)) & 0xFF for at, byte in enumerate(plain))


def test_unlimiter_tweaks_follow_their_blocks():
    def tweaks(*records):
        return {
            0x20: skippable(0x3F001000, scrambled(u16(0) + u32(len(records)) + b"".join(records) + u32(0)))
        }

    m = gbx.load(forever(tweaks(u32(0) + u16(0x100), u32(2) + u16(2) + f32(1, 2, 3))))
    del m.blocks[0]
    assert tweaks(u32(1) + u16(2) + f32(1, 2, 3))[0x20] in m.to_bytes()


def test_unlimiter_2_blocks():
    block = new_id("Far") + old_id(2) + u8(1, 2, 3, 1) + u32(0)
    m = gbx.load(forever({0x99: skippable(0x3F001001, u8(1), u32(1), block)}))
    assert [(one.name, one.grid_coord, one.direction) for one in m.unlimiter_blocks] == [
        ("Far", (1, 2, 3), 1)
    ]
    m.blocks.pop()
    with pytest.raises(mapksy.WriteError, match="TMUnlimiter 2"):
        m.to_bytes()


@pytest.mark.parametrize(
    ("data", "edit", "message"),
    [
        (modern, lambda m: setattr(m, "gold_time", 2**31), "gold_time: 2147483648 does not fit"),
        (modern, lambda m: setattr(m, "name", 5), "name"),
        (modern, lambda m: setattr(m.blocks[0], "grid_coord", (255, 0, 0)), r"grid_coord: \(255, 0, 0\)"),
        (modern, lambda m: setattr(m.blocks[0], "flags", 1 << 32), "flags: 4294967296"),
        (modern, lambda m: setattr(m.blocks[0], "color", 300), "color"),
        (modern, lambda m: setattr(m.blocks[0], "rotation", (0, 0, 0)), "rotation: only a free block"),
        (modern, lambda m: setattr(m.items[0], "position", (1e99, 0, 0)), r"position: \(1e\+99, 0, 0\)"),
        (modern, lambda m: m.metadata.update(x=[1, "a"]), r"metadata\['x'\]"),
        (forever, lambda m: m.items.append(gbx.Item("Flag")), "items: this map's game has none"),
        (
            forever,
            lambda m: m.blocks.append(gbx.Block("A", position=(0, 0, 0))),
            "position: this map has no place",
        ),
        (forever, lambda m: m.blocks.append(gbx.Block("A", waypoint="Goal")), "waypoint: in this game"),
        (forever, lambda m: setattr(m.blocks[0], "color", "red"), "color: this map has no place"),
    ],
)
def test_what_does_not_fit_is_named(data, edit, message):
    m = gbx.load(data())
    with pytest.raises(mapksy.WriteError, match=message):
        edit(m)
        m.to_bytes()


NAMES = st.sampled_from(["Start", "Sign", "Grass", "Nadeo", "me", "Flag", "é", UID])
FLOATS = st.floats(-1e4, 1e4, width=32)
POINTS = st.tuples(FLOATS, FLOATS, FLOATS)
SKINS = st.none() | NAMES.map(gbx.FileRef).map(gbx.Skin)
EXTRAS = {"skin": SKINS, "waypoint": st.none() | NAMES, "color": st.sampled_from(gbx.Color)}
BLOCKS = st.builds(
    gbx.Block, NAMES, st.tuples(*[st.integers(0, 254)] * 3), position=st.none() | POINTS, **EXTRAS
)
ITEMS = st.builds(gbx.Item, NAMES, POINTS, POINTS, **EXTRAS)
TEXT = st.text(max_size=150).filter(lambda value: not value.startswith("\ufeff"))
SCALARS = [st.booleans(), st.integers(-(2**31), 2**31 - 1), FLOATS, TEXT, POINTS.map(mapksy.Vec3._make)]
VALUES = st.one_of(
    *SCALARS,
    *(st.lists(one, max_size=3) for one in SCALARS),
    st.dictionaries(TEXT, st.lists(st.integers(0, 9), max_size=200), max_size=2),
    st.builds(gbx.Struct, NAMES, st.fixed_dictionaries({"a": TEXT, "b": st.lists(FLOATS, max_size=2)})),
)


@given(st.data(), TEXT, st.dictionaries(TEXT, VALUES, max_size=3), st.booleans())
def test_edit_save_load(data, name, metadata, compress):
    m = gbx.load(modern())
    m.name, m.map_author, m.is_compressed = name, data.draw(NAMES), compress
    m.metadata.update(metadata)
    for elements, new in ((m.blocks, BLOCKS), (m.items, ITEMS)):
        pool = [*elements, *data.draw(st.lists(new, max_size=3))]
        elements[:] = data.draw(st.lists(st.sampled_from(pool), max_size=8))
    m.keep_validation, before = True, m.to_dict()
    again = gbx.load(m.to_bytes())
    assert (again.to_dict(), dict(again.metadata)) == (before, metadata)
    lacking = {f"no-{kind}" for kind in ("start", "finish") if not again.waypoints(kind)}
    assert {one.code for one in again.check()} <= lacking | {"out-of-bounds"}


def test_metadata_changed_in_place_is_saved():
    m = gbx.load(modern())
    m.metadata["times"], m.metadata["gone"] = [1], "x"
    m = gbx.load(m.to_bytes())
    m.metadata["times"].append(2)
    del m.metadata["gone"]
    assert dict(gbx.load(m.to_bytes()).metadata) == {"times": [1, 2]}

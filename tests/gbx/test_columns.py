"""Lists that are read and written as columns, against the official parser and against bytes written out here."""

import math
from itertools import count

import lzokay
import pandas as pd
import pytest

import mapksy
from mapksy import gbx
from mapksy.generated.gbx.gbx_file import GbxFile
from tests.gbx.maps import MAP, container, item, join, modern, numbers, waypoint
from tests.gbx.wire import (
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
from tests.robustness.exercise import mutations
from tests.robustness.test_fast_readers import assert_regular, both
from tests.support import corpus_path, each_corpus_file

SKIN = node(0x03059000, chunk(0x03059002, text("!4"), file_ref("a.dds"), file_ref()))
SIGNALLING_NAN = u32(0x7F800001)


def with_records(blocks, items=(), version=6):
    """Its strings: 1 the uid, 2 "Nadeo", 3 "Day"."""
    idents = (
        ID_VERSION
        + new_id("uid")
        + u32(26)
        + new_id("Nadeo")
        + text("")
        + new_id("Day")
        + u32(26)
        + old_id(2)
    )
    body = {0x1F: chunk(MAP + 0x1F, idents, u32(48, 40, 48, 0, version, len(blocks)), *blocks)}
    body[0x40] = skippable(MAP + 0x40, u32(8), wrapped(u32(10, len(items)), *items, numbers() * 5))
    return container({}, join(body), 3)


def long_runs(length=5):
    """Each kind of record comes often enough to be taken in a run, and each way to end a run is there."""
    places = count()

    def run(name, flags=0, tail=b"", times=length):
        return [
            name + u8(at % 4, at % 256, 9, 1) + u32(flags | at % 3) + tail
            for at in (next(places) for _ in range(times))
        ]

    decal, skin = old_id(3) + u32(1, -1), old_id(2) + u32(1)
    blocks = run(new_id("A"), times=1) + run(old_id(4)) + run(new_id("B"), times=1) + run(old_id(5), 0x1000)
    blocks += (
        run(old_id(4), 0x20000, decal) + run(new_id("C"), 0x20000, decal, 1) + run(old_id(6), 0x20000, decal)
    )
    blocks += run(old_id(5), 0x8000, old_id(2) + NULL) + run(old_id(5), 0x8000, skin + SKIN, 1)
    blocks += run(old_id(5), 0x8000, skin) + run(old_id(4), 0x100000, u32(2) + waypoint("Goal"), 1)
    blocks += run(new_id(""), times=1) + run(u32(7)) + run(NULL) + run(old_id(4))
    flag = old_id(1) + u32(26) + old_id(2)
    items = [item(ID_VERSION + new_id("Flag") + u32(26) + new_id("Nadeo"), (0, 0, 0))]
    items += [item(flag, (at, 8, 2)) for at in range(length)] + [item(flag, (1, 2, 3), waypoint("Goal"))] * 3
    items += [item(flag, (7, 7, 7)).replace(f32(7), SIGNALLING_NAN)] * length
    return with_records(blocks, items)


def test_runs_are_taken_at_once_and_written_back():
    data = long_runs(500)
    m = gbx.load(data)
    assert [len(set(m._elements.loaded.lists[name].templates)) for name in ("blocks", "items")] == [11, 6]
    assert (len(m.blocks), len(m.items), m.to_bytes()) == (4506, 1004, data)
    assert [m.blocks[at].name for at in (500, 501, 1502, 1503, 3006, 3506)] == ["A", "B", "C", "C", "7", ""]
    assert (m.blocks[2502].skin, m.blocks[3000].skin.file.path, m.blocks[1000].is_ground) == (
        None,
        "a.dds",
        True,
    )


def test_a_list_in_another_order_is_what_the_official_parser_reads():
    m = gbx.load(long_runs())
    before = [one.to_dict() for one in m.blocks]
    m.blocks.reverse()
    m.items.reverse()
    data = m.to_bytes()
    blocks = GbxFile.from_bytes(data).body.chunks[0].body.block_list.blocks
    assert [[one.x, one.y, one.z, one.flags] for one in blocks] == [
        [*one["coord"], one["flags"]] for one in before[::-1]
    ]
    assert ([one.to_dict() for one in gbx.load(data).blocks], data.count(SIGNALLING_NAN)) == (
        before[::-1],
        15,
    )


@pytest.mark.slow
def test_mutated_runs_get_the_official_verdict():
    accepted = set()
    for data in mutations(long_runs(), 600, seed=2):
        ours, official = both(GbxFile, data)
        assert ours == official
        accepted.add(isinstance(ours, tuple) and ours[0] is GbxFile)
    assert accepted == {True, False}


@pytest.mark.parametrize("length", [4, 1000])
def test_a_name_inside_a_run_is_checked_against_the_strings_before_it(length):
    regular = [old_id(2) + bytes(8)] * length
    data = with_records([*regular, old_id(4) + bytes(8), *regular, new_id("Later") + bytes(8)])
    with pytest.raises(mapksy.ParseError, match="string 4 does not exist: the table has 3") as caught:
        gbx.load(data)
    assert caught.value.field.endswith(f"blocks[{length}].name")


def test_a_reference_that_is_followed_by_a_class_id_ends_a_run():
    """The last record would be a regular block if the reference did not take its name for a node."""
    signs = [old_id(2) + bytes(4) + u32(0x8000) + old_id(2) + u32(1)] * 6
    with pytest.raises(mapksy.ParseError, match="node 1 is defined a second time"):
        gbx.load(with_records([signs[0] + SKIN, *signs, u32(0x03059000) + bytes(8)]))


def test_the_oldest_blocks_have_short_flags():
    data = with_records([old_id(2) + u8(1, at, 2, 3) + u16(0x1000 + at) for at in range(9)], version=0)
    m = gbx.load(data)
    assert ([one.flags for one in m.blocks], m.to_bytes()) == (list(range(0x1000, 0x1009)), data)
    with pytest.raises(mapksy.WriteError, match="flags: 65536"):
        m.blocks[0].flags = 0x10000


def test_records_in_runs_count_against_the_limits():
    picture = node(0x03059000, chunk(0x03059002, text("x" * 10_000), file_ref(), file_ref()))
    sign = old_id(2) + bytes(4) + u32(0x8000) + old_id(2) + u32(1)
    for data in (with_records([sign + picture, *[sign] * 200]), long_runs(900)):
        assert gbx.load(data, mapksy.Limits(max_count=30_000)).blocks
        with pytest.raises(mapksy.LimitError, match="max_count"):
            gbx.load(data, mapksy.Limits(max_count=12_000))


def row_of(one):
    """What `columns` should have for a block or an item."""
    nowhere = (math.nan,) * 3
    row = {"color": str(one.color), "lightmap_quality": str(one.lightmap_quality)}
    row |= {
        "macroblock": -1 if one.macroblock is None else one.macroblock,
        "waypoint_kind": one.waypoint_kind or "",
    }
    row |= zip(("yaw", "pitch", "roll"), one.rotation or nowhere, strict=True)
    if isinstance(one, gbx.Block):
        row |= {
            name: getattr(one, name)
            for name in ("name", "direction", "flags", "variant", "is_ground", "is_ghost", "is_free")
        }
        points = {"": one.grid_coord, "position_": one.position, "world_": one.world_position}
    else:
        row |= {"name": one.model, "author": one.author, "animation_offset": one.animation_offset}
        row["scale"] = math.nan if one.scale is None else one.scale
        points = {"": one.position, "pivot_": one.pivot, "cell_": one.cell}
    return row | {
        name + axis: (at or nowhere)[n] for name, at in points.items() for n, axis in enumerate("xyz")
    }


@each_corpus_file("gbx")
def test_columns_and_dicts_agree_with_the_objects(name):
    m = gbx.load(corpus_path("gbx", name))
    for key in ("blocks", "baked_blocks", "items"):
        members = getattr(m, key)
        del members[: max(1, len(members) - 1500)]
        frame = pd.DataFrame(members.columns())
        assert len(frame) == len(members)
        if members:
            expected = pd.DataFrame(map(row_of, members))
            pd.testing.assert_frame_equal(
                frame, expected, check_like=True, check_dtype=False, check_exact=True
            )
        assert repr(m._plain(key)) == repr([one.to_dict() for one in members])


def test_columns_are_a_snapshot():
    m = gbx.load(long_runs())
    columns = m.blocks.columns()
    columns["y"][0] = columns["flags"][0] = 77
    m.blocks.append(gbx.Block("New", (1, 2, 3)))
    assert (m.blocks[0].coord.y, m.blocks[0].flags, len(columns["name"]) + 1) == (9, 0, len(m.blocks))
    assert [m.blocks.columns()[name][-1] for name in ("name", "x", "y", "z")] == ["New", 1, 2, 3]


@pytest.mark.parametrize(
    "name", ["tm2020-stock173691.Map.Gbx", "mp4-testmap.Map.Gbx", "tm2020-seed-void.Map.Gbx"]
)
@pytest.mark.parametrize("title", ["", "A much longer name " * 9])
def test_an_edited_body_is_compressed_again(name, title):
    data = corpus_path("gbx", name).read_bytes()
    m = gbx.load(data)
    m.name = title
    file = GbxFile.from_bytes(m.to_bytes())
    m.is_compressed = False
    assert m.to_bytes().endswith(lzokay.decompress(file.compressed_body, file.uncompressed_size))


def test_equal_skins_are_read_once_and_stay_apart():
    other = SKIN.replace(b"a.dds", b"b.dds")
    skins = [SKIN, SKIN, SKIN, other, SKIN]
    sign = old_id(2) + bytes(4) + u32(0x8000) + old_id(2)
    data = with_records([sign + u32(at) + skin for at, skin in enumerate(skins, 1)])
    m = gbx.load(data)
    first, second, *_ = (block._node.skin.node for block in m.blocks)
    assert first is not second
    assert m.to_bytes() == data
    m.blocks[1].skin = gbx.Skin(gbx.FileRef("c.dds"))
    assert [one.skin.file.path[0] for one in gbx.load(m.to_bytes()).blocks] == list("acaba")
    assert_regular(GbxFile, data)


def test_a_list_that_is_opened_after_an_edit_of_another_has_its_own_values():
    made = gbx.Map(game="tm2020")
    made.blocks = [gbx.Block("A", color="red"), gbx.Block("B", position=(1, 2, 3))]
    made.baked_blocks = [gbx.Block("C", position=(4, 5, 6), color="blue")]
    made.items = [gbx.Item("D", color="green")]
    m = gbx.load(made.to_bytes())
    m.blocks[1].position = None
    m.blocks += [gbx.Block("E", position=(7, 8, 9))] * 3
    assert (m.baked_blocks[0].position, m.baked_blocks[0].color, m.items[0].color) == (
        (4, 5, 6),
        "blue",
        "green",
    )


@pytest.mark.parametrize(
    ("edit", "is_kept"),
    [
        (lambda m: setattr(m.blocks[1], "direction", 0), True),
        (lambda m: setattr(m.blocks[0], "name", "OtherStart"), True),
        (lambda m: setattr(m.blocks[3], "name", "Other"), False),
        (lambda m: setattr(m.blocks[0], "name", "Grass"), False),
        (lambda m: m.blocks.append(gbx.Block("Other")), False),
        (lambda m: m.blocks.reverse(), False),
    ],
)
def test_an_unopened_list_keeps_its_bytes_only_while_its_strings_keep_their_numbers(edit, is_kept):
    """The baked blocks define "Grass", and refer to the blocks' "Free"."""
    m = gbx.load(modern())
    edit(m)
    assert [one.name for one in gbx.load(m.to_bytes()).baked_blocks] == ["Grass", "Free"]
    assert isinstance(m._elements.loaded.records("baked_blocks"), list) != is_kept

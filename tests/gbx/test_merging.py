"""Merging one map into another, and moving a track."""

import pickle

import pytest

import mapksy
from mapksy import gbx
from mapksy.gbx._file.chunks import content
from tests.gbx.maps import forever, modern
from tests.gbx.test_corpus_editing import snaps
from tests.gbx.test_embedded import file
from tests.support import corpus_path


def chunks_of(m):
    return {one.chunk_id & 0xFFF: content(one) for one in m.raw.body.chunks}


def test_a_merge_brings_skins_macroblocks_and_attachments():
    m, other = gbx.load(modern()), gbx.load(modern())
    del m.blocks[0]
    assert m.merge(other, offset=(1, 2, 3)) == []
    m = gbx.load(m.to_bytes())
    start, sign, _, free = m.blocks[3:]
    assert (start.grid_coord, start.waypoint, start.color) == ((11, 11, 23), ("Spawn", 0), "white")
    assert (sign.skin, free.position, free.rotation) == (
        other.blocks[1].skin,
        (132, 36, 396),
        (0.5, 0.25, 0.125),
    )
    assert (m.items[4].position, m.items[4].cell, m.items[4].skin) == (
        (62, 24, 136),
        (1, 11, 4),
        other.items[1].skin,
    )
    chunks = chunks_of(m)
    groups, items = chunks[0x69], chunks[0x40].content
    assert (groups.block_macroblocks, groups.item_macroblocks) == (
        [7, -1, 9, -1, 10, -1, 11],
        [-1, -1, 9, -1, -1, 11],
    )
    assert [(one.number, one.flags) for one in groups.macroblocks] == [(7, 1), (9, 2), (10, 1), (11, 2)]
    assert (items.item_targets, items.target_groups) == ([0, -1, 1, 2, -1, 3], [5, 6, 5, 6])
    assert (items.target_blocks, items.target_items) == ([0, -1, 4, -1], [-1, 1, -1, 4])
    assert other.to_bytes() == modern()


def test_each_merge_of_a_map_into_itself_has_its_own_macroblocks():
    m = gbx.load(modern())
    m.merge(m, (0, 1, 0))
    m.merge(m, (0, 2, 0))
    assert (len(m.blocks), len(chunks_of(m)[0x69].macroblocks)) == (16, 8)


def test_extend_keeps_macroblocks():
    m, other = gbx.Map(), gbx.load(modern())
    m.blocks += other.blocks
    m.items += other.items
    first, second = (one.number for one in chunks_of(m)[0x69].macroblocks)
    assert [one.macroblock for one in (*m.blocks, *m.items)] == [
        None,
        first,
        None,
        second,
        None,
        None,
        second,
    ]


def attachments(m):
    """For each item, the index of the block and of the item that it is attached to."""
    table = chunks_of(gbx.load(m.to_bytes()))[0x40].content
    return [
        None if row < 0 else (table.target_blocks[row], table.target_items[row]) for row in table.item_targets
    ]


@pytest.mark.parametrize("order", [("blocks", "items"), ("items", "blocks")])
def test_extend_keeps_attachments_in_either_order(order):
    m, other = gbx.Map(), gbx.load(modern())
    assert attachments(other) == [(1, -1), None, (-1, 1)]
    for name in order * 2:
        getattr(m, name).extend(getattr(other, name))
        m.to_bytes()
    assert attachments(m) == [(1, -1), None, (-1, 1), (5, -1), None, (-1, 4)]
    m = pickle.loads(pickle.dumps(m))
    m.blocks[0], m.blocks[5] = m.blocks[5], m.blocks[0]
    del m.blocks[1]
    with m.edit():
        pass
    assert attachments(m) == [None, None, (-1, 1), (0, -1), None, (-1, 4)]


def test_a_copied_item_is_attached_if_its_support_is_in_the_map():
    m, empty = gbx.load(modern()), gbx.Map()
    m.items.append(m.items[0].copy())
    empty.items.append(m.items[0])
    assert (attachments(m)[3], attachments(empty)) == ((1, -1), [None])
    del m.items[3]
    assert m.to_bytes() == modern()


def test_extend_refuses_an_attachment_that_the_map_cannot_store():
    m, other = gbx.Map(game="mp4"), gbx.load(modern())
    for one in other.items:
        one.color, one.lightmap_quality, one.animation_offset, one.skin = "none", "normal", 0, None
    with pytest.raises(mapksy.WriteError, match="cannot store an item's attachment"):
        m.items += other.items
    assert len(m.items) == 0


def test_a_map_without_the_chunk_for_macroblocks_gets_it():
    m = gbx.load(modern({0x69: None}))
    m.items += gbx.load(modern()).items
    assert [one.macroblock is not None for one in gbx.load(m.to_bytes()).items] == [False] * 5 + [True]


@pytest.mark.parametrize("add", [gbx.Map.merge, lambda m, other: m.blocks.extend(other.blocks)])
@pytest.mark.parametrize("game", ["mp4", "tm2020"])
def test_heights_above_the_ground_are_kept_between_games(game, add):
    old, new, back = gbx.load(forever()), gbx.Map(game=game), gbx.Map(game="tmf")
    add(new, old)
    add(back, new)
    assert [one.grid_coord.y for one in (old.blocks[0], new.blocks[0], back.blocks[0])] == [1, 9, 1]
    assert old.blocks[0].world_position == new.blocks[0].world_position == (160, 8, 192)


def test_all_that_a_game_cannot_hold_is_in_one_error():
    m, other = gbx.load(forever()), gbx.load(modern())
    other.blocks[1].is_ghost = True
    with pytest.raises(mapksy.LossError) as caught:
        m.merge(other)
    assert set(caught.value.losses) == {
        "the `color` of 3 blocks",
        "the `macroblock` of 1 block",
        "the `is_ghost` of 1 block",
        "1 block off the grid: this map's game has no free blocks",
        "3 items: this map's game has none",
    }
    assert m.to_bytes() == forever()
    assert m.merge(other, lossy=True) == list(caught.value.losses)
    added = gbx.load(m.to_bytes()).blocks[4:]
    assert [(one.name, one.grid_coord.y, one.flags >> 16) for one in added] == [
        ("Start", 1, 0),
        *[("Sign", 1, 0)] * 2,
    ]
    assert added[1].skin.file.path == "Skins\\a.dds"


@pytest.mark.parametrize(
    "offset", [(37, 0, 0), (0, -10, 0), (0, 0, -1), (0, 31, 0), (0.5, 0, 0), (1, 2), None]
)
@pytest.mark.parametrize("change", [gbx.Map.move, lambda m, offset: m.merge(m.copy(), offset, lossy=True)])
def test_leaving_the_map_is_an_error_that_changes_nothing(change, offset):
    m = gbx.load(modern())
    with pytest.raises(mapksy.WriteError, match=r"offset: .*(would leave the map|three whole numbers)"):
        change(m, offset)
    assert m.to_bytes() == modern()


def test_a_move_keeps_the_objects_and_can_be_undone():
    m = gbx.load(modern())
    m.items[2].position = (-500, 8, 60)
    before, block = [one.position for one in m.items], m.blocks[0]
    m.move((2, -1, 1))
    assert (block.grid_coord, m.blocks[3].position) == ((12, 8, 21), (164, 12, 332))
    assert [one.position for one in gbx.load(m.to_bytes()).items] == [
        one + mapksy.Vec3(64, -8, 32) for one in before
    ]
    m.move((-2, 1, -1))
    assert (block.grid_coord, [one.position for one in m.items]) == ((10, 9, 20), before)


def with_pole(mesh):
    m = gbx.Map()
    m.embedded_files.update({"Items/Pole.Item.Gbx": file("Pole.Mesh.Gbx"), "Items/Pole.Mesh.Gbx": file(mesh)})
    m.items += [gbx.Item("Flag"), gbx.Item("Pole.Item.Gbx")]
    return m


def test_different_embedded_files_with_one_name_are_refused():
    m = gbx.Map()
    m.merge(with_pole("wood"))
    m.merge(with_pole("wood"))
    before = m.to_bytes()
    assert (len(m.items), dict(m.embedded_files)) == (4, dict(with_pole("wood").embedded_files))
    for add in (m.merge, lambda other: m.items.extend(other.items)):
        with pytest.raises(mapksy.WriteError, match=r"different files as 'Items/Pole\.Mesh\.Gbx'"):
            add(with_pole("iron"))
    assert m.to_bytes() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("tm2020-tms-dirt-1", "tm2020-dw25-acchitchi"),
        ("tm2020-map2", "tm2020-stuartville-track"),
        ("mp4-gbxnet-001", "mp4-testmap"),
    ],
)
def test_real_maps_merge_whole(first, second):
    m, other = (gbx.load(corpus_path("gbx", f"{name}.Map.Gbx")) for name in (first, second))
    m.size = tuple(map(max, m.size, other.size + gbx.Int3(0, 10, 0)))

    def facts(*maps):
        groups = [{one.macroblock for one in (*each.blocks, *each.items)} - {None} for each in maps]
        return (
            sum(map(len, groups)),
            [(one.name, one.world_position, one.skin) for each in maps for one in each.blocks],
            [(one.model, one.position, one.author) for each in maps for one in each.items],
            [
                one if isinstance(one, mapksy.Vec3) else one[0] if isinstance(one, tuple) else None
                for each in maps
                for one in snaps(each)
            ],
            {name: data for each in maps for name, data in each.embedded_files.items()},
        )

    expected = facts(m, other)
    m.merge(other)
    assert facts(gbx.load(m.to_bytes())) == expected

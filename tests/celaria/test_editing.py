"""Edits, conversions and findings."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mapksy
from mapksy import celaria
from mapksy._apps.convert import convert_document
from mapksy._apps.convert.options import Target
from tests.celaria.test_layouts import LAYOUTS, build

TENTHS = st.integers(0, 10**6).map(lambda tenths: tenths / 10)
POINTS = st.tuples(TENTHS, TENTHS, TENTHS)
ANGLES = st.floats(-720, 720, width=32)
ENTITIES = st.one_of(
    st.builds(celaria.Block, POINTS, POINTS, ANGLES, st.sampled_from(celaria.BlockType)),
    st.builds(celaria.Sphere, POINTS),
    st.builds(celaria.PlayerStart, POINTS, ANGLES),
    st.builds(celaria.Empty, POINTS, POINTS, ANGLES, st.integers(0, 255)),
)


@given(st.sampled_from(LAYOUTS), st.text(max_size=60), st.lists(ENTITIES, max_size=5), POINTS)
def test_edit_save_load(layout, name, added, moved):
    m = celaria.load(build(*layout)[0])
    m.name, m.entities[0].position = name, moved
    del m.entities[1]
    m.entities[2:2] = added
    before = m.to_dict()
    assert celaria.load(m.to_bytes()).to_dict() == before
    assert before["entities"][0]["position"] == list(moved)


def test_an_edit_changes_only_its_bytes():
    data, _ = build("cmap", 1)
    m = celaria.load(data)
    m.entities[0].position = (25.6, 2, 3)
    assert m.to_bytes() == data[:114] + b"\x00\x01\x00\x00" + data[118:]


def test_an_entity_can_be_in_maps_of_two_versions():
    old, new = celaria.Map(version=1), celaria.Map(version=2)
    old.entities.append(celaria.Sphere((1.5, 2, 3)))
    new.entities.extend(old.entities)
    assert [celaria.load(m.to_bytes()).entities[0].position for m in (old, new, old)] == [(1.5, 2, 3)] * 3


def test_raw_is_a_snapshot():
    m = celaria.Map("One")
    m.raw.name = b"Two"
    assert (m.name, m.raw.name) == ("One", b"One")


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda m: setattr(m, "name", "x" * 256), "name: 'xx.*at most 255 bytes, not 256"),
        (
            lambda m: setattr(m.entities[0], "position", (0.25, 0, 0)),
            r"position: \(0.25, 0, 0\) .*x in tenths",
        ),
        (lambda m: setattr(m.entities[0], "position", (0, 0, -1)), r"position: \(0, 0, -1\) .*-10 is not"),
        (lambda m: setattr(m.entities[0], "position", (0, 0)), "position: expected 3 numbers"),
        (lambda m: setattr(m.entities[0], "checkpoint_id", 1), "checkpoint_id: is set, but"),
        (lambda m: setattr(m.entities[0], "block_type", "lava"), "block_type: 'lava' is not"),
        (lambda m: m.entities.append(celaria.BarrierWall()), r"entities\[5\].kind: cmap 1 has no barriers"),
        (lambda m: m.medal_ticks.gold.append(5), "gold: has 3 entries where the format stores 2"),
        (lambda m: m.entities.append(celaria.Sphere((0.25, 0, 0))), r"entities\[5\].x: .*tenths"),
        (lambda m: setattr(m, "version", 9), "version: cmap has versions 0 to 3"),
    ],
)
def test_what_does_not_fit_leaves_the_file_whole(edit, message, tmp_path):
    path, (data, _) = tmp_path / "m.cmap", build("cmap", 1)
    path.write_bytes(data)
    m = celaria.load(path)
    with pytest.raises(mapksy.WriteError, match=message):
        edit(m)
        m.save(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (data, [path])


def test_conversions_that_lose_nothing():
    m = celaria.load(build("ecmap", 3)[0])
    m.entities[2:4] = celaria.load(build("ecmap", 4)[0]).entities[
        2:4
    ]  # Below zero, which ecmap 3 cannot save.
    assert convert_document(m, Target(".ecmap", 4)) == (build("ecmap", 4)[0], ())
    converted = convert_document(celaria.load(build("cmap", 0)[0]), Target(".cmap", 2))
    assert (celaria.load(converted.data).medal_ticks.gold, converted.losses) == ([110, 220], ())


def test_an_ecmap_becomes_a_cmap_only_with_medals_or_lossy(tmp_path):
    data, out = build("ecmap", 4)[0], tmp_path / "m.cmap"
    with pytest.raises(mapksy.LossError, match=r"no medal times.*--medals"):
        mapksy.convert(data, out)
    assert not out.exists()
    assert len(mapksy.convert(data, out, lossy=True).losses) == 1
    assert celaria.load(out).medal_ticks.gold == []


def test_conversions_say_what_they_lose():
    m = celaria.load(build("cmap", 2)[0])
    m.entities[0].position = (0.26, 0, 0)
    m.entities[2].position = m.entities[3].position = (0, 0, 0)
    converted = convert_document(m, Target(".cmap", 0))
    assert converted.losses == (
        "medal times are rounded to 1/60 s",
        "2 barrier(s) are dropped, since cmap 0 has none",
        "the lengths of 1 entities are rounded to tenths of a unit",
    )
    old = celaria.load(converted.data)
    assert (old.entities[0].position, old.medal_ticks.gold, len(old.entities)) == ((0.3, 0, 0), [40, 79], 5)
    assert convert_document(m, Target(".ecmap")).losses == (
        "medal times are dropped, since an ecmap has none",
    )
    assert len(m.entities) == 7


def test_findings():
    m = celaria.Map()
    ticks = m.medal_ticks
    ticks.platin, ticks.gold, ticks.silver, ticks.bronze = [200], [100], [300], [400]
    assert [finding.code for finding in m.check()] == ["no-start", "no-goal", "medal-order"]
    m.entities = [celaria.PlayerStart(), celaria.Block(block_type="goal")]
    ticks.gold = [250]
    assert m.check() == []
    m.entities.append(celaria.Block(block_type="checkpoint", checkpoint_id=3))
    assert [finding.code for finding in m.check()] == ["checkpoint-ids", "medal-count"]
    m.entities[1:] = [celaria.Block(scale=(1, 0, 1), block_type="goal"), celaria.Block(scale=(1, 1, -2))]
    assert list(map(str, m.check())) == [
        "warning: blocks with a size of 0 or less: 2, the first is entity 1 [size-not-positive]"
    ]


def test_new_checkpoints_take_the_next_free_id():
    m = celaria.Map()
    m.entities = [celaria.Block(block_type="checkpoint", checkpoint_id=1), celaria.Block()]
    m.entities += [celaria.Block(block_type="checkpoint") for _ in range(2)]
    m.entities[1].block_type = "checkpoint"
    m.entities.append(celaria.Block(block_type="checkpoint", checkpoint_id=0))
    m.entities.reverse()
    assert [block.checkpoint_id for block in celaria.load(m.to_bytes()).entities] == [0, 2, 0, 3, 1]


def test_an_id_that_became_free_is_used_again():
    m = celaria.Map()

    def add():
        m.entities.append(block := celaria.Block(block_type="checkpoint"))
        return block.checkpoint_id

    assert [add() for _ in range(5)] == [0, 1, 2, 3, 4]
    del m.entities[3]
    assert add() == 3
    m.entities[2].block_type = "plain"
    assert add() == 2
    m.entities[1].checkpoint_id = 5
    assert (add(), add()) == (1, 6)
    with m.edit() as tree:
        tree.scene.entities[0].checkpoint_id = 7
    m.entities.append(celaria.Block(block_type="checkpoint", checkpoint_id=8))
    assert (add(), add()) == (0, 9)


def test_edit_gives_the_live_tree():
    m = celaria.load(build("cmap", 2)[0])
    first = m.entities[0]
    with m.edit() as tree:
        tree.name += "!"
        tree.scene.entities[0].x = 7.0
        tree.scene.entities[1:] = tree.scene.entities[:1]
    first.position += (1, 0, 0)
    assert (m.name, m.raw.len_name) == ("Héll!", 6)
    assert [one.position.x for one in celaria.load(m.to_bytes()).entities] == [8, 7]


def test_an_edit_that_cannot_be_written_changes_nothing():
    data, _ = build("cmap", 2)
    m = celaria.load(data)
    with pytest.raises(mapksy.WriteError, match=r"entities\[0\].rotation_z"), m.edit() as tree:
        tree.name = "Other"
        tree.scene.entities.pop()
        tree.scene.entities[0].rotation_z = "north"
    assert m.to_bytes() == data

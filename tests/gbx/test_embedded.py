"""Embedded files, the list of their models, and what comes along with a custom item or block."""

import io
import zipfile

import pytest

import mapksy
from mapksy import gbx
from tests.gbx.maps import MAP, forever
from tests.gbx.wire import END, ID_VERSION, NULL, new_id, text, u16, u32
from tests.support import corpus_path


def file(*names, author="ada", class_id=0x2E002000):
    """A GBX file whose body names others."""
    catalog = ID_VERSION + NULL + u32(26) + new_id(author) + u32(3) + text("Items") + u32(0, 0) + u16(1)
    table = u32(1, 0x2E001003, len(catalog)) + catalog
    return (
        b"GBX" + u16(6) + b"BUUR" + u32(class_id) + text(table) + u32(1, 0) + b"".join(map(text, names)) + END
    )


def stored(m):
    (part,) = (one.body.body.objects for one in m.raw.body.chunks if one.key == MAP + 0x54)
    archive = zipfile.ZipFile(io.BytesIO(part.zip)) if part.zip else None
    return {name: archive.read(name) for name in (archive.namelist() if archive else ())}


def idents(m):
    with m.copy().edit() as tree:
        (part,) = (one.body.body.objects for one in tree.body.chunks if one.key == MAP + 0x54)
        return [(one.name, one.collection, one.author) for one in part.models]


def codes(m):
    return {one.code for one in m.check()} - {"no-start", "no-finish"}


FILES = {
    "Items/Set/Pole.Mesh.gbx": file("Items\\Set\\Wood", class_id=0x090BB000),
    "Items/Set/Pole.Item.gbx": file("Pole.Mesh.gbx", "Common.Shape.gbx"),
    "Items/Set/Wall.Item.gbx": file("Common.Shape.gbx", author="bob"),
    "Items/Set/Common.Shape.gbx": file(class_id=0x0900C000),
    "Items/Other/Common.Shape.gbx": file(class_id=0x0900C000),
    "Items/Set/Wood_D.dds": b"DDS",
    "Blocks/Ramp.Block.Gbx": file(),
    "notes.txt": b"Who knows",
}


def furnished():
    m = gbx.Map(game="mp4")
    m.embedded_files.update(FILES)
    m.items += [gbx.Item("Set\\Pole.Item.gbx", author="ada"), gbx.Item("Set\\Wall.Item.gbx", author="bob")]
    m.blocks.append(gbx.Block("Ramp.Block.Gbx_CustomBlock", (1, 9, 1)))
    return gbx.load(m.to_bytes())


def test_the_models_follow_the_files_and_come_first():
    m = furnished()
    assert (stored(m), list(stored(m))[:3], codes(m)) == (
        FILES,
        ["Items/Set/Pole.Item.gbx", "Items/Set/Wall.Item.gbx", "Blocks/Ramp.Block.Gbx"],
        set(),
    )
    m.embedded_files["Blocks/Ramp.Block.Gbx"] = file(author="cy")
    del m.embedded_files["Items/Set/Pole.Item.gbx"]
    assert (idents(m), codes(m)) == (
        [("Set\\Wall.Item.gbx", 26, "bob"), ("Ramp.Block.Gbx", 26, "cy")],
        {"missing-embedded"},
    )
    m.embedded_files.clear()
    assert (idents(m), stored(m)) == ([], {})


@pytest.mark.parametrize("take", [lambda one: one, lambda one: one.copy()])
def test_a_copied_item_or_block_brings_its_files(take):
    source, m = furnished(), gbx.Map(game="mp4")
    m.items.append(take(source.items[0]))
    m.blocks.append(take(source.blocks[0]))
    others = {"Items/Set/Wall.Item.gbx", "Items/Other/Common.Shape.gbx", "notes.txt"}
    assert stored(m) == {name: data for name, data in FILES.items() if name not in others}
    assert (idents(m), codes(m)) == (
        [("Set\\Pole.Item.gbx", 26, "ada"), ("Ramp.Block.Gbx", 26, "ada")],
        set(),
    )


def test_only_what_is_shown_to_be_unused_is_removed():
    m = furnished()
    assert m.remove_unused() == ["Items/Other/Common.Shape.gbx"]
    del m.items[0]
    assert set(m.remove_unused()) == {
        "Items/Set/Pole.Item.gbx",
        "Items/Set/Pole.Mesh.gbx",
        "Items/Set/Wood_D.dds",
    }
    assert set(stored(m)) == {
        "Items/Set/Wall.Item.gbx",
        "Items/Set/Common.Shape.gbx",
        "Blocks/Ramp.Block.Gbx",
        "notes.txt",
    }


def test_a_model_that_cannot_be_read_may_need_any_mesh():
    m = furnished()
    m.embedded_files["Items/Set/Wall.Item.gbx"] = b"damaged"
    del m.items[0]
    assert (m.remove_unused(), idents(m)[0]) == (
        ["Items/Set/Pole.Item.gbx"],
        ("Set\\Wall.Item.gbx", 26, "bob"),
    )


@pytest.mark.parametrize(
    ("name", "data"), [("a", "text"), ("", b""), ("a\0b", b""), ("\ud800", b""), (5, b"")]
)
def test_a_bad_name_or_content_is_refused(name, data):
    m = gbx.Map()
    with pytest.raises(mapksy.WriteError, match="embedded_files"):
        m.embedded_files[name] = data
    assert stored(m) == {}


def test_old_games_have_no_embedded_files():
    m = gbx.load(forever())
    with pytest.raises(mapksy.WriteError, match="before ManiaPlanet"):
        m.embedded_files["Items/a.Item.Gbx"] = file()
    with pytest.raises(mapksy.WriteError, match="before ManiaPlanet"):
        m.blocks.append(furnished().blocks[0])
    assert m.to_bytes() == forever()


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("mp4-gbxnet-002", "mp4"),
        ("mp4-sm-eps-symbiotic-41709", "mp4"),
        ("mp4-testmap", "mp4"),
        ("tm2020-gbxnet-001", "tm2020"),
        ("tm2020-niepodlegli-ft-mime", "tm2020"),
    ],
)
@pytest.mark.slow
def test_the_game_embeds_what_we_would(name, game):
    """The game saved each of these archives for the map's blocks and items, so copying them has to give the same."""
    source, m = gbx.load(corpus_path("gbx", f"{name}.Map.Gbx")), gbx.Map(game=game)
    m.items, m.blocks = source.items, [block for block in source.blocks if ".gbx" in block.name.lower()]
    assert (stored(m), sorted(idents(m), key=str)) == (stored(source), sorted(idents(source), key=str))
    assert source.remove_unused() == []
    again = gbx.Map(game=game)
    again.embedded_files.update(source.embedded_files)
    assert idents(again) == idents(source)


def test_names_are_utf8_although_the_games_do_not_flag_them():
    m = gbx.Map("Names")
    m.embedded_files["caf??.dds"], m.is_compressed = b"one", False
    data = m.to_bytes()
    assert dict(gbx.load(data.replace(b"caf??", "café".encode())).embedded_files) == {"café.dds": b"one"}


def test_names_that_are_not_utf8_are_readable_and_keep_their_bytes():
    m = gbx.Map("Names")
    m.embedded_files.update({"Items/a?1.Item.Gbx": file("x"), "Items/a?2.Item.Gbx": file("y")})
    m.items += [gbx.Item("a?1.Item.Gbx"), gbx.Item("a?2.Item.Gbx")]
    m.is_compressed = False
    m = gbx.load(m.to_bytes().replace(b"a?1", b"a\xe9!").replace(b"a?2", b"a\xe8!"))
    files = {f"Items/a{chr(code)}!.Item.Gbx": file(text) for code, text in ((0xDCE9, "x"), (0xDCE8, "y"))}
    assert (dict(m.embedded_files), m.remove_unused()) == (files, [])
    m.embedded_files["b.dds"] = b"more"
    assert m.to_bytes().count(b"Items/a\xe9!.Item.Gbx") == 2
    assert dict(gbx.load(m.to_bytes()).embedded_files) == files | {"b.dds": b"more"}


def checkpoint(author="ada", kind=2):
    return file(author=author)[: -len(END)] + u32(0x2E00201F, 12, kind, 0) + END


def test_objects_that_were_placed_before_their_file_get_its_author_and_waypoint():
    m = gbx.Map()
    m.items += [gbx.Item("CP.Item.Gbx"), gbx.Item("CP.Item.Gbx", author="eve"), gbx.Item("Flag")]
    m.blocks.append(gbx.Block("Ramp.Block.Gbx_CustomBlock"))
    m.embedded_files.update({"Items/CP.Item.Gbx": checkpoint(), "Blocks/Ramp.Block.Gbx": file(author="cy")})
    again = gbx.load(m.to_bytes())
    assert [(one.author, one.waypoint_kind) for one in again.items] == [
        ("ada", "checkpoint"),
        ("eve", None),
        ("Nadeo", None),
    ]
    assert again.blocks[0]._node.author.value == "cy"
    again.embedded_files["Items/CP.Item.Gbx"] = checkpoint("bob")
    assert [one.author for one in again.items] == ["bob", "eve", "Nadeo"]


@pytest.mark.parametrize(
    ("kind", "tag"), [(0, "Spawn"), (1, "Goal"), (2, "Checkpoint"), (3, None), (4, "StartFinish")]
)
def test_a_new_custom_item_gets_the_waypoint_of_its_file(kind, tag):
    m = gbx.Map()
    m.embedded_files["Items/A.Item.Gbx"] = checkpoint(kind=kind)
    m.items += [gbx.Item("A.Item.Gbx"), gbx.Item("Flag"), gbx.Item("A.Item.Gbx", waypoint=None)]
    m.items[1].model = "A.Item.Gbx"
    assert [one.waypoint and one.waypoint.tag for one in gbx.load(m.to_bytes()).items] == [tag, tag, None]


@pytest.mark.parametrize("name", ["mp4-gbxnet-002", "mp4-testmap", "tm2020-stuartville-track"])
def test_a_new_copy_of_a_real_custom_item_has_the_waypoint_of_the_real_one(name):
    m = gbx.load(corpus_path("gbx", f"{name}.Map.Gbx"))
    real = list({one.model: one for one in m.items if ".gbx" in one.model.lower()}.values())
    m.items.extend(new := [gbx.Item(one.model) for one in real])
    assert any(one.waypoint for one in real) and [one.waypoint for one in new] == [
        one.waypoint for one in real
    ]


def test_a_club_item_is_named_with_its_prefix():
    m = gbx.Map()
    m.embedded_files["ClubItems/12/Set.zip/Items/Pole.Item.Gbx"] = file()
    m.items.append(gbx.Item(model := "club:12\\Set.zip\\Items\\Pole.Item.Gbx"))
    assert (idents(m), m.items[0].author, codes(m), m.remove_unused()) == (
        [(model, 26, "ada")],
        "ada",
        set(),
        [],
    )

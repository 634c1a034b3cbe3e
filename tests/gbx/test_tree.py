"""Editing the whole tree."""

import pytest

import mapksy
from mapksy import gbx
from mapksy.generated.gbx.gbx_block_skin import GbxBlockSkin
from mapksy.generated.gbx.gbx_media_overlay import GbxMediaOverlay
from tests.gbx.maps import MAP, XML, forever, modern, with_clips
from tests.gbx.wire import NULL, chunk, skippable, text, u8, u32
from tests.support import corpus_path, each_corpus_file


def part(tree, number):
    (found,) = (one.body for one in tree.body.chunks if one.key == MAP + number)
    return getattr(found, "body", found)


def test_a_mediatracker_text():
    m = gbx.load(with_clips(("Hello", 0)))
    with m.edit() as tree:
        clip = part(tree, 0x21).in_game.node.chunks[0].body.clips[0].node
        caption = clip.chunks[0].body.tracks[0].node.chunks[0].body.blocks[0].node.chunks[0].body
        caption.text = caption.text.upper()
    assert (m.clips["in_game"][0].tracks[0].blocks[0].text, m.to_bytes()) == (
        "HELLO",
        with_clips(("HELLO", 0)),
    )


def test_strings_are_text_and_their_numbers_are_derived():
    m = gbx.load(modern())
    sign, blocks, times = m.blocks[1], m.blocks, m.metadata.setdefault("Times", [1])
    with m.edit() as tree:
        layout = part(tree, 0x1F)
        assert [block.name for block in layout.block_list.blocks] == ["Start", "Sign", "Sign", "Free"]
        assert (layout.ident.collection, layout.name) == (26, "$f00Test")
        layout.block_list.blocks[1].name = "Other"
        del layout.block_list.blocks[0]
        part(tree, 0x19).file.path = "Mod.zip"
        part(tree, 0x44).node.chunks[0].body.scope.variables[0].value.entries.clear()
    assert ([block.name for block in blocks], sign.name, sign.color) == (
        ["Other", "Sign", "Free"],
        "Other",
        "green",
    )
    sign.direction, m.keep_validation = 0, True
    again = gbx.load(m.to_bytes())
    assert (again.blocks[0].direction, again.mod.path, dict(again.metadata), times) == (
        0,
        "Mod.zip",
        {"Times": []},
        [1],
    )
    assert again.xml == XML.replace("<deps>", '<deps><dep file="Mod.zip"/>')


def test_a_view_of_bytes_is_written_back():
    m = gbx.load(modern())
    with m.edit() as tree:
        part(tree, 0x5F).placements[0].x = 7
    assert m.blocks[3].position == (7, 20, 300)


@pytest.mark.parametrize("how", [{"index": -1}, {"node": None}])
def test_a_reference_is_emptied(how):
    m = gbx.load(with_clips(("a", 0)))
    with m.edit() as tree:
        vars(part(tree, 0x21).in_game).update(how)
    assert m.to_bytes() == forever({0x21: chunk(MAP + 0x21, NULL * 3)})


def test_the_nodes_of_a_class_are_found_in_the_order_of_the_file():
    m = gbx.load(with_clips(("a", 0), ("b", 0), ("c", 0)))
    with m.edit() as tree:
        captions = gbx.find_nodes(tree, GbxMediaOverlay.Caption)
        assert [one.text for one in captions] == ["a", "b", "c"]
        for caption in captions:
            caption.text = caption.text.upper()
    assert m.to_bytes() == with_clips(("A", 0), ("B", 0), ("C", 0))
    with pytest.raises(TypeError, match="tree from `edit"):
        gbx.find_nodes(m, GbxMediaOverlay.Caption)


def test_a_shared_node_is_found_once():
    with gbx.load(modern()).edit() as tree:
        assert [one.file.path for one in gbx.find_nodes(tree.body, GbxBlockSkin.SkinWithParent)] == [
            "Skins\\a.dds"
        ]


def test_bytes_that_are_no_text_are_kept():
    data = modern({0x4B: skippable(MAP + 0x4B, text(b"\xff"), text("\ufeffa"), text(""), text(""))})
    m = gbx.load(data)
    m.keep_validation = True
    with m.edit() as tree:
        part(tree, 0x18).lap_count = 9
    assert m.to_bytes() == data.replace(skippable(MAP + 0x18, u32(1, 5)), skippable(MAP + 0x18, u32(1, 9)))


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda m, tree: setattr(part(tree, 0x18), "lap_count", "many"), "lap_count"),
        (
            lambda m, tree: setattr(part(tree, 0x18), "laps", 2),
            r"chunks\[2\].body.body.laps: .*no such field",
        ),
        (lambda m, tree: setattr(part(tree, 0x1F), "name", 5), "name: expected str"),
        (lambda m, tree: setattr(part(tree, 0x1F).ident, "author", "\ud800"), "author"),
        (lambda m, tree: setattr(part(tree, 0x62), "values", u8(1)), "cannot be read"),
        (lambda m, tree: tree.body.chunks.pop(), "chunks"),
        (lambda m, tree: tree.body.chunks.append(5), "chunks"),
        (lambda m, tree: setattr(part(tree, 0x1F), "ident", "me"), "ident"),
        (lambda m, tree: delattr(tree, "body"), "body"),
        (lambda m, tree: tree.header.user_data.chunks.pop(), "entries"),
    ],
)
def test_a_tree_that_cannot_be_written_leaves_the_map(edit, words):
    m = gbx.load(modern())
    with pytest.raises(mapksy.WriteError, match=words), m.edit() as tree:
        part(tree, 0x52).base_height = 3
        edit(m, tree)
    assert m.to_bytes() == modern()


def test_an_edit_of_the_map_beside_the_tree_is_not_lost():
    m = gbx.load(modern())
    with pytest.raises(mapksy.WriteError, match="itself was changed"), m.edit():
        m.gold_time = 1
    assert m.gold_time == 1


@each_corpus_file("gbx")
def test_an_untouched_tree_gives_the_file(name):
    m = gbx.load(path := corpus_path("gbx", name))
    with m.edit():
        pass
    assert m.to_bytes() == path.read_bytes()

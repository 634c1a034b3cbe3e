"""Editing the whole tree, and clips."""

import pytest

import mapksy
from mapksy import gbx
from tests.gbx.maps import MAP, XML, forever, modern
from tests.gbx.wire import NULL, chunk, f32, node, skippable, text, u8, u32
from tests.support import corpus_path, each_corpus_file


def part(tree, number):
    (found,) = (one.body for one in tree.body.chunks if one.key == MAP + number)
    return getattr(found, "body", found)


def with_clips(*clips):
    """Each is a text, and the number of the clip that it waits for."""
    nodes, triggers = [], []
    for at, (words, after) in enumerate(clips):
        block = node(0x030A8000, chunk(0x030A8001, text(words), NULL))
        track = node(0x03078000, chunk(0x03078001, text("Track"), u32(10, 1, 6 + 3 * at), block, NULL))
        nodes.append(
            u32(4 + 3 * at) + node(0x03079000, chunk(0x03079003, u32(10, 1, 5 + 3 * at), track, text("Go")))
        )
        triggers.append(NULL * 4 + u32(3) + f32(after) + u32(1, len(words), 0, 0))
    group = node(0x0307A000, chunk(0x0307A003, u32(10, len(clips)), *nodes, u32(len(clips)), *triggers))
    return forever({0x21: chunk(MAP + 0x21, NULL, u32(3), group, NULL)}, node_count=4 + 3 * len(clips))


def texts(m):
    return [clip.tracks[0].blocks[0].text for clip in m.clips["in_game"]]


def test_a_mediatracker_text():
    m = gbx.load(with_clips(("Hello", 0)))
    with m.edit() as tree:
        clip = part(tree, 0x21).in_game.node.chunks[0].body.clips[0].node
        caption = clip.chunks[0].body.tracks[0].node.chunks[0].body.blocks[0].node.chunks[0].body
        caption.text = caption.text.upper()
    assert (texts(m), m.to_bytes()) == (["HELLO"], with_clips(("HELLO", 0)))


def test_removing_a_clip_renumbers_nodes_and_the_triggers_that_wait():
    m = gbx.load(with_clips(("a", 2), ("bb", 0), ("ccc", 1)))
    del m.clips["in_game"][0]
    assert m.to_bytes() == with_clips(("bb", -1), ("ccc", 0))
    del m.clips["in_game"]
    assert (dict(m.clips), m.to_bytes()) == ({}, forever({0x21: chunk(MAP + 0x21, NULL * 3)}))


def test_the_rest_of_a_clip_refuses_edits():
    m, other = gbx.load(with_clips(("a", 0))), gbx.load(with_clips(("b", 0)))
    with pytest.raises(mapksy.WriteError, match="removed or reordered"):
        m.clips["in_game"].extend(other.clips["in_game"])
    with pytest.raises(TypeError, match="read-only"):
        m.clips["in_game"][0].tracks.clear()
    assert m.to_bytes() == with_clips(("a", 0))


def test_a_removed_clip_takes_its_files_out_of_the_xml():
    m = gbx.load(corpus_path("gbx", "tm2020-alive.Map.Gbx"))
    before = m.dependencies
    m.clips.clear()
    again = gbx.load(m.to_bytes())
    assert again.xml.count("<dep ") == len(again.dependencies) < len(before)
    assert (dict(again.clips), again.check()) == ({}, [])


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

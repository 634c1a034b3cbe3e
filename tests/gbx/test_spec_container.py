"""The container and header specs, on bytes written out by hand."""

import io

import pytest
from kaitaistruct import KaitaiStream, ValidationFailedError

from mapksy._kaitai.tree import serialize
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_header import GbxHeader

from .wire import END, ID_VERSION, NULL, f32, new_id, old_id, skippable, text, u8, u16, u32

MAP = 0x03043000
OLD_MAP = 0x24003000
CAMPAIGN = 0x03090000
HEAVY = 0x80000000
BODY = skippable(MAP + 0x18, u32(1, 5)) + END
IDENT = ID_VERSION + new_id("uid") + new_id("Island") + new_id("alice")


def header(*chunks, version=6, letters=b"BUUR", class_id=MAP, heavy=()):
    start = b"GBX" + u16(version) + letters[: 4 if version >= 4 else 3] + u32(class_id)
    if version < 6:
        return start
    if not chunks:
        return start + u32(0)
    table = b"".join(u32(key, len(data) | (HEAVY if key in heavy else 0)) for key, data in chunks)
    return start + text(u32(len(chunks)) + table + b"".join(data for _, data in chunks))


def parse(data):
    tree = GbxFile.from_bytes(data)
    assert serialize(tree) == data
    return tree


def header_chunk(number, *parts):
    tree = parse(header((MAP + number, b"".join(parts))) + u32(1, 0) + BODY)
    return tree.header.user_data.chunks[0]


@pytest.mark.parametrize("version", [3, 4, 5, 6])
@pytest.mark.parametrize("class_id", [MAP, OLD_MAP])
def test_uncompressed_body_is_read_in_place(version, class_id):
    tree = parse(header(version=version, class_id=class_id) + u32(7, 0) + BODY + b"tail")
    assert (tree.header.version, tree.header.is_map, tree.node_count) == (version, True, 7)
    assert tree.body.chunks[0].body.body.lap_count == 5
    assert tree.trailing == b"tail"


def test_compressed_body_stays_as_bytes():
    tree = parse(header(letters=b"BUCE") + u32(1, 0, 99) + text(b"packed") + b"tail")
    assert (tree.uncompressed_size, tree.compressed_body, tree.trailing) == (99, b"packed", b"tail")
    assert tree.header.unknown == ord("E")


def test_another_class_keeps_its_header_chunks_and_body_as_bytes():
    tree = parse(header((CAMPAIGN + 2, b"abc"), class_id=CAMPAIGN) + u32(1, 0) + b"anything")
    assert not tree.header.is_map
    assert tree.header.user_data.chunks[0].data == b"abc"
    assert tree.other_body == b"anything"


@pytest.mark.parametrize(
    ("start", "field"),
    [
        (header(version=2), "/seq/1"),
        (header(letters=b"TUUR"), "/seq/2"),
        (header(letters=b"BCUR"), "/seq/3"),
        (header(letters=b"BUXR"), "/seq/4"),
    ],
    ids=["too old", "text", "compressed references", "unknown compression"],
)
def test_unreadable_containers_are_refused(start, field):
    with pytest.raises(ValidationFailedError) as caught:
        GbxFile.from_bytes(start + u32(1, 0) + BODY)
    assert caught.value.src_path == field


@pytest.mark.parametrize("version", [3, 4, 5, 6])
def test_reference_table(version):
    uses_file = u32(1) if version >= 5 else b""
    folders = u32(2) + text("Media") + u32(1) + text("Texture") + u32(0) + text("Skins") + u32(0)
    file = u32(1) + text("Sign.Texture.Gbx") + u32(8) + uses_file + u32(2)
    resource = u32(4, 77, 9) + uses_file
    table = parse(header(version=version) + u32(10, 2, 3) + folders + file + resource + BODY).references
    assert table.ancestor_level == 3
    assert [folder.name.value for folder in table.folders] == ["Media", "Skins"]
    assert table.folders[0].folders[0].name.value == "Texture"
    first, second = table.nodes
    assert (first.file_name.value, first.node_index, first.folder_index) == ("Sign.Texture.Gbx", 8, 2)
    assert (second.is_resource, second.resource_index, second.node_index) == (True, 77, 9)


def test_header_is_read_no_further_than_its_chunks():
    start = header((MAP + 4, u32(6)))
    stream = io.BytesIO(start + u32(1, 0) + BODY)
    assert GbxHeader(KaitaiStream(stream)).user_data.chunks[0].revision == 6
    assert stream.tell() == len(start)


def test_chunk_table_with_old_ids_flags_and_unknown_chunks():
    chunks = (OLD_MAP + 6, b"?"), (OLD_MAP + 5, text("<header/>") + b"more"), (OLD_MAP + 4, u32(5))
    table = parse(header(*chunks, class_id=OLD_MAP, heavy=[OLD_MAP + 5]) + u32(1, 0) + BODY).header.user_data
    assert [(entry.key, entry.chunk_size, entry.is_heavy) for entry in table.entries] == [
        (MAP + 6, 1, False),
        (MAP + 5, 17, True),
        (MAP + 4, 4, False),
    ]
    unknown, xml, version = table.chunks
    assert (unknown.data, xml.text.value, xml.trailing, version.revision) == (b"?", "<header/>", b"more", 5)


@pytest.mark.parametrize("version", range(15))
def test_description(version):
    fields = [
        (range(15), "needs_unlock", 1),
        (range(1, 15), "bronze_time", 4000),
        (range(1, 15), "silver_time", 3000),
        (range(1, 15), "gold_time", -1),
        (range(1, 15), "author_time", 1000),
        ([2], "unknown_1", 9),
        (range(4, 15), "cost", 321),
        (range(5, 15), "is_lap_race", 1),
        ([6], "is_multilap", 1),
        (range(7, 15), "mode", 5),
        (range(9, 15), "has_clones", 0),
        (range(10, 15), "author_score", 77),
        (range(11, 15), "editor_flags", 2),
        (range(12, 15), "unknown_2", 8),
        (range(13, 15), "checkpoint_count", 6),
        (range(13, 15), "lap_count", 3),
    ]
    expected = {name: value for versions, name, value in fields if version in versions}
    data = [u8(value) if name == "unknown_1" else u32(value) for name, value in expected.items()]
    found = header_chunk(2, u8(version), IDENT + text("Old") if version < 3 else b"", *data)
    assert {name: getattr(found, name) for name in expected} == expected
    assert found.trailing == b""
    if version < 3:
        assert (found.ident.name.text.value, found.name.value) == ("uid", "Old")


@pytest.mark.parametrize("version", range(12))
def test_identity(version):
    parts = [
        (range(12), IDENT + text("Name") + u8(8)),
        (range(1, 12), u32(0) + text("secret")),
        (range(2, 12), new_id("Day") + old_id(2) + NULL),
        (range(3, 12), f32(1, 2)),
        (range(4, 12), f32(3, 4)),
        (range(5, 12), bytes(range(16))),
        (range(6, 12), text("Race") + text("Tech")),
        (range(6, 9), u32(1)),
        (range(8, 12), b"lightmap"),
        (range(9, 12), u8(7)),
        ([11], new_id("TMStadium")),
    ]
    found = header_chunk(3, u8(version), *(data for versions, data in parts if version in versions))
    assert (found.name.value, found.kind.name, found.trailing) == ("Name", "multi", b"")
    checks = [
        (1, lambda: found.password.value == "secret"),
        (2, lambda: found.decoration.collection.number == 2),
        (3, lambda: found.origin.y == 2),
        (4, lambda: found.target.x == 3),
        (5, lambda: found.pack_mask == bytes(range(16))),
        (6, lambda: (found.map_type.value, found.map_style.value) == ("Race", "Tech")),
        (8, lambda: found.lightmap_cache_uid == b"lightmap"),
        (9, lambda: found.lightmap_version == 7),
        (11, lambda: found.title_id.text.value == "TMStadium"),
    ]
    assert [since for since, holds in checks if version >= since and not holds()] == []


def test_thumbnail():
    picture = u32(4) + b"<Thumbnail.jpg>JPEG</Thumbnail.jpg>"
    found = header_chunk(7, u32(1), picture, b"<Comments>" + text("Hi") + b"</Comments>")
    assert (found.jpeg, found.comments.value) == (b"JPEG", "Hi")


def test_thumbnail_version_0_holds_nothing():
    found = header_chunk(7, u32(0))
    assert (found.version, found.trailing) == (0, b"")


def test_author():
    author = header_chunk(8, u32(1, 0), text("alice"), text("$f00A"), text("World|Mars"), text("")).author
    assert (author.login.value, author.nickname.value, author.zone.value) == ("alice", "$f00A", "World|Mars")

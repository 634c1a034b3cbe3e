"""Unknown and damaged content."""

import zipfile

import lzokay
import pytest

import mapksy
from mapksy import gbx
from tests.gbx.maps import MAP, forever, modern, parameters, thumbnail
from tests.gbx.test_model import archive, embedded
from tests.gbx.wire import NULL, chunk, new_id, node, old_id, skippable, text, u8, u32, wrapped
from tests.support import run_cli


def failure(data):
    with pytest.raises(mapksy.ParseError) as caught:
        gbx.load(data)
    return caught.value


def compressed(data, size=None, cut=0):
    """Of a map without header chunks."""
    body = data[25:]
    stored = lzokay.compress(body)
    return data[:7] + b"C" + data[8:25] + u32(size or len(body)) + text(stored[: len(stored) - cut])


def test_an_unknown_chunk_that_cannot_be_skipped(tmp_path):
    data = modern({0x25: chunk(MAP + 0x99, u32(1, 2))})
    error = failure(data)
    assert "chunk 0x03043099 is not known" in str(error)
    assert (error.field, error.offset) == ("body.chunks[6].chunk_id", data.index(u32(MAP + 0x99)))
    (tmp_path / "m").write_bytes(data)
    done = run_cli("info", tmp_path / "m")
    assert (done.returncode, "author time" in done.stdout, done.stderr.count("\n")) == (1, True, 1)


def test_offsets_count_from_the_body_once_it_is_compressed():
    data = forever({0x25: chunk(MAP + 0x99, u32(1, 2))})
    error = failure(compressed(data))
    assert (error.stream, error.offset) == ("the GBX body", data.index(u32(MAP + 0x99)) - 25)


@pytest.mark.parametrize(
    ("number", "data", "message"),
    [
        (0x21, u32(3) + node(0x0AAAA000) + NULL * 2, "class 0x0AAAA000 is not known here"),
        (0x21, u32(9) + NULL * 2, "node 9 does not exist"),
        (0x21, u32(2) + NULL * 2, "node 2 is a gbx_parameters, not a gbx_media_clip"),
        (0x21, u32(2) + node(0x03079000) + NULL * 2, "node 2 is defined a second time"),
        (
            0x21,
            u32(3) + node(0x03079000, chunk(0x03079099, u32(0, 0))),
            "chunk 0x03079099 of class 0x03079000",
        ),
        (0x1A, u32(3) + node(0x03093000), "class 0x03093000"),
    ],
)
def test_nodes_that_do_not_resolve(number, data, message):
    assert message in str(failure(forever({0x21: chunk(MAP + number, data)})))


def test_a_string_that_does_not_exist():
    data = forever().replace(old_id(7), old_id(99))
    error = failure(data)
    assert (error.field, error.offset) == (
        "body.chunks[3].body.block_list.blocks[3].name",
        data.index(old_id(99)),
    )
    assert error.cause == "string 99 does not exist: the table has 8"


def test_an_unknown_skippable_chunk_is_kept():
    data = modern({0x99: skippable(MAP + 0x99, b"future"), 0x9A: skippable(MAP + 0x9A)})
    m = gbx.load(data)
    assert (m.check(), m.to_bytes()) == ([], data)


def test_a_newer_version_that_fits_is_read():
    m = gbx.load(modern({0x52: skippable(MAP + 0x52, u32(4, 11))}))
    assert (m.base_height, [(one.severity, one.code) for one in m.check()]) == (
        11,
        [("warning", "newer-version")],
    )


@pytest.mark.parametrize("content", [u32(4), u32(4, 11, 12)], ids=["short", "long"])
def test_a_newer_version_that_does_not_fit_stays_as_bytes(content):
    data = modern({0x52: skippable(MAP + 0x52, content)})
    m = gbx.load(data)
    (finding,) = m.check()
    assert (finding.code, "0x03043052 is of a version that is not known" in finding.message) == (
        "undecoded-chunk",
        True,
    )
    with pytest.raises(mapksy.ParseError, match="0x03043052"):
        _ = m.base_height
    assert (len(m.items), m.to_dict()["base_height"].keys(), m.to_bytes()) == (3, {"error"}, data)
    assert content in [getattr(one.body, "body", None) for one in m.raw.body.chunks[:-1]]


def test_newer_items_leave_the_rest_readable_but_not_reorderable():
    data = modern({0x40: skippable(MAP + 0x40, u32(99), b"????")})
    m = gbx.load(data)
    assert (m.blocks[3].position, m.summary()["items"], m.to_bytes()) == ((100, 20, 300), None, data)
    for read in (lambda: m.items, lambda: m.blocks[0].color):
        with pytest.raises(mapksy.ParseError, match="0x03043040"):
            read()
    m.name = "Renamed"
    assert gbx.load(m.to_bytes()).name == "Renamed"
    del m.blocks[0]
    with pytest.raises(mapksy.WriteError, match="0x03043040"):
        m.to_bytes()


def test_damaged_items_of_a_known_version_fail_the_load():
    error = failure(modern({0x40: skippable(MAP + 0x40, u32(8), wrapped(u32(10, 1), b"xx"))}))
    assert error.field.endswith("item_list.items[0].class_id")


def test_a_chunk_with_too_few_colours_gives_no_colour():
    data = modern({0x62: skippable(MAP + 0x62, u32(0), u8(1, 2))})
    m = gbx.load(data)
    with pytest.raises(mapksy.ParseError, match="2 entries for 9"):
        _ = m.blocks[0].color
    assert ([finding.severity for finding in m.check()], m.to_bytes()) == (["error"], data)


def test_a_string_after_an_undecoded_chunk_that_shares_the_table_is_never_guessed():
    ghost = node(0x03092000, skippable(0x03092000, u32(99), new_id("CarSport"), b"?"))
    data = forever({0x11: parameters(chunk(0x0305B00D, u32(3), ghost))}, node_count=4)
    assert "string 2 is not known, since chunk 0x03092000 may add strings" in str(failure(data))


def test_edits_around_an_undecoded_chunk_that_shares_the_table():
    data = forever(
        {
            0x48: skippable(MAP + 0x48, u32(99), b"?"),
            0x51: skippable(MAP + 0x51, u32(0), new_id("me"), text("")),
        }
    )
    m = gbx.load(data)
    assert (m.title_id, m.to_bytes()) == ("me", data)
    m.uid = "other"
    assert gbx.load(m.to_bytes()).uid == "other"
    m.blocks.insert(0, gbx.Block("New"))
    with pytest.raises(mapksy.WriteError, match="renumbers strings or nodes, and chunk 0x03043048"):
        m.to_bytes()


def test_a_string_defined_twice_and_broken_text_survive():
    data = forever().replace(old_id(7), new_id("StadiumRoadMainStartLine")).replace(b"Old", b"O\xffd")
    data = data.replace(b"Nadeo", b"Nad\xc3o").replace(old_id(2), old_id(2, 0x80000000))
    m = gbx.load(data)
    assert (m.name, m.blocks[3].name, m.to_bytes()) == ("O\ufffdd", "StadiumRoadMainStartLine", data)


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"cut": 9}, mapksy.ParseError, "LZO data is damaged"),
        ({"size": 50}, mapksy.ParseError, "LZO data is damaged"),
        ({"size": 5000}, mapksy.ParseError, "left over"),
        ({"size": 5_000_000}, mapksy.ParseError, "cannot hold the declared"),
        ({"size": 4_000_000_000}, mapksy.LimitError, "max_part_size"),
    ],
)
def test_lzo_that_lies(changes, error, message):
    assert gbx.load(compressed(forever())).name == "Old"
    with pytest.raises(error, match=message):
        gbx.load(compressed(forever(), **changes))


@pytest.mark.parametrize(
    ("chunks", "header", "message"),
    [
        ({0x43: skippable(MAP + 0x43, wrapped(u32(1), b"oops"))}, {}, "class_id"),
        ({0x5B: skippable(MAP + 0x5B, u32(0, 1, 0, 0, 8, 5))}, {}, "frames"),
        (embedded(b"PK not a ZIP"), {}, "ZIP data is damaged"),
        (embedded(archive({"a": b"x"}, zipfile.ZIP_BZIP2)), {}, "compression method"),
        ({}, {7: thumbnail(b"not a JPEG", "Hello")}, "JPEG cannot be read"),
    ],
)
def test_a_lazy_part_fails_only_when_it_is_read(chunks, header, message):
    m = gbx.load(modern(chunks, header))
    (finding,) = m.check()
    assert (finding.severity, message in finding.message) == ("error", True)


@pytest.mark.parametrize(
    "limit", [{"max_zip_entries": 1}, {"max_part_size": 9999}, {"max_total_size": 15000}]
)
def test_embedded_files_have_limits(limit):
    m = gbx.load(modern(embedded(archive({"a": bytes(10000), "b": bytes(10000)}))), mapksy.Limits(**limit))
    with pytest.raises(mapksy.LimitError, match=next(iter(limit))):
        m.embedded_files["a"]


def test_a_cut_header_names_the_place():
    data = modern()
    for size in range(4, 17 + int.from_bytes(data[13:17], "little")):
        with pytest.raises(mapksy.ParseError, match="ends early") as caught:
            gbx.read_header(data[:size])
        assert caught.value.field and caught.value.offset <= size


def test_an_item_that_is_nowhere():
    bare = node(0x03101000)
    data = modern({0x40: skippable(MAP + 0x40, u32(0), wrapped(u32(10, 1), bare))})
    error = failure(data)
    assert error.field.endswith("].body.body.content.item_list.items[0]") and error.offset == data.index(bare)

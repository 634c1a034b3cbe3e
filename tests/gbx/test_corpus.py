"""Real maps, against the values that GBX.NET reads from them."""

import hashlib
import io
import math

import pytest

import mapksy
from mapksy import gbx
from mapksy._apps.extract import assets_of
from mapksy._kaitai import tree
from mapksy.gbx._file.chunks import content
from mapksy.generated.gbx.gbx_file import GbxFile
from tests.gbx.test_new import ABOUT_THE_TRACK
from tests.support import corpus_path, each_corpus_file, expected

pytestmark = pytest.mark.slow

SLOTS = ("intro", "podium", "in_game", "end_race", "ambiance", "global")
NUMBERED = {
    11: "Valley",
    12: "Canyon",
    13: "Lagoon",
    16: "RedIsland",
    26: "Stadium",
    28: "BlueBay",
    202: "Storm",
}


def lines_hash(rows):
    return hashlib.sha256("".join(",".join(map(str, row)) + "\n" for row in rows).encode()).hexdigest()


def thousandths(point):
    return [math.floor(value * 1000 + 0.5) for value in point]


def block_row(block):
    return [block.name, *block.coord, block.direction]


def tidy(text):
    return text and text.removeprefix("\ufeff")


def clip_totals(clips):
    tracks = [track for clip in clips for track in clip.tracks]
    blocks = [block for track in tracks for block in track.blocks]
    classes = sorted({block.class_name for block in blocks})
    return {"clips": len(clips), "tracks": len(tracks), "blocks": len(blocks), "block_classes": classes}


@each_corpus_file("gbx")
def test_the_model(name):
    m, row = mapksy.load(corpus_path("gbx", name)), expected("gbx")[name]
    blocks, baked = list(m.blocks), list(m.baked_blocks)
    items = [[item.model, *thousandths(item.position)] for item in m.items]
    found = {
        key: getattr(m, key)
        for key in (
            *(
                "uid",
                "name",
                "map_author",
                "author_login",
                "author_nickname",
                "environment",
                "decoration",
                "laps",
            ),
            *(
                "map_type",
                "title_id",
                "bronze_time",
                "silver_time",
                "gold_time",
                "author_time",
                "has_password",
            ),
        )
    }
    found |= {
        "size": list(m.size),
        "checkpoints": m.checkpoint_count,
        "thumbnail_length": len(m.thumbnail or b""),
        "body_compressed": m.is_compressed,
        "block_count": len(blocks),
        "baked_block_count": len(baked),
        "item_count": len(items),
        "free_block_count": sum(block.is_free for block in blocks),
        "free_baked_block_count": sum(block.is_free for block in baked),
        "unlimiter_block_count": len(m.unlimiter_blocks) or None,
        "first_blocks": [block_row(block) for block in blocks[:3]],
        "last_block": block_row(blocks[-1]) if blocks else None,
        "first_item": items[0] if items else None,
        "blocks_sha256": lines_hash(map(block_row, blocks)),
        "baked_blocks_sha256": lines_hash(map(block_row, baked)),
        "items_sha256": lines_hash(items),
        "free_blocks_sha256": lines_hash(
            [b.name, *thousandths(b.position)] for b in blocks + baked if b.is_free
        ),
        "embedded_files": list(m.embedded_files),
        "script_metadata_keys": None if name.startswith("mp3-b10") else list(m.metadata),
        "mediatracker": {slot: clip_totals(m.clips[slot]) if slot in m.clips else None for slot in SLOTS},
    }
    tidied = {
        "name": tidy(row["name"]),
        "author_nickname": tidy(row["author_nickname"]),
        "environment": NUMBERED.get(row["environment"], row["environment"]),
        "laps": row["laps"] if row["is_lap_race"] else None,
        "thumbnail_length": row["thumbnail_length"] or 0,
    }
    assert found == {key: (row | tidied)[key] for key in found}
    expected_codes = {"copies-disagree", "medal-order", *ABOUT_THE_TRACK.get(name.split(".")[0], ())}
    expected_codes |= {"author-time"} if name.startswith("mp3-b10") else set()  # Its ghost drove 1:13.821.
    assert [finding for finding in m.check() if finding.code not in expected_codes] == []
    assert m.summary()["blocks"] == row["block_count"]


@each_corpus_file("gbx")
def test_the_header_alone(name):
    data, row = corpus_path("gbx", name).read_bytes(), expected("gbx")[name]
    file = io.BytesIO(data)
    header, stored = gbx.read_header(file), row["header"]
    assert (header.uid, header.name, header.map_type) == (
        stored["uid"],
        tidy(stored["name"]),
        stored["map_type"],
    )
    assert (header.author_time, header.laps) == (
        stored["author_time"],
        stored["laps"] if row["is_lap_race"] else None,
    )
    assert header._lap_count == stored["laps"]
    assert file.tell() == 17 + int.from_bytes(data[13:17], "little")


@each_corpus_file("gbx")
def test_the_stock_tree_and_the_writers(name, javascript):
    data, row = corpus_path("gbx", name).read_bytes(), expected("gbx")[name]
    m = gbx.load(data)
    raw = m.raw
    body, chunks = tree.serialize(raw.body), {one.key & 0xFFF: content(one) for one in raw.body.chunks}
    entries = getattr(getattr(raw.header, "user_data", None), "entries", ())
    laps, layout = chunks.get(0x18), chunks.get(0x1F) or chunks.get(0x13) or chunks[0x0F]
    found = {
        "class_id": f"0x{raw.header.class_id:08X}",
        "header_chunk_ids": [f"0x{entry.chunk_id:08X}" for entry in entries],
        "body_chunk_ids": [f"0x{chunk.chunk_id:08X}" for chunk in raw.body.chunks[:-1]],
        "body_length": len(body),
        "body_sha256": hashlib.sha256(body).hexdigest(),
        "name": chunks.get(0x12, layout).name.value,
        "laps": laps and laps.lap_count,
        "is_lap_race": laps and bool(laps.is_lap_race),
    }
    if isinstance(row["environment"], int):
        found["environment"] = layout.ident.collection.number
    assert found == {key: row[key] for key in found}
    assert javascript(GbxFile, raw._io.data) == []


@each_corpus_file("gbx")
def test_saving_after_reading_everything_gives_the_file(name):
    data = corpus_path("gbx", name).read_bytes()
    m = gbx.load(data)
    assert "'error': " not in repr({key: value for key, value in m.to_dict().items() if key != "metadata"})
    assert all(asset.data for asset in assets_of(m) if not asset.name.startswith("embedded"))
    assert m.to_bytes() == data


@pytest.mark.parametrize(
    ("name", "what"),
    [("tmf.Replay.Gbx", "a replay"), ("tm2020.Item.Gbx", "an item"), ("mp4.Clip.Gbx", "a MediaTracker clip")],
)
@pytest.mark.parametrize("read", [gbx.load, gbx.read_header])
def test_other_classes_say_what_they_are(name, what, read):
    with pytest.raises(mapksy.UnknownFormatError, match=f"is {what}.*not a map"):
        read(corpus_path("gbx", "other-classes") / name)

"""Edited GBX maps, as tmnf-gbx reads them, on the maps whose blocks it reads right unedited."""

import pytest

from benchmarks.gbx_peers import tmnf_gbx_blocks, tmnf_gbx_chunks
from mapksy import gbx
from tests.support import corpus_path, expected

pytest.importorskip("gbx")


def rows(m):
    return [(block.name, *block.coord) for block in m.blocks]


def is_read_right(path):
    try:
        return tmnf_gbx_blocks(path) == rows(gbx.load(path))
    except (Exception, SystemExit):  # It fails in many ways on maps that it does not know.
        return False


@pytest.mark.slow
def test_tmnf_gbx_reads_edited_maps(tmp_path):
    folder = corpus_path("gbx")
    paths = [folder / name for name in expected("gbx") if name.endswith(".Challenge.Gbx")]
    paths = [path for path in paths if is_read_right(path) and not gbx.load(path).unlimiter_blocks]
    assert len(paths) >= 50
    for path in paths:
        m = gbx.load(path)
        m.name, m.uid, m.map_author, m.gold_time = "Edited", "x" * 27, "someone", 4321
        m.blocks.insert(0, gbx.Block("Inserted", (1, 2, 3), 2))
        del m.blocks[1]
        m.save(saved := tmp_path / path.name)
        chunks = tmnf_gbx_chunks(saved)
        for part in (chunks[0x03], chunks[0x1F]):
            assert (part["trackName"], part["trackUID"], part["mapAuthor"]) == ("Edited", "x" * 27, "someone")
        assert chunks[0x02]["goldTime"] == 4321
        assert tmnf_gbx_blocks(saved) == [("Inserted", 1, 2, 3), *rows(gbx.load(path))[1:]]


def test_tmnf_gbx_reads_a_new_map(tmp_path):
    m = gbx.Map("New", game="tmf", author="ada")
    m.laps, m.mode, m.decoration, m.vehicle = 4, "stunts", "Night", "SnowCar"
    m.blocks += [
        gbx.Block("StadiumRoadMainStartLine", (5, 1, 5)),
        gbx.Block("StadiumRoadMainCheckpoint", (5, 1, 6)),
    ]
    m.save(saved := tmp_path / "New.Challenge.Gbx")
    chunks = tmnf_gbx_chunks(saved)
    assert tmnf_gbx_blocks(saved) == [
        ("StadiumRoadMainStartLine", 5, 1, 5),
        ("StadiumRoadMainCheckpoint", 5, 1, 6),
    ]
    for part in (chunks[0x03], chunks[0x1F]):
        assert (part["trackName"], part["trackUID"], part["mapAuthor"]) == ("New", m.uid, "ada")
    assert (chunks[0x02]["multilap"], chunks[0x18]["numLaps"], chunks[0x0D]["vehicle"]) == (1, 4, "SnowCar")
    assert chunks[0x02]["trackType"] == chunks[0x1C]["playMode"] == 5

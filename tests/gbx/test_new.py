"""Maps made from nothing, and the checks that a track has to pass."""

import warnings

import pytest

import mapksy
from mapksy import gbx
from tests.support import corpus_path

SAVED_BY_THE_EDITOR = {
    "tmf": "tmf-gbxnet-001.Challenge.Gbx",
    "mp4": "mp4-gbxnet-001.Map.Gbx",
    "tm2020": "tm2020-dw25-acchitchi.Map.Gbx",
}
_BASES = ("mp4-basevalley", "tm2020-item-refresh-base", "tm2020-seed-void", "tm2020-testdeco")
ABOUT_THE_TRACK = {name: {"no-start", "no-finish"} for name in _BASES}
ABOUT_THE_TRACK["mp3-spmweekly-christmas-chrisis"] = {"missing-embedded"}


def shape(m):
    """Each chunk with its versions, or with its bytes if they are not understood."""

    def versions(part):
        if part is None or isinstance(part, bytes):
            return part
        inner = next(
            (getattr(part, name) for name in ("body", "content", "file") if name in vars(part)), None
        )
        return {
            name: value
            for name, value in vars(part).items()
            if name in ("version", "list_version", "block_version")
        }, versions(inner)

    raw = m.raw
    header = zip(raw.header.user_data.entries, raw.header.user_data.chunks, strict=True)
    chunks = [*raw.body.chunks, *raw.body.chunks[1].body.parameters.node.chunks]
    return [(entry.chunk_id, entry.is_heavy, versions(part)) for entry, part in header] + [
        (one.chunk_id, versions(one)) for one in chunks
    ]


@pytest.mark.parametrize("game", SAVED_BY_THE_EDITOR)
def test_a_new_map_has_the_chunks_and_versions_of_its_editor(game):
    m, real = gbx.Map("Mine", game=game), gbx.load(corpus_path("gbx", SAVED_BY_THE_EDITOR[game]))
    assert shape(m) == shape(real)
    names = ("size", "decoration", "title_id", "map_type", "base_height", "environment", "is_compressed")
    assert [getattr(m, name) for name in names] == [getattr(real, name) for name in names]


@pytest.mark.parametrize(
    ("game", "start", "finish", "ground"),
    [
        ("tmf", "StadiumRoadMainStartLine", "StadiumRoadMainFinishLine", 1),
        ("mp4", "StadiumRoadMainStartLine", "StadiumRoadMainFinishLine", 9),
        ("tm2020", "RoadTechStart", "RoadTechFinish", 9),
    ],
)
def test_a_track_from_nothing(game, start, finish, ground):
    m = gbx.Map("Mïne", game=game, author="ada")
    assert ([one.code for one in m.check()], len(m.blocks), m.author_time) == (
        ["no-start", "no-finish"],
        0,
        None,
    )
    m.blocks.append(gbx.Block(start, (5, ground, 5)))
    assert [one.code for one in m.check()] == ["no-finish"]
    m.blocks.append(gbx.Block(finish, (5, ground, 6)))
    with warnings.catch_warnings(action="error"):
        data = m.to_bytes()
    header, again = gbx.read_header(data), gbx.load(data)
    assert (header.name, header.author_login, header.uid, again.check()) == ("Mïne", "ada", m.uid, [])
    assert m.uid != gbx.Map(game=game).uid


def test_wrong_arguments():
    with pytest.raises(ValueError, match="choose from tmf, mp4, tm2020"):
        gbx.Map("A", game="tm3")
    with pytest.raises(mapksy.WriteError, match="name"):
        gbx.Map(5)


def found(m, code):
    return [one.message for one in m.check() if one.code == code]


@pytest.mark.parametrize("cell", [(48, 9, 0), (0, 40, 0), (0, 9, -1)])
def test_a_block_outside_the_map(cell):
    m = gbx.Map()
    m.blocks += [
        gbx.Block("In", (47, 39, 47)),
        gbx.Block("Free", position=(-9, 0, 0)),
        gbx.Block("Out", cell),
    ]
    assert found(m, "out-of-bounds") == [
        f"the size (48, 40, 48) leaves out 1 block, first blocks[2], Out at {cell}"
    ]


def test_a_custom_model_that_is_not_embedded():
    m = gbx.Map(game="mp4")
    m.items.append(gbx.Item("Valley\\Static\\Crate.Item.gbx"))
    assert found(m, "missing-embedded") == []
    m.items.append(gbx.Item("Mine\\Crate.Item.gbx"))
    assert found(m, "missing-embedded") == [
        "the map lacks the file of 1 custom model, first Mine\\Crate.Item.gbx"
    ]


def test_a_script_that_is_no_race_needs_no_finish():
    m = gbx.Map(game="mp4")
    m.mode, m.map_type = "script", "ShootMania\\EliteArena"
    assert m.check() == []


@pytest.mark.parametrize("name", ABOUT_THE_TRACK)
def test_real_maps_that_are_no_whole_track(name):
    """That no other has such a finding is tested with the rest of the corpus."""
    m = gbx.load(corpus_path("gbx", f"{name}.Map.Gbx"))
    assert {one.code for one in m.check()} - {"copies-disagree"} == ABOUT_THE_TRACK[name]

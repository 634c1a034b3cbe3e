"""A map's settings and what is derived from its content, checked against bytes written out here."""

import io
import math
from xml.etree import ElementTree

import pytest
from PIL import Image

import mapksy
from mapksy import gbx
from mapksy.gbx._file.chunks import content
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from tests.gbx.maps import MAP, XML, forever, modern
from tests.gbx.wire import ID_VERSION, chunk, f32, new_id, skippable, text, u8, u32
from tests.support import corpus_path, each_corpus_file


def xml_of(m, element):
    root = ElementTree.fromstring(gbx.read_header(m.to_bytes()).xml)
    return root.attrib if element == "header" else root.find(element).attrib


def listed(m):
    return [(one.get("file"), one.get("url", "")) for one in ElementTree.fromstring(m.xml).iter("dep")]


def in_header(m, index):
    return m.raw.header.user_data.chunks[index]


def test_laps_change_in_the_body_the_header_and_the_xml():
    m = gbx.Map()
    m.laps = 7
    m.is_compressed = False
    assert skippable(MAP + 0x18, u32(1, 7)) in m.to_bytes()
    assert (gbx.read_header(m.to_bytes()).laps, xml_of(m, "desc")["nblaps"]) == (7, "7")
    m.laps = None
    assert skippable(MAP + 0x18, u32(0, 7)) in m.to_bytes()
    assert (in_header(m, 0).is_lap_race, in_header(m, 0).lap_count, xml_of(m, "desc")["nblaps"]) == (
        0,
        1,
        "0",
    )


def test_the_vehicle():
    m = gbx.load(forever())
    m.vehicle = "SnowCar"
    assert (
        chunk(MAP + 0x0D, ID_VERSION, new_id("SnowCar"), new_id("Vehicles"), new_id("Nadeo")) in m.to_bytes()
    )
    m.vehicle = None
    assert m.to_bytes() == forever()
    m = gbx.Map()
    m.vehicle, m.is_compressed = "CarRally", False
    assert new_id("CarRally") + u32(10003) + new_id("Nadeo") in m.to_bytes()
    assert xml_of(m, "playermodel") == {"id": "CarRally"}
    m = gbx.Map(game="mp4")
    m.vehicle, m.is_compressed = "CanyonCar", False
    assert new_id("CanyonCar") + new_id("Vehicles") + new_id("Nadeo") in m.to_bytes()


@pytest.mark.parametrize("name", ["tmf-1415a1", "mp3-1d753a", "mp4-39fede", "mp4-ee9c3b", "tm2020-8bfcc8"])
def test_a_vehicle_is_in_the_collection_that_the_games_replays_name(name):
    replay = gbx.load_replay(corpus_path("gbx-other", f"{name}.Replay.Gbx"))
    ghost, m = replay.ghosts[0], replay.map
    m.vehicle = ghost.vehicle
    driven = next(part.model for part in map(content, ghost._node.chunks) if hasattr(part, "model"))
    stored = m._node.find(GbxMapInfo.Vehicle).model
    assert (stored.name.value, stored.collection.value) == (driven.name.value, driven.collection.value)


def test_the_score_of_a_forever_race_follows_the_author_time():
    m = gbx.Map(game="tmf")
    m.author_time, m.is_compressed = 12340, False
    assert chunk(0x0305B008, u32(60000, 12340)) in m.to_bytes()
    assert (gbx.read_header(m.to_bytes()).author_score, xml_of(m, "times")["authorscore"]) == (12340, "12340")
    m.author_time = None
    assert chunk(0x0305B008, u32(60000, -1)) in m.to_bytes()


@pytest.mark.parametrize(
    ("name", "score"),
    [
        ("tmf-by-arczi.Challenge", 9990),
        ("tmf-a07-race.Challenge", 9990),
        ("mp4-canyon-mp4-1.Map", 9990),
        ("tmf-stuntc5.Challenge", 833),
        ("tmu-platformc1.Challenge", 0),
        ("tm2020-map1.Map", 0),
    ],
)
def test_the_score_follows_the_time_only_where_the_game_repeats_it(name, score):
    m = gbx.load(corpus_path("gbx", f"{name}.Gbx"))
    m.author_time = 9990
    assert (m.author_score, xml_of(m, "times")["authorscore"]) == (score, str(score))


@pytest.mark.parametrize("game", ["tmf", "mp4", "tm2020"])
def test_a_url_is_stored_as_the_url_beside_the_path_that_the_games_give_it(game):
    m, mod, music = gbx.Map(game=game), "https://example.org/a/Big%20Ice.zip?v=2", "http://example.org/b.ogg"
    m.mod, m.music, m.is_compressed = mod, music, False
    files = [("Skins\\Stadium\\Mod\\Big Ice.zip", mod), ("ChallengeMusics\\b.ogg", music)]
    assert all(text(path) + text(url) in m.to_bytes() for path, url in files)
    assert listed(m) == files


@pytest.mark.parametrize(
    "name", ["mp3-greyroad", "mp4-gbxnet-002", "mp4-sm-eps-meridian-41707", "mp4-testmap"]
)
def test_a_real_mod_has_the_path_that_its_url_gives(name):
    m = gbx.load(corpus_path("gbx", f"{name}.Map.Gbx"))
    stored, m.mod = m.mod, None
    m.mod = stored.url
    assert m.mod[:2] == stored[:2]


def test_a_url_without_a_path_keeps_forevers_version():
    m = gbx.load(forever())
    m.music = gbx.FileRef("", "http://example.org/b.ogg")
    assert chunk(MAP + 0x24, u8(2), text("b.ogg"), text("http://example.org/b.ogg")) in m.to_bytes()


@pytest.mark.parametrize(
    ("game", "decoration", "mood"),
    [
        ("tmf", "30x30Sunset", "30x30Sunset"),
        ("mp4", "64x64Day", "Day64"),
        ("tm2020", "48x48Screen155Night", "Night"),
        ("tm2020", "NoStadium48x48Night", "Night (no stadium)"),
    ],
)
def test_the_decoration_gives_the_mood(game, decoration, mood):
    m = gbx.Map(game=game)
    m.decoration, m.is_compressed = decoration, False
    assert (m.to_bytes().count(new_id(decoration)), xml_of(m, "desc")["mood"]) == (2, mood)


def test_the_mode():
    m = gbx.Map(game="tmf")
    m.mode, m.is_compressed = "stunts", False
    assert skippable(MAP + 0x1C, u32(5)) in m.to_bytes()
    assert (in_header(m, 0).mode, xml_of(m, "desc")["type"], m.medal_unit) == (5, "Stunts", "points")


def test_the_time_of_day_changes_in_both_chunks():
    m = gbx.Map()
    m.time_of_day, m.is_compressed = 6, False
    assert m.to_bytes().count(u32(0, 16384, 0, 0, 300000)) == 2
    m.time_of_day = None
    assert m.to_bytes().count(u32(0, -1, 0, 0, 300000)) == 2


def test_the_terrain_follows_the_size():
    m = gbx.load(corpus_path("gbx", "mp4-gbxnet-001.Map.Gbx"))

    def zones(depth):
        (part,) = (one.body.body for one in m.raw.body.chunks if one.key == MAP + 0x43)
        columns = [one.node.chunks[0].body for one in part.content.terrain.columns]
        return len(columns), {
            divmod(at, depth): one.direction for at, one in enumerate(columns) if one.zones[1:]
        }

    _, shaped = zones(32)
    m.size = (40, 50, 64)
    assert (len(shaped), zones(64), gbx.load(m.to_bytes()).size, m.check()) == (
        64,
        (2560, shaped),
        (40, 50, 64),
        [],
    )


def test_the_camera_is_a_matrix_in_old_games():
    m = gbx.load(forever({0x28: chunk(MAP + 0x28, u32(0), text("Hi"))}))
    m.thumbnail_camera = ((1, 2, 3), (0, 0, 0), 60)
    identity = f32(1, 0, 0, 0, 1, -0.0, 0, 0, 1)
    assert chunk(MAP + 0x28, u32(1), u8(0), identity, f32(1, 2, 3, 60, -1, -1), text("Hi")) in m.to_bytes()
    m.thumbnail_camera = gbx.Camera((1, 2, 3), (2, -0.5, 0.25), 60)
    assert gbx.load(m.to_bytes()).thumbnail_camera.rotation == pytest.approx((2, -0.5, 0.25), abs=1e-6)
    m.thumbnail_camera = None
    assert m.to_bytes() == forever({0x28: chunk(MAP + 0x28, u32(0), text("Hi"))})


def test_the_camera_and_off_zones_of_a_modern_map():
    m = gbx.load(modern())
    m.thumbnail_camera = ((4, 5, 6), (1, 2, 3), 45)
    m.off_zones.append(((7, 8, 9), (10, 11, 12)))
    camera = skippable(MAP + 0x36, f32(4, 5, 6, 2, 1, 3, 45, 10, 0, -1, -1), text("Hello"))
    assert m.to_bytes() == modern(
        {0x36: camera, 0x50: skippable(MAP + 0x50, u32(0, 3, 1, 3, 2, *range(1, 13)))}
    )


def test_a_picture_is_stored_upside_down():
    m = gbx.load(modern())
    m.thumbnail = Image.linear_gradient("L").convert("RGBA")
    stored = Image.open(io.BytesIO(m.thumbnail))
    assert (stored.format, stored.getpixel((0, 0))[0] > 250, m.thumbnail_image().getpixel((0, 0))[0] < 5) == (
        "JPEG",
        True,
        True,
    )


@pytest.mark.parametrize(
    ("make", "name", "value", "words"),
    [
        (forever, "time_of_day", 12, "before ManiaPlanet 4"),
        (forever, "off_zones", [((0, 0, 0), (1, 1, 1))], "before ManiaPlanet"),
        (forever, "mode", "script", "no scripts"),
        (forever, "laps", 2, "no lap races"),
        (forever, "thumbnail_camera", ((0, 0, 0), (0, 0, 0), 90), "has none"),
        (forever, "title_id", "TMStadium", "does not store"),
        (modern, "thumbnail_camera", None, "always has one"),
        (modern, "thumbnail_camera", ((0, 0, 0), (0, 0, 0), "wide"), "float"),
        (modern, "thumbnail", b"\x89PNG\r\n", "JPEG"),
        (modern, "laps", 0, "at least one"),
        (modern, "size", (48, 0, 48), "from 1 to 255"),
        (modern, "time_of_day", math.nan, "24 hours"),
        (modern, "mode", "rally", "not a number or one of"),
        (modern, "gold_time", "21000", "'21000' does not fit"),
        (modern, "name", "\ud800", "surrogates"),
        (modern, "author_time", -1, "negative"),
        (modern, "gold_time", -5, "negative"),
        (modern, "silver_time", -5, "negative"),
        (modern, "bronze_time", -5, "negative"),
        (modern, "author_score", -5, "negative"),
        (modern, "mod", "https://example.org/", "file name"),
        (lambda: forever({0x24: None}), "music", "a.ogg", "no custom music"),
        (modern, "uid", 5, "expected str"),
        (modern, "mod", gbx.FileRef("a", "", b"short"), "32 bytes"),
    ],
)
def test_what_cannot_be_held_is_refused_and_changes_nothing(make, name, value, words):
    m = gbx.load(make())
    with pytest.raises(mapksy.WriteError, match=f"{name}: .*{words}"):
        setattr(m, name, value)
    assert m.to_bytes() == make()


def test_a_header_is_read_only():
    with pytest.raises(AttributeError, match="read-only"):
        gbx.read_header(modern()).gold_time = 1


@pytest.mark.parametrize("value", [2**40, [1.5, 1e300], (1, 2**31), {"a": None}, "\ud800"])
def test_metadata_is_checked_when_it_is_set(value):
    m = gbx.load(modern())
    with pytest.raises(mapksy.WriteError, match=r"metadata\['x'\]"):
        m.metadata["x"] = value
    assert m.to_bytes() == modern()


def test_a_struct_can_hold_an_empty_struct():
    m, value = gbx.load(modern()), gbx.Struct("K", E=gbx.Struct("Empty"), I=5)
    m.metadata["A"] = value
    assert u8(15, 2) + text("K") + text("E") + u8(15, 0) + text("Empty") + text("I") + u8(2) in m.to_bytes()
    assert dict(gbx.load(m.to_bytes()).metadata) == {"A": value}


def test_the_xml_lists_the_files_of_skins():
    m, file = gbx.Map(), gbx.FileRef("Skins\\a&b.dds", "https://example.org/a?b&c")
    m.blocks += [gbx.Block("Screen", (at, 9, 1), skin=gbx.Skin(file)) for at in range(2)]
    m.items.append(gbx.Item("Sign", skin=gbx.Skin(gbx.FileRef("b.dds"))))
    m.music = "a.ogg"
    assert listed(gbx.read_header(m.to_bytes())) == [file[:2], ("b.dds", ""), ("a.ogg", "")]
    assert m.dependencies == [("a.ogg", "", b""), file, ("b.dds", "", b"")]
    m.blocks[0].skin = m.items[0].skin = None
    assert listed(m) == [file[:2], ("a.ogg", "")]
    del m.blocks[1]
    assert listed(m) == [("a.ogg", "")]


def test_the_header_tells_of_ghost_blocks():
    m = gbx.Map()
    m.blocks.append(block := gbx.Block("A", (1, 9, 1)))
    for is_ghost in (True, False):
        block.is_ghost = is_ghost
        assert (xml_of(m, "desc")["hasghostblocks"], in_header(m, 0).editor_flags) == (
            f"{is_ghost:d}",
            2 * is_ghost,
        )


def test_the_checkpoints_are_counted():
    m = gbx.Map()
    m.blocks += [gbx.Block("RoadTechCheckpoint", (at, 9, 1)) for at in range(2)]
    m.items += [gbx.Item("Gate", waypoint=gbx.Waypoint("LinkedCheckpoint", order)) for order in (1, 1, 2)]
    assert (m.checkpoint_count, gbx.read_header(m.to_bytes()).checkpoint_count) == (5, 5)
    m = gbx.Map(game="tmf")
    m.blocks += [gbx.Block("StadiumRoadMainCheckpoint", (at, 1, 2)) for at in range(3)]
    del m.blocks[1]
    m.is_compressed = False
    assert skippable(MAP + 0x17, u32(2, 0, 1, 2, 2, 1, 2)) in m.to_bytes()


def test_the_author_time_decides_whether_a_map_is_validated():
    xml = XML.replace("<desc ", '<desc validated="1" ')
    m = gbx.load(data := modern(header={5: text(xml)}))
    m.author_time = None
    assert (xml_of(m, "desc")["validated"], in_header(m, 1).kind) == ("0", 6)
    assert text("TrackMania\\TM_Race") + text("") + u32(0, 0xFACADE01, 6) in m.to_bytes()
    m.author_time = 19000
    assert m.to_bytes() == data


@pytest.mark.parametrize("name", ["tm2020-winter-2021-15", "tm2020-map2", "tmt-gbxnet-001"])
def test_invalidating_removes_the_times_and_the_ghost(name):
    m = gbx.load(corpus_path("gbx", f"{name}.Map.Gbx"))
    blocks = [block.name for block in m.blocks]
    assert m.validation_ghost
    m.invalidate()
    again = gbx.load(m.to_bytes())
    assert (again.validation_ghost, again.author_time, again.bronze_time, again.check()) == (
        None,
        None,
        None,
        [],
    )
    assert (xml_of(m, "desc")["validated"], xml_of(m, "times")["gold"]) == ("0", "-1")
    assert [block.name for block in again.blocks] == blocks
    assert set(listed(again)) == {one[:2] for one in again.dependencies}
    assert not again.metadata.get("Race_AuthorRaceWaypointTimes")


@pytest.mark.parametrize(
    ("name", "key", "rest"), [("mp4-gbxnet-001", 0x3D, 1), ("tm2020-gbxnet-001", 0x5B, 4)]
)
def test_removing_the_lightmap(name, key, rest):
    m = gbx.load(corpus_path("gbx", f"{name}.Map.Gbx"))
    m.remove_lightmap()
    m.is_compressed = False
    assert skippable(MAP + key, u32(0) * rest) in m.to_bytes()
    assert (xml_of(m, "header")["lightmap"], in_header(m, 1).lightmap_version, m.check()) == ("0", 0, [])


def test_a_new_uid_is_in_every_copy():
    m = gbx.load(modern())
    uid = m.renew_uid()
    assert (len(uid), m.to_bytes().count(uid.encode()), m.check(), uid == m.renew_uid()) == (27, 3, [], False)


def test_plain_text():
    assert gbx.plain_text("$o$f00Red$z $l[https://example.org]$$5$l") == "Red $5"


@each_corpus_file("gbx")
def test_real_maps_keep_their_settings_and_list_their_files(name):
    m = gbx.load(path := corpus_path("gbx", name))
    for attribute in (
        "laps",
        "vehicle",
        "decoration",
        "size",
        "mode",
        "time_of_day",
        "thumbnail_camera",
        "off_zones",
    ):
        if attribute != "decoration" or gbx.read_header(path).decoration != "":  # Else that copy is mended.
            setattr(m, attribute, getattr(m, attribute))
    assert m.to_bytes() == path.read_bytes()
    if m.xml:
        foregrounds = {one.skin.foreground[:2] for one in m.blocks if one.skin and one.skin.foreground}
        assert {one[:2] for one in m.dependencies} - foregrounds == set(listed(m)) - foregrounds

"""Saving an edited track removes its validation and lightmap, and gives it a new uid."""

import pickle
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import mapksy
from mapksy import gbx
from mapksy.generated.gbx.gbx_lightmap import GbxLightmap
from tests.gbx.maps import MAP, MEDALS, UID, XML, forever, modern, parameters
from tests.gbx.wire import NULL, chunk, node, skippable, text, u32
from tests.support import ROOT, corpus_path, each_corpus_file

SHADOWS = skippable(MAP + 0x5B, u32(0, 1, 0, 0), b"shadows")
NO_SHADOWS = skippable(MAP + 0x5B, u32(0, 0, 0, 0))
GHOST = node(0x03092000, skippable(0x03092005, u32(19000)))
SPLITS = "Race_AuthorRaceWaypointTimes"


def validated():
    """A map with medals, a ghost, splits and a lightmap."""
    script = skippable(0x0305B00E, text("TrackMania\\TM_Race"), text(""), u32(1))
    chunks = {0x11: parameters(chunk(0x0305B00D, u32(5), GHOST), script), 0x5B: SHADOWS}
    xml = XML.replace("<desc ", '<desc validated="1" ').replace("<header ", '<header lightmap="8" ')
    m = gbx.load(modern(chunks, {5: text(xml)}))
    m.metadata[SPLITS] = [19000]
    return m.to_bytes()


def state(m):
    root = ElementTree.fromstring(m.xml)
    return {
        "times": (m.author_time, m.gold_time, m.silver_time, m.bronze_time),
        "ghost": m.validation_ghost is not None,
        "splits": list(m.metadata[SPLITS]),
        "validated": root.find("desc").get("validated"),
        "same uid": m.uid == root.find("ident").get("uid") == UID,
        "lightmap": (root.get("lightmap"), b"shadows" in m._node.find(GbxLightmap).data),
    }


WHOLE = {"times": (19000, 20000, 30000, 40000), "ghost": True, "splits": [19000], "validated": "1"}
WHOLE |= {"same uid": True, "lightmap": ("8", True)}
UNLIT = WHOLE | {"lightmap": ("0", False)}
CLEARED = UNLIT | {"times": (None,) * 4, "ghost": False, "splits": [], "validated": "0", "same uid": False}


def saved_state(m):
    """The state of the saved file, which the map has to show too."""
    data = m.to_bytes()
    again = gbx.load(data)
    assert (m.to_bytes(), m.to_dict()) == (data, again.to_dict())
    assert not {"copies-disagree", "password-checksum"} & {one.code for one in again.check()}
    return state(again)


def part(tree, number):
    (found,) = (one.body for one in tree.body.chunks if one.key == MAP + number)
    return getattr(found, "body", found)


def in_tree(number, change):
    def edit(m):
        with m.edit() as tree:
            change(part(tree, number))

    return edit


def turn(m):
    m.blocks[0].direction = (m.blocks[0].direction + 1) % 4


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (turn, CLEARED),
        (lambda m: m.blocks.append(gbx.Block("Road", (1, 9, 1))), CLEARED),
        (lambda m: m.items.pop(), CLEARED),
        (lambda m: setattr(m.items[0], "position", (1, 2, 3)), CLEARED),
        (lambda m: setattr(m, "laps", 2), CLEARED),
        (lambda m: setattr(m, "vehicle", "CarSnow"), CLEARED),
        (lambda m: setattr(m, "size", (50, 40, 50)), CLEARED),
        (in_tree(0x1F, lambda layout: setattr(layout.block_list.blocks[0], "x", 5)), CLEARED),
        (in_tree(0x18, lambda laps: setattr(laps, "lap_count", 2)), CLEARED),
        (lambda m: setattr(m, "time_of_day", 3), UNLIT),
        (lambda m: setattr(m, "decoration", "Night"), UNLIT),
        (in_tree(0x6B, lambda light: setattr(light, "time_of_day", 5)), UNLIT),
        (lambda m: setattr(m, "name", "Other"), WHOLE),
        (lambda m: (m.blocks.sort(key=lambda one: one.name), m.items.reverse()), WHOLE),
        (lambda m: setattr(m.blocks[0], "color", "red"), WHOLE),
        (lambda m: [turn(m) for _ in range(4)], WHOLE),
        (in_tree(0x1F, lambda layout: layout.block_list.blocks.reverse()), WHOLE),
    ],
)
def test_what_an_edit_makes_stale(edit, expected):
    m = gbx.load(validated())
    edit(m)
    assert state(m) == WHOLE
    kept = m.copy()
    kept.keep_validation = True
    assert (saved_state(m), saved_state(kept)) == (expected, WHOLE)


def test_the_bytes_of_a_map_that_is_no_longer_validated():
    m = gbx.load(validated())
    turn(m)
    data = m.to_bytes()
    assert (data.count(NULL * 4 + u32(0)), MEDALS in data, UID.encode() in data) == (1, False, False)
    assert chunk(0x0305B00D, NULL) + skippable(0x0305B00E, text(m.map_type), text(""), u32(0)) in data
    assert (NO_SHADOWS in data, len(m.uid), data.count(m.uid.encode())) == (True, 27, 3)


@pytest.mark.parametrize("is_set_first", [True, False])
def test_a_value_that_the_program_set_wins(is_set_first):
    m = gbx.load(validated())
    if not is_set_first:
        turn(m)
        m.to_bytes()
    m.uid, m.author_time, m.gold_time, m.metadata[SPLITS] = UID, 19000, 21000, [19000]
    turn(m)
    own = {"times": (19000, 21000, None, None), "splits": [19000], "validated": "1", "same uid": True}
    assert saved_state(m) == CLEARED | own


def test_a_value_that_was_set_in_the_tree_or_in_place_wins():
    m = gbx.load(validated())
    with m.edit() as tree:
        part(tree, 0x11).parameters.node.chunks[0].body.gold_time = 21000
        tree.header.user_data.chunks[0].gold_time = 21000
        part(tree, 0x18).lap_count = 2
    m.metadata[SPLITS].append(20000)
    assert saved_state(m) == CLEARED | {"times": (None, 21000, None, None), "splits": [19000, 20000]}


@pytest.mark.parametrize("between", [lambda m: None, in_tree(0x18, lambda laps: None)])
def test_undoing_after_a_save_brings_everything_back(between):
    m = gbx.load(data := validated())
    m.laps, m.time_of_day, hour = 2, 3, m.time_of_day
    assert saved_state(m) == CLEARED
    between(m)
    m.laps = 5
    assert saved_state(m) == UNLIT
    m.time_of_day = hour
    assert (saved_state(m), m.blocks[0].name) == (WHOLE, gbx.load(data).blocks[0].name)


def test_keep_validation_also_works_after_a_save():
    m = gbx.load(validated())
    turn(m)
    m.to_bytes()
    m.keep_validation = True
    assert saved_state(m) == WHOLE


def test_what_the_program_removed_does_not_come_back():
    m = gbx.load(validated())
    m.laps = 2
    m.to_bytes()
    m.invalidate()
    m.remove_lightmap()
    m.laps = 5
    assert saved_state(m) == CLEARED | {"same uid": True}


def test_each_track_has_its_own_uid():
    m, uids = gbx.load(validated()), []
    for _ in range(5):
        turn(m)
        uids.append(gbx.read_header(m.to_bytes()).uid)
    assert (len(set(uids)), uids[3], uids[4]) == (4, UID, uids[0])
    m.name = "Other"
    m.blocks.reverse()
    m.items.reverse()
    assert gbx.read_header(m.to_bytes()).uid == uids[0]


@pytest.mark.slow
def test_the_same_edit_gives_the_same_uid_in_another_process():
    code = "from mapksy import gbx; m = gbx.load(path); m.blocks.pop(); m.items.pop(); m.to_bytes()"
    exec(code, scope := {"path": str(ROOT / "samples" / "oval.Map.Gbx")})
    command = [sys.executable, "-c", f"path = {scope['path']!r}; {code}; print(m.uid)"]
    assert subprocess.run(command, capture_output=True, text=True).stdout.strip() == scope["m"].uid


@pytest.mark.parametrize("duplicate", [gbx.Map.copy, lambda m: pickle.loads(pickle.dumps(m))])
def test_a_copy_knows_of_the_edit(duplicate):
    m = gbx.load(validated())
    turn(m)
    other = duplicate(m)
    assert (saved_state(other), state(m)) == (CLEARED, WHOLE)
    assert other.to_bytes() == m.to_bytes()


def test_looking_at_an_edited_map_changes_nothing():
    m = gbx.load(validated())
    turn(m)
    assert (m.raw.header.user_data.chunks[0].gold_time, len(mapksy.diff(validated(), m))) == (20000, 1)
    m.check(), m.to_dict(), m.summary(), mapksy.diff(m, m.copy())
    assert state(m) == WHOLE


def test_converting_is_saving(tmp_path):
    m = gbx.load(validated())
    turn(m)
    mapksy.convert(m, tmp_path / "a.Map.Gbx", compress=True)
    assert state(gbx.load(tmp_path / "a.Map.Gbx")) == CLEARED


def test_a_new_map_keeps_its_uid_until_it_is_edited_after_a_save():
    m = gbx.Map()
    uid, m.gold_time, m.laps = m.uid, 5000, 2
    m.blocks.append(gbx.Block("Road", (1, 9, 1)))
    first = m.to_bytes()
    assert (gbx.read_header(first).uid, m.to_bytes()) == (uid, first)
    turn(m)
    again = gbx.load(m.to_bytes())
    assert (again.uid == uid, again.gold_time) == (False, 5000)


def test_a_save_that_fails_leaves_the_validation():
    m = gbx.load(validated())
    turn(m)
    m._node.body.chunks[-1].chunk_id = 0
    with pytest.raises(mapksy.WriteError):
        m.to_bytes()
    assert state(m) == WHOLE


def test_medals_that_cannot_be_cleared_are_not_saved_silently():
    m = gbx.load(forever({0x11: parameters(skippable(0x0305B00A, u32(9)))}))
    turn(m)
    with pytest.raises(mapksy.WriteError, match=r"0x0305B00A.*keep_validation"):
        m.to_bytes()
    m.keep_validation = True
    assert gbx.load(m.to_bytes()).uid == UID


def test_a_ghost_that_cannot_be_read_is_removed_too():
    m = gbx.load(modern({0x11: parameters(skippable(0x0305B00F, u32(0, 4, 77)))}))
    turn(m)
    assert skippable(0x0305B00F, u32(0, 4), NULL) in m.to_bytes()


@pytest.mark.slow
@each_corpus_file("gbx")
def test_real_maps_lose_their_validation_and_get_it_back(name):
    m = gbx.load(path := corpus_path("gbx", name))
    uid, codes, size = m.uid, {one.code for one in m.check()}, m.size
    m.size = (size.x, min(size.y + 1, 254), size.z)
    again = gbx.load(m.to_bytes())
    assert (again.author_time, again.gold_time, again.validation_ghost, again.uid == uid) == (
        None,
        None,
        None,
        False,
    )
    assert not again.author_score and 'validated="1"' not in (again.xml or "")
    assert all(len(part.data) <= 16 for part in again._node.find_all(GbxLightmap))
    assert {one.code for one in again.check()} <= codes
    m.size = size
    is_as_loaded = m.to_bytes() == path.read_bytes()  # Copies that disagreed now have the value of the body.
    assert (is_as_loaded or "copies-disagree" in codes, m.uid) == (True, uid)

"""MediaTracker clips: editing, removing and copying them."""

from xml.etree import ElementTree

import pytest

import mapksy
from mapksy import gbx
from tests.gbx.maps import MAP, container, forever, with_clips
from tests.gbx.wire import END, NULL, chunk, f32, node, text, u32
from tests.support import corpus_path, each_corpus_file

NO_CLIPS = {0x21: chunk(MAP + 0x21, NULL * 3)}


def texts(m):
    return [clip.tracks[0].blocks[0].text for clip in m.clips["in_game"]]


def test_removing_a_clip_renumbers_nodes_and_the_triggers_that_wait():
    m = gbx.load(with_clips(("a", 2), ("bb", 0), ("ccc", 1)))
    del m.clips["in_game"][0]
    assert m.to_bytes() == with_clips(("bb", -1), ("ccc", 0))
    del m.clips["in_game"]
    assert (dict(m.clips), m.to_bytes()) == ({}, forever({0x21: chunk(MAP + 0x21, NULL * 3)}))


def test_the_rest_of_a_clip_refuses_edits():
    m = gbx.load(with_clips(("a", 0)))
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


def clip_file(content, class_id=0x03079000):
    return gbx.load_clip(container({}, content + END, 1, class_id))


def test_a_name_a_text_and_the_trigger_can_be_set():
    m = gbx.load(with_clips(("a", 0)))
    (clip,) = m.clips["in_game"]
    clip.name, clip.tracks[0].blocks[0].text = "Né", "abc"
    clip.trigger_cells[0] = (3, 0, 0)
    assert m.to_bytes() == with_clips(("abc", 0)).replace(text("Go"), text("\ufeffNé"))
    with pytest.raises(mapksy.WriteError, match=r"name: .*expected str"):
        clip.name = None


def test_only_a_text_block_has_a_text_and_only_a_group_has_triggers():
    (intro,) = gbx.load(corpus_path("gbx", "tm2020-alive.Map.Gbx")).clips["intro"]
    block = next(one for track in intro.tracks for one in track.blocks if one.kind != "text")
    with pytest.raises(mapksy.WriteError, match="stores no text"):
        block.text = "Hi"
    with pytest.raises(mapksy.WriteError, match="has a trigger"):
        intro.trigger_cells = [(1, 2, 3)]


def test_a_group_is_copied_into_a_map_that_has_none():
    m, other = gbx.load(forever(NO_CLIPS)), gbx.load(data := with_clips(("a", 1), ("bb", 0)))
    m.clips["in_game"] = other.clips["in_game"]
    assert m.to_bytes() == data
    m.clips["in_game"][0].tracks[0].blocks[0].text = "z"
    m.clips["in_game"][0].trigger_cells.clear()
    assert (texts(m), other.to_bytes()) == (["z", "bb"], data)


def test_copied_triggers_wait_for_the_copies():
    m, other = gbx.load(with_clips(("a", 0))), gbx.load(with_clips(("bb", 1), ("ccc", 2), ("dddd", 0)))
    m.clips["in_game"] += other.clips["in_game"][:2]
    assert m.to_bytes() == with_clips(("a", 0), ("bb", 2), ("ccc", -1))


def test_slots_can_be_swapped_and_moved_like_the_values_of_a_dict():
    m = gbx.Map()
    for slot in ("intro", "podium"):
        m.clips[slot] = gbx.load(with_clips(("a", 0))).clips["in_game"]
        m.clips[slot][0].name = slot
    m.clips["intro"], m.clips["podium"] = m.clips["podium"], m.clips["intro"]
    held = m.clips["intro"]
    del m.clips["intro"]
    m.clips["in_game"] = held
    live = m.clips["in_game"]
    m.clips["in_game"] += m.clips["podium"]
    live.reverse()
    with pytest.raises(mapksy.WriteError, match="get it again"):
        held.clear()
    saved = {slot: [one.name for one in clips] for slot, clips in gbx.load(m.to_bytes()).clips.items()}
    assert saved == {"podium": ["intro"], "in_game": ["intro", "podium"]}


def test_a_clip_that_is_held_stays_live_through_a_swap():
    m = gbx.load(with_clips(("a", 1), ("bb", 1)))
    clips, held = m.clips["in_game"], m.clips["in_game"][0]
    clips[1], clips[0] = clips[0], clips[1]
    held.tracks[0].blocks[0].text = "z"
    assert m.to_bytes() == with_clips(("bb", 0), ("z", 0))


def test_a_clip_moves_between_slots():
    m = gbx.load(with_clips(("a", 0)))
    m.clips["intro"] = m.clips.pop("in_game")
    m.clips.setdefault("end_race").append(m.clips["intro"][0])
    m.clips["end_race"][0].name = "End"
    clips = gbx.load(m.to_bytes()).clips
    assert {slot: [(one.name, one.trigger_cells) for one in clips[slot]] for slot in clips} == {
        "intro": [("Go", [])],
        "end_race": [("End", [])],
    }
    assert u32(1) + NULL * 3 + u32(0, 0) + f32(0) + u32(0) + END in m.to_bytes()


def test_a_clip_comes_from_a_clip_file():
    content = chunk(0x03079005, u32(10, 0), text("Mine"))
    m, file = gbx.load(forever(NO_CLIPS)), clip_file(content)
    m.clips["intro"] = clip = file.clip
    assert m.to_bytes() == forever(
        {0x21: chunk(MAP + 0x21, u32(3), node(0x03079000, content), NULL * 2)}, (), 4
    )
    m.clips["intro"][0].name = "Other"
    assert clip.name == file.clip.name == "Mine"


def test_a_trigger_covers_the_same_space_in_another_game():
    m = gbx.Map(game="mp4")
    m.clips["in_game"] = gbx.load(with_clips(("ab", 0))).clips["in_game"]
    cells = gbx.load(m.to_bytes()).clips["in_game"][0].trigger_cells
    assert cells == [(x, 8, z) for x in (6, 7, 8) for z in (0, 1, 2)]


MODERN_CLIP = chunk(0x0307900D, u32(1, 10, 0), text("New"), u32(0, 0, 0), text(""), f32(0.2), NULL)


@pytest.mark.parametrize(
    ("slot", "clips", "words"),
    [
        ("intro", lambda own: [own, own], "only one clip"),
        ("podium", lambda own: [own], "no such slot"),
        (
            "in_game",
            lambda own: [own, clip_file(MODERN_CLIP).clip],
            "from Trackmania 2020, which TrackMania Forever",
        ),
    ],
)
def test_a_clip_that_does_not_fit_is_refused_and_changes_nothing(slot, clips, words):
    m = gbx.load(data := with_clips(("a", 0)))
    with pytest.raises(mapksy.WriteError, match=words):
        m.clips[slot] = clips(m.clips["in_game"][0])
    assert (list(m.clips), texts(m), m.to_bytes()) == (["in_game"], ["a"], data)


def test_after_edit_a_list_is_live_and_an_old_clip_refuses_edits():
    m = gbx.load(with_clips(("a", 0)))
    clips = m.clips["in_game"]
    old, block = clips[0], clips[0].tracks[0].blocks[0]
    with m.edit():
        pass
    for held, name in ((old, "name"), (block, "text")):
        with pytest.raises(mapksy.WriteError, match="get it again"):
            setattr(held, name, "lost")
    clips.append(old)
    block.text = "b"
    assert texts(gbx.load(m.to_bytes())) == ["a", "b"]


def test_a_copy_of_a_map_has_its_own_clips():
    m = gbx.load(data := with_clips(("a", 0), ("bb", 0)))
    assert texts(m) == ["a", "bb"]
    other = m.copy()
    other.clips["in_game"][1].tracks[0].blocks[0].text = "cc"
    del other.clips["in_game"][0]
    assert (m.to_bytes(), other.to_bytes()) == (data, with_clips(("cc", -1)))


def outline(clips):
    return {slot: [one.to_dict() | {"trigger_cells": None} for one in clips[slot]] for slot in clips}


@pytest.mark.slow
@each_corpus_file("gbx")
def test_real_clips_arrive_whole_with_their_files(name):
    source, m = gbx.load(corpus_path("gbx", name)), gbx.Map()
    m.clips.update(source.clips)
    again = gbx.load(m.to_bytes())
    assert outline(again.clips) == {slot: clips for slot, clips in outline(source.clips).items() if clips}
    listed = {(one.get("file"), one.get("url", "")) for one in ElementTree.fromstring(again.xml).iter("dep")}
    assert listed == {one[:2] for one in again.dependencies}


@pytest.mark.parametrize("name", ["tmf-by-olmlb.Challenge", "tmu-baye.Challenge", "mp4-gbxnet-002.Map"])
def test_real_groups_are_built_as_their_games_build_them(name):
    source, m = gbx.load(path := corpus_path("gbx", f"{name}.Gbx")), gbx.load(path)
    assert source.clips["in_game"]
    m.clips.clear()
    m.clips.update(source.clips)
    assert m.to_bytes() == path.read_bytes()


@pytest.mark.parametrize("name", ["clip-8180e2", "clip-8d76b6", "clip-ac5849"])
def test_a_real_clip_file_becomes_an_intro(name):
    m, file = gbx.Map(), gbx.load_clip(corpus_path("gbx-other", f"{name}.Clip.Gbx"))
    m.clips["intro"] = file
    assert gbx.load(m.to_bytes()).clips["intro"][0].to_dict() == file.clip.to_dict()

"""Real replays, ghosts, clips and items, against the values that GBX.NET reads."""

import hashlib
import re

import numpy as np
import pytest

import mapksy
from mapksy import ParseError, gbx
from mapksy._apps.extract import assets_of
from tests.support import corpus_path, each_corpus_file, expected

pytestmark = pytest.mark.slow

FOLDER = "gbx-other"
FORMATS = {
    "CGameCtnReplayRecord": "gbx-replay",
    "CGameCtnGhost": "gbx-ghost",
    "CGameCtnMediaClip": "gbx-clip",
}
RENAMED = {"SteerTM2020": "steer", "RespawnTM2020": "respawn", "SteerOld": "steer", "MouseAccu": "mouse"}
TURBO_TIMES = {"mp3-1d753a": 26455, "mp3-7ec31d": 32433}
"""GBX.NET gives no time for these replays. Their XML and their finish events do."""


def load(start):
    return mapksy.load(next(corpus_path(FOLDER).glob(f"{start}*")))


def clean(text):
    return text and text.removeprefix("\ufeff")


def assert_inputs(ghost, wanted):
    """GBX.NET has one event for both axes of the mouse, leaves a server's clock in the times, and ignores the
    mark that reverses the steering."""
    is_reversed = any(one.name == "fake_dont_inverse_axis" for one in ghost.inputs)
    mouse = {one.time for one in ghost.inputs if one.name.startswith("mouse_")}
    ours = [one for one in ghost.inputs if not one.name.startswith("mouse_")]
    assert len(ours) + len(mouse) == wanted["count"]
    start = next((time for time, kind, _ in wanted["first"] if kind == "FakeIsRaceRunning"), 0)
    for end, part in (("first", ours[:3]), ("last", ours[-3:])):
        for time, kind, value in wanted[end]:
            name = RENAMED.get(kind) or re.sub(r"(?<=[a-z])(?=[A-Z])", "_", kind).lower()
            if name == "mouse":
                assert time in mouse
                continue
            alike = [
                -one.value if is_reversed and name == "steer" else one.value
                for one in part
                if one.time == time - start and name in (re.sub(r"_\d$", "", one.name), "unknown_input")
            ]
            assert (True if value is None else value) in (
                map(bool, alike) if isinstance(value, bool) else alike
            )


def assert_ghost(ghost, wanted, lent_inputs=None):
    assert (ghost.time, ghost.stunt_score) == (wanted["race_time"], wanted["stunt_score"])
    assert ghost.respawns == (None if wanted["respawns"] == -1 else wanted["respawns"])
    assert (ghost.nickname, ghost.login) == (clean(wanted["nickname"]), wanted["login"])
    assert (ghost.vehicle, ghost.map_uid) == (wanted["model"] or None, wanted["map_uid"] or None)
    assert ghost.checkpoints == (wanted["checkpoints"] or [])
    assert_inputs(ghost, lent_inputs or (wanted["player_inputs"] or [wanted["inputs"]])[0])
    way = ghost.samples
    if reference := wanted.get("samples") or (wanted.get("record") and wanted["record"]["vehicles"][0]):
        assert len(way) == reference["count"]
        for end, sample in (("first", way[0]), ("last", way[-1])):
            assert [sample.x, sample.y, sample.z] == pytest.approx(reference[end], rel=1e-6)
        last = reference.get("last_time") or (len(way) - 1) * reference["period"]
        assert (way.time[0], way.time[-1]) == (reference.get("first_time", 0), last)


def assert_clip(clip, wanted):
    tracks = [{"name": one.name, "blocks": [block.class_name for block in one.blocks]} for one in clip.tracks]
    assert tracks == [track | {"name": clean(track["name"])} for track in wanted["tracks"]]


def assert_replay(replay, wanted, path):
    wanted = wanted | {"time": wanted["time"] or TURBO_TIMES.get(path.name[:10])}
    if path.name[:10] in TURBO_TIMES:
        wanted["ghosts"] = [wanted["ghosts"][0] | {"race_time": wanted["time"]}]
    if path.name.startswith("tmpu"):  # GBX.NET leaves out the finish.
        (one,) = wanted["ghosts"]
        wanted["ghosts"] = [one | {"checkpoints": [*one["checkpoints"], one["race_time"]]}]
    for source in (replay, gbx.read_replay_header(path)):
        facts = (source.time, source.nickname, source.login, source.map_uid, source.title_id)
        assert facts == tuple(
            clean(wanted[key]) if key == "nickname" else wanted[key]
            for key in ("time", "nickname", "login", "map_uid", "title_id")
        )
    data = next(assets_of(replay)).data
    assert hashlib.sha256(data).hexdigest() == wanted["map"]["sha256"]
    assert (replay.map.uid, replay.map.name) == (wanted["map"]["uid"], clean(wanted["map"]["name"]))
    assert len(replay.map.items) == (wanted["map"]["items"] or 0)
    for at, (ghost, reference) in enumerate(zip(replay.ghosts, wanted["ghosts"], strict=True)):
        assert_ghost(ghost, reference, None if at else wanted["inputs"])
    for clip, reference in zip(replay.clips, filter(None, [wanted.get("clip")]), strict=True):
        assert_clip(clip, reference)


@each_corpus_file(FOLDER)
def test_values_and_bytes(name):
    path, wanted = corpus_path(FOLDER, name), expected(FOLDER)[name]
    document = mapksy.load(path)
    assert document.format == FORMATS.get(wanted["class"], "gbx-object")
    assert document.to_bytes() == path.read_bytes()
    if "error" in wanted:
        return
    codes = [one.code for one in document.check() if not one.message.startswith("in the map")]
    assert codes == (["finish-time"] if name.startswith("ghost-478126") else [])  # A tool wrote that one.
    if document.format == "gbx-replay":
        assert_replay(document, wanted, path)
    elif document.format == "gbx-ghost":
        assert_ghost(document, wanted["ghost"])
    elif document.format == "gbx-clip":
        assert_clip(document.clip, wanted["clip"])
    else:
        assert (document.class_name, document.author) == (wanted["class"], wanted["ident"][2])
        assert (document.name, document.description) == (clean(wanted["name"]), clean(wanted["description"]))
        icon = document.icon_image()
        assert bool(icon) == bool(wanted["icon_size"] or wanted["icon_webp_bytes"])
        assert not wanted["icon_size"] or list(icon.size) == wanted["icon_size"]


@pytest.mark.parametrize("start", ["tm10", "tmpu", "tms-25", "tmf-24", "mp4-39", "tm2020-b6", "tm2020-6f"])
def test_velocity_and_rotation_agree_with_the_positions(start):
    """No reference has these, nor the samples of the first two and the last."""
    way = load(start).ghosts[0].samples
    position, velocity = (np.stack([way[name] for name in names], 1) for names in ("xyz", ("vx", "vy", "vz")))
    measured = np.diff(position, axis=0) / np.diff(way.time)[:, None] * 1000
    error = np.linalg.norm(measured - (velocity[1:] + velocity[:-1]) / 2, axis=1)
    assert np.median(error) < 0.04 * np.median(way.speed)
    x, y, z, w = way.qx, way.qy, way.qz, way.qw
    forward = np.stack([2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)], 1)
    assert np.median((forward * velocity).sum(axis=1) / np.maximum(way.speed, 0.1)) > 0.98


def test_inputs_count_from_the_start_whatever_the_clock():
    ghost = load("tmf-1415a1").ghosts[0]
    assert (ghost.inputs[0][:2], ghost.inputs[-1][:2]) == (
        (0, "fake_is_race_running"),
        (18890, "fake_finish_line"),
    )


def test_a_broken_checkpoint_list_costs_only_itself():
    replay = load("unknown-548753")
    (ghost,) = replay.ghosts
    assert (ghost.time, len(ghost.samples), ghost.inputs[0].time) == (7241, 205, -120)
    with pytest.raises(ParseError, match=r"0x0309200B does not fit.*ghosts\[0\]"):
        _ = ghost.checkpoints


@each_corpus_file("gbx")
def test_a_validation_ghost_set_the_author_time_and_can_stand_alone(name):
    m = gbx.load(corpus_path("gbx", name))
    if (ghost := m.validation_ghost) is None:
        return
    alone = gbx.load_ghost(ghost.to_bytes())
    assert alone.to_dict() == ghost.to_dict()
    assert ghost.time == ghost.checkpoints[-1] == (73821 if name == "mp3-b10.Map.Gbx" else m.author_time)
    assert ghost.inputs and ghost.samples.time[-1] > ghost.time - 100
    assert m.to_bytes() == corpus_path("gbx", name).read_bytes()


def test_embedded_items_load_as_objects():
    maps = (gbx.load(path) for path in sorted(corpus_path("gbx").glob("tm2020*")))
    files = next(m.embedded_files for m in maps if m.embedded_files)
    things = [mapksy.load(files[name]) for name in files if name.lower().endswith(".gbx")]
    assert things and {one.class_name for one in things} == {"CGameItemModel"}
    assert all(one.author and one.check() == [] for one in things)

"""Under `Limits.uploads()`, real files are admitted and no file is costly."""

import os
import sys
from dataclasses import replace

import numpy as np
import pytest

import mapksy
from mapksy import teeworlds
from tests.gbx.maps import modern
from tests.gbx.test_model import archive, embedded
from tests.robustness.capped import BOUNDS, COMMANDS, costs
from tests.robustness.costly import INPUTS, UPLOADS, broken_ghosts, noise
from tests.robustness.costly_teeworlds import many_layers, spawns, zone_quads
from tests.robustness.exercise import SAMPLE_NAMES
from tests.support import SAMPLES, corpus_path

SECONDS, MEGABYTES = BOUNDS["uploads"]
IS_THOROUGH = os.environ.get("UPLOADS") == "all"
"""Every command on every input, held to the promised time. That takes a while, and a quiet machine."""
DEAREST = {
    "spawns.map": "render dump",
    "few_zone_quads.map": "render",
    "full_layers.map": "diff",
    "runs_of_tiles.map": "check",
    "patchy_layers.map": "diff",
    "clipped_layers.map": "game",
    "thin_layers.map": "ddnet",
    "twisted_quads.map": "game",
    "bezier_quads.map": "game",
    "spare_runs.map": "target",
    "small_physics_layers.map": "ddnet",
    "shared_points.map": "check",
    "zone_quads.map": "ddnet",
    "settings.map": "diff",
    "long_names.map": "dump",
    "noisy_images.map": "extract",
    "named_blocks.Map.Gbx": "render",
    "admitted_blocks.Map.Gbx": "render",
    "irregular_blocks.Map.Gbx": "dump",
    "style_codes.Map.Gbx": "dump",
    "clip_blocks.Clip.Gbx": "diff",
    "repeated_ghost.Replay.Gbx": "extract",
    "broken_ghosts.Replay.Gbx": "dump",
    "broken_chunks.Map.Gbx": "inspect",
    "input_events.Ghost.Gbx": "check",
    "damaged_items.Map.Gbx": "diff",
    "unknown_chunks.Map.Gbx": "diff",
    "embedded_bytes.Map.Gbx": "extract",
    "embedded_folders.Map.Gbx": "extract",
    "inflated_ghosts.Replay.Gbx": "raw",
    "samples.Ghost.Gbx": "table",
    "celaria_blocks.cmap": "convert",
    "level_spheres.txt": "render",
    "many_scans.Map.Gbx": "check",
    "jpeg_segments.Map.Gbx": "check",
    "null_fields.json.gz": "info",
    "escapes.json.gz": "info",
}


@pytest.mark.skipif(sys.platform != "linux", reason="caps the time and memory of a Linux process")
@pytest.mark.parametrize("name", INPUTS if IS_THOROUGH else DEAREST)
@pytest.mark.slow
def test_the_costliest_files_are_done_or_refused(name, tmp_path):
    commands = list(COMMANDS) if IS_THOROUGH else DEAREST[name].split()
    file, other = tmp_path / name, tmp_path / f"other-{name}"
    file.write_bytes(INPUTS[name](1))
    other.write_bytes(INPUTS[name](0) if "diff" in commands else b"")
    for cost in costs("uploads", file, other, commands):
        assert cost["status"] in (0, 1, 2) and "memory" not in cost["said"], cost
        assert cost["megabytes"] < MEGABYTES and cost["written"] < 150e6, cost
        if IS_THOROUGH:
            assert cost["seconds"] < SECONDS, cost
        else:  # Other tests run beside it, so only the cap judges its time.
            ending = "[surplus-data]" if name == "spare_runs.map" else "Limits."
            assert cost["status"] == 0 or cost["command"] == "diff" or ending in cost["said"], cost


@pytest.mark.parametrize(
    "folder", ["celaria", "gbx", "gbx-odd", "gbx-other", "gdplace", "teeworlds", "teeworlds-odd"]
)
@pytest.mark.slow
def test_every_real_file_is_admitted(folder):
    reports = list(mapksy.check(corpus_path(folder), all_gbx=True, workers=1, limits=UPLOADS))
    assert reports
    assert [(one.path, at) for one in reports for at in one.findings if "Limits." in at.message] == []


@pytest.mark.parametrize("name", ["gbx/tm2020-stock173691.Map.Gbx", "teeworlds/ddnet_blmapchill_084e.map"])
@pytest.mark.slow
def test_the_largest_real_maps_suit_the_tools(name, tmp_path):
    path = corpus_path(*name.split("/"))
    assert mapksy.render(path, limits=UPLOADS).width > 200
    assert {one.error for one in mapksy.extract(path, tmp_path, limits=UPLOADS)} == {None}
    edited = mapksy.load(path)
    if isinstance(edited, teeworlds.Map):
        edited.game_layer.indices[0, 0] += 1
    else:
        edited.comments = "Edited"
    assert len(mapksy.diff(path, edited.to_bytes(), limits=UPLOADS)) == 1


def test_a_map_with_hundreds_of_embedded_files_is_admitted(tmp_path):
    files = {f"Items/Pack/Set {at % 9}/{at}.Item.Gbx": noise(at, 20_000, 4) for at in range(442)}
    data = modern(embedded(archive(files)))
    assert not [one for one in mapksy.load(data, limits=UPLOADS).check() if "Limits." in one.message]
    written = [
        one for one in mapksy.extract(data, tmp_path, limits=UPLOADS) if one.name.startswith("embedded")
    ]
    assert [one.error for one in written] == [None] * 442


def test_compressing_an_image_counts_for_more_than_copying_a_sound(tmp_path):
    limits, data = mapksy.Limits(max_work=100_000), noise(0, 4 * 256 * 256)
    with_sound, with_image = teeworlds.load(SAMPLES / "arena.map"), teeworlds.load(SAMPLES / "arena.map")
    with_sound.sounds.append(teeworlds.Sound("noise", b"OggS" + data))
    with_image.images.append(teeworlds.Image("noise", np.frombuffer(data, np.uint8).reshape(256, 256, 4)))
    mapksy.extract(with_sound.to_bytes(), tmp_path / "sound", limits=limits)
    assert (tmp_path / "sound/sounds/noise.opus").stat().st_size > len(data)
    with pytest.raises(mapksy.LimitError, match="max_work"):
        mapksy.extract(with_image.to_bytes(), tmp_path / "image", limits=limits)


@pytest.mark.parametrize("name", SAMPLE_NAMES)
def test_each_tool_counts_its_work(name, tmp_path):
    document, none = mapksy.load(SAMPLES / name), mapksy.Limits(max_work=0)
    for tool in (
        lambda: mapksy.load(SAMPLES / name, limits=none),
        lambda: mapksy.render(document, limits=none),
        lambda: mapksy.diff(document, document.copy(), limits=none),
        lambda: mapksy.extract(SAMPLES / name, tmp_path, limits=none),
        lambda: mapksy.convert(SAMPLES / name, tmp_path / name, limits=none),
    ):
        with pytest.raises(
            mapksy.LimitError, match=r"the work, with .+ over the limit of 0 \(Limits.max_work\)"
        ):
            tool()
    assert not list(tmp_path.iterdir())


def test_a_document_keeps_its_limit_and_each_operation_starts_anew():
    document = mapksy.load(spawns(0, 10_000), limits=mapksy.Limits(max_work=20_000))
    for _ in range(2):
        for operation in (document.to_dict, lambda: mapksy.render(document)):
            with pytest.raises(mapksy.LimitError, match="max_work"):
                operation()
        assert not any("max_work" in one.message for one in document.check())
    assert mapksy.render(document, size=200, limits=UPLOADS).width > 100


def test_a_check_that_is_cut_short_says_so_once():
    data = many_layers(0, 100)
    whole = mapksy.load(data).check()
    *found, last = mapksy.load(data, limits=mapksy.Limits(max_work=58_000)).check()
    assert 0 < len(found) < len(whole) and found == whole[: len(found)]
    assert last.severity == "error" and "max_work" in last.message


def test_equal_damage_in_many_ghosts_is_named_at_each_place():
    ghosts = mapksy.load(broken_ghosts(0, count=3, chunks=2)).ghosts
    for number in (3, 1, 2):
        with pytest.raises(mapksy.ParseError) as caught:
            _ = ghosts[number].samples
        assert caught.value.field == f"chunks[1].body.ghosts[{number}].node.chunks[0].body.inflated"


def test_a_gzip_header_without_end_is_a_parse_error():
    with pytest.raises(mapksy.ParseError, match="the gzip data is damaged"):
        mapksy.load(INPUTS["long_gzip_name.json.gz"](0), "gdplace")


def test_a_crowded_picture_gets_coarser_to_fit():
    data = zone_quads(0, count=200, zones=1)
    assert mapksy.render(data, size=300, limits=replace(UPLOADS, max_work=100_000)).width > 200

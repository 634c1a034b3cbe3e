"""With no options, a small file cannot be costly, and the allowance grows with the file."""

import sys

import pytest

import mapksy
from tests.robustness import costly, costly_teeworlds
from tests.robustness.capped import BOUNDS, costs
from tests.support import CORPUS, corpus_path, missing, run_cli
from tests.teeworlds.wire import Builder

pytestmark = pytest.mark.slow
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="caps the time and memory of a Linux process")


def expanding_tiles(layers):
    """Each layer is 4 KB of runs, which expand to 100 MB."""
    made = Builder().game()
    runs = made.block(costly_teeworlds.stored(bytes([1, 0, 255, 0]) * (5120**2 // 256)))
    for _ in range(layers):
        made.tile_layer("", 5120, 5120, runs, version=4)
    return made.build()


def require_bounded(file, commands):
    assert file.stat().st_size < 1_000_000
    for cost in costs("default", file, file, commands):
        assert cost["status"] in (0, 1) and "memory" not in cost["said"], cost
        assert cost["status"] == 0 or "Limits." in cost["said"], cost
        assert cost["megabytes"] < BOUNDS["default"][1], cost


@on_linux
@pytest.mark.parametrize(
    ("name", "build", "command"),
    [
        ("runs.map", lambda: expanding_tiles(19), "dump"),
        ("spawns.map", lambda: costly_teeworlds.spawns(0, 3_900_000), "render"),
        ("shorter.Map.Gbx", lambda: costly.bot_path(2_100_000), "dump"),
        ("path.Map.Gbx", lambda: costly.bot_path(3_900_000), "dump"),
    ],
)
def test_a_small_file_is_done_or_refused(name, build, command, tmp_path):
    (tmp_path / name).write_bytes(build())
    require_bounded(tmp_path / name, [command])


@on_linux
@pytest.mark.parametrize("name", ["keys.Clip.Gbx", "runs.map", "uneven_states.Ghost.Gbx"])
def test_the_known_cases_are_bounded(name):
    if not (file := CORPUS.parent / "cases" / "costly" / name).exists():
        missing("the costly cases (../shared/cases) are not here")
    require_bounded(file, ["dump"])


def test_the_allowance_grows_with_the_file():
    data = expanding_tiles(8)
    with pytest.raises(mapksy.LimitError) as caught:
        mapksy.load(data).to_dict()
    assert caught.value.limit == "max_total_size"
    assert mapksy.load(data + bytes(2_000_000)).to_dict()["format"] == "teeworlds"


@pytest.mark.parametrize("options", [["dump"], ["dump", "--raw"], ["inspect"]], ids=" ".join)
def test_the_densest_real_map_passes(options):
    done = run_cli(*options, corpus_path("gbx", "tm2020-goth.Map.Gbx"))
    assert (done.returncode, done.stderr) == (0, "")

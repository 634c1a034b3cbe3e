"""The programs in examples/ print the blocks and times of compressed files, and refuse damaged ones cleanly."""

import random
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from kaitaistruct import KaitaiStructError

from mapksy import gbx
from mapksy._apps.inspect.unpack import unpack
from mapksy.generated.gbx.gbx_file import GbxFile
from tests.gbx import maps
from tests.languages import builds, inputs
from tests.support import CORPUS, ROOT, SAMPLES

TARGETS = sorted(path.name for path in ROOT.glob("examples/*/"))
each_target = pytest.mark.parametrize("target", TARGETS)
OVAL = SAMPLES / "oval.Map.Gbx"
LAP = SAMPLES / "lap.Replay.Gbx"
END = b"\x11\0\0"
FOUR_LITERALS = b"\x15abcd"


def names(done):
    assert (done.returncode, done.stderr) == (0, "")
    return [line.rsplit(" ", 3)[0] for line in done.stdout.splitlines()]


@each_target
def test_the_names_are_those_that_mapksy_reads(target, pytestconfig):
    cases = inputs.cases(pytestconfig.getoption("--whole-corpus"))
    for path in (
        OVAL,
        *(path for bundle, path in cases if bundle == "gbx" and path.parent == CORPUS / "gbx"),
    ):
        assert names(builds.example_program(target)(path)) == [
            block.name for block in gbx.load(path).blocks
        ], path


@each_target
def test_the_places(target):
    assert builds.example_program(target)(OVAL).stdout.startswith(
        "RoadTechCurve3 19 9 21\nRoadTechCurve3 30 9 21\n"
    )


@each_target
def test_a_free_block_has_its_position(target, tmp_path):
    map_ = gbx.load(OVAL)
    map_.blocks.append(gbx.Block("RoadTechStraight", position=(100.5, 72.25, 1300.125)))
    map_.save(tmp_path / "free.Map.Gbx")
    done = builds.example_program(target)(tmp_path / "free.Map.Gbx")
    assert done.stdout.endswith("RoadTechStraight 100.500 72.250 1300.125\n")


def test_the_times_of_a_replay():
    (ghost,) = gbx.load_replay(LAP).ghosts
    done = builds.example_program("javascript", "times")(LAP)
    assert done.stdout == f"{ghost.time} ms, checkpoints {list(ghost.checkpoints)}, by {ghost.nickname}\n"


def is_refused_by_python(data):
    try:
        GbxFile.from_bytes(data)
    except (EOFError, KaitaiStructError):
        return True
    return False


@cache
def damaged_copies(program):
    """Copies of the unpacked file that are cut off or have one bit flipped, and whether Python refuses each."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "whole.Gbx")
        path.write_bytes(maps.modern() if program == "blocks" else LAP.read_bytes())
        data = next(iter(unpack(path, Path(folder, "parts")).parts.values())).data
    generator = random.Random(0)
    copies = [data[: len(data) * part // 3] for part in range(3)]
    for _ in range(400):
        copies.append(copy := bytearray(data))
        copy[generator.randrange(len(data))] ^= 1 << generator.randrange(8)
    return [(copy, is_refused_by_python(bytes(copy))) for copy in copies]


@pytest.mark.parametrize(
    "target, program", [*((target, "blocks") for target in TARGETS), ("javascript", "times")]
)
def test_a_damaged_file_gives_an_error_and_no_crash(target, program, tmp_path):
    """Native programs start quickly, so they get every copy. The others get only some that must be refused."""
    copies = damaged_copies(program)
    refused = [copy for copy in copies if copy[1]]
    assert len(refused) >= 12
    for data, must_fail in copies if target in ("cpp_stl", "go") else refused[:12]:
        (tmp_path / "damaged").write_bytes(data)
        done = builds.example_program(target, program)(tmp_path / "damaged")
        if must_fail or done.returncode:
            assert done.returncode == 1, done.stderr
            assert re.fullmatch(r"cannot read the \w+: .*\n", done.stderr)


@each_target
@pytest.mark.parametrize(
    "size, stream, fault",
    [
        (0, b"", "ends early"),
        (4, FOUR_LITERALS, "ends early"),
        (9, b"\x1aabcd", "ends early"),
        (9, FOUR_LITERALS + b"\x20\0\0", "ends early"),
        (3, FOUR_LITERALS + END, "longer than declared"),
        (6, FOUR_LITERALS + b"\x21\0\0" + END, "longer than declared"),
        (5, FOUR_LITERALS + END, "shorter than declared"),
        (7, FOUR_LITERALS + b"\x21\x10\0" + END, "starts before the data"),
        (7, FOUR_LITERALS + b"\0\0" + END, "starts before the data"),
        (2**32 - 1, FOUR_LITERALS + END, "too short for its declared size"),
    ],
)
def test_bad_lzo_is_refused(target, size, stream, fault, tmp_path):
    (tmp_path / "bad").write_bytes(inputs.with_stream(OVAL.read_bytes(), size, stream))
    done = builds.example_program(target)(tmp_path / "bad")
    assert (done.returncode, done.stdout) == (1, "")
    assert fault in done.stderr

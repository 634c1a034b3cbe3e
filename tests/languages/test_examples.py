"""The programs in examples/ print the blocks of compressed maps, and their LZO decoders refuse bad data."""

import pytest

from mapksy import gbx
from tests.languages import builds, inputs
from tests.support import CORPUS, ROOT, SAMPLES

pytestmark = pytest.mark.parametrize("target", sorted(path.name for path in ROOT.glob("examples/*/")))
OVAL = SAMPLES / "oval.Map.Gbx"
END = b"\x11\0\0"
FOUR_LITERALS = b"\x15abcd"


def names(done):
    assert (done.returncode, done.stderr) == (0, "")
    return [line.rsplit(" ", 3)[0] for line in done.stdout.splitlines()]


def test_the_names_are_those_that_mapksy_reads(target, pytestconfig):
    cases = inputs.cases(pytestconfig.getoption("--whole-corpus"))
    for path in (
        OVAL,
        *(path for bundle, path in cases if bundle == "gbx" and path.parent == CORPUS / "gbx"),
    ):
        assert names(builds.example_program(target)(path)) == [
            block.name for block in gbx.load(path).blocks
        ], path


def test_the_places(target):
    assert builds.example_program(target)(OVAL).stdout.startswith(
        "RoadTechCurve3 19 9 21\nRoadTechCurve3 30 9 21\n"
    )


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

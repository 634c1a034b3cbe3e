"""Small files that stand for huge ones, in a process with capped memory and time.

Those of Teeworlds are in tests/teeworlds/test_damage.py.
"""

import gzip
import io
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from tests.gbx.maps import MAP, forever, modern, thumbnail
from tests.gbx.test_bad_input import compressed
from tests.gbx.test_model import embedded
from tests.gbx.wire import END, NULL, chunk, new_id, node, old_id, skippable, text, u8, u32, wrapped
from tests.support import ROOT, SAMPLES

CAPPED = """
import resource, sys, mapksy, mapksy.gbx, mapksy.gdplace, numpy, PIL.JpegImagePlugin
data = sys.stdin.buffer.read()
in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + (300 << 20),) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
try:
    print(*mapksy.load(data, limits=mapksy.Limits(max_work=sys.maxsize)).check())
except mapksy.MapError as error:
    print(error)
"""
"""The work is not bounded, so that each bomb has to be stopped by its own limit."""


def zip_bomb():
    with (
        zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as made,
        made.open("a", "w") as entry,
    ):
        for _ in range(400):
            entry.write(bytes(1 << 20))
    return buffer.getvalue()


def huge_jpeg():
    Image.new("L", (8, 8)).save(jpeg := io.BytesIO(), "JPEG")
    return jpeg.getvalue().replace(b"\x08\x00\x08\x00\x08\x01", b"\x08\xff\x00\xff\x00\x01")


def laughs():
    """A thousand references to a clip with a thousand to a track with a thousand to a block."""

    def repeated(index, first):
        return u32(10, 1000, index) + first + u32(index) * 999

    track = node(0x03078000, chunk(0x03078001, text(""), repeated(6, node(0x030AB000)), NULL))
    clip = node(0x03079000, chunk(0x03079003, repeated(5, track), text("")))
    group = node(0x0307A000, chunk(0x0307A001, repeated(4, clip), u32(0)))
    return forever({0x21: chunk(MAP + 0x21, NULL, u32(3), group, NULL)})


def with_blocks(count, blocks):
    last = old_id(7) + u8(1, 9, 1, 9) + u32(0)
    return forever().replace(u32(32, 0, 1, 4), u32(32, 0, 1, count)).replace(last, blocks)


def metadata(*parts):
    return forever({0x44: skippable(MAP + 0x44, wrapped(chunk(0x11002000, u32(6), *parts), END))})


TOWER = (SAMPLES / "tower.cmap").read_bytes()
BOMBS = {
    "entity count": (
        lambda: TOWER.replace(u32(19), u32(2**32 - 1), 1),
        "count of 4,294,967,295 does not fit",
    ),
    "block count": (lambda: with_blocks(2**32 - 1, b""), "count of 4,294,967,295 does not fit"),
    "string length": (lambda: forever().replace(text("Old"), u32(2**32 - 1) + b"Old"), "ends early"),
    "header size": (lambda: forever()[:13] + u32(2**32 - 1), "ends early"),
    "LZO size": (lambda: compressed(forever(), size=2**32 - 1), "max_part_size"),
    "LZO of blocks": (
        lambda: compressed(with_blocks(5_000_003, (old_id(7) + bytes(8)) * 5_000_000)),
        "max_count",
    ),
    "ZIP": (lambda: modern(embedded(zip_bomb())), "max_part_size"),
    "ZIP that lies": (
        lambda: modern(embedded(zip_bomb().replace(u32(400 << 20), u32(9)))),
        "ZIP data is damaged",
    ),
    "JPEG": (lambda: modern(header={7: thumbnail(huge_jpeg())}), "max_part_size"),
    "references": (laughs, "max_count"),
    "one long name": (
        lambda: with_blocks(50_004, new_id("x" * 100_000) + bytes(8) + (old_id(9) + bytes(8)) * 50_000),
        "max_total_size",
    ),
    "nested types": (lambda: metadata(u8(1), u8(7, 0) * 100_000), "max_depth"),
    "nested folders": (lambda: forever()[:21] + u32(1, 0, 1) + u32(0, 1) * 100_000, "max_depth"),
    "gzip": (
        lambda: gzip.compress(b'[{"objKey": "') + gzip.compress(b"a" * (1 << 20)) * 3000,
        "max_file_size",
    ),
    "nested JSON": (lambda: b'[{"objKey": "a", "time": 1, "x": ' + b"[" * 1_000_000, "max_depth"),
    "lines": (lambda: b"Light, 1, 1, 1, white, 1\n" + b"\n" * 5_000_000, "max_count"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="caps the memory of a Linux process")
@pytest.mark.parametrize("name", BOMBS)
@pytest.mark.slow
def test_it_is_refused_before_it_is_allocated(name):
    build, words = BOMBS[name]
    done = subprocess.run([sys.executable, "-c", CAPPED], input=build(), capture_output=True, cwd=ROOT)
    assert (done.returncode, done.stderr) == (0, b"")
    assert words in done.stdout.decode()

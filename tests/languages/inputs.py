"""What each bundle is given to read: the samples, and a spread of the corpus or all of it."""

import struct
from itertools import groupby
from os.path import getsize

import lzokay

from mapksy._tools.unpack import unpack
from mapksy.generated.gbx.gbx_file import GbxFile
from tests.support import CORPUS, SAMPLES, expected

EVERY_LAYER = "ddnet_coverage_88a7.map"


def cases(is_whole):
    """Pairs of a bundle and a file. Without the corpus there is still one of its files, for the test to skip on."""

    def real(game):
        paths = [CORPUS / game / name for name in expected(game)]
        return paths if is_whole else spread(paths)

    maps = [*SAMPLES.glob("*.Map.Gbx"), *real("gbx")]
    files = {
        "cmap": [SAMPLES / "tower.cmap", *CORPUS.glob("celaria/*.cmap")],
        "ecmap": [*CORPUS.glob("celaria/*.ecmap")],
        "gdplace": [SAMPLES / "canvas.json", CORPUS / "gdplace" / "beta_history.json"],
        "teeworlds": [SAMPLES / "arena.map", CORPUS / "teeworlds" / EVERY_LAYER, *real("teeworlds")],
        "gbx": [*maps, SAMPLES / "lap.Replay.Gbx", *real("gbx-other")],
        "gbx_lzo": maps if is_whole else [SAMPLES / "oval.Map.Gbx", *maps[-1:]],
    }
    return [(bundle, path) for bundle, paths in files.items() for path in sorted(set(paths))]


def spread(paths):
    """A smallish file of each kind. Corpus names start with the game or the kind."""

    def kind(path):
        return path.name.replace("_", "-").split("-")[0]

    groups = (sorted(group, key=getsize) for _, group in groupby(sorted(paths, key=kind), kind))
    return [group[len(group) // 4] for group in groups]


def prepared(bundle, path, folder):
    """The file as the bundle takes it."""
    if bundle == "gbx_lzo":
        data = with_literal_body(path.read_bytes())
    else:
        data = next(iter(unpack(path, folder / "unpacked").parts.values())).data
    (folder / path.name).write_bytes(data)
    return folder / path.name


def with_literal_body(data):
    """The body as one run of LZO literals, which the one-line decoders of Ruby, PHP and Lua can read too."""
    file = GbxFile.from_bytes(data)
    if not file.is_compressed:
        return data
    body = lzokay.decompress(file.compressed_body, file.uncompressed_size)
    zeros, rest = divmod(len(body) - 19, 255)
    return with_stream(data, len(body), bytes(1 + zeros) + bytes([rest + 1]) + body + b"\x11\0\0")


def with_stream(data, size, stream):
    """A compressed file with another LZO stream and declared size."""
    file = GbxFile.from_bytes(data)
    start = len(data) - len(file.trailing) - len(file.compressed_body) - 8
    return data[:start] + struct.pack("<II", size, len(stream)) + stream

"""What each bundle is given to read: the samples, and a spread of the corpus or all of it."""

import struct
from itertools import groupby
from os.path import getsize

import lzokay

from mapksy._apps.inspect.unpack import unpack
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_replay import GbxReplay
from tests.support import CORPUS, SAMPLES, expected

# A Teeworlds file's size says little of how many tiles it has, so its spread is by name: one of each era and dialect.
TEEWORLDS = [
    "teewars_dm1_old_0595",
    "tw05_dm1_9ede",
    "tw06_vanilla_8fc4",
    "tw07_ctf1_021f",
    "ddnet_coverage_88a7",
]
TEEWORLDS += ["ptum_zowling_plain_6f11"]


def cases(is_whole):
    """Pairs of a bundle and a file. Without the corpus there is still one of its files, for the test to skip on."""

    def real(game):
        paths = [CORPUS / game / name for name in expected(game)]
        if is_whole:
            return paths
        return [path for path in paths if path.stem in TEEWORLDS] if game == "teeworlds" else spread(paths)

    gbx = [*SAMPLES.glob("*.Gbx"), *real("gbx")]
    files = {
        "cmap": [SAMPLES / "tower.cmap", *CORPUS.glob("celaria/*.cmap")],
        "ecmap": [*CORPUS.glob("celaria/*.ecmap")],
        "gdplace": [SAMPLES / "canvas.json", CORPUS / "gdplace" / "beta_history.json"],
        "teeworlds": [SAMPLES / "arena.map", *real("teeworlds")],
        "gbx": [*gbx, *real("gbx-other")],
        "gbx_lzo": gbx if is_whole else [*SAMPLES.glob("*.Gbx"), *gbx[-1:]],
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


def sized(data):
    return struct.pack("<I", len(data)) + data


def with_literal_body(data):
    """The body as one run of LZO literals, which the one-line decoders of Ruby, PHP and Lua can read too."""
    file = GbxFile.from_bytes(data)
    if not file.is_compressed:
        return data
    body = lzokay.decompress(file.compressed_body, file.uncompressed_size)
    if file.header.is_replay:
        inner = GbxReplay.from_bytes(body).chunks[0].body.file.data
        body = body.replace(sized(inner), sized(with_literal_body(inner)))
    zeros, rest = divmod(len(body) - 19, 255)
    return with_stream(data, len(body), bytes(1 + zeros) + bytes([rest + 1]) + body + b"\x11\0\0")


def with_stream(data, size, stream):
    """A compressed file with another LZO stream and declared size."""
    file = GbxFile.from_bytes(data)
    start = len(data) - len(file.trailing) - len(file.compressed_body) - 8
    return data[:start] + struct.pack("<II", size, len(stream)) + stream

"""Everything that a server might do with an upload, and the damage to try it on."""

import random
import warnings
from contextlib import suppress

import mapksy
from mapksy import gbx
from mapksy._apps.convert import convert_document
from mapksy._apps.convert.options import Target
from mapksy._apps.extract import assets_of
from mapksy._apps.json_text import to_json
from mapksy._core.tree_values import tree_values
from tests.gbx import maps, runs
from tests.support import SAMPLES, strict_json

SAMPLE_NAMES = ["tower.cmap", "oval.Map.Gbx", "arena.map", "canvas.json", "room.txt"]
LIMITS = mapksy.Limits(max_part_size=1 << 22, max_total_size=1 << 24, max_count=100_000)
EXTREMES = [
    b"\xff" * 4,
    b"\xff\xff\xff\x7f",
    b"\0\0\0\x80",
    b"\0\0\x80\x7f",
    b"\1\0\x80\x7f",
    bytes(4),
    b"\0\0\0\x40",
]

RUNS = {
    "replay": runs.replay(runs.forever_ghost(), map_file=maps.forever()),
    "oldest replay": runs.oldest_replay(),
    "ghost": runs.ghost_file(runs.modern_ghost()),
    "clip file": runs.clip_file(),
    "item": runs.item(),
}


def seeds():
    """The samples, and forms of them in which a mutation reaches what is otherwise compressed."""
    found = {name: (SAMPLES / name).read_bytes() for name in SAMPLE_NAMES}
    oval = gbx.load(found["oval.Map.Gbx"])
    oval.is_compressed = False
    return (
        found
        | {"oval, uncompressed": oval.to_bytes(), "modern": maps.modern(), "forever": maps.forever()}
        | RUNS
    )


def mutations(data, count, seed=0):
    chance = random.Random(seed)
    for _ in range(count):
        damaged = bytearray(data)
        for _ in range(chance.choice((1, 1, 1, 2, 4))):
            at, kind = chance.randrange(len(damaged)), chance.randrange(6)
            if kind == 0:
                damaged[at : at + 4] = chance.choice(EXTREMES)
            elif kind == 1:
                damaged[at] = (damaged[at] + chance.choice((-1, 1))) % 256
            elif kind == 2:
                source = chance.randrange(len(damaged))
                damaged[at : at + chance.choice((0, 4))] = damaged[source : source + 4]
            else:
                damaged[at] ^= 1 << chance.randrange(8) if kind == 3 else chance.randrange(256)
        yield bytes(damaged)


def exercise(data, render=True):
    """Returns whether the data loaded. Only a `MapError` may stop a step, and what loads has to save as it was."""
    with suppress(mapksy.MapError):
        to_json(gbx.read_header(data, LIMITS).to_dict())
    with suppress(mapksy.MapError):
        to_json(gbx.read_replay_header(data, LIMITS).to_dict())
    try:
        document = mapksy.load(data, limits=LIMITS)
    except mapksy.MapError as error:
        assert "\n" not in str(error) and "disagree" not in str(error)
        if isinstance(error, mapksy.ParseError):
            assert error.offset >= 0 and error.stream
        return False
    repr(document)
    strict_json(to_json(document.summary()))
    document.check()
    steps = [
        lambda: strict_json(to_json(document.to_dict())),
        lambda: to_json(tree_values(document.raw)),
        lambda: list(assets_of(document)),
    ]
    if document.format in ("gbx-replay", "gbx-ghost"):
        steps.append(lambda: convert_document(document, Target(".csv")))
        steps.append(lambda: [one.to_bytes() for one in getattr(document, "ghosts", ())])
    if render:
        steps.append(lambda: mapksy.render(document, size=200))
    for step in steps:
        with suppress(mapksy.MapError):
            step()
    with warnings.catch_warnings(action="error"):
        saved = document.to_bytes()
    if document.format == "gdplace":
        assert mapksy.load(saved, "gdplace").to_bytes() == saved
    else:
        assert saved == data
    return True

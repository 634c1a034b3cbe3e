"""Maps with one fault each, and the games that it stops, as read from their source."""

import zlib

from tests.teeworlds import wire
from tests.teeworlds.wire import Builder, Stored, box, name, quad, tiles

GAMES = {"D": "ddnet", "6": "teeworlds-0.6", "7": "teeworlds-0.7", "I": "infclass"}
GRID, QUAD, TELE = tiles(1, 2, 3, 4), quad(box(0, 0, 1, 1)), bytes([1, 26] * 4)
RUNS = bytes([7, 0, 2, 0, 8, 0, 0, 0])
VERSION, INFO, GROUP, GAME = range(4)
"""The items that each map starts with."""


def sound():
    b = Builder()
    b.item(wire.INFO, 1, -1, -1, -1, -1)
    return b.game()


def put(values, at, *new):
    values[at : at + len(new)] = new


def physics(b, flags, data, width=2, height=2, plain=None, version=3):
    slots = [b.block(data) if flags == 2 << slot else -1 for slot in range(5)]
    plain = bytes(4 * width * height) if plain is None else plain
    return b.tile_layer("", width, height, plain, flags=flags, slots=slots, version=version)


def overstated(data):
    return Stored((zlib.compress(data), len(data) + 4))


def settings(b, block):
    b.items[INFO][2].append(b.block(block))


CASES = {
    "no version item": ("no-version", "D7I", lambda b: b.items.pop(VERSION)),
    "old switches": ("old-tiles", "D", lambda b: physics(b, 16, bytes([1, 240] * 4))),
    "version with id 1": ("no-version", "D7I", lambda b: put(b.items, VERSION, (wire.VERSION, 1, [1]))),
    "version 2": ("map-version", "D7", lambda b: put(b.items[VERSION][2], 0, 2)),
    "no info": ("no-info", "I", lambda b: (b.items.pop(INFO), b.group("#Zones"))),
    "ids repeat": ("item-ids", "D", lambda b: b.items.extend([(99, 0, []), (99, 0, [])])),
    "no game layer": ("no-game-layer", "D67I", lambda b: put(b.items[GAME][2], 6, 0)),
    "game layer among zones": ("no-game-layer", "I", lambda b: put(b.items[GROUP][2], 12, *name("#Zones"))),
    "two game layers": ("several-game-layers", "", lambda b: b.game()),
    "a smaller second game layer": ("several-game-layers", "I", lambda b: (big_game(b), b.game())),
    "a zone of no tiles": (
        "small-layer",
        "DI",
        lambda b: (b.group("#Zones"), b.tile_layer("icDamage", 0, 0, GRID)),
    ),
    "group past the end": ("missing-layer", "D67I", lambda b: put(b.group(), 6, 5)),
    "empty group past the end": ("missing-layer", "D", lambda b: put(b.group(), 5, 9)),
    "shared layer": ("shared-layer", "D", lambda b: (b.quad_layer("", QUAD), put(b.group(), 5, 1, 1))),
    "shared block": ("shared-block", "D", lambda b: b.tile_layer("", 2, 2, 0)),
    "one row": ("small-layer", "D", lambda b: b.tile_layer("", 4, 1, GRID)),
    "one game column": ("small-layer", "D", lambda b: put(b.items[GAME][2], 4, 1, 4)),
    "runs of no width": ("small-layer", "D", lambda b: b.tile_layer("", 0, 2, GRID, version=4)),
    "cut name": ("broken-name", "D", lambda b: b.tile_layer(b"caf\xc3", 2, 2, GRID)),
    "cut name of quads": ("broken-name", "", lambda b: b.quad_layer(b"caf\xc3", QUAD)),
    "colour": ("layer-color", "D", lambda b: put(b.tile_layer("", 2, 2, GRID), 7, 256)),
    "layer version 1": ("layer-version", "D", lambda b: b.tile_layer("", 2, 2, GRID, version=1)),
    "layer version 5": ("layer-version", "D", lambda b: b.tile_layer("", 2, 2, GRID, version=5)),
    "no room for a name": (
        "layer-version",
        "D",
        lambda b: put(b.tile_layer("", 2, 2, GRID, version=2), 3, 3),
    ),
    "tele version 4": ("layer-version", "D", lambda b: physics(b, 2, TELE, version=4)),
    "tele flag alone": ("unknown-tile-flags", "DI", lambda b: b.tile_layer("", 2, 2, GRID, flags=2)),
    "speedup flag alone": ("unknown-tile-flags", "DI", lambda b: b.tile_layer("", 2, 2, GRID, flags=4)),
    "high flag": ("unknown-tile-flags", "", lambda b: b.tile_layer("", 2, 2, GRID, flags=64)),
    "skip": ("tile-padding", "D", lambda b: b.tile_layer("", 2, 2, bytes(14) + b"\1\0")),
    "padding in front": ("tile-padding", "D", lambda b: physics(b, 8, bytes(15) + b"\1")),
    "padding in speedup": ("tile-padding", "D", lambda b: physics(b, 4, bytes(21) + b"\1\0\0")),
    "runs": ("runs", "6I", lambda b: b.tile_layer("", 2, 2, RUNS, version=4)),
    "a run too many": ("surplus-data", "D", lambda b: b.tile_layer("", 2, 2, GRID + tiles(0), version=4)),
    "a tile too many": ("surplus-data", "", lambda b: b.tile_layer("", 2, 2, GRID + tiles(0))),
    "a run too few": ("unreadable-part", "D67I", lambda b: b.tile_layer("", 2, 2, RUNS[:4], version=4)),
    "short tiles": ("unreadable-part", "D67I", lambda b: b.tile_layer("", 2, 2, GRID[:8])),
    "no tiles": ("unreadable-part", "D67I", lambda b: b.tile_layer("", 2, 2, 99)),
    "short tele": ("unreadable-part", "DI", lambda b: physics(b, 2, TELE[:3])),
    "short tune": ("unreadable-part", "D", lambda b: physics(b, 32, TELE[:3])),
    "no plain tiles": ("no-plain-tiles", "67I", lambda b: physics(b, 8, GRID, plain=-1)),
    "small tele": (
        "physics-size",
        "DI",
        lambda b: (big_game(b), physics(b, 2, TELE)),
    ),
    "large tele": ("physics-size", "", lambda b: physics(b, 2, TELE + bytes(4), height=3)),
    "overstated tiles": ("block-size", "D", lambda b: b.tile_layer("", 2, 2, overstated(GRID))),
    "overstated settings": ("block-size", "D", lambda b: settings(b, overstated(b"sv_test_cmds 0\0"))),
    "nothing stored": ("empty-block", "D", lambda b: b.block(Stored((b"", 0)))),
    "broken spare block": ("unreadable-part", "", lambda b: b.block(Stored((b"no zlib", 4)))),
    "short quads": ("unreadable-part", "D67I", lambda b: put(b.quad_layer("", QUAD), 4, 2)),
    "negative quads": ("negative-count", "I", lambda b: put(b.quad_layer("", QUAD), 4, -1)),
    "short sources": (
        "unreadable-part",
        "DI",
        lambda b: b.layer(0, 10, 0, 2, 1, b.block(b"x"), -1, *name("")),
    ),
    "short pixels": ("unreadable-part", "67I", lambda b: b.image("a", 2, 2, b"rgba")),
    "undeclared RGB": ("undeclared-rgb", "67I", lambda b: b.image("a", 1, 1, b"rgb")),
    "declared RGB": ("rgb-image", "I", lambda b: b.image("a", 1, 1, b"rgb", extra=[0])),
    "nameless image": ("no-name", "I", lambda b: (b.group("#Zones"), b.item(wire.IMAGE, 1, 1, 1, 0, -1, 0))),
    "65 images": ("too-many-images", "6", lambda b: [b.image("sun") for _ in range(65)]),
    "sound size": (
        "sound-size",
        "I",
        lambda b: b.item(wire.SOUND, 1, 0, b.block(b"x\0"), b.block(b"Ogg"), 99),
    ),
    "no points": ("missing-points", "67I", lambda b: b.item(wire.ENVELOPE, 2, 3, 0, 999, *name("", 8), 1)),
    "a group too many": ("too-many-items", "I", lambda b: [b.group() for _ in range(973)]),
}


def big_game(b):
    put(b.items[GAME][2], 5, 3)
    b.blocks[0] += tiles(0, 0)


def build(case):
    b = sound()
    CASES[case][2](b)
    return b.build()


def stopped(case):
    return {GAMES[letter] for letter in CASES[case][1]}

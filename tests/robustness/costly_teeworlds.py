"""The Teeworlds maps among the costliest inputs."""

import zlib

import numpy as np

from tests.gbx.wire import (
    u8,
)
from tests.robustness.costly import COUNT, PART, SIDE, TOTAL, WORK, costly, noise
from tests.teeworlds import wire
from tests.teeworlds.wire import Builder, Stored, box, quad, tiles


def stored(data):
    return Stored((zlib.compress(data, 1), len(data)))


def grid(indices):
    return stored(np.frombuffer(indices, np.uint8).astype("<u4").tobytes())


def with_game(side, indices):
    made = Builder()
    made.group("Game", clipping=0)
    made.tile_layer("Game", side, side, grid(indices), flags=1)
    return made


def large_map():
    return with_game(200, bytes(200 * 200))


@costly(".map")
def spawns(seed, count=COUNT):
    side = int(count**0.5)
    return with_game(side, bytes([192 + seed]) * side**2).build()


@costly(".map")
def admitted_spawns(seed):
    return spawns(seed, WORK // 22)


@costly(".map")
def zone_quads(seed, count=COUNT // 13, zones=16):
    made = large_map()
    made.envelopes([(0, 1, 0, 0, 0), (1000, 1, 9, 9, 90)])
    made.group("#Zones")
    for zone in range(zones):
        made.quad_layer(f"z{zone}", *[quad(box(seed, 0, 6400, 6400), 1, 0)] * count)
    return made.build()


@costly(".map")
def few_zone_quads(seed):
    return zone_quads(seed, 150)


@costly(".map")
def zone_tiles(seed):
    made = large_map()
    made.group("#Zones")
    for at in range(2000):
        made.tile_layer(f"z{at % 16}", 2, 2, tiles(1, 2, 3, seed))
    return made.build()


@costly(".map")
def entity_quads(seed):
    made = large_map()
    made.envelopes([(0, 1, 0, 0, 0), (1000, 1, 9, 9, 90)])
    made.group("#Entities")
    for name in range(COUNT // 13 // 280):
        spots = [(at % 20 * 320 + seed, at // 20 * 320) for at in range(280)]
        made.quad_layer(f"e{name}", *(quad(box(x, y, x + 9, y + 9), 0, 0) for x, y in spots))
    return made.build()


def layers_of(content, count, **options):
    made = Builder().game()
    for _ in range(count):
        made.tile_layer("", SIDE, SIDE, content, **options)
    return made.build()


@costly(".map")
def full_layers(seed):
    return layers_of(grid(bytes([1 + seed]) * SIDE**2), TOTAL // PART)


@costly(".map")
def runs_of_tiles(seed):
    return layers_of(u8(1 + seed, 0, 255, 0) * (SIDE**2 // 256 + 1), TOTAL // PART - 1, version=4)


@costly(".map")
def short_runs(seed):
    return layers_of(stored(u8(1 + seed, 0, 0, 0) * SIDE**2), TOTAL // PART // 2, version=4)


@costly(".map")
def spare_runs(seed):
    made, content = Builder().game(), stored(u8(seed, 0, 0, 0) * SIDE**2)
    for _ in range(TOTAL // PART):
        made.tile_layer("", 2, 2, content, version=4)
    return made.build()


@costly(".map")
def noisy_layers(seed):
    made = Builder().game()
    block = made.block(grid(noise(seed, SIDE**2, 2)))
    for _ in range(TOTAL // PART):
        made.tile_layer("", SIDE, SIDE, block)
    return made.build()


@costly(".map")
def patchy_layers(seed, side=1024):
    """One tile in each patch of `diff` changes, and the patches form long diagonal chains."""
    made, indices = Builder().game(), np.zeros((side, side), np.uint8)
    indices[::8, ::8] = indices[4::8, 4::8] = 1 + seed
    block = made.block(grid(indices.tobytes()))
    for _ in range(50):
        made.tile_layer("", side, side, block)
    return made.build()


@costly(".map")
def many_layers(seed, count=WORK // 1250):
    made = Builder().game()
    block = made.block(tiles(1, 2, 3, seed))
    head = [0, 2, 0, 3, 2, 2, 0, 999, 0, 0, 0, 7, 0, 7, block, *wire.name(b"\xff")]
    made.items += [(wire.LAYER, at, head) for at in range(1, count)]
    made._group[6] = count
    return made.build()


@costly(".map")
def shared_layers(seed, count=WORK // 2600):
    made = Builder().game()
    block = made.block(tiles(1, 2, 3, seed))
    made.items += [
        (wire.LAYER, at, [0, 2, 0, 2, 2, 2, 0, 0, 0, 0, 0, -1, 0, -1, block]) for at in range(1, count)
    ]
    made.items += [(wire.GROUP, at, [1, 0, 0, 100, 100, 0, count]) for at in range(1, 15)]
    return made.build()


@costly(".map")
def small_physics_layers(seed):
    """Converting gives each the size of the game layer."""
    made = with_game(SIDE, bytes(SIDE**2))
    for _ in range(99):
        made.tile_layer(
            "", 2, 2, tiles(0, 0, 0, 0), flags=8, slots=(-1, -1, made.block(tiles(1, 1, 1, seed)))
        )
    return made.build()


@costly(".map")
def many_quads(seed, count=TOTAL // PART):
    made = Builder().game()
    block = made.block(stored(quad(box(seed, 0, 9, 9), envelope=5) * (PART // 152)))
    for _ in range(count):
        made.layer(0, 3, 0, 2, PART // 152, block, -1, *wire.name(""))
    return made.build()


@costly(".map")
def shared_points(seed):
    made = Builder().game()
    made.items += [(wire.ENVELOPE, at, [2, 3, 0, 50_000, *wire.name("", 8), 1]) for at in range(1000)]
    made.item(wire.POINTS, *[seed, 1, 0, 0, 0, 0] * 50_000)
    return made.build()


@costly(".map")
def long_motions(seed):
    """Zone quads that each have their own envelope, over the same points."""
    made = large_map()
    made.items += [(wire.ENVELOPE, at, [2, 3, 0, 5000, *wire.name("", 8), 1]) for at in range(1000)]
    made.item(wire.POINTS, *(value for at in range(5000) for value in (at, 1, seed, at, at, 0)))
    made.group("#Zones")
    made.quad_layer("z", *(quad(box(0, 0, 99, 99), 1, at) for at in range(1000)))
    return made.build()


@costly(".map")
def bezier_quads(seed, count=WORK // 1500, layers=4):
    """Each quad follows its own bezier curve, in every layer."""
    made, handles = large_map(), [0] * 16
    made.envelopes(*[[(0, 5, 0, 0, 0, *handles), (1000, 5, 9, 9, seed, *handles)]] * (count // 2), version=3)
    quads = [quad(box(0, 0, 99, 99), 0, at // 2, color_envelope=at // 2) for at in range(count)]
    for _ in range(layers):
        made.quad_layer("", *quads)
    return made.build()


@costly(".map")
def twisted_quads(seed):
    made = large_map()
    made.quad_layer("", *[quad([(seed, 0), (60, 9), (5, 40), (90, 90)])] * (WORK // 210))
    return made.build()


@costly(".map")
def clipped_layers(seed):
    """The map is so small that its tiles are drawn very large, and the group shows only a few pixels of them."""
    made = Builder().game()
    made.group(clipping=1)
    made._group[-7:-3] = 32, 32, 1, 1
    block = made.block(tiles(1, 2, 3, 4 + seed))
    for _ in range(WORK // 600):
        made.tile_layer("", 2, 2, block)
    return made.build()


def with_images(pixels):
    """A map with as many copies of this image as the limits admit."""
    made = Builder().game()
    block = made.block(stored(pixels))
    for at in range(TOTAL // PART):
        made.image(f"i{at}", SIDE, SIDE, block)
    return made.build()


@costly(".map")
def noisy_images(seed):
    return with_images((noise(seed, 30_000) * (PART // 30_000 + 1))[: 4 * SIDE**2])


@costly(".map")
def grainy_images(seed):
    """Noise of two values is the slowest to compress, for the size of the result."""
    return with_images(noise(seed, 4 * SIDE**2, 2))


@costly(".map")
def thin_layers(seed):
    made = Builder().game()
    block = made.block(grid(bytes([1 + seed]) * SIDE**2))
    for at in range(12):
        made.tile_layer("", *(1, SIDE**2)[:: 1 if at % 2 else -1], block)
    return made.build()


@costly(".map")
def many_images(seed):
    made = Builder().game()
    name, block = made.block(b"a\0"), made.block(bytes([seed]) * 4)
    made.items += [(wire.IMAGE, at, [1, 1, 1, 0, name, block]) for at in range(WORK // 300)]
    return made.build()


@costly(".map")
def long_names(seed):
    made = Builder().game()
    name = made.block(stored(bytes([1 + seed]) * PART + b"\0"))
    made.items += [(wire.IMAGE, at, [1, 1, 1, 1, name, -1]) for at in range(TOTAL // PART)]
    return made.build()


@costly(".map")
def settings(seed):
    made = Builder().game()
    made.item(
        wire.INFO,
        1,
        -1,
        -1,
        -1,
        -1,
        made.block(b"".join(b"%d\0" % (at * 2 + seed) for at in range(WORK // 7))),
    )
    return made.build()


@costly(".map")
def many_blocks(seed):
    return wire.datafile([(0, 0, [1])], [stored(bytes([seed]))] * (COUNT // 4))

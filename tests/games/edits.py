"""Each kind of edit, as a function of a map and a random generator."""

import numpy as np

from mapksy import teeworlds
from mapksy.teeworlds import Envelope, Group, Image, QuadLayer, Sound, SoundLayer, TileLayer, make_quad
from tests.games.servers import IMAGES
from tests.support import SAMPLES
from tests.teeworlds import faulty
from tests.teeworlds.wire import Builder

PHYSICS = ["front", "tele", "speedup", "switch", "tune"]


def is_plain(layer):
    return layer.kind in ("tiles", "quads", "sounds")


def tile_layers(m):
    return [layer for layer in m.layers if isinstance(layer, TileLayer)]


def stranger(chance):
    """Another map: the sample, or one of 0.7, with runs, wide points and an image of version 2."""
    if chance.random() < 0.3:
        return teeworlds.load(SAMPLES / "arena.map")
    b = Builder().game()
    b.image("mine", 16, 16, bytes(1024), extra=[1])
    b.envelopes([(0, 5, 0, 0, 0, *range(16)), (900, 1, 1, 1, 1, *range(16))], version=3)
    b.group("Theirs")
    b.tile_layer("runs", 64, 64, bytes([9, 0, 255, 0] * 16), version=4, image=0, envelope=0)
    return teeworlds.load(b.build())


def paint(m, chance):
    layer = chance.choice(tile_layers(m))
    layer.indices[chance.randrange(layer.height), chance.randrange(layer.width) :] = chance.randrange(4)


def rename(m, chance):
    chance.choice(m.layers).name = "Größe"
    m.info.author, m.info.credits = "Someone", ""


def settings(m, chance):
    m.info.settings = ["sv_deepfly 0"] * chance.randrange(3)


def add_tiles(m, chance):
    chance.choice(m.groups).layers.append(TileLayer("New", chance.randint(2, 300), chance.randint(2, 9)))


def add_physics(m, chance):
    game, kind = m.game_layer, chance.choice(PHYSICS)
    next(group for group in m.groups if game in group.layers).layers.append(
        TileLayer(kind, game.width, game.height, kind=kind)
    )


def add_empty_layers(m, chance):
    m.groups.insert(chance.randrange(len(m.groups)), Group("Empty", [QuadLayer(), SoundLayer()]))


def add_resources(m, chance):
    m.images.insert(0, Image("new", np.full((16, 32, 3), chance.randrange(256))))
    m.sounds.append(Sound("new", b"OggS"))
    m.envelopes.insert(0, Envelope("new"))
    m.envelopes[0].add_point(0, (1, 2), chance.choice(["smooth", "bezier"]))
    m.envelopes[0].add_point(1, (3, 4))
    m.groups[0].layers.append(QuadLayer("New", [make_quad([(0, 0), (9, 9)], envelope=0)], image=0))


def add_ptum(m, chance):
    m.add_zone("icDamage").indices[-1] = chance.randint(1, 4)
    m.add_entity("icHuman", (chance.randrange(99), 48))


def remove_layer(m, chance):
    for group in chance.sample(list(m.groups), 1):
        group.layers = [layer for layer in group.layers if not is_plain(layer) or chance.random() < 0.5]


def remove_resources(m, chance):
    del m.images[: chance.randrange(3)], m.envelopes[: chance.randrange(3)], m.sounds[:1]
    m.remove_generated()


def reorder(m, chance):
    m.groups = chance.sample(list(m.groups), len(m.groups))
    m.images.reverse()


def reuse_layer(m, chance):
    m.groups.append(Group("Again", [layer for layer in m.layers if is_plain(layer)][: chance.randint(1, 3)]))


def import_layer(m, chance):
    other = stranger(chance)
    chance.choice(m.groups).layers.append([layer for layer in other.layers if is_plain(layer)][-1])


def import_group(m, chance):
    other = stranger(chance)
    m.groups.append(chance.choice([group for group in other.groups if all(map(is_plain, group.layers))]))


def resize(m, chance):
    m.resize(left=chance.randrange(4), top=chance.randrange(4), right=chance.randrange(4), bottom=3)
    m.resize(bottom=-chance.randrange(3))


def mirror(m, chance):
    m.mirror()


def remove_unused(m, chance):
    m.remove_unused()


def embed_images(m, chance):
    m.embed_images(IMAGES)


def move_entities(m, chance):
    m.add_entity("icInfected", (16, 16))
    m.entities[0].position = (48, chance.randrange(2) * 32 + 16)
    del m.entities[-1]


def add_sound_source(m, chance):
    m.sounds.append(Sound("new", b"OggS"))
    source = teeworlds.make_source((64, 64), radius=chance.randrange(999))
    chance.choice(m.groups).layers.append(SoundLayer("New", [source], sound=len(m.sounds) - 1))


def edit_the_tree(m, chance):
    with m.edit() as tree:
        groups = next(section for section in tree.sections if section.kind.name == "group")
        chance.choice(groups.entries).body.offset_x = 32


def remove_zone(m, chance):
    m.add_zone("icTele")
    del m.zones[chance.choice([name for name in m.zones if name != "teeworlds"])]


SOUND_EDITS = [
    *(paint, rename, settings, add_tiles, add_physics, add_empty_layers, add_resources, add_ptum),
    *(remove_layer, remove_resources, reorder, reuse_layer, import_layer, import_group),
    *(resize, mirror, remove_unused, embed_images, move_entities, remove_zone),
    *(add_sound_source, edit_the_tree),
]
"""A map that suited a game still does after these."""


def resize_one_layer(m, chance):
    layer = chance.choice(tile_layers(m))
    layer.resize(max(layer.width + chance.randint(-40, 9), 1), max(layer.height + chance.randint(-40, 9), 1))


def set_all_bytes(m, chance):
    chance.choice(tile_layers(m)).tiles[0, 0] = chance.randrange(3)


def add_any_layer(m, chance):
    kind, sides = chance.choice([*PHYSICS, "game", "tiles"]), (chance.randint(1, 60), chance.randint(1, 60))
    chance.choice(m.groups).layers.append(TileLayer(kind, *sides, kind=kind))


def remove_any_group(m, chance):
    del m.groups[chance.randrange(len(m.groups))]


def import_a_fault(m, chance):
    other = teeworlds.load(faulty.build(chance.choice(list(faulty.CASES))))
    chance.choice(m.groups).layers.extend(other.layers[-1:])


RASH_EDITS = [resize_one_layer, set_all_bytes, add_any_layer, remove_any_group, import_a_fault]
"""These can spoil a map, and then the check has to say so."""

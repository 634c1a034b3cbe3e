# Generated from teeworlds_layer.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_layer
from mapksy._kaitai.packing import *

for_teeworlds_common = Lazy(globals(), 'for_teeworlds_common', '.teeworlds_common')

TEEWORLDS_LAYER_0 = teeworlds_layer.TeeworldsLayer
UNPACK_1 = Struct('<iii').unpack_from
MEMBER_2 = {int(one): one for one in TEEWORLDS_LAYER_0.LayerType}.get
TILE_LAYER_3 = teeworlds_layer.TeeworldsLayer.TileLayer
UNPACK_4 = Struct('<iiii').unpack_from
UNPACK_5 = Struct('<i').unpack_from
QUAD_LAYER_6 = teeworlds_layer.TeeworldsLayer.QuadLayer
SOUND_LAYER_7 = teeworlds_layer.TeeworldsLayer.SoundLayer

new = object.__new__


def read_root(r, data, pos, end, origin, root, p_blocks):
    o = new(TEEWORLDS_LAYER_0)
    o.blocks = p_blocks
    o.reserved, n_type_0, o.flags, = UNPACK_1(data, pos)
    pos += 12
    o.type = MEMBER_2(n_type_0, n_type_0)
    if pos > end: raise Irregular
    on = (n_type_0)
    if on == (2):
        origin_0 = pos
        node_0, pos = read_tile_layer(r, data, pos, end, origin_0, root, (p_blocks))
        if pos != end: raise Irregular
        o.body = node_0
    elif on == (3):
        origin_0 = pos
        node_0, pos = read_quad_layer(r, data, pos, end, origin_0, root, (p_blocks))
        if pos != end: raise Irregular
        o.body = node_0
    elif on == (9):
        origin_0 = pos
        node_0, pos = read_sound_layer(r, data, pos, end, origin_0, root, (p_blocks), (True))
        if pos != end: raise Irregular
        o.body = node_0
    elif on == (10):
        origin_0 = pos
        node_0, pos = read_sound_layer(r, data, pos, end, origin_0, root, (p_blocks), (False))
        if pos != end: raise Irregular
        o.body = node_0
    elif True:
        o.body = data[pos:end]
        pos = end
    return o, pos


def read_tile_layer(r, data, pos, end, origin, root, p_blocks):
    o = new(TILE_LAYER_3)
    o._span = r.io, origin, end
    o.blocks = p_blocks
    o.version, o.width, o.height, o.flags, = UNPACK_4(data, pos)
    pos += 16
    o.color, pos = for_teeworlds_common.read_color(r, data, pos, end, origin, None)
    o.color_envelope, o.color_offset, o.image, o.tiles_block, = UNPACK_4(data, pos)
    pos += 16
    if (o.version >= 3 and (end - pos) >= 12):
        o.name, pos = for_teeworlds_common.read_name(r, data, pos, end, origin, None)
    if ((end - pos) >= 4):
        o.tele_block, = UNPACK_5(data, pos)
        pos += 4
    if ((end - pos) >= 4):
        o.speedup_block, = UNPACK_5(data, pos)
        pos += 4
    if ((end - pos) >= 4):
        o.front_block, = UNPACK_5(data, pos)
        pos += 4
    if ((end - pos) >= 4):
        o.switch_block, = UNPACK_5(data, pos)
        pos += 4
    if ((end - pos) >= 4):
        o.tune_block, = UNPACK_5(data, pos)
        pos += 4
    if pos > end: raise Irregular
    o.unknown_tail = data[pos:end]
    pos = end
    return o, pos


def read_quad_layer(r, data, pos, end, origin, root, p_blocks):
    o = new(QUAD_LAYER_6)
    o._span = r.io, origin, end
    o.blocks = p_blocks
    o.version, o.num_quads, o.quads_block, o.image, = UNPACK_4(data, pos)
    pos += 16
    if (o.version >= 2 and (end - pos) >= 12):
        o.name, pos = for_teeworlds_common.read_name(r, data, pos, end, origin, None)
    if pos > end: raise Irregular
    o.unknown_tail = data[pos:end]
    pos = end
    return o, pos


def read_sound_layer(r, data, pos, end, origin, root, p_blocks, p_is_old):
    o = new(SOUND_LAYER_7)
    o._span = r.io, origin, end
    o.blocks = p_blocks
    o.is_old = p_is_old
    o.version, o.num_sources, o.sources_block, o.sound, = UNPACK_4(data, pos)
    pos += 16
    if ((end - pos) >= 12):
        o.name, pos = for_teeworlds_common.read_name(r, data, pos, end, origin, None)
    if pos > end: raise Irregular
    o.unknown_tail = data[pos:end]
    pos = end
    return o, pos



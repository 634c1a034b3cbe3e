# Generated from gbx_character_physics.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_character_physics
from .. import gbx_common
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_CHARACTER_PHYSICS_0 = gbx_character_physics.GbxCharacterPhysics
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_character_physics.GbxCharacterPhysics.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_character_physics.GbxCharacterPhysics.Chunk
SETTINGS_5 = gbx_character_physics.GbxCharacterPhysics.Settings
UNPACK_6 = Struct('<Ii').unpack_from
VEC3_7 = gbx_common.GbxCommon.Vec3
UNPACK_8 = Struct('<fff').unpack_from
UNPACK_9 = Struct('<Iifif').unpack_from
UNPACK_10 = Struct('<4f').unpack_from

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_CHARACTER_PHYSICS_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 151986176 or o.class_id == 168235008): raise Irregular
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root)
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    return o, pos


def read_ref(r, data, pos, end, origin, root):
    o = new(REF_2)
    place = len(r.links)
    o.index, = UNPACK_3(data, pos)
    pos += 4
    m_can_hold_node_0 = (o.index >= 0 and (end - pos) >= 4)
    m_next_word_0 = UNPACK_1(data, pos if pos + 4 <= end else give_way())[0] if (m_can_hold_node_0) else None
    if (m_can_hold_node_0 and (m_next_word_0 == 151986176 or m_next_word_0 == 168235008)):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_4)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (151986176 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 41073 else o.chunk_id)
        if on == (151986176):
            o.body, pos = read_settings(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = for_gbx_common.read_skipped(r, data, pos, end, origin, None)
    return o, pos


def read_settings(r, data, pos, end, origin, root):
    o = new(SETTINGS_5)
    o.version, o.unknown_1, = UNPACK_6(data, pos)
    pos += 8
    if o.version > 4: raise Irregular
    if (o.version < 2):
        node_0 = new(VEC3_7)
        node_0.x, node_0.y, node_0.z, = UNPACK_8(data, pos)
        pos += 12
        if (total := node_0.x + node_0.y + node_0.z) != total:
            node_0.x = unpack_f4('<', data, pos - 12)
            node_0.y = unpack_f4('<', data, pos - 8)
            node_0.z = unpack_f4('<', data, pos - 4)
        o.unknown_2 = node_0
    o.unknown_3, o.unknown_4, o.unknown_5, o.unknown_6, o.unknown_7, = UNPACK_9(data, pos)
    pos += 20
    if (total := o.unknown_5 + o.unknown_7) != total:
        o.unknown_5 = unpack_f4('<', data, pos - 12)
        o.unknown_7 = unpack_f4('<', data, pos - 4)
    if (o.version >= 1):
        o.unknown_8, = UNPACK_3(data, pos)
        pos += 4
    if (o.version >= 2):
        times = (4)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_9 = [*UNPACK_10(data, pos)]
        if (total := sum(o.unknown_9)) != total: o.unknown_9 = unpack_f4s('<', data, pos, times)
        pos += times * 4
    if (o.version >= 3):
        o.unknown_10, = UNPACK_3(data, pos)
        pos += 4
    if (o.version >= 4):
        o.unknown_11, = UNPACK_1(data, pos)
        pos += 4
    return o, pos



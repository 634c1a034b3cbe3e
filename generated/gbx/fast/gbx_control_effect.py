# Generated from gbx_control_effect.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_control_effect
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_CONTROL_EFFECT_0 = gbx_control_effect.GbxControlEffect
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_control_effect.GbxControlEffect.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_control_effect.GbxControlEffect.Chunk
ANIMATION_5 = gbx_control_effect.GbxControlEffect.Animation
UNPACK_6 = Struct('<iI').unpack_from
MEMBER_7 = {int(one): one for one in GBX_CONTROL_EFFECT_0.BlendMode}.get
ANIMATION_KEY_8 = gbx_control_effect.GbxControlEffect.AnimationKey
UNPACK_9 = Struct('<f').unpack_from
VEC2_10 = gbx_common.GbxCommon.Vec2
UNPACK_11 = Struct('<ff').unpack_from
UNPACK_12 = Struct('<4f').unpack_from

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_CONTROL_EFFECT_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 117506048): raise Irregular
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
    if (m_can_hold_node_0 and m_next_word_0 == 117506048):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_4)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (o.chunk_id)
        if on == (117506049):
            o.body, pos = read_animation(r, data, pos, end, origin, root, (1))
        elif on == (117506050):
            o.body, pos = read_animation(r, data, pos, end, origin, root, (2))
        elif on == (117506052):
            o.body, pos = read_animation(r, data, pos, end, origin, root, (4))
        elif on == (117506053):
            o.body, pos = read_animation(r, data, pos, end, origin, root, (5))
        elif True:
            o.body, pos = for_gbx_common.read_skipped(r, data, pos, end, origin, None)
    return o, pos


def read_animation(r, data, pos, end, origin, root, p_revision):
    o = new(ANIMATION_5)
    o.revision = p_revision
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_animation_key(r, data, pos, end, origin, root, (p_revision))
        items_0.append(item_0)
    o.is_centered, = UNPACK_1(data, pos)
    pos += 4
    if (p_revision >= 4):
        n_color_blend_0, o.is_continuous, = UNPACK_6(data, pos)
        pos += 8
        o.color_blend = MEMBER_7(n_color_blend_0, n_color_blend_0)
    if (p_revision >= 5):
        o.is_interpolated, = UNPACK_1(data, pos)
        pos += 4
    return o, pos


def read_animation_key(r, data, pos, end, origin, root, p_revision):
    o = new(ANIMATION_KEY_8)
    o.revision = p_revision
    o.time, = UNPACK_9(data, pos)
    pos += 4
    if (total := o.time) != total:
        o.time = unpack_f4('<', data, pos - 4)
    node_0 = new(VEC2_10)
    node_0.x, node_0.y, = UNPACK_11(data, pos)
    pos += 8
    if (total := node_0.x + node_0.y) != total:
        node_0.x = unpack_f4('<', data, pos - 8)
        node_0.y = unpack_f4('<', data, pos - 4)
    o.position = node_0
    o.rotation, = UNPACK_9(data, pos)
    pos += 4
    if (total := o.rotation) != total:
        o.rotation = unpack_f4('<', data, pos - 4)
    node_0 = new(VEC2_10)
    node_0.x, node_0.y, = UNPACK_11(data, pos)
    pos += 8
    if (total := node_0.x + node_0.y) != total:
        node_0.x = unpack_f4('<', data, pos - 8)
        node_0.y = unpack_f4('<', data, pos - 4)
    o.scale = node_0
    o.opacity, = UNPACK_9(data, pos)
    pos += 4
    if (total := o.opacity) != total:
        o.opacity = unpack_f4('<', data, pos - 4)
    if (p_revision >= 2):
        o.depth, = UNPACK_9(data, pos)
        pos += 4
        if (total := o.depth) != total:
            o.depth = unpack_f4('<', data, pos - 4)
    if (p_revision >= 4):
        times = (4)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown = [*UNPACK_12(data, pos)]
        if (total := sum(o.unknown)) != total: o.unknown = unpack_f4s('<', data, pos, times)
        pos += times * 4
    return o, pos



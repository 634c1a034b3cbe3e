# Generated from celaria_scene.ksy by `make generate`. Do not edit.
# type: ignore

from .. import celaria_scene
from mapksy._kaitai.packing import *

CELARIA_SCENE_0 = celaria_scene.CelariaScene
UNPACK_1 = Struct('<ff').unpack_from
POINT_2 = celaria_scene.CelariaScene.Point
UNPACK_3 = Struct('<ddd').unpack_from
UNPACK_4 = Struct('<I').unpack_from
ENTITY_5 = celaria_scene.CelariaScene.Entity
MEMBER_6 = {int(one): one for one in CELARIA_SCENE_0.EntityKind}.get
MEMBER_7 = {int(one): one for one in CELARIA_SCENE_0.BlockType}.get
UNPACK_8 = Struct('<iii').unpack_from
UNPACK_9 = Struct('<iiI').unpack_from
UNPACK_10 = Struct('<d').unpack_from
UNPACK_11 = Struct('<f').unpack_from

new = object.__new__


def read_root(r, data, pos, end, origin, root, p_version, p_is_integer, p_has_barriers):
    o = new(CELARIA_SCENE_0)
    o.version = p_version
    o.is_integer = p_is_integer
    o.has_barriers = p_has_barriers
    o.sun_horizontal, o.sun_vertical, = UNPACK_1(data, pos)
    pos += 8
    if (total := o.sun_horizontal + o.sun_vertical) != total:
        o.sun_horizontal = unpack_f4('<', data, pos - 8)
        o.sun_vertical = unpack_f4('<', data, pos - 4)
    node_0 = new(POINT_2)
    node_0.x, node_0.y, node_0.z, = UNPACK_3(data, pos)
    pos += 24
    o.camera_from = node_0
    node_0 = new(POINT_2)
    node_0.x, node_0.y, node_0.z, = UNPACK_3(data, pos)
    pos += 24
    o.camera_to = node_0
    o.num_entities, = UNPACK_4(data, pos)
    pos += 4
    times = (o.num_entities)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.entities = []
    for index_0 in range(times):
        item_0, pos = read_entity(r, data, pos, end, origin, root, (p_version), (p_is_integer), (p_has_barriers))
        items_0.append(item_0)
    return o, pos


def read_entity(r, data, pos, end, origin, root, p_version, p_is_integer, p_has_barriers):
    o = new(ENTITY_5)
    o.version = p_version
    o.is_integer = p_is_integer
    o.has_barriers = p_has_barriers
    n_kind_0 = data[pos]
    pos += 1
    o.kind = MEMBER_6(n_kind_0, n_kind_0)
    if not (n_kind_0 == 0 or n_kind_0 == 1 or n_kind_0 == 2 or (n_kind_0 == 128) or (n_kind_0 == (3 if p_has_barriers else 0)) or (n_kind_0 == (4 if p_has_barriers else 0))): raise Irregular
    if (n_kind_0 == 0):
        n_block_type_0 = data[pos]
        pos += 1
        o.block_type = MEMBER_7(n_block_type_0, n_block_type_0)
    if (n_kind_0 == 128):
        o.empty_id = data[pos]
        pos += 1
    if (p_version == 0 if n_kind_0 == 0 else n_kind_0 != 1 and n_kind_0 != 128):
        o.reserved = data[pos]
        pos += 1
    on = (0 if not p_is_integer else 1 if p_version == 0 and (not (n_kind_0 != 1 and n_kind_0 != 2)) else 2)
    if on == (0):
        o.x, o.y, o.z, = UNPACK_3(data, pos)
        pos += 24
    elif on == (1):
        o.x, o.y, o.z, = UNPACK_8(data, pos)
        pos += 12
    elif on == (2):
        o.x, o.y, o.z, = UNPACK_9(data, pos)
        pos += 12
    if (n_kind_0 != 1 and n_kind_0 != 2):
        on = (p_is_integer)
        if on:
            o.scale_x, = UNPACK_4(data, pos)
            pos += 4
        elif not on:
            o.scale_x, = UNPACK_10(data, pos)
            pos += 8
    if ((n_kind_0 != 1 and n_kind_0 != 2) and n_kind_0 != 3):
        on = (p_is_integer)
        if on:
            o.scale_y, = UNPACK_4(data, pos)
            pos += 4
        elif not on:
            o.scale_y, = UNPACK_10(data, pos)
            pos += 8
    if ((n_kind_0 != 1 and n_kind_0 != 2) and n_kind_0 != 4):
        on = (p_is_integer)
        if on:
            o.scale_z, = UNPACK_4(data, pos)
            pos += 4
        elif not on:
            o.scale_z, = UNPACK_10(data, pos)
            pos += 8
    if (n_kind_0 != 1):
        o.rotation_z, = UNPACK_11(data, pos)
        pos += 4
        if (total := o.rotation_z) != total:
            o.rotation_z = unpack_f4('<', data, pos - 4)
    if (n_kind_0 == 0 and o.block_type == 5):
        o.checkpoint_id = data[pos]
        pos += 1
    return o, pos



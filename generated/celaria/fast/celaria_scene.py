# Generated from celaria_scene.ksy by `make generate`. Do not edit.
# type: ignore

from .. import celaria_scene
from mapksy._kaitai.packing import *

UNPACK_0 = Struct('<ff').unpack_from
POINT_1 = celaria_scene.CelariaScene.Point
UNPACK_2 = Struct('<ddd').unpack_from
UNPACK_3 = Struct('<I').unpack_from
ENTITY_4 = celaria_scene.CelariaScene.Entity
CELARIA_SCENE_5 = celaria_scene.CelariaScene
MEMBER_6 = {int(one): one for one in CELARIA_SCENE_5.EntityKind}.get
MEMBER_7 = {int(one): one for one in CELARIA_SCENE_5.BlockType}.get
UNPACK_8 = Struct('<iii').unpack_from
UNPACK_9 = Struct('<iiI').unpack_from
UNPACK_10 = Struct('<III').unpack_from
UNPACK_11 = Struct('<d').unpack_from
UNPACK_12 = Struct('<f').unpack_from

def read_root(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    new = object.__new__
    allowed = budget = io.context.limits.max_count - io.context.count
    links = []
    o.sun_horizontal, o.sun_vertical, = UNPACK_0(data, pos)
    pos += 8
    if (total := o.sun_horizontal + o.sun_vertical) != total:
        o.sun_horizontal = unpack_f4('<', data, pos - 8)
        o.sun_vertical = unpack_f4('<', data, pos - 4)
    node_0 = new(POINT_1)
    node_0.x, node_0.y, node_0.z, = UNPACK_2(data, pos)
    pos += 24
    o.camera_from = node_0
    node_0 = new(POINT_1)
    node_0.x, node_0.y, node_0.z, = UNPACK_2(data, pos)
    pos += 24
    o.camera_to = node_0
    o.num_entities, = UNPACK_3(data, pos)
    pos += 4
    times = (o.num_entities)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.entities = []
    for _ in range(times):
        node_0 = new(ENTITY_4)
        node_0.version = (o.version)
        node_0.is_integer = (o.is_integer)
        node_0.has_barriers = (o.has_barriers)
        node_0.kind = data[pos]
        pos += 1
        node_0.kind = MEMBER_6(n_kind_1 := node_0.kind, n_kind_1)
        if not (n_kind_1 == 0 or n_kind_1 == 1 or n_kind_1 == 2 or (n_kind_1 == 128) or (n_kind_1 == (3 if node_0.has_barriers else 0)) or (n_kind_1 == (4 if node_0.has_barriers else 0))): raise Irregular
        if (n_kind_1 == 0):
            node_0.block_type = data[pos]
            pos += 1
            node_0.block_type = MEMBER_7(n_block_type_1 := node_0.block_type, n_block_type_1)
        if (n_kind_1 == 128):
            node_0.empty_id = data[pos]
            pos += 1
        if (node_0.version == 0 if n_kind_1 == 0 else n_kind_1 != 1 and n_kind_1 != 128):
            node_0.reserved = data[pos]
            pos += 1
        on = (0 if not node_0.is_integer else 1 if node_0.version == 0 and (not (n_kind_1 != 1 and n_kind_1 != 2)) else 2)
        if on == (0):
            node_0.x, node_0.y, node_0.z, = UNPACK_2(data, pos)
            pos += 24
        elif on == (1):
            node_0.x, node_0.y, node_0.z, = UNPACK_8(data, pos)
            pos += 12
        elif on == (2):
            node_0.x, node_0.y, node_0.z, = UNPACK_9(data, pos)
            pos += 12
        if ((n_kind_1 != 1 and n_kind_1 != 2) and ((n_kind_1 != 1 and n_kind_1 != 2) and n_kind_1 != 3) and ((n_kind_1 != 1 and n_kind_1 != 2) and n_kind_1 != 4)):
            on = (node_0.is_integer)
            if on:
                node_0.scale_x, node_0.scale_y, node_0.scale_z, = UNPACK_10(data, pos)
                pos += 12
            elif not on:
                node_0.scale_x, node_0.scale_y, node_0.scale_z, = UNPACK_2(data, pos)
                pos += 24
        else:
            if (n_kind_1 != 1 and n_kind_1 != 2):
                on = (node_0.is_integer)
                if on:
                    node_0.scale_x, = UNPACK_3(data, pos)
                    pos += 4
                elif not on:
                    node_0.scale_x, = UNPACK_11(data, pos)
                    pos += 8
            if ((n_kind_1 != 1 and n_kind_1 != 2) and n_kind_1 != 3):
                on = (node_0.is_integer)
                if on:
                    node_0.scale_y, = UNPACK_3(data, pos)
                    pos += 4
                elif not on:
                    node_0.scale_y, = UNPACK_11(data, pos)
                    pos += 8
            if ((n_kind_1 != 1 and n_kind_1 != 2) and n_kind_1 != 4):
                on = (node_0.is_integer)
                if on:
                    node_0.scale_z, = UNPACK_3(data, pos)
                    pos += 4
                elif not on:
                    node_0.scale_z, = UNPACK_11(data, pos)
                    pos += 8
        if (n_kind_1 != 1):
            node_0.rotation_z, = UNPACK_12(data, pos)
            pos += 4
            if (total := node_0.rotation_z) != total:
                node_0.rotation_z = unpack_f4('<', data, pos - 4)
        if (n_kind_1 == 0 and node_0.block_type == 5):
            node_0.checkpoint_id = data[pos]
            pos += 1
        item_0 = node_0
        items_0.append(item_0)
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)



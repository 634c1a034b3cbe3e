# Generated from celaria_scene.ksy by `make generate`. Do not edit.
# type: ignore

from .. import celaria_scene
from mapksy._core.packing import *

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
UNPACK_10 = Struct('<d').unpack_from
UNPACK_11 = Struct('<f').unpack_from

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
    point_0 = new(POINT_1)
    point_0.x, point_0.y, point_0.z, = UNPACK_2(data, pos)
    pos += 24
    o.camera_from = point_0
    point_1 = new(POINT_1)
    point_1.x, point_1.y, point_1.z, = UNPACK_2(data, pos)
    pos += 24
    o.camera_to = point_1
    o.num_entities, = UNPACK_3(data, pos)
    pos += 4
    times = (o.num_entities)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    entities_2 = o.entities = []
    for _ in range(times):
        entity_4 = new(ENTITY_4)
        entity_4.version = (o.version)
        entity_4.is_integer = (o.is_integer)
        entity_4.has_barriers = (o.has_barriers)
        entity_4.kind = data[pos]
        pos += 1
        entity_4.kind = MEMBER_6(entity_4.kind, entity_4.kind)
        if not (entity_4.kind == 0 or entity_4.kind == 1 or entity_4.kind == 2 or (entity_4.kind == 128) or (entity_4.kind == (3 if entity_4.has_barriers else 0)) or (entity_4.kind == (4 if entity_4.has_barriers else 0))): raise Irregular
        if (entity_4.kind == 0):
            entity_4.block_type = data[pos]
            pos += 1
            entity_4.block_type = MEMBER_7(entity_4.block_type, entity_4.block_type)
        if (entity_4.kind == 128):
            entity_4.empty_id = data[pos]
            pos += 1
        if (entity_4.version == 0 if entity_4.kind == 0 else entity_4.kind != 1 and entity_4.kind != 128):
            entity_4.reserved = data[pos]
            pos += 1
        on = (0 if not entity_4.is_integer else 1 if entity_4.version == 0 and (not (entity_4.kind != 1 and entity_4.kind != 2)) else 2)
        if on == (0):
            entity_4.x, entity_4.y, entity_4.z, = UNPACK_2(data, pos)
            pos += 24
        elif on == (1):
            entity_4.x, entity_4.y, entity_4.z, = UNPACK_8(data, pos)
            pos += 12
        elif on == (2):
            entity_4.x, entity_4.y, entity_4.z, = UNPACK_9(data, pos)
            pos += 12
        if (entity_4.kind != 1 and entity_4.kind != 2):
            on = (entity_4.is_integer)
            if on == (True):
                entity_4.scale_x, = UNPACK_3(data, pos)
                pos += 4
            elif on == (False):
                entity_4.scale_x, = UNPACK_10(data, pos)
                pos += 8
        if ((entity_4.kind != 1 and entity_4.kind != 2) and entity_4.kind != 3):
            on = (entity_4.is_integer)
            if on == (True):
                entity_4.scale_y, = UNPACK_3(data, pos)
                pos += 4
            elif on == (False):
                entity_4.scale_y, = UNPACK_10(data, pos)
                pos += 8
        if ((entity_4.kind != 1 and entity_4.kind != 2) and entity_4.kind != 4):
            on = (entity_4.is_integer)
            if on == (True):
                entity_4.scale_z, = UNPACK_3(data, pos)
                pos += 4
            elif on == (False):
                entity_4.scale_z, = UNPACK_10(data, pos)
                pos += 8
        if (entity_4.kind != 1):
            entity_4.rotation_z, = UNPACK_11(data, pos)
            pos += 4
            if (total := entity_4.rotation_z) != total:
                entity_4.rotation_z = unpack_f4('<', data, pos - 4)
        if (entity_4.kind == 0 and entity_4.block_type == 5):
            entity_4.checkpoint_id = data[pos]
            pos += 1
        item_3 = entity_4
        entities_2.append(item_3)
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)



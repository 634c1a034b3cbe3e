# Generated from celaria_scene.ksy by `make generate`. Do not edit.
# type: ignore

from .. import celaria_scene
from mapksy._kaitai.packing import *

CELARIA_SCENE_0 = celaria_scene.CelariaScene
PACK_1 = Struct('<ff').pack
PACK_2 = Struct('<I').pack
U4_3 = packer('<I')
POINT_4 = celaria_scene.CelariaScene.Point
PACK_5 = Struct('<ddd').pack
ENTITY_6 = celaria_scene.CelariaScene.Entity
PACK_7 = Struct('<B').pack
U1_8 = packer('<B')
F8_9 = packer('<d')
PACK_10 = Struct('<i').pack
S4_11 = packer('<i')
F4_12 = packer('<f')

def write_root(o, out, p_version, p_is_integer, p_has_barriers):
    if o.__class__ is not CELARIA_SCENE_0: raise wrong_type(o, 'celaria_scene')
    o.version = p_version
    o.is_integer = p_is_integer
    o.has_barriers = p_has_barriers
    try:
        try:
            if (total := o.sun_horizontal + o.sun_vertical) != total: raise ValueError
            out += PACK_1(o.sun_horizontal, o.sun_vertical)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['sun_horizontal', 'sun_vertical'])
        f = 'camera_from'; i = None
        v = o.camera_from
        write_point(v, out)
        f = 'camera_to'; i = None
        v = o.camera_to
        write_point(v, out)
        f = 'num_entities'; i = None
        f = 'entities'
        if getattr(o, 'entities', None) is not None:
            o.num_entities = len(o.entities)
        v = o.num_entities
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'entities'; i = None
        if len(o.entities) != max(0, (o.num_entities)):
            raise wrong_amount(len(o.entities), (o.num_entities), 'entries', 'num_entities')
        for i, v in enumerate(o.entities):
            write_entity(v, out, (o.version), (o.is_integer), (o.has_barriers))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_point(o, out):
    if o.__class__ is not POINT_4: raise wrong_type(o, 'celaria_scene::point')
    try:
        try:
            out += PACK_5(o.x, o.y, o.z)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ddd', ['x', 'y', 'z'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_entity(o, out, p_version, p_is_integer, p_has_barriers):
    if o.__class__ is not ENTITY_6: raise wrong_type(o, 'celaria_scene::entity')
    o.version = p_version
    o.is_integer = p_is_integer
    o.has_barriers = p_has_barriers
    if hasattr(o, '_m_position_layout'): del o._m_position_layout
    if hasattr(o, '_m_has_scale'): del o._m_has_scale
    try:
        f = 'kind'; i = None
        v = o.kind
        try: out += PACK_7(v)
        except FAULTS: out += U1_8(v)
        if not (v == 0 or v == 1 or v == 2 or (v == 128) or (v == (3 if o.has_barriers else 0)) or (v == (4 if o.has_barriers else 0))): raise invalid(v, '_ == (entity_kind::block) or _ == (entity_kind::sphere) or _ == (entity_kind::player_start) or _ == (entity_kind::empty) or _ == (has_barriers ? entity_kind::barrier_wall : entity_kind::block) or _ == (has_barriers ? entity_kind::barrier_floor : entity_kind::block)')
        f = 'block_type'; i = None
        if (o.kind == 0):
            v = o.block_type
            try: out += PACK_7(v)
            except FAULTS: out += U1_8(v)
        elif getattr(o, 'block_type', None) is not None:
            raise Mismatch('is set, but is stored only if kind == entity_kind::block')
        f = 'empty_id'; i = None
        if (o.kind == 128):
            v = o.empty_id
            try: out += PACK_7(v)
            except FAULTS: out += U1_8(v)
        elif getattr(o, 'empty_id', None) is not None:
            raise Mismatch('is set, but is stored only if kind == entity_kind::empty')
        f = 'reserved'; i = None
        if (o.version == 0 if o.kind == 0 else o.kind != 1 and o.kind != 128):
            v = o.reserved
            try: out += PACK_7(v)
            except FAULTS: out += U1_8(v)
        elif getattr(o, 'reserved', None) is not None:
            raise Mismatch('is set, but is stored only if kind == entity_kind::block ? version == 0 : kind != entity_kind::sphere and kind != entity_kind::empty')
        f = 'x'; i = None
        v = getattr(o, 'x', None)
        on = (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2)
        if False: pass
        elif on == (0):
            out += F8_9(v)
        elif on == (1):
            try: out += PACK_10(v)
            except FAULTS: out += S4_11(v)
        elif on == (2):
            try: out += PACK_10(v)
            except FAULTS: out += S4_11(v)
        elif v is not None:
            raise Mismatch('is set, but no layout is known for this position_layout')
        f = 'y'; i = None
        v = getattr(o, 'y', None)
        on = (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2)
        if False: pass
        elif on == (0):
            out += F8_9(v)
        elif on == (1):
            try: out += PACK_10(v)
            except FAULTS: out += S4_11(v)
        elif on == (2):
            try: out += PACK_10(v)
            except FAULTS: out += S4_11(v)
        elif v is not None:
            raise Mismatch('is set, but no layout is known for this position_layout')
        f = 'z'; i = None
        v = getattr(o, 'z', None)
        on = (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2)
        if False: pass
        elif on == (0):
            out += F8_9(v)
        elif on == (1):
            try: out += PACK_10(v)
            except FAULTS: out += S4_11(v)
        elif on == (2):
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        elif v is not None:
            raise Mismatch('is set, but no layout is known for this position_layout')
        f = 'scale_x'; i = None
        if (o.kind != 1 and o.kind != 2):
            v = getattr(o, 'scale_x', None)
            on = (o.is_integer)
            if False: pass
            elif on == (True):
                try: out += PACK_2(v)
                except FAULTS: out += U4_3(v)
            elif on == (False):
                out += F8_9(v)
            elif v is not None:
                raise Mismatch('is set, but no layout is known for this is_integer')
        elif getattr(o, 'scale_x', None) is not None:
            raise Mismatch('is set, but is stored only if has_scale')
        f = 'scale_y'; i = None
        if ((o.kind != 1 and o.kind != 2) and o.kind != 3):
            v = getattr(o, 'scale_y', None)
            on = (o.is_integer)
            if False: pass
            elif on == (True):
                try: out += PACK_2(v)
                except FAULTS: out += U4_3(v)
            elif on == (False):
                out += F8_9(v)
            elif v is not None:
                raise Mismatch('is set, but no layout is known for this is_integer')
        elif getattr(o, 'scale_y', None) is not None:
            raise Mismatch('is set, but is stored only if has_scale and kind != entity_kind::barrier_wall')
        f = 'scale_z'; i = None
        if ((o.kind != 1 and o.kind != 2) and o.kind != 4):
            v = getattr(o, 'scale_z', None)
            on = (o.is_integer)
            if False: pass
            elif on == (True):
                try: out += PACK_2(v)
                except FAULTS: out += U4_3(v)
            elif on == (False):
                out += F8_9(v)
            elif v is not None:
                raise Mismatch('is set, but no layout is known for this is_integer')
        elif getattr(o, 'scale_z', None) is not None:
            raise Mismatch('is set, but is stored only if has_scale and kind != entity_kind::barrier_floor')
        f = 'rotation_z'; i = None
        if (o.kind != 1):
            v = o.rotation_z
            out += F4_12(v)
        elif getattr(o, 'rotation_z', None) is not None:
            raise Mismatch('is set, but is stored only if kind != entity_kind::sphere')
        f = 'checkpoint_id'; i = None
        if (o.kind == 0 and o.block_type == 5):
            v = o.checkpoint_id
            try: out += PACK_7(v)
            except FAULTS: out += U1_8(v)
        elif getattr(o, 'checkpoint_id', None) is not None:
            raise Mismatch('is set, but is stored only if kind == entity_kind::block and block_type == block_type::checkpoint')
    except FAULTS as error:
        raise within(error, f, i) from None



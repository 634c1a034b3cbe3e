# Generated from gbx_control_effect.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_control_effect
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_CONTROL_EFFECT_0 = gbx_control_effect.GbxControlEffect
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_control_effect.GbxControlEffect.Ref
PACK_4 = Struct('<i').pack
CHUNK_5 = gbx_control_effect.GbxControlEffect.Chunk
ANIMATION_6 = gbx_control_effect.GbxControlEffect.Animation
S4_7 = packer('<i')
ANIMATION_KEY_8 = gbx_control_effect.GbxControlEffect.AnimationKey
PACK_9 = Struct('<f').pack
F4_10 = packer('<f')

def write_root(o, out):
    if o.__class__ is not GBX_CONTROL_EFFECT_0: raise wrong_type(o, 'gbx_control_effect')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 117506048): raise invalid(v, '_ == (117506048)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_control_effect::ref')
    try:
        try:
            out += PACK_4(o.index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['index'])
        f = 'node'; i = None
        if getattr(o, 'node', None) is not None:
            v = o.node
            write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out):
    if o.__class__ is not CHUNK_5: raise wrong_type(o, 'gbx_control_effect::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (o.chunk_id)
            if False: pass
            elif on == (117506049):
                write_animation(v, out, (1))
            elif on == (117506050):
                write_animation(v, out, (2))
            elif on == (117506052):
                write_animation(v, out, (4))
            elif on == (117506053):
                write_animation(v, out, (5))
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_animation(o, out, p_revision):
    if o.__class__ is not ANIMATION_6: raise wrong_type(o, 'gbx_control_effect::animation')
    o.revision = p_revision
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_animation_key(v, out, (o.revision))
        try:
            out += PACK_1(o.is_centered)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['is_centered'])
        f = 'color_blend'; i = None
        if (o.revision >= 4):
            v = o.color_blend
            try: out += PACK_4(v)
            except FAULTS: out += S4_7(v)
        elif getattr(o, 'color_blend', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 4')
        f = 'is_continuous'; i = None
        if (o.revision >= 4):
            v = o.is_continuous
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'is_continuous', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 4')
        f = 'is_interpolated'; i = None
        if (o.revision >= 5):
            v = o.is_interpolated
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'is_interpolated', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 5')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_animation_key(o, out, p_revision):
    if o.__class__ is not ANIMATION_KEY_8: raise wrong_type(o, 'gbx_control_effect::animation_key')
    o.revision = p_revision
    try:
        try:
            if (total := o.time) != total: raise ValueError
            out += PACK_9(o.time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['time'])
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec2(v, out)
        try:
            if (total := o.rotation) != total: raise ValueError
            out += PACK_9(o.rotation)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['rotation'])
        f = 'scale'; i = None
        v = o.scale
        for_gbx_common.write_vec2(v, out)
        try:
            if (total := o.opacity) != total: raise ValueError
            out += PACK_9(o.opacity)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['opacity'])
        f = 'depth'; i = None
        if (o.revision >= 2):
            v = o.depth
            out += F4_10(v)
        elif getattr(o, 'depth', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 2')
        f = 'unknown'; i = None
        if (o.revision >= 4):
            if len(o.unknown) != max(0, (4)):
                raise wrong_amount(len(o.unknown), (4), 'entries', '4')
            for i, v in enumerate(o.unknown):
                out += F4_10(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 4')
    except FAULTS as error:
        raise within(error, f, i) from None



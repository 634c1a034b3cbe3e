# Generated from gbx_character_physics.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_character_physics
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_CHARACTER_PHYSICS_0 = gbx_character_physics.GbxCharacterPhysics
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_character_physics.GbxCharacterPhysics.Ref
PACK_4 = Struct('<i').pack
CHUNK_5 = gbx_character_physics.GbxCharacterPhysics.Chunk
SETTINGS_6 = gbx_character_physics.GbxCharacterPhysics.Settings
PACK_7 = Struct('<Ii').pack
PACK_8 = Struct('<Iifif').pack
S4_9 = packer('<i')
F4_10 = packer('<f')

def write_root(o, out):
    if o.__class__ is not GBX_CHARACTER_PHYSICS_0: raise wrong_type(o, 'gbx_character_physics')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 151986176 or v == 168235008): raise invalid(v, '_ == (151986176) or _ == (168235008)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_character_physics::ref')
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
    if o.__class__ is not CHUNK_5: raise wrong_type(o, 'gbx_character_physics::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (151986176 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 41073 else o.chunk_id)
            if False: pass
            elif on == (151986176):
                write_settings(v, out)
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_settings(o, out):
    if o.__class__ is not SETTINGS_6: raise wrong_type(o, 'gbx_character_physics::settings')
    try:
        try:
            out += PACK_7(o.version, o.unknown_1)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['version', 'unknown_1'])
        f = 'unknown_2'; i = None
        if (o.version < 2):
            v = o.unknown_2
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version < 2')
        try:
            if (total := o.unknown_5 + o.unknown_7) != total: raise ValueError
            out += PACK_8(o.unknown_3, o.unknown_4, o.unknown_5, o.unknown_6, o.unknown_7)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Iifif', ['unknown_3', 'unknown_4', 'unknown_5', 'unknown_6', 'unknown_7'])
        f = 'unknown_8'; i = None
        if (o.version >= 1):
            v = o.unknown_8
            try: out += PACK_4(v)
            except FAULTS: out += S4_9(v)
        elif getattr(o, 'unknown_8', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'unknown_9'; i = None
        if (o.version >= 2):
            if len(o.unknown_9) != max(0, (4)):
                raise wrong_amount(len(o.unknown_9), (4), 'entries', '4')
            for i, v in enumerate(o.unknown_9):
                out += F4_10(v)
        elif getattr(o, 'unknown_9', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'unknown_10'; i = None
        if (o.version >= 3):
            v = o.unknown_10
            try: out += PACK_4(v)
            except FAULTS: out += S4_9(v)
        elif getattr(o, 'unknown_10', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'unknown_11'; i = None
        if (o.version >= 4):
            v = o.unknown_11
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'unknown_11', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
    except FAULTS as error:
        raise within(error, f, i) from None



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
S4_5 = packer('<i')
CHUNK_6 = gbx_character_physics.GbxCharacterPhysics.Chunk
SETTINGS_7 = gbx_character_physics.GbxCharacterPhysics.Settings
F4_8 = packer('<f')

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
        f = 'index'; i = None
        v = o.index
        try: out += PACK_4(v)
        except FAULTS: out += S4_5(v)
        f = 'node'; i = None
        if getattr(o, 'node', None) is not None:
            v = o.node
            write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out):
    if o.__class__ is not CHUNK_6: raise wrong_type(o, 'gbx_character_physics::chunk')
    try:
        f = 'chunk_id'; i = None
        v = o.chunk_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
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
    if o.__class__ is not SETTINGS_7: raise wrong_type(o, 'gbx_character_physics::settings')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'unknown_1'; i = None
        v = o.unknown_1
        try: out += PACK_4(v)
        except FAULTS: out += S4_5(v)
        f = 'unknown_2'; i = None
        if (o.version < 2):
            v = o.unknown_2
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version < 2')
        f = 'unknown_3'; i = None
        v = o.unknown_3
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'unknown_4'; i = None
        v = o.unknown_4
        try: out += PACK_4(v)
        except FAULTS: out += S4_5(v)
        f = 'unknown_5'; i = None
        v = o.unknown_5
        out += F4_8(v)
        f = 'unknown_6'; i = None
        v = o.unknown_6
        try: out += PACK_4(v)
        except FAULTS: out += S4_5(v)
        f = 'unknown_7'; i = None
        v = o.unknown_7
        out += F4_8(v)
        f = 'unknown_8'; i = None
        if (o.version >= 1):
            v = o.unknown_8
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        elif getattr(o, 'unknown_8', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'unknown_9'; i = None
        if (o.version >= 2):
            if len(o.unknown_9) != max(0, (4)):
                raise wrong_amount(len(o.unknown_9), (4), 'entries', '4')
            for i, v in enumerate(o.unknown_9):
                out += F4_8(v)
        elif getattr(o, 'unknown_9', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'unknown_10'; i = None
        if (o.version >= 3):
            v = o.unknown_10
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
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



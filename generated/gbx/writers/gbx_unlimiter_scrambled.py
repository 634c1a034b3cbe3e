# Generated from gbx_unlimiter_scrambled.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_unlimiter_scrambled
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_UNLIMITER_SCRAMBLED_0 = gbx_unlimiter_scrambled.GbxUnlimiterScrambled
CONTENT_1 = gbx_unlimiter_scrambled.GbxUnlimiterScrambled.Content
PACK_2 = Struct('<H').pack
PACK_3 = Struct('<I').pack
U4_4 = packer('<I')
BLOCK_TWEAKS_5 = gbx_unlimiter_scrambled.GbxUnlimiterScrambled.BlockTweaks
PACK_6 = Struct('<IH').pack
PACK_7 = Struct('<B').pack
U1_8 = packer('<B')

def write_root(o, out):
    if o.__class__ is not GBX_UNLIMITER_SCRAMBLED_0: raise wrong_type(o, 'gbx_unlimiter_scrambled')
    try:
        f = 'data'; i = None
        v = o.data
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_content(o, out):
    if o.__class__ is not CONTENT_1: raise wrong_type(o, 'gbx_unlimiter_scrambled::content')
    try:
        try:
            out += PACK_2(o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<H', ['flags'])
        f = 'decoration_offset'; i = None
        if (o.flags & 10 != 0) or getattr(o, 'decoration_offset', None) is not None or getattr(o, 'decoration_scale', None) is not None:
            f = 'decoration_offset'; i = None
            if (o.flags & 32768 == 0 and (not o.flags & 4 != 0) and (o.flags & 2 != 0)):
                v = o.decoration_offset
                for_gbx_common.write_vec3(v, out)
            elif getattr(o, 'decoration_offset', None) is not None:
                raise Mismatch('is set, but is stored only if is_known and not is_decoration_hidden and (flags & 0x2) != 0')
            f = 'decoration_scale'; i = None
            if (o.flags & 32768 == 0 and (not o.flags & 4 != 0) and (o.flags & 8 != 0)):
                v = o.decoration_scale
                for_gbx_common.write_vec3(v, out)
            elif getattr(o, 'decoration_scale', None) is not None:
                raise Mismatch('is set, but is stored only if is_known and not is_decoration_hidden and (flags & 0x8) != 0')
        f = 'num_blocks'; i = None
        if (o.flags & 32768 == 0):
            f = 'blocks'
            if getattr(o, 'blocks', None) is not None:
                o.num_blocks = len(o.blocks)
            v = o.num_blocks
            try: out += PACK_3(v)
            except FAULTS: out += U4_4(v)
        f = 'blocks'; i = None
        if (o.flags & 32768 == 0):
            if len(o.blocks) != max(0, (o.num_blocks)):
                raise wrong_amount(len(o.blocks), (o.num_blocks), 'entries', 'num_blocks')
            for i, v in enumerate(o.blocks):
                write_block_tweaks(v, out)
        elif getattr(o, 'blocks', None) is not None:
            raise Mismatch('is set, but is stored only if is_known')
        f = 'reserved'; i = None
        if (o.flags & 32768 == 0):
            v = o.reserved
            try: out += PACK_3(v)
            except FAULTS: out += U4_4(v)
        elif getattr(o, 'reserved', None) is not None:
            raise Mismatch('is set, but is stored only if is_known')
        f = 'undecoded'; i = None
        if (not o.flags & 32768 == 0):
            v = o.undecoded
            out += v
        elif getattr(o, 'undecoded', None) is not None:
            raise Mismatch('is set, but is stored only if not is_known')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_block_tweaks(o, out):
    if o.__class__ is not BLOCK_TWEAKS_5: raise wrong_type(o, 'gbx_unlimiter_scrambled::block_tweaks')
    try:
        try:
            out += PACK_6(o.block_index, o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IH', ['block_index', 'flags'])
        f = 'region'; i = None
        if (o.flags & 16399 != 0) or getattr(o, 'region', None) is not None or getattr(o, 'offset', None) is not None or getattr(o, 'rotation', None) is not None or getattr(o, 'scale', None) is not None or getattr(o, 'block_group', None) is not None:
            f = 'region'; i = None
            if (o.flags & 1 != 0):
                if len(o.region) != max(0, (3)):
                    raise wrong_amount(len(o.region), (3), 'entries', '3')
                packed = pack_all('<B', o.region)
                out += packed or b''
                for i, v in enumerate(o.region if packed is None else ()):
                    try: out += PACK_7(v)
                    except FAULTS: out += U1_8(v)
            elif getattr(o, 'region', None) is not None:
                raise Mismatch('is set, but is stored only if (flags & 0x1) != 0')
            f = 'offset'; i = None
            if (not o.flags & 32 != 0 and o.flags & 2 != 0):
                v = o.offset
                for_gbx_common.write_vec3(v, out)
            elif getattr(o, 'offset', None) is not None:
                raise Mismatch('is set, but is stored only if not is_vanilla_terrain and (flags & 0x2) != 0')
            f = 'rotation'; i = None
            if (not o.flags & 32 != 0 and o.flags & 4 != 0):
                v = o.rotation
                for_gbx_common.write_vec3(v, out)
            elif getattr(o, 'rotation', None) is not None:
                raise Mismatch('is set, but is stored only if not is_vanilla_terrain and (flags & 0x4) != 0')
            f = 'scale'; i = None
            if (not o.flags & 32 != 0 and o.flags & 8 != 0):
                v = o.scale
                for_gbx_common.write_vec3(v, out)
            elif getattr(o, 'scale', None) is not None:
                raise Mismatch('is set, but is stored only if not is_vanilla_terrain and (flags & 0x8) != 0')
            f = 'block_group'; i = None
            if (not o.flags & 32 != 0 and o.flags & 16384 != 0):
                v = o.block_group
                for_gbx_common.write_text(v, out)
            elif getattr(o, 'block_group', None) is not None:
                raise Mismatch('is set, but is stored only if not is_vanilla_terrain and (flags & 0x4000) != 0')
    except FAULTS as error:
        raise within(error, f, i) from None



# Generated from gbx_unlimiter_legacy.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_unlimiter_legacy
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_UNLIMITER_LEGACY_0 = gbx_unlimiter_legacy.GbxUnlimiterLegacy
PACK_1 = Struct('<B').pack
U1_2 = packer('<B')
PACK_3 = Struct('<I').pack
U4_4 = packer('<I')
BLOCK_TWEAKS_5 = gbx_unlimiter_legacy.GbxUnlimiterLegacy.BlockTweaks
PACK_6 = Struct('<i').pack
S4_7 = packer('<i')
CLIP_ACTION_8 = gbx_unlimiter_legacy.GbxUnlimiterLegacy.ClipAction
PARAMETER_9 = gbx_unlimiter_legacy.GbxUnlimiterLegacy.Parameter
PACK_10 = Struct('<BBf').pack

def write_root(o, out):
    if o.__class__ is not GBX_UNLIMITER_LEGACY_0: raise wrong_type(o, 'gbx_unlimiter_legacy')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_1(v)
        except FAULTS: out += U1_2(v)
        if not (v == 1 or v == 2): raise invalid(v, '_ == (1) or _ == (2)')
        f = 'decoration_offset'; i = None
        v = o.decoration_offset
        for_gbx_common.write_int3(v, out)
        try:
            out += PACK_1(o.is_sky_only)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['is_sky_only'])
        f = 'num_blocks'; i = None
        f = 'blocks'
        if getattr(o, 'blocks', None) is not None:
            o.num_blocks = len(o.blocks)
        v = o.num_blocks
        try: out += PACK_3(v)
        except FAULTS: out += U4_4(v)
        f = 'blocks'; i = None
        if len(o.blocks) != max(0, (o.num_blocks)):
            raise wrong_amount(len(o.blocks), (o.num_blocks), 'entries', 'num_blocks')
        for i, v in enumerate(o.blocks):
            write_block_tweaks(v, out, (o.version))
        f = 'num_clip_actions'; i = None
        f = 'clip_actions'
        if getattr(o, 'clip_actions', None) is not None:
            o.num_clip_actions = len(o.clip_actions)
        v = o.num_clip_actions
        try: out += PACK_3(v)
        except FAULTS: out += U4_4(v)
        f = 'clip_actions'; i = None
        if len(o.clip_actions) != max(0, (o.num_clip_actions)):
            raise wrong_amount(len(o.clip_actions), (o.num_clip_actions), 'entries', 'num_clip_actions')
        for i, v in enumerate(o.clip_actions):
            write_clip_action(v, out)
        f = 'magic'; i = None
        o.magic = b'\x01\xde\xca\xfa'
        out += o.magic
    except FAULTS as error:
        raise within(error, f, i) from None


def write_block_tweaks(o, out, p_version):
    if o.__class__ is not BLOCK_TWEAKS_5: raise wrong_type(o, 'gbx_unlimiter_legacy::block_tweaks')
    o.version = p_version
    try:
        try:
            out += PACK_3(o.block_index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['block_index'])
        f = 'region'; i = None
        if len(o.region) != max(0, (3)):
            raise wrong_amount(len(o.region), (3), 'entries', '3')
        packed = pack_all('<B', o.region)
        out += packed or b''
        for i, v in enumerate(o.region if packed is None else ()):
            try: out += PACK_1(v)
            except FAULTS: out += U1_2(v)
        try:
            out += PACK_1(o.is_inverted)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['is_inverted'])
        f = 'offset'; i = None
        v = o.offset
        for_gbx_common.write_int3(v, out)
        f = 'rotation'; i = None
        if len(o.rotation) != max(0, (3)):
            raise wrong_amount(len(o.rotation), (3), 'entries', '3')
        for i, v in enumerate(o.rotation):
            on = (o.version)
            if False: pass
            elif on == (1):
                try: out += PACK_1(v)
                except FAULTS: out += U1_2(v)
            else:
                try: out += PACK_6(v)
                except FAULTS: out += S4_7(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_clip_action(o, out):
    if o.__class__ is not CLIP_ACTION_8: raise wrong_type(o, 'gbx_unlimiter_legacy::clip_action')
    try:
        try:
            out += PACK_3(o.clip_index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['clip_index'])
        f = 'is_script'; i = None
        v = o.is_script
        try: out += PACK_1(v)
        except FAULTS: out += U1_2(v)
        if not (v <= 1): raise invalid(v, '_ <= (1)')
        f = 'parameters'; i = None
        if (o.is_script == 0):
            if len(o.parameters) != max(0, (4)):
                raise wrong_amount(len(o.parameters), (4), 'entries', '4')
            for i, v in enumerate(o.parameters):
                write_parameter(v, out)
        elif getattr(o, 'parameters', None) is not None:
            raise Mismatch('is set, but is stored only if is_script == 0')
        f = 'bytecode'; i = None
        if (o.is_script == 1):
            v = o.bytecode
            for_gbx_common.write_blob(v, out)
        elif getattr(o, 'bytecode', None) is not None:
            raise Mismatch('is set, but is stored only if is_script == 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_parameter(o, out):
    if o.__class__ is not PARAMETER_9: raise wrong_type(o, 'gbx_unlimiter_legacy::parameter')
    try:
        try:
            if (total := o.value) != total: raise ValueError
            out += PACK_10(o.catalog, o.action, o.value)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBf', ['catalog', 'action', 'value'])
    except FAULTS as error:
        raise within(error, f, i) from None



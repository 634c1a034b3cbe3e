# Generated from teeworlds_items.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_items
from mapksy._kaitai.packing import *

for_teeworlds_common = Lazy(globals(), 'for_teeworlds_common', '.teeworlds_common')

TEEWORLDS_ITEMS_0 = teeworlds_items.TeeworldsItems
VERSION_1 = teeworlds_items.TeeworldsItems.Version
PACK_2 = Struct('<i').pack
INFO_3 = teeworlds_items.TeeworldsItems.Info
PACK_4 = Struct('<iiiii').pack
S4_5 = packer('<i')
IMAGE_6 = teeworlds_items.TeeworldsItems.Image
PACK_7 = Struct('<iiiiii').pack
SOUND_8 = teeworlds_items.TeeworldsItems.Sound
GROUP_9 = teeworlds_items.TeeworldsItems.Group
PACK_10 = Struct('<iiiiiii').pack
CLIP_11 = teeworlds_items.TeeworldsItems.Clip
UUID_TYPE_12 = teeworlds_items.TeeworldsItems.UuidType
PACK_13 = Struct('<I').pack
U4_14 = packer('<I')
AUTOMAPPER_15 = teeworlds_items.TeeworldsItems.Automapper
GROUP_EXTENSION_16 = teeworlds_items.TeeworldsItems.GroupExtension
PACK_17 = Struct('<ii').pack

def write_root(o, out):
    if o.__class__ is not TEEWORLDS_ITEMS_0: raise wrong_type(o, 'teeworlds_items')
    try:
        pass
    except FAULTS as error:
        raise


def write_version(o, out):
    if o.__class__ is not VERSION_1: raise wrong_type(o, 'teeworlds_items::version')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['version'])
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_info(o, out, p_blocks):
    if o.__class__ is not INFO_3: raise wrong_type(o, 'teeworlds_items::info')
    o.blocks = p_blocks
    try:
        try:
            out += PACK_4(o.version, o.author_block, o.map_version_block, o.credits_block, o.license_block)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiii', ['version', 'author_block', 'map_version_block', 'credits_block', 'license_block'])
        f = 'settings_block'; i = None
        if getattr(o, 'settings_block', None) is not None:
            v = o.settings_block
            try: out += PACK_2(v)
            except FAULTS: out += S4_5(v)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_image(o, out, p_blocks):
    if o.__class__ is not IMAGE_6: raise wrong_type(o, 'teeworlds_items::image')
    o.blocks = p_blocks
    try:
        try:
            out += PACK_7(o.version, o.width, o.height, o.is_external, o.name_block, o.pixels_block)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiiii', ['version', 'width', 'height', 'is_external', 'name_block', 'pixels_block'])
        f = 'format'; i = None
        if getattr(o, 'format', None) is not None:
            if not (o.version >= 2): raise Mismatch('is set, but is stored only if version >= 2')
            v = o.format
            try: out += PACK_2(v)
            except FAULTS: out += S4_5(v)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sound(o, out, p_blocks):
    if o.__class__ is not SOUND_8: raise wrong_type(o, 'teeworlds_items::sound')
    o.blocks = p_blocks
    try:
        try:
            out += PACK_4(o.version, o.is_external, o.name_block, o.data_block, o.stated_size)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiii', ['version', 'is_external', 'name_block', 'data_block', 'stated_size'])
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_group(o, out):
    if o.__class__ is not GROUP_9: raise wrong_type(o, 'teeworlds_items::group')
    try:
        try:
            out += PACK_10(o.version, o.offset_x, o.offset_y, o.parallax_x, o.parallax_y, o.first, o.count)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiiiii', ['version', 'offset_x', 'offset_y', 'parallax_x', 'parallax_y', 'first', 'count'])
        f = 'clip'; i = None
        if getattr(o, 'clip', None) is not None:
            if not (o.version >= 2): raise Mismatch('is set, but is stored only if version >= 2')
            v = o.clip
            write_clip(v, out)
        f = 'name'; i = None
        if getattr(o, 'name', None) is not None:
            if not (o.version >= 3): raise Mismatch('is set, but is stored only if version >= 3')
            v = o.name
            for_teeworlds_common.write_name(v, out)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_clip(o, out):
    if o.__class__ is not CLIP_11: raise wrong_type(o, 'teeworlds_items::clip')
    try:
        try:
            out += PACK_4(o.is_used, o.x, o.y, o.width, o.height)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiii', ['is_used', 'x', 'y', 'width', 'height'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_uuid_type(o, out):
    if o.__class__ is not UUID_TYPE_12: raise wrong_type(o, 'teeworlds_items::uuid_type')
    if hasattr(o, '_m_kind'): del o._m_kind
    try:
        f = 'words'; i = None
        if len(o.words) != max(0, (4)):
            raise wrong_amount(len(o.words), (4), 'entries', '4')
        packed = pack_all('<I', o.words)
        out += packed or b''
        for i, v in enumerate(o.words if packed is None else ()):
            try: out += PACK_13(v)
            except FAULTS: out += U4_14(v)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_automapper(o, out):
    if o.__class__ is not AUTOMAPPER_15: raise wrong_type(o, 'teeworlds_items::automapper')
    try:
        try:
            out += PACK_7(o.reserved, o.group, o.layer, o.config, o.seed, o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiiii', ['reserved', 'group', 'layer', 'config', 'seed', 'flags'])
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_group_extension(o, out):
    if o.__class__ is not GROUP_EXTENSION_16: raise wrong_type(o, 'teeworlds_items::group_extension')
    try:
        try:
            out += PACK_17(o.version, o.parallax_zoom)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['version', 'parallax_zoom'])
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None



# Generated from teeworlds_items.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_items
from mapksy._kaitai.packing import *

for_teeworlds_common = Lazy(globals(), 'for_teeworlds_common', '.teeworlds_common')

TEEWORLDS_ITEMS_0 = teeworlds_items.TeeworldsItems
VERSION_1 = teeworlds_items.TeeworldsItems.Version
PACK_2 = Struct('<i').pack
S4_3 = packer('<i')
INFO_4 = teeworlds_items.TeeworldsItems.Info
IMAGE_5 = teeworlds_items.TeeworldsItems.Image
SOUND_6 = teeworlds_items.TeeworldsItems.Sound
GROUP_7 = teeworlds_items.TeeworldsItems.Group
CLIP_8 = teeworlds_items.TeeworldsItems.Clip
UUID_TYPE_9 = teeworlds_items.TeeworldsItems.UuidType
PACK_10 = Struct('<I').pack
U4_11 = packer('<I')
AUTOMAPPER_12 = teeworlds_items.TeeworldsItems.Automapper
GROUP_EXTENSION_13 = teeworlds_items.TeeworldsItems.GroupExtension

def write_root(o, out):
    if o.__class__ is not TEEWORLDS_ITEMS_0: raise wrong_type(o, 'teeworlds_items')
    try:
        pass
    except FAULTS as error:
        raise


def write_version(o, out):
    if o.__class__ is not VERSION_1: raise wrong_type(o, 'teeworlds_items::version')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_info(o, out, p_blocks):
    if o.__class__ is not INFO_4: raise wrong_type(o, 'teeworlds_items::info')
    o.blocks = p_blocks
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'author_block'; i = None
        v = o.author_block
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'map_version_block'; i = None
        v = o.map_version_block
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'credits_block'; i = None
        v = o.credits_block
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'license_block'; i = None
        v = o.license_block
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'settings_block'; i = None
        if getattr(o, 'settings_block', None) is not None:
            v = o.settings_block
            try: out += PACK_2(v)
            except FAULTS: out += S4_3(v)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_image(o, out, p_blocks):
    if o.__class__ is not IMAGE_5: raise wrong_type(o, 'teeworlds_items::image')
    o.blocks = p_blocks
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'width'; i = None
        v = o.width
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'height'; i = None
        v = o.height
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'is_external'; i = None
        v = o.is_external
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'name_block'; i = None
        v = o.name_block
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'pixels_block'; i = None
        v = o.pixels_block
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'format'; i = None
        if getattr(o, 'format', None) is not None:
            if not (o.version >= 2): raise Mismatch('is set, but is stored only if version >= 2')
            v = o.format
            try: out += PACK_2(v)
            except FAULTS: out += S4_3(v)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sound(o, out, p_blocks):
    if o.__class__ is not SOUND_6: raise wrong_type(o, 'teeworlds_items::sound')
    o.blocks = p_blocks
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'is_external'; i = None
        v = o.is_external
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'name_block'; i = None
        v = o.name_block
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'data_block'; i = None
        v = o.data_block
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'stated_size'; i = None
        v = o.stated_size
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_group(o, out):
    if o.__class__ is not GROUP_7: raise wrong_type(o, 'teeworlds_items::group')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'offset_x'; i = None
        v = o.offset_x
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'offset_y'; i = None
        v = o.offset_y
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'parallax_x'; i = None
        v = o.parallax_x
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'parallax_y'; i = None
        v = o.parallax_y
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'first'; i = None
        v = o.first
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'count'; i = None
        v = o.count
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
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
    if o.__class__ is not CLIP_8: raise wrong_type(o, 'teeworlds_items::clip')
    try:
        f = 'is_used'; i = None
        v = o.is_used
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'x'; i = None
        v = o.x
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'y'; i = None
        v = o.y
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'width'; i = None
        v = o.width
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'height'; i = None
        v = o.height
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_uuid_type(o, out):
    if o.__class__ is not UUID_TYPE_9: raise wrong_type(o, 'teeworlds_items::uuid_type')
    if hasattr(o, '_m_kind'): del o._m_kind
    try:
        f = 'words'; i = None
        if len(o.words) != max(0, (4)):
            raise wrong_amount(len(o.words), (4), 'entries', '4')
        packed = pack_all('<I', o.words)
        out += packed or b''
        for i, v in enumerate(o.words if packed is None else ()):
            try: out += PACK_10(v)
            except FAULTS: out += U4_11(v)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_automapper(o, out):
    if o.__class__ is not AUTOMAPPER_12: raise wrong_type(o, 'teeworlds_items::automapper')
    try:
        f = 'reserved'; i = None
        v = o.reserved
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'group'; i = None
        v = o.group
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'layer'; i = None
        v = o.layer
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'config'; i = None
        v = o.config
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'seed'; i = None
        v = o.seed
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'flags'; i = None
        v = o.flags
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_group_extension(o, out):
    if o.__class__ is not GROUP_EXTENSION_13: raise wrong_type(o, 'teeworlds_items::group_extension')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'parallax_zoom'; i = None
        v = o.parallax_zoom
        try: out += PACK_2(v)
        except FAULTS: out += S4_3(v)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None



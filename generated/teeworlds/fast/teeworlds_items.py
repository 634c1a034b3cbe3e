# Generated from teeworlds_items.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_items
from mapksy._kaitai.packing import *

for_teeworlds_common = Lazy(globals(), 'for_teeworlds_common', '.teeworlds_common')

VERSION_0 = teeworlds_items.TeeworldsItems.Version
UNPACK_1 = Struct('<i').unpack_from
INFO_2 = teeworlds_items.TeeworldsItems.Info
UNPACK_3 = Struct('<iiiii').unpack_from
IMAGE_4 = teeworlds_items.TeeworldsItems.Image
UNPACK_5 = Struct('<iiiiii').unpack_from
TEEWORLDS_ITEMS_6 = teeworlds_items.TeeworldsItems
MEMBER_7 = {int(one): one for one in TEEWORLDS_ITEMS_6.PixelFormat}.get
SOUND_8 = teeworlds_items.TeeworldsItems.Sound
GROUP_9 = teeworlds_items.TeeworldsItems.Group
UNPACK_10 = Struct('<iiiiiii').unpack_from
CLIP_11 = teeworlds_items.TeeworldsItems.Clip
UUID_TYPE_12 = teeworlds_items.TeeworldsItems.UuidType
UNPACK_13 = Struct('<4I').unpack_from
AUTOMAPPER_14 = teeworlds_items.TeeworldsItems.Automapper
GROUP_EXTENSION_15 = teeworlds_items.TeeworldsItems.GroupExtension
UNPACK_16 = Struct('<ii').unpack_from

new = object.__new__


def read_version(r, data, pos, end, origin, root):
    o = new(VERSION_0)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if pos > end: raise Irregular
    o.unknown_tail = data[pos:end]
    pos = end
    return o, pos


def read_info(r, data, pos, end, origin, root, p_blocks):
    o = new(INFO_2)
    o._span = r.io, origin, end
    o.blocks = p_blocks
    o.version, o.author_block, o.map_version_block, o.credits_block, o.license_block, = UNPACK_3(data, pos)
    pos += 20
    if ((end - pos) >= 4):
        o.settings_block, = UNPACK_1(data, pos)
        pos += 4
    if pos > end: raise Irregular
    o.unknown_tail = data[pos:end]
    pos = end
    return o, pos


def read_image(r, data, pos, end, origin, root, p_blocks):
    o = new(IMAGE_4)
    o._span = r.io, origin, end
    o.blocks = p_blocks
    o.version, o.width, o.height, o.is_external, o.name_block, o.pixels_block, = UNPACK_5(data, pos)
    pos += 24
    if (o.version >= 2 and (end - pos) >= 4):
        n_format_0, = UNPACK_1(data, pos)
        pos += 4
        o.format = MEMBER_7(n_format_0, n_format_0)
    if pos > end: raise Irregular
    o.unknown_tail = data[pos:end]
    pos = end
    return o, pos


def read_sound(r, data, pos, end, origin, root, p_blocks):
    o = new(SOUND_8)
    o._span = r.io, origin, end
    o.blocks = p_blocks
    o.version, o.is_external, o.name_block, o.data_block, o.stated_size, = UNPACK_3(data, pos)
    pos += 20
    if pos > end: raise Irregular
    o.unknown_tail = data[pos:end]
    pos = end
    return o, pos


def read_group(r, data, pos, end, origin, root):
    o = new(GROUP_9)
    o.version, o.offset_x, o.offset_y, o.parallax_x, o.parallax_y, o.first, o.count, = UNPACK_10(data, pos)
    pos += 28
    if (o.version >= 2 and (end - pos) >= 20):
        node_0 = new(CLIP_11)
        node_0.is_used, node_0.x, node_0.y, node_0.width, node_0.height, = UNPACK_3(data, pos)
        pos += 20
        o.clip = node_0
    if (o.version >= 3 and (end - pos) >= 12):
        o.name, pos = for_teeworlds_common.read_name(r, data, pos, end, origin, None)
    if pos > end: raise Irregular
    o.unknown_tail = data[pos:end]
    pos = end
    return o, pos


def read_uuid_type(r, data, pos, end, origin, root):
    o = new(UUID_TYPE_12)
    times = (4)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.words = [*UNPACK_13(data, pos)]
    pos += times * 4
    if pos > end: raise Irregular
    o.unknown_tail = data[pos:end]
    pos = end
    return o, pos


def read_automapper(r, data, pos, end, origin, root):
    o = new(AUTOMAPPER_14)
    o.reserved, o.group, o.layer, o.config, o.seed, o.flags, = UNPACK_5(data, pos)
    pos += 24
    if pos > end: raise Irregular
    o.unknown_tail = data[pos:end]
    pos = end
    return o, pos


def read_group_extension(r, data, pos, end, origin, root):
    o = new(GROUP_EXTENSION_15)
    o.version, o.parallax_zoom, = UNPACK_16(data, pos)
    pos += 8
    if pos > end: raise Irregular
    o.unknown_tail = data[pos:end]
    pos = end
    return o, pos



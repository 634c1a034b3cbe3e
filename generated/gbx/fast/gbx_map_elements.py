# Generated from gbx_map_elements.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_map_elements
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

COLORS_0 = gbx_map_elements.GbxMapElements.Colors
UNPACK_1 = Struct('<I').unpack_from
ANIMATION_OFFSETS_2 = gbx_map_elements.GbxMapElements.AnimationOffsets
FOREGROUND_SKINS_3 = gbx_map_elements.GbxMapElements.ForegroundSkins
FOREGROUND_SKIN_4 = gbx_map_elements.GbxMapElements.ForegroundSkin
LIGHTMAP_QUALITIES_5 = gbx_map_elements.GbxMapElements.LightmapQualities
MACROBLOCK_6 = gbx_map_elements.GbxMapElements.Macroblock
UNPACK_7 = Struct('<iI').unpack_from

new = object.__new__


def read_colors(r, data, pos, end, origin, root):
    o = new(COLORS_0)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    if pos > end: raise Irregular
    o.values = data[pos:end]
    pos = end
    return o, pos


def read_animation_offsets(r, data, pos, end, origin, root):
    o = new(ANIMATION_OFFSETS_2)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    if pos > end: raise Irregular
    o.values = data[pos:end]
    pos = end
    return o, pos


def read_foreground_skins(r, data, pos, end, origin, root):
    o = new(FOREGROUND_SKINS_3)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    items_0 = o.skins = []
    while pos < end:
        item_0, pos = read_foreground_skin(r, data, pos, end, origin, root)
        items_0.append(item_0)
        r.left -= 1
        if r.left < 0: raise Irregular
    return o, pos


def read_foreground_skin(r, data, pos, end, origin, root):
    o = new(FOREGROUND_SKIN_4)
    o.has_file = data[pos]
    pos += 1
    if (o.has_file != 0):
        o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    return o, pos


def read_lightmap_qualities(r, data, pos, end, origin, root):
    o = new(LIGHTMAP_QUALITIES_5)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 1: raise Irregular
    if pos > end: raise Irregular
    o.values = data[pos:end]
    pos = end
    return o, pos


def read_macroblock(r, data, pos, end, origin, root):
    o = new(MACROBLOCK_6)
    o.number, o.flags, = UNPACK_7(data, pos)
    pos += 8
    return o, pos



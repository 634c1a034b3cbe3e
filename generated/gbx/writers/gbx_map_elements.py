# Generated from gbx_map_elements.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_map_elements
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_MAP_ELEMENTS_0 = gbx_map_elements.GbxMapElements
COLORS_1 = gbx_map_elements.GbxMapElements.Colors
PACK_2 = Struct('<I').pack
ANIMATION_OFFSETS_3 = gbx_map_elements.GbxMapElements.AnimationOffsets
FOREGROUND_SKINS_4 = gbx_map_elements.GbxMapElements.ForegroundSkins
FOREGROUND_SKIN_5 = gbx_map_elements.GbxMapElements.ForegroundSkin
PACK_6 = Struct('<B').pack
LIGHTMAP_QUALITIES_7 = gbx_map_elements.GbxMapElements.LightmapQualities
MACROBLOCK_8 = gbx_map_elements.GbxMapElements.Macroblock
PACK_9 = Struct('<iI').pack

def write_root(o, out):
    if o.__class__ is not GBX_MAP_ELEMENTS_0: raise wrong_type(o, 'gbx_map_elements')
    try:
        pass
    except FAULTS as error:
        raise


def write_colors(o, out):
    if o.__class__ is not COLORS_1: raise wrong_type(o, 'gbx_map_elements::colors')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'values'; i = None
        v = o.values
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_animation_offsets(o, out):
    if o.__class__ is not ANIMATION_OFFSETS_3: raise wrong_type(o, 'gbx_map_elements::animation_offsets')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'values'; i = None
        v = o.values
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_foreground_skins(o, out):
    if o.__class__ is not FOREGROUND_SKINS_4: raise wrong_type(o, 'gbx_map_elements::foreground_skins')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'skins'; i = None
        for i, v in enumerate(o.skins):
            write_foreground_skin(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_foreground_skin(o, out):
    if o.__class__ is not FOREGROUND_SKIN_5: raise wrong_type(o, 'gbx_map_elements::foreground_skin')
    try:
        try:
            out += PACK_6(o.has_file)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['has_file'])
        f = 'file'; i = None
        if (o.has_file != 0):
            v = o.file
            for_gbx_common.write_file_ref(v, out)
        elif getattr(o, 'file', None) is not None:
            raise Mismatch('is set, but is stored only if has_file != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_lightmap_qualities(o, out):
    if o.__class__ is not LIGHTMAP_QUALITIES_7: raise wrong_type(o, 'gbx_map_elements::lightmap_qualities')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'values'; i = None
        v = o.values
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_macroblock(o, out):
    if o.__class__ is not MACROBLOCK_8: raise wrong_type(o, 'gbx_map_elements::macroblock')
    try:
        try:
            out += PACK_9(o.number, o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iI', ['number', 'flags'])
    except FAULTS as error:
        raise within(error, f, i) from None



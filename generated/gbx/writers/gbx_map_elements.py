# Generated from gbx_map_elements.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_map_elements
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_MAP_ELEMENTS_0 = gbx_map_elements.GbxMapElements
COLORS_1 = gbx_map_elements.GbxMapElements.Colors
PACK_2 = Struct('<I').pack
U4_3 = packer('<I')
ANIMATION_OFFSETS_4 = gbx_map_elements.GbxMapElements.AnimationOffsets
FOREGROUND_SKINS_5 = gbx_map_elements.GbxMapElements.ForegroundSkins
FOREGROUND_SKIN_6 = gbx_map_elements.GbxMapElements.ForegroundSkin
PACK_7 = Struct('<B').pack
U1_8 = packer('<B')
LIGHTMAP_QUALITIES_9 = gbx_map_elements.GbxMapElements.LightmapQualities
MACROBLOCK_10 = gbx_map_elements.GbxMapElements.Macroblock
PACK_11 = Struct('<i').pack
S4_12 = packer('<i')

def write_root(o, out):
    if o.__class__ is not GBX_MAP_ELEMENTS_0: raise wrong_type(o, 'gbx_map_elements')
    try:
        pass
    except FAULTS as error:
        raise


def write_colors(o, out):
    if o.__class__ is not COLORS_1: raise wrong_type(o, 'gbx_map_elements::colors')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'values'; i = None
        v = o.values
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_animation_offsets(o, out):
    if o.__class__ is not ANIMATION_OFFSETS_4: raise wrong_type(o, 'gbx_map_elements::animation_offsets')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'values'; i = None
        v = o.values
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_foreground_skins(o, out):
    if o.__class__ is not FOREGROUND_SKINS_5: raise wrong_type(o, 'gbx_map_elements::foreground_skins')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'skins'; i = None
        for i, v in enumerate(o.skins):
            write_foreground_skin(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_foreground_skin(o, out):
    if o.__class__ is not FOREGROUND_SKIN_6: raise wrong_type(o, 'gbx_map_elements::foreground_skin')
    try:
        f = 'has_file'; i = None
        v = o.has_file
        try: out += PACK_7(v)
        except FAULTS: out += U1_8(v)
        f = 'file'; i = None
        if (o.has_file != 0):
            v = o.file
            for_gbx_common.write_file_ref(v, out)
        elif getattr(o, 'file', None) is not None:
            raise Mismatch('is set, but is stored only if has_file != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_lightmap_qualities(o, out):
    if o.__class__ is not LIGHTMAP_QUALITIES_9: raise wrong_type(o, 'gbx_map_elements::lightmap_qualities')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'values'; i = None
        v = o.values
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_macroblock(o, out):
    if o.__class__ is not MACROBLOCK_10: raise wrong_type(o, 'gbx_map_elements::macroblock')
    try:
        f = 'number'; i = None
        v = o.number
        try: out += PACK_11(v)
        except FAULTS: out += S4_12(v)
        f = 'flags'; i = None
        v = o.flags
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
    except FAULTS as error:
        raise within(error, f, i) from None



# Generated from gbx_lightmap.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_lightmap
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_LIGHTMAP_0 = gbx_lightmap.GbxLightmap
CONTENT_1 = gbx_lightmap.GbxLightmap.Content
PACK_2 = Struct('<I').pack
U4_3 = packer('<I')
LIGHTMAP_4 = gbx_lightmap.GbxLightmap.Lightmap
FRAME_5 = gbx_lightmap.GbxLightmap.Frame
CACHE_6 = gbx_lightmap.GbxLightmap.Cache

def write_root(o, out, p_has_version):
    if o.__class__ is not GBX_LIGHTMAP_0: raise wrong_type(o, 'gbx_lightmap')
    o.has_version = p_has_version
    try:
        f = 'data'; i = None
        v = o.data
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_content(o, out, p_has_version):
    if o.__class__ is not CONTENT_1: raise wrong_type(o, 'gbx_lightmap::content')
    o.has_version = p_has_version
    try:
        f = 'version'; i = None
        if (o.has_version):
            v = o.version
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        elif getattr(o, 'version', None) is not None:
            raise Mismatch('is set, but is stored only if has_version')
        try:
            out += PACK_2(o.has_lightmap)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['has_lightmap'])
        f = 'unknown_1'; i = None
        if (o.has_version):
            v = o.unknown_1
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if has_version')
        f = 'unknown_2'; i = None
        if (o.has_version):
            v = o.unknown_2
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if has_version')
        f = 'lightmap'; i = None
        if (o.has_lightmap != 0):
            v = o.lightmap
            write_lightmap(v, out)
        elif getattr(o, 'lightmap', None) is not None:
            raise Mismatch('is set, but is stored only if has_lightmap != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_lightmap(o, out):
    if o.__class__ is not LIGHTMAP_4: raise wrong_type(o, 'gbx_lightmap::lightmap')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'cache_node'; i = None
        if (o.version < 2):
            v = o.cache_node
            out += v
        elif getattr(o, 'cache_node', None) is not None:
            raise Mismatch('is set, but is stored only if version < 2')
        f = 'num_frames'; i = None
        if (o.version >= 5):
            v = o.num_frames
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        elif getattr(o, 'num_frames', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5')
        f = 'frames'; i = None
        if len(o.frames) != max(0, (o.num_frames if o.version >= 5 else 1 if o.version >= 2 else 0)):
            raise wrong_amount(len(o.frames), (o.num_frames if o.version >= 5 else 1 if o.version >= 2 else 0), 'entries', 'version >= 5 ? num_frames.as<s8> : version >= 2 ? 1 : 0')
        for i, v in enumerate(o.frames):
            write_frame(v, out, (o.version))
        f = 'cache'; i = None
        if getattr(o, 'cache', None) is not None:
            v = o.cache
            write_cache(v, out, (o.version), (member(o.frames, 'size')))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_frame(o, out, p_version):
    if o.__class__ is not FRAME_5: raise wrong_type(o, 'gbx_lightmap::frame')
    o.version = p_version
    try:
        f = 'images'; i = None
        if len(o.images) != max(0, (3 if o.version >= 6 else 2 if o.version >= 3 else 1)):
            raise wrong_amount(len(o.images), (3 if o.version >= 6 else 2 if o.version >= 3 else 1), 'entries', 'version >= 6 ? 3 : version >= 3 ? 2 : 1')
        for i, v in enumerate(o.images):
            for_gbx_common.write_blob(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_cache(o, out, p_version, p_frame_count):
    if o.__class__ is not CACHE_6: raise wrong_type(o, 'gbx_lightmap::cache')
    o.version = p_version
    o.frame_count = p_frame_count
    try:
        try:
            out += PACK_2(o.uncompressed_size)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['uncompressed_size'])
        f = 'len_data'; i = None
        f = 'data'
        if getattr(o, 'data', None) is not None:
            o.len_data = len(o.data)
        v = o.len_data
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'data'; i = None
        v = o.data
        start = len(out)
        out += v
        f = 'data_end'; i = None
        v = o.data_end
        for_gbx_common.write_place(v, out, v.offset)
    except FAULTS as error:
        raise within(error, f, i) from None



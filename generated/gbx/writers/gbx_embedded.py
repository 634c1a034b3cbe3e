# Generated from gbx_embedded.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_embedded
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_EMBEDDED_0 = gbx_embedded.GbxEmbedded
PACK_1 = Struct('<II').pack
PACK_2 = Struct('<I').pack
U4_3 = packer('<I')
OBJECTS_4 = gbx_embedded.GbxEmbedded.Objects

def write_root(o, out):
    if o.__class__ is not GBX_EMBEDDED_0: raise wrong_type(o, 'gbx_embedded')
    try:
        try:
            out += PACK_1(o.version, o.reserved)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<II', ['version', 'reserved'])
        f = 'len_objects'; i = None
        at_len_objects = len(out)
        o.len_objects = getattr(o, 'len_objects', 0)
        v = o.len_objects
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'objects'; i = None
        v = o.objects
        start = len(out)
        write_objects(v, out, (o.version))
        o.len_objects = len(out) - start
        packed = U4_3(o.len_objects)
        out[at_len_objects:at_len_objects + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_objects(o, out, p_version):
    if o.__class__ is not OBJECTS_4: raise wrong_type(o, 'gbx_embedded::objects')
    o.version = p_version
    origin = len(out)
    try:
        f = 'num_models'; i = None
        f = 'models'
        if getattr(o, 'models', None) is not None:
            o.num_models = len(o.models)
        v = o.num_models
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'models'; i = None
        if len(o.models) != max(0, (o.num_models)):
            raise wrong_amount(len(o.models), (o.num_models), 'entries', 'num_models')
        for i, v in enumerate(o.models):
            for_gbx_common.write_ident(v, out)
        f = 'len_zip'; i = None
        f = 'zip'
        if getattr(o, 'zip', None) is not None:
            o.len_zip = len(o.zip)
        v = o.len_zip
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'zip'; i = None
        v = o.zip
        start = len(out)
        out += v
        f = 'num_textures'; i = None
        if (o.version >= 1):
            f = 'textures'
            if getattr(o, 'textures', None) is not None:
                o.num_textures = len(o.textures)
            v = o.num_textures
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        f = 'textures'; i = None
        if (o.version >= 1):
            if len(o.textures) != max(0, (o.num_textures)):
                raise wrong_amount(len(o.textures), (o.num_textures), 'entries', 'num_textures')
            for i, v in enumerate(o.textures):
                for_gbx_common.write_text(v, out)
        elif getattr(o, 'textures', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None



# Generated from celaria_ecmap.ksy by `make generate`. Do not edit.
# type: ignore

from .. import celaria_ecmap
from mapksy._kaitai.packing import *

for_celaria_scene = Lazy(globals(), 'for_celaria_scene', '.celaria_scene')

CELARIA_ECMAP_0 = celaria_ecmap.CelariaEcmap
PACK_1 = Struct('<B').pack
U1_2 = packer('<B')

def write_root(o, out):
    if o.__class__ is not CELARIA_ECMAP_0: raise wrong_type(o, 'celaria_ecmap')
    try:
        f = 'magic'; i = None
        o.magic = b'celaria_edi'
        out += o.magic
        f = 'version'; i = None
        v = o.version
        try: out += PACK_1(v)
        except FAULTS: out += U1_2(v)
        if not (v <= 4): raise invalid(v, '_ <= (4)')
        f = 'len_name'; i = None
        f = 'name'
        if getattr(o, 'name', None) is not None:
            o.len_name = len(o.name)
        v = o.len_name
        try: out += PACK_1(v)
        except FAULTS: out += U1_2(v)
        f = 'name'; i = None
        v = o.name
        start = len(out)
        out += v
        f = 'is_camera_set'; i = None
        if (o.version >= 2):
            v = o.is_camera_set
            try: out += PACK_1(v)
            except FAULTS: out += U1_2(v)
        elif getattr(o, 'is_camera_set', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        try:
            out += PACK_1(o.mode)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['mode'])
        f = 'floor_type'; i = None
        if (o.version == 0):
            v = o.floor_type
            try: out += PACK_1(v)
            except FAULTS: out += U1_2(v)
        elif getattr(o, 'floor_type', None) is not None:
            raise Mismatch('is set, but is stored only if version == 0')
        f = 'scene'; i = None
        v = o.scene
        for_celaria_scene.write_root(v, out, (o.version), (o.version <= 3), (o.version >= 3))
        f = 'trailer'; i = None
        v = o.trailer
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None



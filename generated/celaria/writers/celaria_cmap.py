# Generated from celaria_cmap.ksy by `make generate`. Do not edit.
# type: ignore

from .. import celaria_cmap
from mapksy._kaitai.packing import *

for_celaria_scene = Lazy(globals(), 'for_celaria_scene', '.celaria_scene')

CELARIA_CMAP_0 = celaria_cmap.CelariaCmap
PACK_1 = Struct('<B').pack
U1_2 = packer('<B')
PACK_3 = Struct('<I').pack
U4_4 = packer('<I')

def write_root(o, out):
    if o.__class__ is not CELARIA_CMAP_0: raise wrong_type(o, 'celaria_cmap')
    try:
        f = 'magic'; i = None
        o.magic = b'celaria_map'
        out += o.magic
        f = 'version'; i = None
        v = o.version
        try: out += PACK_1(v)
        except FAULTS: out += U1_2(v)
        if not (v <= 3): raise invalid(v, '_ <= (3)')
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
        try:
            out += PACK_1(o.num_times)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['num_times'])
        f = 'platin'; i = None
        if len(o.platin) != max(0, (o.num_times)):
            raise wrong_amount(len(o.platin), (o.num_times), 'entries', 'num_times')
        packed = pack_all('<I', o.platin)
        out += packed or b''
        for i, v in enumerate(o.platin if packed is None else ()):
            try: out += PACK_3(v)
            except FAULTS: out += U4_4(v)
        f = 'gold'; i = None
        if len(o.gold) != max(0, (o.num_times)):
            raise wrong_amount(len(o.gold), (o.num_times), 'entries', 'num_times')
        packed = pack_all('<I', o.gold)
        out += packed or b''
        for i, v in enumerate(o.gold if packed is None else ()):
            try: out += PACK_3(v)
            except FAULTS: out += U4_4(v)
        f = 'silver'; i = None
        if len(o.silver) != max(0, (o.num_times)):
            raise wrong_amount(len(o.silver), (o.num_times), 'entries', 'num_times')
        packed = pack_all('<I', o.silver)
        out += packed or b''
        for i, v in enumerate(o.silver if packed is None else ()):
            try: out += PACK_3(v)
            except FAULTS: out += U4_4(v)
        f = 'bronze'; i = None
        if len(o.bronze) != max(0, (o.num_times)):
            raise wrong_amount(len(o.bronze), (o.num_times), 'entries', 'num_times')
        packed = pack_all('<I', o.bronze)
        out += packed or b''
        for i, v in enumerate(o.bronze if packed is None else ()):
            try: out += PACK_3(v)
            except FAULTS: out += U4_4(v)
        f = 'scene'; i = None
        v = o.scene
        for_celaria_scene.write_root(v, out, (o.version), (o.version <= 1), (o.version >= 2))
        f = 'trailer'; i = None
        v = o.trailer
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None



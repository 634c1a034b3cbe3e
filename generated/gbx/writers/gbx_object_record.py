# Generated from gbx_object_record.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_object_record
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_OBJECT_RECORD_0 = gbx_object_record.GbxObjectRecord
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_object_record.GbxObjectRecord.Ref
PACK_4 = Struct('<i').pack
CHUNK_5 = gbx_object_record.GbxObjectRecord.Chunk
CONTENT_6 = gbx_object_record.GbxObjectRecord.Content
OBJECT_SAMPLE_7 = gbx_object_record.GbxObjectRecord.ObjectSample
S4_8 = packer('<i')
RECORDED_OBJECT_9 = gbx_object_record.GbxObjectRecord.RecordedObject

def write_root(o, out):
    if o.__class__ is not GBX_OBJECT_RECORD_0: raise wrong_type(o, 'gbx_object_record')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 52068352): raise invalid(v, '_ == (52068352)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_object_record::ref')
    try:
        try:
            out += PACK_4(o.index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['index'])
        f = 'node'; i = None
        if getattr(o, 'node', None) is not None:
            v = o.node
            write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out):
    if o.__class__ is not CHUNK_5: raise wrong_type(o, 'gbx_object_record::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (o.chunk_id)
            if False: pass
            elif on == (52068352):
                write_content(v, out)
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_content(o, out):
    if o.__class__ is not CONTENT_6: raise wrong_type(o, 'gbx_object_record::content')
    try:
        try:
            out += PACK_1(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_samples'; i = None
        f = 'samples'
        if getattr(o, 'samples', None) is not None:
            o.num_samples = len(o.samples)
        v = o.num_samples
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'samples'; i = None
        if len(o.samples) != max(0, (o.num_samples)):
            raise wrong_amount(len(o.samples), (o.num_samples), 'entries', 'num_samples')
        for i, v in enumerate(o.samples):
            write_object_sample(v, out)
        f = 'num_objects'; i = None
        f = 'objects'
        if getattr(o, 'objects', None) is not None:
            o.num_objects = len(o.objects)
        v = o.num_objects
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'objects'; i = None
        if len(o.objects) != max(0, (o.num_objects)):
            raise wrong_amount(len(o.objects), (o.num_objects), 'entries', 'num_objects')
        for i, v in enumerate(o.objects):
            write_recorded_object(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_object_sample(o, out):
    if o.__class__ is not OBJECT_SAMPLE_7: raise wrong_type(o, 'gbx_object_record::object_sample')
    try:
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (10)):
            raise wrong_amount(len(o.unknown), (10), 'entries', '10')
        packed = pack_all('<i', o.unknown)
        out += packed or b''
        for i, v in enumerate(o.unknown if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_8(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_recorded_object(o, out):
    if o.__class__ is not RECORDED_OBJECT_9: raise wrong_type(o, 'gbx_object_record::recorded_object')
    try:
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (5)):
            raise wrong_amount(len(o.unknown), (5), 'entries', '5')
        packed = pack_all('<i', o.unknown)
        out += packed or b''
        for i, v in enumerate(o.unknown if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_8(v)
    except FAULTS as error:
        raise within(error, f, i) from None



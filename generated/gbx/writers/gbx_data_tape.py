# Generated from gbx_data_tape.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_data_tape
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_DATA_TAPE_0 = gbx_data_tape.GbxDataTape
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_data_tape.GbxDataTape.Ref
PACK_4 = Struct('<i').pack
CHUNK_5 = gbx_data_tape.GbxDataTape.Chunk
CONTENT_6 = gbx_data_tape.GbxDataTape.Content
PACK_7 = Struct('<Ii').pack
S4_8 = packer('<i')

def write_root(o, out):
    if o.__class__ is not GBX_DATA_TAPE_0: raise wrong_type(o, 'gbx_data_tape')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 151838720): raise invalid(v, '_ == (151838720)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_data_tape::ref')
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
    if o.__class__ is not CHUNK_5: raise wrong_type(o, 'gbx_data_tape::chunk')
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
            elif on == (151838721):
                write_content(v, out)
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_content(o, out):
    if o.__class__ is not CONTENT_6: raise wrong_type(o, 'gbx_data_tape::content')
    try:
        try:
            out += PACK_7(o.version, o.unknown_1)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['version', 'unknown_1'])
        f = 'num_unknown_2'; i = None
        f = 'unknown_2'
        if getattr(o, 'unknown_2', None) is not None:
            o.num_unknown_2 = len(o.unknown_2)
        v = o.num_unknown_2
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'unknown_2'; i = None
        if len(o.unknown_2) != max(0, (o.num_unknown_2)):
            raise wrong_amount(len(o.unknown_2), (o.num_unknown_2), 'entries', 'num_unknown_2')
        packed = pack_all('<i', o.unknown_2)
        out += packed or b''
        for i, v in enumerate(o.unknown_2 if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_8(v)
        f = 'num_unknown_3'; i = None
        f = 'unknown_3'
        if getattr(o, 'unknown_3', None) is not None:
            o.num_unknown_3 = len(o.unknown_3)
        v = o.num_unknown_3
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'unknown_3'; i = None
        if len(o.unknown_3) != max(0, (o.num_unknown_3)):
            raise wrong_amount(len(o.unknown_3), (o.num_unknown_3), 'entries', 'num_unknown_3')
        packed = pack_all('<i', o.unknown_3)
        out += packed or b''
        for i, v in enumerate(o.unknown_3 if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_8(v)
        f = 'unknown_4'; i = None
        v = o.unknown_4
        for_gbx_common.write_blob(v, out)
        try:
            out += PACK_4(o.unknown_5)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown_5'])
        f = 'unknown_6'; i = None
        v = o.unknown_6
        for_gbx_common.write_blob(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None



# Generated from gbx_collector_list.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_collector_list
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_COLLECTOR_LIST_0 = gbx_collector_list.GbxCollectorList
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_collector_list.GbxCollectorList.Ref
PACK_4 = Struct('<i').pack
CHUNK_5 = gbx_collector_list.GbxCollectorList.Chunk
STOCK_6 = gbx_collector_list.GbxCollectorList.Stock
PIECE_7 = gbx_collector_list.GbxCollectorList.Piece

def write_root(o, out):
    if o.__class__ is not GBX_COLLECTOR_LIST_0: raise wrong_type(o, 'gbx_collector_list')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 50442240 or v == 604225536): raise invalid(v, '_ == (50442240) or _ == (604225536)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_collector_list::ref')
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
    if o.__class__ is not CHUNK_5: raise wrong_type(o, 'gbx_collector_list::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (50442240 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147516 else o.chunk_id)
            if False: pass
            elif on == (50442240):
                write_stock(v, out)
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_stock(o, out):
    if o.__class__ is not STOCK_6: raise wrong_type(o, 'gbx_collector_list::stock')
    try:
        f = 'num_pieces'; i = None
        f = 'pieces'
        if getattr(o, 'pieces', None) is not None:
            o.num_pieces = len(o.pieces)
        v = o.num_pieces
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'pieces'; i = None
        if len(o.pieces) != max(0, (o.num_pieces)):
            raise wrong_amount(len(o.pieces), (o.num_pieces), 'entries', 'num_pieces')
        for i, v in enumerate(o.pieces):
            write_piece(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_piece(o, out):
    if o.__class__ is not PIECE_7: raise wrong_type(o, 'gbx_collector_list::piece')
    try:
        f = 'model'; i = None
        v = o.model
        for_gbx_common.write_ident(v, out)
        try:
            out += PACK_4(o.count)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['count'])
    except FAULTS as error:
        raise within(error, f, i) from None



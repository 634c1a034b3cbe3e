# Generated from teeworlds_datafile.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_datafile
from mapksy._kaitai.packing import *

TEEWORLDS_DATAFILE_0 = teeworlds_datafile.TeeworldsDatafile
PACK_1 = Struct('>I').pack
U4_2 = packer('>I')
PACK_3 = Struct('<i').pack
S4_4 = packer('<i')
PACK_5 = Struct('<ii').pack
PACK_6 = Struct('<I').pack
U4_7 = packer('<I')
PACK_8 = Struct('<II').pack
ITEM_TYPE_9 = teeworlds_datafile.TeeworldsDatafile.ItemType
PACK_10 = Struct('<iII').pack
ITEM_11 = teeworlds_datafile.TeeworldsDatafile.Item
PACK_12 = Struct('<HHi').pack
BLOCK_13 = teeworlds_datafile.TeeworldsDatafile.Block
STREAM_14 = teeworlds_datafile.TeeworldsDatafile.Stream

def write_root(o, out):
    if o.__class__ is not TEEWORLDS_DATAFILE_0: raise wrong_type(o, 'teeworlds_datafile')
    if hasattr(o, '_m_items_start'): del o._m_items_start
    if hasattr(o, '_m_blocks_start'): del o._m_blocks_start
    if hasattr(o, '_m_right_swap_size'): del o._m_right_swap_size
    if hasattr(o, '_m_right_size'): del o._m_right_size
    try:
        f = 'magic'; i = None
        v = o.magic
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 1145132097 or v == 1096040772): raise invalid(v, '_ == (1145132097) or _ == (1096040772)')
        f = 'version'; i = None
        v = o.version
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
        if not (v == 3 or v == 4): raise invalid(v, '_ == (3) or _ == (4)')
        try:
            out += PACK_5(o.stated_size, o.stated_swap_size)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['stated_size', 'stated_swap_size'])
        f = 'num_item_types'; i = None
        f = 'item_types'
        if getattr(o, 'item_types', None) is not None:
            o.num_item_types = len(o.item_types)
        v = o.num_item_types
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'num_items'; i = None
        f = 'items'
        if getattr(o, 'items', None) is not None:
            o.num_items = len(o.items)
        v = o.num_items
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'num_blocks'; i = None
        f = 'blocks'
        if getattr(o, 'blocks', None) is not None:
            o.num_blocks = len(o.blocks)
        v = o.num_blocks
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        try:
            out += PACK_8(o.items_end, o.blocks_end)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<II', ['items_end', 'blocks_end'])
        f = 'item_types'; i = None
        if len(o.item_types) != max(0, (o.num_item_types)):
            raise wrong_amount(len(o.item_types), (o.num_item_types), 'entries', 'num_item_types')
        for i, v in enumerate(o.item_types):
            write_item_type(v, out)
        f = 'item_offsets'; i = None
        if len(o.item_offsets) != max(0, (o.num_items)):
            raise wrong_amount(len(o.item_offsets), (o.num_items), 'entries', 'num_items')
        packed = pack_all('<I', o.item_offsets)
        out += packed or b''
        for i, v in enumerate(o.item_offsets if packed is None else ()):
            try: out += PACK_6(v)
            except FAULTS: out += U4_7(v)
        f = 'block_offsets'; i = None
        if len(o.block_offsets) != max(0, (o.num_blocks)):
            raise wrong_amount(len(o.block_offsets), (o.num_blocks), 'entries', 'num_blocks')
        packed = pack_all('<I', o.block_offsets)
        out += packed or b''
        for i, v in enumerate(o.block_offsets if packed is None else ()):
            try: out += PACK_6(v)
            except FAULTS: out += U4_7(v)
        f = 'block_sizes'; i = None
        if (o.version >= 4):
            if len(o.block_sizes) != max(0, (o.num_blocks)):
                raise wrong_amount(len(o.block_sizes), (o.num_blocks), 'entries', 'num_blocks')
            packed = pack_all('<i', o.block_sizes)
            out += packed or b''
            for i, v in enumerate(o.block_sizes if packed is None else ()):
                try: out += PACK_3(v)
                except FAULTS: out += S4_4(v)
        elif getattr(o, 'block_sizes', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
        f = 'reserved_before_items'; i = None
        v = o.reserved_before_items
        start = len(out)
        out += v
        if len(out) - start != (o.item_offsets[0] if o.num_items > 0 else o.items_end):
            raise wrong_amount(len(out) - start, (o.item_offsets[0] if o.num_items > 0 else o.items_end), 'bytes', 'num_items > 0 ? item_offsets[0] : items_end')
        f = 'items'; i = None
        if len(o.items) != max(0, (o.num_items)):
            raise wrong_amount(len(o.items), (o.num_items), 'entries', 'num_items')
        for i, v in enumerate(o.items):
            start = len(out)
            write_item(v, out)
            if len(out) - start != ((o.item_offsets[i + 1] if i + 1 < o.num_items else o.items_end) - o.item_offsets[i]):
                raise wrong_amount(len(out) - start, ((o.item_offsets[i + 1] if i + 1 < o.num_items else o.items_end) - o.item_offsets[i]), 'bytes', '(_index + 1 < num_items ? item_offsets[_index + 1] : items_end) - item_offsets[_index]')
        f = 'reserved_before_blocks'; i = None
        v = o.reserved_before_blocks
        start = len(out)
        out += v
        if len(out) - start != (o.block_offsets[0] if o.num_blocks > 0 else o.blocks_end):
            raise wrong_amount(len(out) - start, (o.block_offsets[0] if o.num_blocks > 0 else o.blocks_end), 'bytes', 'num_blocks > 0 ? block_offsets[0] : blocks_end')
        f = 'blocks'; i = None
        if len(o.blocks) != max(0, (o.num_blocks)):
            raise wrong_amount(len(o.blocks), (o.num_blocks), 'entries', 'num_blocks')
        for i, v in enumerate(o.blocks):
            start = len(out)
            write_block(v, out, (o.version >= 4), (o.block_sizes[i] if o.version >= 4 else 0))
            if len(out) - start != ((o.block_offsets[i + 1] if i + 1 < o.num_blocks else o.blocks_end) - o.block_offsets[i]):
                raise wrong_amount(len(out) - start, ((o.block_offsets[i + 1] if i + 1 < o.num_blocks else o.blocks_end) - o.block_offsets[i]), 'bytes', '(_index + 1 < num_blocks ? block_offsets[_index + 1] : blocks_end) - block_offsets[_index]')
        f = 'trailer'; i = None
        v = o.trailer
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_item_type(o, out):
    if o.__class__ is not ITEM_TYPE_9: raise wrong_type(o, 'teeworlds_datafile::item_type')
    try:
        try:
            out += PACK_10(o.type_id, o.first, o.count)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iII', ['type_id', 'first', 'count'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_item(o, out):
    if o.__class__ is not ITEM_11: raise wrong_type(o, 'teeworlds_datafile::item')
    origin = len(out)
    try:
        try:
            out += PACK_12(o.id, o.type_id, o.stated_size)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<HHi', ['id', 'type_id', 'stated_size'])
        f = 'body'; i = None
        v = o.body
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_block(o, out, p_is_compressed, p_len_inflated):
    if o.__class__ is not BLOCK_13: raise wrong_type(o, 'teeworlds_datafile::block')
    o.is_compressed = p_is_compressed
    o.len_inflated = p_len_inflated
    if hasattr(o, '_m_len_data'): del o._m_len_data
    if hasattr(o, '_m_may_be_text'): del o._m_may_be_text
    origin = len(out)
    try:
        f = 'stored'; i = None
        v = o.stored
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_stream(o, out):
    if o.__class__ is not STREAM_14: raise wrong_type(o, 'teeworlds_datafile::stream')
    try:
        pass
    except FAULTS as error:
        raise



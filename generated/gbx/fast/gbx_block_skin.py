# Generated from gbx_block_skin.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_block_skin
from .. import gbx_common
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_BLOCK_SKIN_0 = gbx_block_skin.GbxBlockSkin
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_block_skin.GbxBlockSkin.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_block_skin.GbxBlockSkin.Chunk
SKIN_CAPTION_5 = gbx_block_skin.GbxBlockSkin.SkinCaption
TEXT_6 = gbx_common.GbxCommon.Text
SKIN_7 = gbx_block_skin.GbxBlockSkin.Skin
SKIN_WITH_PARENT_8 = gbx_block_skin.GbxBlockSkin.SkinWithParent
FOREGROUND_9 = gbx_block_skin.GbxBlockSkin.Foreground

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_BLOCK_SKIN_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 50696192 or o.class_id == 604217344): raise Irregular
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root)
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    return o, pos


def read_ref(r, data, pos, end, origin, root):
    o = new(REF_2)
    place = len(r.links)
    o.index, = UNPACK_3(data, pos)
    pos += 4
    m_can_hold_node_0 = (o.index >= 0 and (end - pos) >= 4)
    m_next_word_0 = UNPACK_1(data, pos if pos + 4 <= end else give_way())[0] if (m_can_hold_node_0) else None
    if (m_can_hold_node_0 and (m_next_word_0 == 50696192 or m_next_word_0 == 604217344)):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_4)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (50696192 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147514 else o.chunk_id)
        if on == (50696192):
            o.body, pos = read_skin_caption(r, data, pos, end, origin, root)
        elif on == (50696193):
            o.body, pos = read_skin(r, data, pos, end, origin, root)
        elif on == (50696194):
            o.body, pos = read_skin_with_parent(r, data, pos, end, origin, root)
        elif on == (50696195):
            o.body, pos = read_foreground(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = for_gbx_common.read_skipped(r, data, pos, end, origin, None)
    return o, pos


def read_skin_caption(r, data, pos, end, origin, root):
    o = new(SKIN_CAPTION_5)
    node_0 = new(TEXT_6)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.text = node_0
    node_0 = new(TEXT_6)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown = node_0
    return o, pos


def read_skin(r, data, pos, end, origin, root):
    o = new(SKIN_7)
    node_0 = new(TEXT_6)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.text = node_0
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    return o, pos


def read_skin_with_parent(r, data, pos, end, origin, root):
    o = new(SKIN_WITH_PARENT_8)
    node_0 = new(TEXT_6)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.text = node_0
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    o.parent_file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    return o, pos


def read_foreground(r, data, pos, end, origin, root):
    o = new(FOREGROUND_9)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    return o, pos



# Generated from gbx_common.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from mapksy._kaitai.packing import *

ID_0 = gbx_common.GbxCommon.Id
UNPACK_1 = Struct('<I').unpack_from
TEXT_2 = gbx_common.GbxCommon.Text
OPENING_ID_3 = gbx_common.GbxCommon.OpeningId
IDENT_4 = gbx_common.GbxCommon.Ident
FILE_REF_5 = gbx_common.GbxCommon.FileRef
SKIPPED_6 = gbx_common.GbxCommon.Skipped
NULL_REF_7 = gbx_common.GbxCommon.NullRef
UNPACK_8 = Struct('<i').unpack_from
ACCOUNT_9 = gbx_common.GbxCommon.Account
CARD_EVENT_10 = gbx_common.GbxCommon.CardEvent

new = object.__new__


def read_id(r, data, pos, end, origin, root):
    o = new(ID_0)
    start = pos
    o.word, = UNPACK_1(data, pos)
    pos += 4
    if (o.word == 1073741824 or o.word == 2147483648):
        node_0 = new(TEXT_2)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.text = node_0
    if pos - start == 4: r.slots[o.word] = o
    r.links.append(o)
    return o, pos


def read_opening_id(r, data, pos, end, origin, root):
    o = new(OPENING_ID_3)
    start = pos
    m_next_word_0 = UNPACK_1(data, pos if pos + 4 <= end else give_way())[0]
    if (m_next_word_0 == 3):
        o.version, = UNPACK_1(data, pos)
        pos += 4
    o.word, = UNPACK_1(data, pos)
    pos += 4
    if (o.word == 1073741824 or o.word == 2147483648):
        node_0 = new(TEXT_2)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.text = node_0
    if pos - start == 4: r.slots[o.word + 4294967296] = o
    r.links.append(o)
    return o, pos


def read_ident(r, data, pos, end, origin, root):
    o = new(IDENT_4)
    word, = UNPACK_1(data, pos)
    if word + 4294967296 in r.slots:
        o.name = r.slots[word + 4294967296]
        pos += 4
    else:
        o.name, pos = read_opening_id(r, data, pos, end, origin, None)
    word, = UNPACK_1(data, pos)
    if word in r.slots:
        o.collection = r.slots[word]
        pos += 4
    else:
        o.collection, pos = read_id(r, data, pos, end, origin, None)
    word, = UNPACK_1(data, pos)
    if word in r.slots:
        o.author = r.slots[word]
        pos += 4
    else:
        o.author, pos = read_id(r, data, pos, end, origin, None)
    return o, pos


def read_file_ref(r, data, pos, end, origin, root):
    o = new(FILE_REF_5)
    o.version = data[pos]
    pos += 1
    if (o.version >= 3):
        end_0 = pos + (32)
        if not pos <= end_0 <= end: raise Irregular
        o.checksum = data[pos:end_0]
        pos = end_0
    node_0 = new(TEXT_2)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.path = node_0
    if (o.version >= 3 or (o.version >= 1 and o.path.len_data > 0)):
        node_0 = new(TEXT_2)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.url = node_0
    return o, pos


def read_skipped(r, data, pos, end, origin, root):
    o = new(SKIPPED_6)
    if not data.startswith(b'PIKS', pos): raise Irregular
    o.magic = b'PIKS'
    pos += 4
    o.len_body, = UNPACK_1(data, pos)
    pos += 4
    end_0 = pos + (o.len_body)
    if not pos <= end_0 <= end: raise Irregular
    o.body = data[pos:end_0]
    pos = end_0
    return o, pos


def read_null_ref(r, data, pos, end, origin, root):
    o = new(NULL_REF_7)
    place = len(r.links)
    o.index, = UNPACK_8(data, pos)
    pos += 4
    if not (o.index == -1): raise Irregular
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_account(r, data, pos, end, origin, root):
    o = new(ACCOUNT_9)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    node_0 = new(TEXT_2)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.login = node_0
    node_0 = new(TEXT_2)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.nickname = node_0
    node_0 = new(TEXT_2)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.zone = node_0
    node_0 = new(TEXT_2)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.extra_info = node_0
    return o, pos


def read_card_event(r, data, pos, end, origin, root, p_is_on_block):
    o = new(CARD_EVENT_10)
    o.is_on_block = p_is_on_block
    o.unknown_1, = UNPACK_8(data, pos)
    pos += 4
    if (p_is_on_block):
        o.unknown_2, = UNPACK_8(data, pos)
        pos += 4
    if (not p_is_on_block):
        word, = UNPACK_1(data, pos)
        if word in r.slots:
            o.name = r.slots[word]
            pos += 4
        else:
            o.name, pos = read_id(r, data, pos, end, origin, None)
    o.num_models, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_models)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.models = []
    for index_0 in range(times):
        item_0, pos = read_ident(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos



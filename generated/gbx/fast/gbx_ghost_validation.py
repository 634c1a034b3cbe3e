# Generated from gbx_ghost_validation.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_ghost_validation
from mapksy._kaitai.packing import *

UNPACK_0 = Struct('<iI').unpack_from
UNPACK_1 = Struct('<I').unpack_from
UNPACK_2 = Struct('<Ii').unpack_from
INPUT_EVENT_3 = gbx_ghost_validation.GbxGhostValidation.InputEvent
UNPACK_4 = Struct('<IBI').unpack_from
OPENING_ID_5 = gbx_common.GbxCommon.OpeningId
TEXT_6 = gbx_common.GbxCommon.Text

def read_input_log(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    new = object.__new__
    allowed = budget = io.context.limits.max_count - io.context.count
    links = []
    links_opening_id = {}
    o.unknown_1, o.num_controls, = UNPACK_0(data, pos)
    pos += 8
    times = (o.num_controls)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.controls = []
    for _ in range(times):
        word, = UNPACK_1(data, pos)
        if word in links_opening_id:
            item_0 = links_opening_id[word]
            pos += 4
        else:
            item_0, pos = slot_opening_id(data, pos, end, links, links_opening_id, word)
        items_0.append(item_0)
    o.num_events, o.unknown_2, = UNPACK_2(data, pos)
    pos += 8
    times = (o.num_events)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.events = []
    for _ in range(times):
        node_0 = new(INPUT_EVENT_3)
        node_0.time, node_0.control_index, node_0.value, = UNPACK_4(data, pos)
        pos += 9
        item_0 = node_0
        items_0.append(item_0)
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links


def slot_opening_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(OPENING_ID_5)
    m_next_word_0 = UNPACK_1(data, pos if pos + 4 <= end else end)[0]
    if (m_next_word_0 == 3):
        slot.version, = UNPACK_1(data, pos)
        pos += 4
    slot.word, = UNPACK_1(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        node_0 = new(TEXT_6)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        slot.text = node_0
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos



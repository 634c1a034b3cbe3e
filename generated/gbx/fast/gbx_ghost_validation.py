# Generated from gbx_ghost_validation.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_ghost_validation
from mapksy._core.packing import *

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
    controls_0 = o.controls = []
    for _ in range(times):
        word, = UNPACK_1(data, pos)
        if word in links_opening_id:
            item_1 = links_opening_id[word]
            pos += 4
        else:
            item_1, pos = slot_opening_id(data, pos, end, links, links_opening_id, word)
        controls_0.append(item_1)
    o.num_events, o.unknown_2, = UNPACK_2(data, pos)
    pos += 8
    times = (o.num_events)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    events_2 = o.events = []
    for _ in range(times):
        input_event_4 = new(INPUT_EVENT_3)
        input_event_4.time, input_event_4.control_index, input_event_4.value, = UNPACK_4(data, pos)
        pos += 9
        item_3 = input_event_4
        events_2.append(item_3)
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links


def slot_opening_id(data, pos, end, links, shared, word, new=object.__new__):
    start = pos
    slot = new(OPENING_ID_5)
    next_word_5 = UNPACK_1(data, pos if pos + 4 <= end else end)[0]
    if (next_word_5 == 3):
        slot.version, = UNPACK_1(data, pos)
        pos += 4
    slot.word, = UNPACK_1(data, pos)
    pos += 4
    if (slot.word == 1073741824 or slot.word == 2147483648):
        text_6 = new(TEXT_6)
        text_6.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_7 = pos + (text_6.len_data)
        if not pos <= end_7 <= end: raise Irregular
        text_6.data = data[pos:end_7]
        pos = end_7
        slot.text = text_6
    if pos - start == 4: shared[word] = slot
    links.append(slot)
    return slot, pos



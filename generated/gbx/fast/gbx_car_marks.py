# Generated from gbx_car_marks.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_car_marks
from .. import gbx_common
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
gbx_car_marks_ = Lazy(globals(), 'gbx_car_marks_', '..gbx_car_marks')

GBX_CAR_MARKS_0 = gbx_car_marks.GbxCarMarks
UNPACK_1 = Struct('<III').unpack_from
REF_2 = gbx_car_marks.GbxCarMarks.Ref
UNPACK_3 = Struct('<i').unpack_from
UNPACK_4 = Struct('<I').unpack_from
RECORDING_5 = gbx_car_marks.GbxCarMarks.Recording
CHUNK_6 = gbx_car_marks.GbxCarMarks.Chunk
STOP_LIST_7 = gbx_car_marks.GbxCarMarks.StopList
STATE_8 = gbx_car_marks.GbxCarMarks.State
LABEL_9 = gbx_car_marks.GbxCarMarks.Label
TEXT_10 = gbx_common.GbxCommon.Text
SAMPLE_LIST_11 = gbx_car_marks.GbxCarMarks.SampleList
UNPACK_12 = Struct('<II').unpack_from
UNPACK_13 = Struct('<ffffff16s').iter_unpack
MARK_SAMPLE_14 = gbx_car_marks.GbxCarMarks.MarkSample
UNPACK_15 = Struct('<ffffff').unpack_from

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_CAR_MARKS_0)
    o.version, o.list_version, o.num_recordings, = UNPACK_1(data, pos)
    pos += 12
    if o.version > 0: raise Irregular
    times = (o.num_recordings)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.recordings = []
    for index_0 in range(times):
        item_0, pos = read_ref(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_ref(r, data, pos, end, origin, root):
    o = new(REF_2)
    place = len(r.links)
    o.index, = UNPACK_3(data, pos)
    pos += 4
    m_can_hold_node_0 = (o.index >= 0 and (end - pos) >= 4)
    m_next_word_0 = UNPACK_4(data, pos if pos + 4 <= end else give_way())[0] if (m_can_hold_node_0) else None
    if (m_can_hold_node_0 and m_next_word_0 == 168308736):
        o.node, pos = read_recording(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_recording(r, data, pos, end, origin, root):
    o = new(RECORDING_5)
    o.class_id, = UNPACK_4(data, pos)
    pos += 4
    if not (o.class_id == 168308736): raise Irregular
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root)
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_6)
    o.chunk_id, = UNPACK_4(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (o.chunk_id)
        if on == (168308738):
            node_0 = new(STOP_LIST_7)
            node_0.num_stops, = UNPACK_4(data, pos)
            pos += 4
            times = (node_0.num_stops)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.stops = [*unpack_from(f'<{times}I', data, pos)]
            pos += times * 4
            o.body = node_0
        elif on == (168308739):
            o.body, pos = read_label(r, data, pos, end, origin, root)
        elif on == (168308740):
            node_0 = new(STATE_8)
            node_0.is_disabled, = UNPACK_4(data, pos)
            pos += 4
            o.body = node_0
        elif on == (168308742):
            o.body, pos = read_sample_list(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = for_gbx_common.read_skipped(r, data, pos, end, origin, None)
    return o, pos


def read_label(r, data, pos, end, origin, root):
    o = new(LABEL_9)
    node_0 = new(TEXT_10)
    node_0.len_data, = UNPACK_4(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.name = node_0
    return o, pos


def read_sample_list(r, data, pos, end, origin, root):
    o = new(SAMPLE_LIST_11)
    o.version, o.num_samples, = UNPACK_12(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_samples)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 40
    if pos > len(data): raise Irregular
    records = o.samples = []
    for record, at, (record.x, record.y, record.z, record.up_x, record.up_y, record.up_z, record.unknown,) in zip(map(new, [gbx_car_marks_.GbxCarMarks.MarkSample] * times), range(start, pos, 40), UNPACK_13(data[start:pos])):
        records.append(record)
        if (total := record.x + record.y + record.z + record.up_x + record.up_y + record.up_z) != total:
            record.x = unpack_f4('<', data, at + 0)
            record.y = unpack_f4('<', data, at + 4)
            record.z = unpack_f4('<', data, at + 8)
            record.up_x = unpack_f4('<', data, at + 12)
            record.up_y = unpack_f4('<', data, at + 16)
            record.up_z = unpack_f4('<', data, at + 20)
    return o, pos


def read_mark_sample(r, data, pos, end, origin, root):
    o = new(MARK_SAMPLE_14)
    o.x, o.y, o.z, o.up_x, o.up_y, o.up_z, = UNPACK_15(data, pos)
    pos += 24
    if (total := o.x + o.y + o.z + o.up_x + o.up_y + o.up_z) != total:
        o.x = unpack_f4('<', data, pos - 24)
        o.y = unpack_f4('<', data, pos - 20)
        o.z = unpack_f4('<', data, pos - 16)
        o.up_x = unpack_f4('<', data, pos - 12)
        o.up_y = unpack_f4('<', data, pos - 8)
        o.up_z = unpack_f4('<', data, pos - 4)
    end_0 = pos + (16)
    if not pos <= end_0 <= end: raise Irregular
    o.unknown = data[pos:end_0]
    pos = end_0
    return o, pos



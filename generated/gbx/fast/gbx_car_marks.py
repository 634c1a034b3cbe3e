# Generated from gbx_car_marks.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_car_marks
from mapksy._kaitai.packing import *

UNPACK_0 = Struct('<II').unpack_from
MARK_SAMPLE_1 = gbx_car_marks.GbxCarMarks.MarkSample
UNPACK_2 = Struct('<ffffff').unpack_from

def read_sample_list(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    new = object.__new__
    allowed = budget = io.context.limits.max_count - io.context.count
    links = []
    o.version, o.num_samples, = UNPACK_0(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_samples)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.samples = []
    for _ in range(times):
        node_0 = new(MARK_SAMPLE_1)
        node_0.x, node_0.y, node_0.z, node_0.up_x, node_0.up_y, node_0.up_z, = UNPACK_2(data, pos)
        pos += 24
        if (total := node_0.x + node_0.y + node_0.z + node_0.up_x + node_0.up_y + node_0.up_z) != total:
            node_0.x = unpack_f4('<', data, pos - 24)
            node_0.y = unpack_f4('<', data, pos - 20)
            node_0.z = unpack_f4('<', data, pos - 16)
            node_0.up_x = unpack_f4('<', data, pos - 12)
            node_0.up_y = unpack_f4('<', data, pos - 8)
            node_0.up_z = unpack_f4('<', data, pos - 4)
        end_1 = pos + (16)
        if not pos <= end_1 <= end: raise Irregular
        node_0.unknown = data[pos:end_1]
        pos = end_1
        item_0 = node_0
        items_0.append(item_0)
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links



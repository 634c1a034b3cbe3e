# Generated from gbx_car_marks.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_car_marks
from mapksy._core.packing import *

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
    samples_0 = o.samples = []
    for _ in range(times):
        mark_sample_2 = new(MARK_SAMPLE_1)
        mark_sample_2.x, mark_sample_2.y, mark_sample_2.z, mark_sample_2.up_x, mark_sample_2.up_y, mark_sample_2.up_z, = UNPACK_2(data, pos)
        pos += 24
        if (total := mark_sample_2.x + mark_sample_2.y + mark_sample_2.z + mark_sample_2.up_x + mark_sample_2.up_y + mark_sample_2.up_z) != total:
            mark_sample_2.x = unpack_f4('<', data, pos - 24)
            mark_sample_2.y = unpack_f4('<', data, pos - 20)
            mark_sample_2.z = unpack_f4('<', data, pos - 16)
            mark_sample_2.up_x = unpack_f4('<', data, pos - 12)
            mark_sample_2.up_y = unpack_f4('<', data, pos - 8)
            mark_sample_2.up_z = unpack_f4('<', data, pos - 4)
        end_3 = pos + (16)
        if not pos <= end_3 <= end: raise Irregular
        mark_sample_2.unknown = data[pos:end_3]
        pos = end_3
        item_1 = mark_sample_2
        samples_0.append(item_1)
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links



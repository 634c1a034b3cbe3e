# Generated from gbx_media_common.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_media_common
from mapksy._kaitai.packing import *

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

SPAN_0 = gbx_media_common.GbxMediaCommon.Span
UNPACK_1 = Struct('<ff').unpack_from
RGB_2 = gbx_media_common.GbxMediaCommon.Rgb
UNPACK_3 = Struct('<fff').unpack_from
QUATERNION_4 = gbx_media_common.GbxMediaCommon.Quaternion
UNPACK_5 = Struct('<ffff').unpack_from
TRANSFORM_6 = gbx_media_common.GbxMediaCommon.Transform
UNPACK_7 = Struct('<fff').iter_unpack
VEC3_8 = gbx_common.GbxCommon.Vec3
INTENSITY_KEY_9 = gbx_media_common.GbxMediaCommon.IntensityKey
ZLIB_DATA_10 = gbx_media_common.GbxMediaCommon.ZlibData
UNPACK_11 = Struct('<II').unpack_from
UNKNOWN_FLOAT_12 = gbx_media_common.GbxMediaCommon.UnknownFloat
UNPACK_13 = Struct('<f').unpack_from
UNKNOWN_INTEGER_14 = gbx_media_common.GbxMediaCommon.UnknownInteger
UNPACK_15 = Struct('<i').unpack_from

new = object.__new__


def read_span(r, data, pos, end, origin, root):
    o = new(SPAN_0)
    o.start_time, o.end_time, = UNPACK_1(data, pos)
    pos += 8
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 8)
        o.end_time = unpack_f4('<', data, pos - 4)
    return o, pos


def read_rgb(r, data, pos, end, origin, root):
    o = new(RGB_2)
    o.red, o.green, o.blue, = UNPACK_3(data, pos)
    pos += 12
    if (total := o.red + o.green + o.blue) != total:
        o.red = unpack_f4('<', data, pos - 12)
        o.green = unpack_f4('<', data, pos - 8)
        o.blue = unpack_f4('<', data, pos - 4)
    return o, pos


def read_quaternion(r, data, pos, end, origin, root):
    o = new(QUATERNION_4)
    o.x, o.y, o.z, o.w, = UNPACK_5(data, pos)
    pos += 16
    if (total := o.x + o.y + o.z + o.w) != total:
        o.x = unpack_f4('<', data, pos - 16)
        o.y = unpack_f4('<', data, pos - 12)
        o.z = unpack_f4('<', data, pos - 8)
        o.w = unpack_f4('<', data, pos - 4)
    return o, pos


def read_transform(r, data, pos, end, origin, root):
    o = new(TRANSFORM_6)
    times = (3)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 12
    if pos > len(data): raise Irregular
    records = o.rotation = []
    for record, at, (record.x, record.y, record.z,) in zip(map(new, [gbx_common_.GbxCommon.Vec3] * times), range(start, pos, 12), UNPACK_7(data[start:pos])):
        records.append(record)
        if (total := record.x + record.y + record.z) != total:
            record.x = unpack_f4('<', data, at + 0)
            record.y = unpack_f4('<', data, at + 4)
            record.z = unpack_f4('<', data, at + 8)
    node_0 = new(VEC3_8)
    node_0.x, node_0.y, node_0.z, = UNPACK_3(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.position = node_0
    return o, pos


def read_intensity_key(r, data, pos, end, origin, root):
    o = new(INTENSITY_KEY_9)
    o.time, o.intensity, = UNPACK_1(data, pos)
    pos += 8
    if (total := o.time + o.intensity) != total:
        o.time = unpack_f4('<', data, pos - 8)
        o.intensity = unpack_f4('<', data, pos - 4)
    return o, pos


def read_zlib_data(r, data, pos, end, origin, root):
    o = new(ZLIB_DATA_10)
    o.uncompressed_size, o.len_data, = UNPACK_11(data, pos)
    pos += 8
    end_0 = pos + (o.len_data)
    if not pos <= end_0 <= end: raise Irregular
    o.data = data[pos:end_0]
    pos = end_0
    return o, pos


def read_unknown_float(r, data, pos, end, origin, root):
    o = new(UNKNOWN_FLOAT_12)
    o.unknown, = UNPACK_13(data, pos)
    pos += 4
    if (total := o.unknown) != total:
        o.unknown = unpack_f4('<', data, pos - 4)
    return o, pos


def read_unknown_integer(r, data, pos, end, origin, root):
    o = new(UNKNOWN_INTEGER_14)
    o.unknown, = UNPACK_15(data, pos)
    pos += 4
    return o, pos



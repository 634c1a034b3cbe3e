# Generated from teeworlds_common.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_common
from mapksy._kaitai.packing import *

NAME_0 = teeworlds_common.TeeworldsCommon.Name
LONG_NAME_1 = teeworlds_common.TeeworldsCommon.LongName
COLOR_2 = teeworlds_common.TeeworldsCommon.Color
UNPACK_3 = Struct('<iiii').unpack_from

new = object.__new__


def read_name(r, data, pos, end, origin, root):
    o = new(NAME_0)
    o._span = r.io, origin, end
    end_0 = pos + (12)
    if not pos <= end_0 <= end: raise Irregular
    o.packed = data[pos:end_0]
    pos = end_0
    return o, pos


def read_long_name(r, data, pos, end, origin, root):
    o = new(LONG_NAME_1)
    o._span = r.io, origin, end
    end_0 = pos + (32)
    if not pos <= end_0 <= end: raise Irregular
    o.packed = data[pos:end_0]
    pos = end_0
    return o, pos


def read_color(r, data, pos, end, origin, root):
    o = new(COLOR_2)
    o.r, o.g, o.b, o.a, = UNPACK_3(data, pos)
    pos += 16
    return o, pos



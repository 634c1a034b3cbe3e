# Generated from teeworlds_envelope.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_envelope
from mapksy._kaitai.packing import *

for_teeworlds_common = Lazy(globals(), 'for_teeworlds_common', '.teeworlds_common')

TEEWORLDS_ENVELOPE_0 = teeworlds_envelope.TeeworldsEnvelope
UNPACK_1 = Struct('<iiii').unpack_from
MEMBER_2 = {int(one): one for one in TEEWORLDS_ENVELOPE_0.Channels}.get
UNPACK_3 = Struct('<i').unpack_from

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(TEEWORLDS_ENVELOPE_0)
    o.version, n_channels_0, o.first, o.count, = UNPACK_1(data, pos)
    pos += 16
    o.channels = MEMBER_2(n_channels_0, n_channels_0)
    if ((end - pos) == 4):
        o.reserved, = UNPACK_3(data, pos)
        pos += 4
    if ((end - pos) >= 32):
        o.name, pos = for_teeworlds_common.read_long_name(r, data, pos, end, origin, None)
    if (o.version >= 2 and (end - pos) >= 4):
        o.is_synchronized, = UNPACK_3(data, pos)
        pos += 4
    if pos > end: raise Irregular
    o.unknown_tail = data[pos:end]
    pos = end
    return o, pos



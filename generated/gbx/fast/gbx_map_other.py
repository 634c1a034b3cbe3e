# Generated from gbx_map_other.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_map_other
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

UNKNOWN_016_0 = gbx_map_other.GbxMapOther.Unknown016
UNPACK_1 = Struct('<I').unpack_from
REPLAY_2 = gbx_map_other.GbxMapOther.Replay
UNKNOWN_01B_3 = gbx_map_other.GbxMapOther.Unknown01b
UNKNOWN_022_4 = gbx_map_other.GbxMapOther.Unknown022
UNPACK_5 = Struct('<i').unpack_from
CARD_EVENTS_6 = gbx_map_other.GbxMapOther.CardEvents
UNKNOWN_047_7 = gbx_map_other.GbxMapOther.Unknown047
TEXT_8 = gbx_common.GbxCommon.Text
UNKNOWN_04F_9 = gbx_map_other.GbxMapOther.Unknown04f
BLOB_10 = gbx_common.GbxCommon.Blob
SUB_MAPS_11 = gbx_map_other.GbxMapOther.SubMaps
UNPACK_12 = Struct('<II').unpack_from
UNKNOWN_05A_13 = gbx_map_other.GbxMapOther.Unknown05a
UNPACK_14 = Struct('<ii').unpack_from

new = object.__new__


def read_unknown_016(r, data, pos, end, origin, root):
    o = new(UNKNOWN_016_0)
    o.unknown, = UNPACK_1(data, pos)
    pos += 4
    return o, pos


def read_replay(r, data, pos, end, origin, root):
    o = new(REPLAY_2)
    o.replay, pos = for_gbx_common.read_null_ref(r, data, pos, end, origin, None)
    return o, pos


def read_unknown_01b(r, data, pos, end, origin, root):
    o = new(UNKNOWN_01B_3)
    o.count, = UNPACK_1(data, pos)
    pos += 4
    if not (o.count == 0): raise Irregular
    return o, pos


def read_unknown_022(r, data, pos, end, origin, root):
    o = new(UNKNOWN_022_4)
    o.unknown, = UNPACK_5(data, pos)
    pos += 4
    return o, pos


def read_card_events(r, data, pos, end, origin, root):
    o = new(CARD_EVENTS_6)
    o.num_events, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_events)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.events = []
    for index_0 in range(times):
        item_0, pos = for_gbx_common.read_card_event(r, data, pos, end, origin, None, (False))
        items_0.append(item_0)
    return o, pos


def read_unknown_047(r, data, pos, end, origin, root):
    o = new(UNKNOWN_047_7)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    node_0 = new(TEXT_8)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown = node_0
    return o, pos


def read_unknown_04f(r, data, pos, end, origin, root):
    o = new(UNKNOWN_04F_9)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 3: raise Irregular
    if (o.version < 2):
        o.reserved, = UNPACK_1(data, pos)
        pos += 4
        node_0 = new(BLOB_10)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.unknown_1 = node_0
    if (o.version == 2):
        o.unknown_2, = UNPACK_1(data, pos)
        pos += 4
    if (o.version >= 3):
        o.unknown_3 = data[pos]
        pos += 1
    return o, pos


def read_sub_maps(r, data, pos, end, origin, root):
    o = new(SUB_MAPS_11)
    o.version, o.count, = UNPACK_12(data, pos)
    pos += 8
    if o.version > 1: raise Irregular
    if not (o.count == 0): raise Irregular
    return o, pos


def read_unknown_05a(r, data, pos, end, origin, root):
    o = new(UNKNOWN_05A_13)
    o.unknown_1, o.unknown_2, = UNPACK_14(data, pos)
    pos += 8
    return o, pos



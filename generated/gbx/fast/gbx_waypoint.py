# Generated from gbx_waypoint.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_waypoint
from mapksy._kaitai.packing import *

for_gbx_script_metadata = Lazy(globals(), 'for_gbx_script_metadata', '.gbx_script_metadata')

GBX_WAYPOINT_0 = gbx_waypoint.GbxWaypoint
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_waypoint.GbxWaypoint.Ref
UNPACK_3 = Struct('<i').unpack_from
INLINE_REF_4 = gbx_waypoint.GbxWaypoint.InlineRef
CHUNK_5 = gbx_waypoint.GbxWaypoint.Chunk
SKIPPABLE_6 = gbx_waypoint.GbxWaypoint.Skippable
LANDMARK_7 = gbx_waypoint.GbxWaypoint.Landmark
TEXT_8 = gbx_common.GbxCommon.Text
WAYPOINT_METADATA_9 = gbx_waypoint.GbxWaypoint.WaypointMetadata
UNPACK_10 = Struct('<II').unpack_from

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_WAYPOINT_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 771788800 or o.class_id == 51621888): raise Irregular
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root)
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    return o, pos


def read_ref(r, data, pos, end, origin, root):
    o = new(REF_2)
    place = len(r.links)
    o.index, = UNPACK_3(data, pos)
    pos += 4
    m_can_hold_node_0 = (o.index >= 0 and (end - pos) >= 4)
    m_next_word_0 = UNPACK_1(data, pos if pos + 4 <= end else give_way())[0] if (m_can_hold_node_0) else None
    if (m_can_hold_node_0 and (m_next_word_0 == 771788800 or m_next_word_0 == 51621888)):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_inline_ref(r, data, pos, end, origin, root):
    o = new(INLINE_REF_4)
    place = len(r.links)
    m_next_word_0 = UNPACK_3(data, pos if pos + 4 <= end else give_way())[0]
    if (m_next_word_0 == -1):
        o.index, = UNPACK_3(data, pos)
        pos += 4
    if (m_next_word_0 != -1):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_5)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (771788800 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12603 else o.chunk_id)
        if on == (771788800):
            o.body, pos = read_landmark(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = read_skippable(r, data, pos, end, origin, root, (771788800 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12603 else o.chunk_id))
    return o, pos


def read_skippable(r, data, pos, end, origin, root, p_key):
    o = new(SKIPPABLE_6)
    o.key = p_key
    if not data.startswith(b'PIKS', pos): raise Irregular
    o.magic = b'PIKS'
    pos += 4
    o.len_body, = UNPACK_1(data, pos)
    pos += 4
    end_0 = pos + (o.len_body)
    if not pos <= end_0 <= end: raise Irregular
    on = (p_key)
    if on == (771788801):
        origin_0 = pos
        node_0, pos = read_waypoint_metadata(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif True:
        o.body = data[pos:end_0]
        pos = end_0
    return o, pos


def read_landmark(r, data, pos, end, origin, root):
    o = new(LANDMARK_7)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 2: raise Irregular
    if (o.version == 1):
        o.spawn, = UNPACK_3(data, pos)
        pos += 4
    if (o.version >= 2):
        node_0 = new(TEXT_8)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.tag = node_0
    if (o.version >= 1):
        o.order, = UNPACK_3(data, pos)
        pos += 4
    return o, pos


def read_waypoint_metadata(r, data, pos, end, origin, root):
    o = new(WAYPOINT_METADATA_9)
    o.version, o.has_metadata, = UNPACK_10(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    if (o.has_metadata != 0):
        o.metadata, pos = for_gbx_script_metadata.read_root(r, data, pos, end, origin, None)
    return o, pos



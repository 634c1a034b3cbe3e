# Generated from gbx_control_list.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_control_list
from mapksy._kaitai.packing import *

gbx_control_list_ = Lazy(globals(), 'gbx_control_list_', '..gbx_control_list')

REF_0 = gbx_control_list.GbxControlList.Ref
UNPACK_1 = Struct('<i').unpack_from
UNPACK_2 = Struct('<I').unpack_from

new = object.__new__


def read_ref(r, data, pos, end, origin, root):
    o = new(REF_0)
    place = len(r.links)
    o.index, = UNPACK_1(data, pos)
    pos += 4
    m_can_hold_node_0 = (o.index >= 0 and (end - pos) >= 4)
    m_next_word_0 = UNPACK_2(data, pos if pos + 4 <= end else give_way())[0] if (m_can_hold_node_0) else None
    if (m_can_hold_node_0 and m_next_word_0 == 117501952):
        node_0, pos = r.hand_over(gbx_control_list_.GbxControlList, pos, end, origin, root)
        r.links.append(node_0)
        o.node = node_0
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos



# Generated from gbx_map_elements.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_map_elements
from mapksy._kaitai.packing import *

UNPACK_0 = Struct('<I').unpack_from
FOREGROUND_SKIN_1 = gbx_map_elements.GbxMapElements.ForegroundSkin
FILE_REF_2 = gbx_common.GbxCommon.FileRef
TEXT_3 = gbx_common.GbxCommon.Text

def read_foreground_skins(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    new = object.__new__
    allowed = budget = io.context.limits.max_count - io.context.count
    links = []
    o.version, = UNPACK_0(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    items_0 = o.skins = []
    while pos < end:
        node_0 = new(FOREGROUND_SKIN_1)
        node_0.has_file = data[pos]
        pos += 1
        if (node_0.has_file != 0):
            node_1 = new(FILE_REF_2)
            node_1.version = data[pos]
            pos += 1
            if (node_1.version >= 3):
                end_2 = pos + (32)
                if not pos <= end_2 <= end: raise Irregular
                node_1.checksum = data[pos:end_2]
                pos = end_2
            node_2 = new(TEXT_3)
            node_2.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_3 = pos + (node_2.len_data)
            if not pos <= end_3 <= end: raise Irregular
            node_2.data = data[pos:end_3]
            pos = end_3
            node_1.path = node_2
            if (node_1.version >= 3 or (node_1.version >= 1 and node_1.path.len_data > 0)):
                node_2 = new(TEXT_3)
                node_2.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_3 = pos + (node_2.len_data)
                if not pos <= end_3 <= end: raise Irregular
                node_2.data = data[pos:end_3]
                pos = end_3
                node_1.url = node_2
            node_0.file = node_1
        item_0 = node_0
        items_0.append(item_0)
        if (budget := budget - 1) < 0: raise Irregular
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links



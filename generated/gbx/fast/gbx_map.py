# Generated from gbx_map.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_map_elements
from mapksy._kaitai.packing import *

UNPACK_0 = Struct('<I').unpack_from
MACROBLOCK_1 = gbx_map_elements.GbxMapElements.Macroblock
UNPACK_2 = Struct('<iI').unpack_from

def read_macroblocks(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    new = object.__new__
    allowed = budget = io.context.limits.max_count - io.context.count
    links = []
    o.version, = UNPACK_0(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    times = (0 if o.place == 0 else o._root.chunks[o.place - 1].block_count)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    o.block_macroblocks = list(unpack_from(f'<{times}i', data, pos))
    pos += times * 4
    times = (0 if o.place == 0 else o._root.chunks[o.place - 1].item_count)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    o.item_macroblocks = list(unpack_from(f'<{times}i', data, pos))
    pos += times * 4
    o.num_macroblocks, = UNPACK_0(data, pos)
    pos += 4
    times = (o.num_macroblocks)
    budget -= times
    if budget < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.macroblocks = []
    for _ in range(times):
        node_0 = new(MACROBLOCK_1)
        node_0.number, node_0.flags, = UNPACK_2(data, pos)
        pos += 8
        item_0 = node_0
        items_0.append(item_0)
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links



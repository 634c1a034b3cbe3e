# Generated from gbx_embedded.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_embedded
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_EMBEDDED_0 = gbx_embedded.GbxEmbedded
UNPACK_1 = Struct('<III').unpack_from
OBJECTS_2 = gbx_embedded.GbxEmbedded.Objects
UNPACK_3 = Struct('<I').unpack_from
TEXT_4 = gbx_common.GbxCommon.Text

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_EMBEDDED_0)
    o.version, o.reserved, o.len_objects, = UNPACK_1(data, pos)
    pos += 12
    if o.version > 1: raise Irregular
    end_0 = pos + (o.len_objects)
    if not pos <= end_0 <= end: raise Irregular
    origin_0 = pos
    node_0, pos = read_objects(r, data, pos, end_0, origin_0, root, (o.version))
    if pos != end_0: raise Irregular
    node_0._span = r.io, origin_0, end_0
    o.objects = node_0
    return o, pos


def read_objects(r, data, pos, end, origin, root, p_version):
    o = new(OBJECTS_2)
    outer = r.links
    r.links = o._links = []
    slots = r.slots
    r.slots = {}
    o.version = p_version
    o.num_models, = UNPACK_3(data, pos)
    pos += 4
    times = (o.num_models)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.models = []
    for index_0 in range(times):
        item_0, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
        items_0.append(item_0)
    o.len_zip, = UNPACK_3(data, pos)
    pos += 4
    end_0 = pos + (o.len_zip)
    if not pos <= end_0 <= end: raise Irregular
    o.zip = data[pos:end_0]
    pos = end_0
    if (p_version >= 1):
        o.num_textures, = UNPACK_3(data, pos)
        pos += 4
        times = (o.num_textures)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.textures = []
        for index_0 in range(times):
            node_0 = new(TEXT_4)
            node_0.len_data, = UNPACK_3(data, pos)
            pos += 4
            end_1 = pos + (node_0.len_data)
            if not pos <= end_1 <= end: raise Irregular
            node_0.data = data[pos:end_1]
            pos = end_1
            item_0 = node_0
            items_0.append(item_0)
    if r.links: outer.append(o)
    r.links = outer
    r.slots = slots
    return o, pos



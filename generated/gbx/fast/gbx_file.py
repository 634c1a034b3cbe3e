# Generated from gbx_file.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_file
from mapksy._kaitai.packing import *

for_gbx_clip_file = Lazy(globals(), 'for_gbx_clip_file', '.gbx_clip_file')
for_gbx_ghost_file = Lazy(globals(), 'for_gbx_ghost_file', '.gbx_ghost_file')
for_gbx_header = Lazy(globals(), 'for_gbx_header', '.gbx_header')
for_gbx_map = Lazy(globals(), 'for_gbx_map', '.gbx_map')
for_gbx_replay = Lazy(globals(), 'for_gbx_replay', '.gbx_replay')

GBX_FILE_0 = gbx_file.GbxFile
UNPACK_1 = Struct('<I').unpack_from
UNPACK_2 = Struct('<II').unpack_from
REFERENCE_TABLE_3 = gbx_file.GbxFile.ReferenceTable
FOLDER_4 = gbx_file.GbxFile.Folder
TEXT_5 = gbx_common.GbxCommon.Text
EXTERNAL_NODE_6 = gbx_file.GbxFile.ExternalNode
UNPACK_7 = Struct('<i').unpack_from

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_FILE_0)
    outer = r.links
    r.links = o._links = []
    o.header, pos = for_gbx_header.read_root(r, data, pos, end, origin, None)
    o.node_count, = UNPACK_1(data, pos)
    pos += 4
    o.references, pos = read_reference_table(r, data, pos, end, origin, root, (o.header.version))
    if (o.header.body_compression == 67):
        o.uncompressed_size, o.len_compressed_body, = UNPACK_2(data, pos)
        pos += 8
        end_0 = pos + (o.len_compressed_body)
        if not pos <= end_0 <= end: raise Irregular
        o.compressed_body = data[pos:end_0]
        pos = end_0
    if (not o.header.body_compression == 67 and o.header.is_map):
        o.body, pos = for_gbx_map.read_root(r, data, pos, end, origin, None)
    if (not o.header.body_compression == 67 and o.header.is_replay):
        o.replay, pos = for_gbx_replay.read_root(r, data, pos, end, origin, None)
    if (not o.header.body_compression == 67 and o.header.is_ghost):
        o.ghost, pos = for_gbx_ghost_file.read_root(r, data, pos, end, origin, None)
    if (not o.header.body_compression == 67 and o.header.is_clip):
        o.clip, pos = for_gbx_clip_file.read_root(r, data, pos, end, origin, None)
    if (not o.header.body_compression == 67 and (not (o.header.is_map or o.header.is_replay or o.header.is_ghost or o.header.is_clip))):
        if pos > end: raise Irregular
        o.other_body = data[pos:end]
        pos = end
    if pos > end: raise Irregular
    o.trailing = data[pos:end]
    pos = end
    if r.links: outer.append(o)
    r.links = outer
    return o, pos


def read_reference_table(r, data, pos, end, origin, root, p_version):
    o = new(REFERENCE_TABLE_3)
    o.version = p_version
    o.num_nodes, = UNPACK_1(data, pos)
    pos += 4
    if (o.num_nodes > 0):
        o.ancestor_level, o.num_folders, = UNPACK_2(data, pos)
        pos += 8
        times = (o.num_folders)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.folders = []
        for index_0 in range(times):
            item_0, pos = read_folder(r, data, pos, end, origin, root)
            items_0.append(item_0)
    times = (o.num_nodes)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.nodes = []
    for index_0 in range(times):
        item_0, pos = read_external_node(r, data, pos, end, origin, root, (p_version))
        items_0.append(item_0)
    return o, pos


def read_folder(r, data, pos, end, origin, root):
    o = new(FOLDER_4)
    r.depth -= 1
    if r.depth < 0: raise Irregular
    node_0 = new(TEXT_5)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.name = node_0
    o.num_folders, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_folders)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.folders = []
    for index_0 in range(times):
        item_0, pos = read_folder(r, data, pos, end, origin, root)
        items_0.append(item_0)
    r.depth += 1
    return o, pos


def read_external_node(r, data, pos, end, origin, root, p_version):
    o = new(EXTERNAL_NODE_6)
    o.version = p_version
    o.flags, = UNPACK_1(data, pos)
    pos += 4
    if (not o.flags & 4 != 0):
        node_0 = new(TEXT_5)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.file_name = node_0
    if (o.flags & 4 != 0):
        o.resource_index, = UNPACK_7(data, pos)
        pos += 4
    o.node_index, = UNPACK_7(data, pos)
    pos += 4
    if (p_version >= 5):
        o.uses_file, = UNPACK_1(data, pos)
        pos += 4
    if (not o.flags & 4 != 0):
        o.folder_index, = UNPACK_7(data, pos)
        pos += 4
    return o, pos



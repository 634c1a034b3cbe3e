# Generated from gbx_file.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_file
from mapksy._kaitai.packing import *

for_gbx_clip_file = Lazy(globals(), 'for_gbx_clip_file', '.gbx_clip_file')
for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_ghost_file = Lazy(globals(), 'for_gbx_ghost_file', '.gbx_ghost_file')
for_gbx_header = Lazy(globals(), 'for_gbx_header', '.gbx_header')
for_gbx_map = Lazy(globals(), 'for_gbx_map', '.gbx_map')
for_gbx_replay = Lazy(globals(), 'for_gbx_replay', '.gbx_replay')

GBX_FILE_0 = gbx_file.GbxFile
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REFERENCE_TABLE_3 = gbx_file.GbxFile.ReferenceTable
FOLDER_4 = gbx_file.GbxFile.Folder
EXTERNAL_NODE_5 = gbx_file.GbxFile.ExternalNode
PACK_6 = Struct('<i').pack
S4_7 = packer('<i')

def write_root(o, out):
    if o.__class__ is not GBX_FILE_0: raise wrong_type(o, 'gbx_file')
    if hasattr(o, '_m_is_compressed'): del o._m_is_compressed
    try:
        f = 'header'; i = None
        v = o.header
        for_gbx_header.write_root(v, out)
        try:
            out += PACK_1(o.node_count)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['node_count'])
        f = 'references'; i = None
        v = o.references
        write_reference_table(v, out, (o.header.version))
        f = 'uncompressed_size'; i = None
        if (o.header.body_compression == 67):
            v = o.uncompressed_size
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'uncompressed_size', None) is not None:
            raise Mismatch('is set, but is stored only if is_compressed')
        f = 'len_compressed_body'; i = None
        if (o.header.body_compression == 67):
            f = 'compressed_body'
            if getattr(o, 'compressed_body', None) is not None:
                o.len_compressed_body = len(o.compressed_body)
            v = o.len_compressed_body
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'compressed_body'; i = None
        if (o.header.body_compression == 67):
            v = o.compressed_body
            start = len(out)
            out += v
        elif getattr(o, 'compressed_body', None) is not None:
            raise Mismatch('is set, but is stored only if is_compressed')
        f = 'body'; i = None
        if (not o.header.body_compression == 67 and o.header.is_map):
            v = o.body
            for_gbx_map.write_root(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if not is_compressed and header.is_map')
        f = 'replay'; i = None
        if (not o.header.body_compression == 67 and o.header.is_replay):
            v = o.replay
            for_gbx_replay.write_root(v, out)
        elif getattr(o, 'replay', None) is not None:
            raise Mismatch('is set, but is stored only if not is_compressed and header.is_replay')
        f = 'ghost'; i = None
        if (not o.header.body_compression == 67 and o.header.is_ghost):
            v = o.ghost
            for_gbx_ghost_file.write_root(v, out)
        elif getattr(o, 'ghost', None) is not None:
            raise Mismatch('is set, but is stored only if not is_compressed and header.is_ghost')
        f = 'clip'; i = None
        if (not o.header.body_compression == 67 and o.header.is_clip):
            v = o.clip
            for_gbx_clip_file.write_root(v, out)
        elif getattr(o, 'clip', None) is not None:
            raise Mismatch('is set, but is stored only if not is_compressed and header.is_clip')
        f = 'other_body'; i = None
        if (not o.header.body_compression == 67 and (not (o.header.is_map or o.header.is_replay or o.header.is_ghost or o.header.is_clip))):
            v = o.other_body
            out += v
        elif getattr(o, 'other_body', None) is not None:
            raise Mismatch('is set, but is stored only if not is_compressed and not (header.is_map or header.is_replay or header.is_ghost or header.is_clip)')
        f = 'trailing'; i = None
        v = o.trailing
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_reference_table(o, out, p_version):
    if o.__class__ is not REFERENCE_TABLE_3: raise wrong_type(o, 'gbx_file::reference_table')
    o.version = p_version
    try:
        f = 'num_nodes'; i = None
        f = 'nodes'
        if getattr(o, 'nodes', None) is not None:
            o.num_nodes = len(o.nodes)
        v = o.num_nodes
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'ancestor_level'; i = None
        if (o.num_nodes > 0):
            v = o.ancestor_level
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'ancestor_level', None) is not None:
            raise Mismatch('is set, but is stored only if num_nodes > 0')
        f = 'num_folders'; i = None
        if (o.num_nodes > 0):
            f = 'folders'
            if getattr(o, 'folders', None) is not None:
                o.num_folders = len(o.folders)
            v = o.num_folders
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'folders'; i = None
        if (o.num_nodes > 0):
            if len(o.folders) != max(0, (o.num_folders)):
                raise wrong_amount(len(o.folders), (o.num_folders), 'entries', 'num_folders')
            for i, v in enumerate(o.folders):
                write_folder(v, out)
        elif getattr(o, 'folders', None) is not None:
            raise Mismatch('is set, but is stored only if num_nodes > 0')
        f = 'nodes'; i = None
        if len(o.nodes) != max(0, (o.num_nodes)):
            raise wrong_amount(len(o.nodes), (o.num_nodes), 'entries', 'num_nodes')
        for i, v in enumerate(o.nodes):
            write_external_node(v, out, (o.version))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_folder(o, out):
    if o.__class__ is not FOLDER_4: raise wrong_type(o, 'gbx_file::folder')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
        f = 'num_folders'; i = None
        f = 'folders'
        if getattr(o, 'folders', None) is not None:
            o.num_folders = len(o.folders)
        v = o.num_folders
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'folders'; i = None
        if len(o.folders) != max(0, (o.num_folders)):
            raise wrong_amount(len(o.folders), (o.num_folders), 'entries', 'num_folders')
        for i, v in enumerate(o.folders):
            write_folder(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_external_node(o, out, p_version):
    if o.__class__ is not EXTERNAL_NODE_5: raise wrong_type(o, 'gbx_file::external_node')
    o.version = p_version
    try:
        try:
            out += PACK_1(o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['flags'])
        f = 'file_name'; i = None
        if (not o.flags & 4 != 0):
            v = o.file_name
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'file_name', None) is not None:
            raise Mismatch('is set, but is stored only if not is_resource')
        f = 'resource_index'; i = None
        if (o.flags & 4 != 0):
            v = o.resource_index
            try: out += PACK_6(v)
            except FAULTS: out += S4_7(v)
        elif getattr(o, 'resource_index', None) is not None:
            raise Mismatch('is set, but is stored only if is_resource')
        try:
            out += PACK_6(o.node_index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['node_index'])
        f = 'uses_file'; i = None
        if (o.version >= 5):
            v = o.uses_file
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'uses_file', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5')
        f = 'folder_index'; i = None
        if (not o.flags & 4 != 0):
            v = o.folder_index
            try: out += PACK_6(v)
            except FAULTS: out += S4_7(v)
        elif getattr(o, 'folder_index', None) is not None:
            raise Mismatch('is set, but is stored only if not is_resource')
    except FAULTS as error:
        raise within(error, f, i) from None



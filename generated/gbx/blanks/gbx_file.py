# Generated from gbx_file.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_clip_file_ = Lazy(globals(), 'gbx_clip_file_', '..gbx_clip_file')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_file_ = Lazy(globals(), 'gbx_file_', '..gbx_file')
gbx_ghost_file_ = Lazy(globals(), 'gbx_ghost_file_', '..gbx_ghost_file')
gbx_header_ = Lazy(globals(), 'gbx_header_', '..gbx_header')
gbx_map_ = Lazy(globals(), 'gbx_map_', '..gbx_map')
gbx_replay_ = Lazy(globals(), 'gbx_replay_', '..gbx_replay')

rules_root = {
    'header': Rule(lambda o: blank(gbx_header_.GbxHeader)),
    'node_count': Rule(lambda o: (0)),
    'references': Rule(lambda o: blank(gbx_file_.GbxFile.ReferenceTable, version=(o.header.version))),
    'uncompressed_size': Rule(lambda o: (0), is_stored=lambda o: (o.header.body_compression == 67)),
    'len_compressed_body': Rule(lambda o: len(getattr(o, 'compressed_body', ())), is_stored=lambda o: (o.header.body_compression == 67)),
    'compressed_body': Rule(lambda o: bytes((o.len_compressed_body)), is_stored=lambda o: (o.header.body_compression == 67)),
    'body': Rule(lambda o: blank(gbx_map_.GbxMap), is_stored=lambda o: (not o.header.body_compression == 67) and (o.header.is_map)),
    'replay': Rule(lambda o: blank(gbx_replay_.GbxReplay), is_stored=lambda o: (not o.header.body_compression == 67) and (o.header.is_replay)),
    'ghost': Rule(lambda o: blank(gbx_ghost_file_.GbxGhostFile), is_stored=lambda o: (not o.header.body_compression == 67) and (o.header.is_ghost)),
    'clip': Rule(lambda o: blank(gbx_clip_file_.GbxClipFile), is_stored=lambda o: (not o.header.body_compression == 67) and (o.header.is_clip)),
    'other_body': Rule(lambda o: b'', is_stored=lambda o: (not o.header.body_compression == 67) and (not (o.header.is_map or o.header.is_replay or o.header.is_ghost or o.header.is_clip))),
    'trailing': Rule(lambda o: b''),
}
rules_reference_table = {
    'version': Rule(lambda o: (0)),
    'num_nodes': Rule(lambda o: len(getattr(o, 'nodes', ()))),
    'ancestor_level': Rule(lambda o: (0), is_stored=lambda o: (o.num_nodes > 0)),
    'num_folders': Rule(lambda o: len(getattr(o, 'folders', ())), is_stored=lambda o: (o.num_nodes > 0)),
    'folders': Rule(lambda o: [blank(gbx_file_.GbxFile.Folder) for i in range((o.num_folders))], is_stored=lambda o: (o.num_nodes > 0)),
    'nodes': Rule(lambda o: [blank(gbx_file_.GbxFile.ExternalNode, version=(o.version)) for i in range((o.num_nodes))]),
}
rules_folder = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'num_folders': Rule(lambda o: len(getattr(o, 'folders', ()))),
    'folders': Rule(lambda o: [blank(gbx_file_.GbxFile.Folder) for i in range((o.num_folders))]),
}
rules_external_node = {
    'version': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
    'file_name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (not o.flags & 4 != 0)),
    'resource_index': Rule(lambda o: (0), is_stored=lambda o: (o.flags & 4 != 0)),
    'node_index': Rule(lambda o: (0)),
    'uses_file': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 5)),
    'folder_index': Rule(lambda o: (0), is_stored=lambda o: (not o.flags & 4 != 0)),
}

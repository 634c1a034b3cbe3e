# Generated from gbx_file.ksy by `make generate`. Do not edit.

from . import gbx_clip_file as _gbx_clip_file
from . import gbx_common as _gbx_common
from . import gbx_ghost_file as _gbx_ghost_file
from . import gbx_header as _gbx_header
from . import gbx_map as _gbx_map
from . import gbx_replay as _gbx_replay
from mapksy._kaitai import nodes
import builtins
import enum

class GbxFile(nodes.AnyNode):
    class ReferenceTable(nodes.AnyNode):
        version: int
        num_nodes: int
        ancestor_level: int
        num_folders: int
        folders: list[GbxFile.Folder]
        nodes: list[GbxFile.ExternalNode]
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Folder(nodes.AnyNode):
        name: _gbx_common.GbxCommon.Text
        num_folders: int
        folders: list[GbxFile.Folder]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ExternalNode(nodes.AnyNode):
        version: int
        flags: int
        file_name: _gbx_common.GbxCommon.Text
        resource_index: int
        node_index: int
        uses_file: int
        folder_index: int
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_resource(self) -> bool: ...
    header: _gbx_header.GbxHeader
    node_count: int
    references: GbxFile.ReferenceTable
    uncompressed_size: int
    len_compressed_body: int
    compressed_body: bytes
    body: _gbx_map.GbxMap
    replay: _gbx_replay.GbxReplay
    ghost: _gbx_ghost_file.GbxGhostFile
    clip: _gbx_clip_file.GbxClipFile
    other_body: bytes
    trailing: bytes
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    @property
    def is_compressed(self) -> bool: ...

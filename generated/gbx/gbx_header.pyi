# Generated from gbx_header.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxHeader(nodes.AnyNode):
    class Storage(enum.IntEnum):
        binary = 66
        text = 84
    class Compression(enum.IntEnum):
        compressed = 67
        uncompressed = 85
    class ChunkTable(nodes.AnyNode):
        num_entries: int
        entries: list[GbxHeader.ChunkEntry]
        chunks: list[GbxHeader.Description | GbxHeader.Identity | GbxHeader.MapVersion | GbxHeader.Xml | GbxHeader.Thumbnail | GbxHeader.Author | GbxHeader.UnknownChunk]
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ChunkEntry(nodes.AnyNode):
        chunk_id: int
        size_word: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
        @property
        def chunk_size(self) -> int: ...
        @property
        def is_heavy(self) -> bool: ...
    class Description(nodes.AnyNode):
        version: int
        ident: _gbx_common.GbxCommon.Ident
        name: _gbx_common.GbxCommon.Text
        needs_unlock: int
        bronze_time: int
        silver_time: int
        gold_time: int
        author_time: int
        unknown_1: int
        cost: int
        is_lap_race: int
        is_multilap: int
        mode: _gbx_common.GbxCommon.PlayMode | int
        has_clones: int
        author_score: int
        editor_flags: int
        unknown_2: int
        checkpoint_count: int
        lap_count: int
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Identity(nodes.AnyNode):
        version: int
        ident: _gbx_common.GbxCommon.Ident
        name: _gbx_common.GbxCommon.Text
        kind: _gbx_common.GbxCommon.MapKind | int
        unknown_1: int
        password: _gbx_common.GbxCommon.Text
        decoration: _gbx_common.GbxCommon.Ident
        origin: _gbx_common.GbxCommon.Vec2
        target: _gbx_common.GbxCommon.Vec2
        pack_mask: bytes
        map_type: _gbx_common.GbxCommon.Text
        map_style: _gbx_common.GbxCommon.Text
        unknown_2: int
        lightmap_cache_uid: bytes
        lightmap_version: int
        title_id: _gbx_common.GbxCommon.Id
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class MapVersion(nodes.AnyNode):
        revision: int
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Xml(nodes.AnyNode):
        text: _gbx_common.GbxCommon.Text
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Thumbnail(nodes.AnyNode):
        version: int
        len_jpeg: int
        magic_jpeg_start: bytes
        jpeg: bytes
        magic_jpeg_end: bytes
        magic_comments_start: bytes
        comments: _gbx_common.GbxCommon.Text
        magic_comments_end: bytes
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Author(nodes.AnyNode):
        version: int
        author: _gbx_common.GbxCommon.Account
        trailing: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UnknownChunk(nodes.AnyNode):
        data: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    magic: bytes
    version: int
    format: GbxHeader.Storage
    reference_table_compression: GbxHeader.Compression
    body_compression: GbxHeader.Compression
    unknown: int
    class_id: int
    len_user_data: int
    user_data: GbxHeader.ChunkTable
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    @property
    def is_map(self) -> bool: ...

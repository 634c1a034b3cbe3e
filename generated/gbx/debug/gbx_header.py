# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_collector = runtime.Lazy(globals(), 'gbx_collector', '.gbx_collector')
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxHeader(runtime.AnyNode):
    """The start of a GameBox file: its format, its class, and the header chunks
    that let a game list a map without loading it. `gbx_file` reads the rest.
    
    The header chunks repeat facts from the body, and tools that rewrite maps do
    not always keep the two in step. Those of maps, replays and of what the editor's
    inventory lists are described, and others stay as bytes.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxHeaderReader.cs
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
    """

    class Compression(IntEnum):
        compressed = 67
        uncompressed = 85

    class EditorMode(IntEnum):
        advanced = 0
        simple = 1
        has_ghost_blocks = 2
        gamepad = 4

    class GameClass(IntEnum):
        title = 50335744
        collection = 50540544
        decoration = 50561024
        map = 50606080
        flat_block = 50655232
        frontier_block = 50659328
        classic_block = 50663424
        road_block = 50667520
        clip_block = 50671616
        slope_block = 50675712
        pylon_block = 50679808
        asymmetric_block = 50683904
        clip = 50827264
        clip_group = 50831360
        player_profile = 50905088
        player_score = 50909184
        campaign = 50921472
        ghost = 50929664
        replay = 50933760
        macroblock = 51433472
        transition_block = 51691520
        user_file_list = 52129792
        user_profile = 52215808
        launched_checkpoints = 52830208
        lightmap_cache = 100802560
        crystal = 151007232
        solid = 151015424
        shape = 151044096
        texture = 151064576
        material = 151490560
        mesh = 151760896
        moving_object = 152322048
        prefab = 152326144
        static_object = 152408064
        system_config = 184569856
        item = 771760128
        action = 771784704

    class Storage(IntEnum):
        binary = 66
        text = 84
    SEQ_FIELDS = ["magic", "version", "format", "reference_table_compression", "body_compression", "unknown", "class_id", "len_user_data", "user_data"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxHeader, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['magic']['start'] = self._io.pos()
        self.magic = self._io.read_bytes(3)
        self._debug['magic']['end'] = self._io.pos()
        if not self.magic == b"\x47\x42\x58":
            raise kaitaistruct.ValidationNotEqualError(b"\x47\x42\x58", self.magic, self._io, u"/seq/0")
        self._debug['version']['start'] = self._io.pos()
        self.version = self._io.read_u2le()
        self._debug['version']['end'] = self._io.pos()
        if not self.version >= 3:
            raise kaitaistruct.ValidationLessThanError(3, self.version, self._io, u"/seq/1")
        self._debug['format']['start'] = self._io.pos()
        self.format = KaitaiStream.resolve_enum(GbxHeader.Storage, self._io.read_u1())
        self._debug['format']['end'] = self._io.pos()
        if not self.format == GbxHeader.Storage.binary:
            raise kaitaistruct.ValidationNotEqualError(GbxHeader.Storage.binary, self.format, self._io, u"/seq/2")
        self._debug['reference_table_compression']['start'] = self._io.pos()
        self.reference_table_compression = KaitaiStream.resolve_enum(GbxHeader.Compression, self._io.read_u1())
        self._debug['reference_table_compression']['end'] = self._io.pos()
        if not self.reference_table_compression == GbxHeader.Compression.uncompressed:
            raise kaitaistruct.ValidationNotEqualError(GbxHeader.Compression.uncompressed, self.reference_table_compression, self._io, u"/seq/3")
        self._debug['body_compression']['start'] = self._io.pos()
        self.body_compression = KaitaiStream.resolve_enum(GbxHeader.Compression, self._io.read_u1())
        self._debug['body_compression']['end'] = self._io.pos()
        if not  ((self.body_compression == GbxHeader.Compression.compressed) or (self.body_compression == GbxHeader.Compression.uncompressed)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.body_compression, self._io, u"/seq/4")
        if self.version >= 4:
            pass
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_u1()
            self._debug['unknown']['end'] = self._io.pos()

        self._debug['class_id']['start'] = self._io.pos()
        self.class_id = self._io.read_u4le()
        self._debug['class_id']['end'] = self._io.pos()
        if self.version >= 6:
            pass
            self._debug['len_user_data']['start'] = self._io.pos()
            self.len_user_data = self._io.read_u4le()
            self._debug['len_user_data']['end'] = self._io.pos()

        if  ((self.version >= 6) and (self.len_user_data > 0)) :
            pass
            self._debug['user_data']['start'] = self._io.pos()
            self._raw_user_data = self._io.read_bytes(self.len_user_data)
            _io__raw_user_data = runtime.substream(self._io, self._raw_user_data, False)
            self.user_data = GbxHeader.ChunkTable(_io__raw_user_data, self, self._root)
            self.user_data._read()
            runtime.finish(_io__raw_user_data)
            self._debug['user_data']['end'] = self._io.pos()



    class Author(runtime.AnyNode):
        """Chunk 008."""
        SEQ_FIELDS = ["version", "author", "trailing"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxHeader.Author, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['author']['start'] = self._io.pos()
            self.author = gbx_common.GbxCommon.Account(self._io)
            self.author._read()
            self._debug['author']['end'] = self._io.pos()
            self._debug['trailing']['start'] = self._io.pos()
            self.trailing = self._io.read_bytes_full()
            self._debug['trailing']['end'] = self._io.pos()


    class ChunkEntry(runtime.AnyNode):
        """The id and size of one header chunk."""
        SEQ_FIELDS = ["chunk_id", "size_word"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxHeader.ChunkEntry, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['chunk_id']['start'] = self._io.pos()
            self.chunk_id = self._io.read_u4le()
            self._debug['chunk_id']['end'] = self._io.pos()
            self._debug['size_word']['start'] = self._io.pos()
            self.size_word = self._io.read_u4le()
            self._debug['size_word']['end'] = self._io.pos()


        @property
        def chunk_size(self):
            """In bytes."""
            return self.size_word & 2147483647

        @property
        def is_heavy(self):
            """Marks a large chunk. Games from TrackMania United on set it for 005 and 007."""
            return self.size_word >> 31 != 0

        @property
        def key(self):
            """The chunk id in the numbering of the newest games."""
            return (50606080 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147459 else (50933760 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147519 else (771756032 + (self.chunk_id & 4095) if  ((self.chunk_id >> 12 == 147466) or (self.chunk_id >> 12 == 12314))  else self.chunk_id)))


    class ChunkTable(runtime.AnyNode):
        """The ids and sizes of all header chunks, and then their contents."""
        SEQ_FIELDS = ["num_entries", "entries", "chunks", "trailing"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxHeader.ChunkTable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_entries']['start'] = self._io.pos()
            self.num_entries = self._io.read_u4le()
            self._debug['num_entries']['end'] = self._io.pos()
            self._debug['entries']['start'] = self._io.pos()
            self._debug['entries']['arr'] = []
            self.entries = []
            for i in runtime.counted(self._io, self.num_entries):
                self._debug['entries']['arr'].append({'start': self._io.pos()})
                _t_entries = GbxHeader.ChunkEntry(self._io, self, self._root)
                try:
                    _t_entries._read()
                finally:
                    self.entries.append(_t_entries)
                self._debug['entries']['arr'][i]['end'] = self._io.pos()

            self._debug['entries']['end'] = self._io.pos()
            self._debug['chunks']['start'] = self._io.pos()
            self._debug['chunks']['arr'] = []
            self._raw_chunks = []
            self.chunks = []
            for i in runtime.counted(self._io, len(self.entries)):
                self._debug['chunks']['arr'].append({'start': self._io.pos()})
                _on = self.entries[i].key
                if _on == 50606082:
                    pass
                    self._raw_chunks.append(self._io.read_bytes(self.entries[i].chunk_size))
                    _io__raw_chunks = runtime.substream(self._io, self._raw_chunks[i], False)
                    _t_chunks = GbxHeader.Description(_io__raw_chunks, self, self._root)
                    try:
                        _t_chunks._read()
                    finally:
                        self.chunks.append(_t_chunks)
                    runtime.finish(_io__raw_chunks)
                elif _on == 50606083:
                    pass
                    self._raw_chunks.append(self._io.read_bytes(self.entries[i].chunk_size))
                    _io__raw_chunks = runtime.substream(self._io, self._raw_chunks[i], False)
                    _t_chunks = GbxHeader.Identity(_io__raw_chunks, self, self._root)
                    try:
                        _t_chunks._read()
                    finally:
                        self.chunks.append(_t_chunks)
                    runtime.finish(_io__raw_chunks)
                elif _on == 50606084:
                    pass
                    self._raw_chunks.append(self._io.read_bytes(self.entries[i].chunk_size))
                    _io__raw_chunks = runtime.substream(self._io, self._raw_chunks[i], False)
                    _t_chunks = GbxHeader.MapVersion(_io__raw_chunks, self, self._root)
                    try:
                        _t_chunks._read()
                    finally:
                        self.chunks.append(_t_chunks)
                    runtime.finish(_io__raw_chunks)
                elif _on == 50606085:
                    pass
                    self._raw_chunks.append(self._io.read_bytes(self.entries[i].chunk_size))
                    _io__raw_chunks = runtime.substream(self._io, self._raw_chunks[i], False)
                    _t_chunks = GbxHeader.Xml(_io__raw_chunks, self, self._root)
                    try:
                        _t_chunks._read()
                    finally:
                        self.chunks.append(_t_chunks)
                    runtime.finish(_io__raw_chunks)
                elif _on == 50606087:
                    pass
                    self._raw_chunks.append(self._io.read_bytes(self.entries[i].chunk_size))
                    _io__raw_chunks = runtime.substream(self._io, self._raw_chunks[i], False)
                    _t_chunks = GbxHeader.Thumbnail(_io__raw_chunks, self, self._root)
                    try:
                        _t_chunks._read()
                    finally:
                        self.chunks.append(_t_chunks)
                    runtime.finish(_io__raw_chunks)
                elif _on == 50606088:
                    pass
                    self._raw_chunks.append(self._io.read_bytes(self.entries[i].chunk_size))
                    _io__raw_chunks = runtime.substream(self._io, self._raw_chunks[i], False)
                    _t_chunks = GbxHeader.Author(_io__raw_chunks, self, self._root)
                    try:
                        _t_chunks._read()
                    finally:
                        self.chunks.append(_t_chunks)
                    runtime.finish(_io__raw_chunks)
                elif _on == 50933760:
                    pass
                    self._raw_chunks.append(self._io.read_bytes(self.entries[i].chunk_size))
                    _io__raw_chunks = runtime.substream(self._io, self._raw_chunks[i], False)
                    _t_chunks = GbxHeader.ReplaySummary(_io__raw_chunks, self, self._root)
                    try:
                        _t_chunks._read()
                    finally:
                        self.chunks.append(_t_chunks)
                    runtime.finish(_io__raw_chunks)
                elif _on == 50933761:
                    pass
                    self._raw_chunks.append(self._io.read_bytes(self.entries[i].chunk_size))
                    _io__raw_chunks = runtime.substream(self._io, self._raw_chunks[i], False)
                    _t_chunks = GbxHeader.Xml(_io__raw_chunks, self, self._root)
                    try:
                        _t_chunks._read()
                    finally:
                        self.chunks.append(_t_chunks)
                    runtime.finish(_io__raw_chunks)
                elif _on == 50933762:
                    pass
                    self._raw_chunks.append(self._io.read_bytes(self.entries[i].chunk_size))
                    _io__raw_chunks = runtime.substream(self._io, self._raw_chunks[i], False)
                    _t_chunks = GbxHeader.Author(_io__raw_chunks, self, self._root)
                    try:
                        _t_chunks._read()
                    finally:
                        self.chunks.append(_t_chunks)
                    runtime.finish(_io__raw_chunks)
                elif _on == 771756035:
                    pass
                    self._raw_chunks.append(self._io.read_bytes(self.entries[i].chunk_size))
                    _io__raw_chunks = runtime.substream(self._io, self._raw_chunks[i], False)
                    _t_chunks = gbx_collector.GbxCollector.CatalogChunk(_io__raw_chunks)
                    try:
                        _t_chunks._read()
                    finally:
                        self.chunks.append(_t_chunks)
                    runtime.finish(_io__raw_chunks)
                elif _on == 771756036:
                    pass
                    self._raw_chunks.append(self._io.read_bytes(self.entries[i].chunk_size))
                    _io__raw_chunks = runtime.substream(self._io, self._raw_chunks[i], False)
                    _t_chunks = gbx_collector.GbxCollector.IconChunk(_io__raw_chunks)
                    try:
                        _t_chunks._read()
                    finally:
                        self.chunks.append(_t_chunks)
                    runtime.finish(_io__raw_chunks)
                else:
                    pass
                    self._raw_chunks.append(self._io.read_bytes(self.entries[i].chunk_size))
                    _io__raw_chunks = runtime.substream(self._io, self._raw_chunks[i], False)
                    _t_chunks = GbxHeader.UnknownChunk(_io__raw_chunks, self, self._root)
                    try:
                        _t_chunks._read()
                    finally:
                        self.chunks.append(_t_chunks)
                    runtime.finish(_io__raw_chunks)
                self._debug['chunks']['arr'][i]['end'] = self._io.pos()

            self._debug['chunks']['end'] = self._io.pos()
            self._debug['trailing']['start'] = self._io.pos()
            self.trailing = self._io.read_bytes_full()
            self._debug['trailing']['end'] = self._io.pos()


    class Description(runtime.AnyNode):
        """Chunk 002: medals, mode and laps. A medal is in milliseconds, except in
        Stunts (points) and Platform (respawns). -1 is unset.
        """
        SEQ_FIELDS = ["version", "ident", "name", "needs_unlock", "bronze_time", "silver_time", "gold_time", "author_time", "unknown_1", "cost", "is_lap_race", "is_multilap", "mode", "has_clones", "author_score", "editor_flags", "unknown_2", "checkpoint_count", "lap_count", "trailing"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxHeader.Description, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u1()
            self._debug['version']['end'] = self._io.pos()
            if self.version < 3:
                pass
                self._debug['ident']['start'] = self._io.pos()
                self.ident = gbx_common.GbxCommon.Ident(self._io)
                self.ident._read()
                self._debug['ident']['end'] = self._io.pos()

            if self.version < 3:
                pass
                self._debug['name']['start'] = self._io.pos()
                self.name = gbx_common.GbxCommon.Text(self._io)
                self.name._read()
                self._debug['name']['end'] = self._io.pos()

            self._debug['needs_unlock']['start'] = self._io.pos()
            self.needs_unlock = self._io.read_u4le()
            self._debug['needs_unlock']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['bronze_time']['start'] = self._io.pos()
                self.bronze_time = self._io.read_s4le()
                self._debug['bronze_time']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['silver_time']['start'] = self._io.pos()
                self.silver_time = self._io.read_s4le()
                self._debug['silver_time']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['gold_time']['start'] = self._io.pos()
                self.gold_time = self._io.read_s4le()
                self._debug['gold_time']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['author_time']['start'] = self._io.pos()
                self.author_time = self._io.read_s4le()
                self._debug['author_time']['end'] = self._io.pos()

            if self.version == 2:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_u1()
                self._debug['unknown_1']['end'] = self._io.pos()

            if self.version >= 4:
                pass
                self._debug['cost']['start'] = self._io.pos()
                self.cost = self._io.read_s4le()
                self._debug['cost']['end'] = self._io.pos()

            if self.version >= 5:
                pass
                self._debug['is_lap_race']['start'] = self._io.pos()
                self.is_lap_race = self._io.read_u4le()
                self._debug['is_lap_race']['end'] = self._io.pos()

            if self.version == 6:
                pass
                self._debug['is_multilap']['start'] = self._io.pos()
                self.is_multilap = self._io.read_u4le()
                self._debug['is_multilap']['end'] = self._io.pos()

            if self.version >= 7:
                pass
                self._debug['mode']['start'] = self._io.pos()
                self.mode = KaitaiStream.resolve_enum(gbx_common.GbxCommon.PlayMode, self._io.read_s4le())
                self._debug['mode']['end'] = self._io.pos()

            if self.version >= 9:
                pass
                self._debug['has_clones']['start'] = self._io.pos()
                self.has_clones = self._io.read_u4le()
                self._debug['has_clones']['end'] = self._io.pos()

            if self.version >= 10:
                pass
                self._debug['author_score']['start'] = self._io.pos()
                self.author_score = self._io.read_s4le()
                self._debug['author_score']['end'] = self._io.pos()

            if self.version >= 11:
                pass
                self._debug['editor_flags']['start'] = self._io.pos()
                self.editor_flags = self._io.read_u4le()
                self._debug['editor_flags']['end'] = self._io.pos()

            if self.version >= 12:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_s4le()
                self._debug['unknown_2']['end'] = self._io.pos()

            if self.version >= 13:
                pass
                self._debug['checkpoint_count']['start'] = self._io.pos()
                self.checkpoint_count = self._io.read_s4le()
                self._debug['checkpoint_count']['end'] = self._io.pos()

            if self.version >= 13:
                pass
                self._debug['lap_count']['start'] = self._io.pos()
                self.lap_count = self._io.read_s4le()
                self._debug['lap_count']['end'] = self._io.pos()

            self._debug['trailing']['start'] = self._io.pos()
            self.trailing = self._io.read_bytes_full()
            self._debug['trailing']['end'] = self._io.pos()


        @property
        def has_ghost_blocks(self):
            if hasattr(self, '_m_has_ghost_blocks'):
                return self._m_has_ghost_blocks

            if self.version >= 11:
                pass
                self._m_has_ghost_blocks = self.editor_flags & 2 != 0

            return getattr(self, '_m_has_ghost_blocks', None)


    class Identity(runtime.AnyNode):
        """Chunk 003: which map this is, and for which game."""
        SEQ_FIELDS = ["version", "ident", "name", "kind", "unknown_1", "password", "decoration", "origin", "target", "pack_mask", "map_type", "map_style", "unknown_2", "lightmap_cache_uid", "lightmap_version", "title_id", "trailing"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxHeader.Identity, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u1()
            self._debug['version']['end'] = self._io.pos()
            self._debug['ident']['start'] = self._io.pos()
            self.ident = gbx_common.GbxCommon.Ident(self._io)
            self.ident._read()
            self._debug['ident']['end'] = self._io.pos()
            self._debug['name']['start'] = self._io.pos()
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.name._read()
            self._debug['name']['end'] = self._io.pos()
            self._debug['kind']['start'] = self._io.pos()
            self.kind = KaitaiStream.resolve_enum(gbx_common.GbxCommon.MapKind, self._io.read_u1())
            self._debug['kind']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_u4le()
                self._debug['unknown_1']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['password']['start'] = self._io.pos()
                self.password = gbx_common.GbxCommon.Text(self._io)
                self.password._read()
                self._debug['password']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['decoration']['start'] = self._io.pos()
                self.decoration = gbx_common.GbxCommon.Ident(self._io)
                self.decoration._read()
                self._debug['decoration']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['origin']['start'] = self._io.pos()
                self.origin = gbx_common.GbxCommon.Vec2(self._io)
                self.origin._read()
                self._debug['origin']['end'] = self._io.pos()

            if self.version >= 4:
                pass
                self._debug['target']['start'] = self._io.pos()
                self.target = gbx_common.GbxCommon.Vec2(self._io)
                self.target._read()
                self._debug['target']['end'] = self._io.pos()

            if self.version >= 5:
                pass
                self._debug['pack_mask']['start'] = self._io.pos()
                self.pack_mask = self._io.read_bytes(16)
                self._debug['pack_mask']['end'] = self._io.pos()

            if self.version >= 6:
                pass
                self._debug['map_type']['start'] = self._io.pos()
                self.map_type = gbx_common.GbxCommon.Text(self._io)
                self.map_type._read()
                self._debug['map_type']['end'] = self._io.pos()

            if self.version >= 6:
                pass
                self._debug['map_style']['start'] = self._io.pos()
                self.map_style = gbx_common.GbxCommon.Text(self._io)
                self.map_style._read()
                self._debug['map_style']['end'] = self._io.pos()

            if  ((self.version >= 6) and (self.version < 9)) :
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_s4le()
                self._debug['unknown_2']['end'] = self._io.pos()

            if self.version >= 8:
                pass
                self._debug['lightmap_cache_uid']['start'] = self._io.pos()
                self.lightmap_cache_uid = self._io.read_bytes(8)
                self._debug['lightmap_cache_uid']['end'] = self._io.pos()

            if self.version >= 9:
                pass
                self._debug['lightmap_version']['start'] = self._io.pos()
                self.lightmap_version = self._io.read_u1()
                self._debug['lightmap_version']['end'] = self._io.pos()

            if self.version >= 11:
                pass
                self._debug['title_id']['start'] = self._io.pos()
                self.title_id = gbx_common.GbxCommon.Id(self._io)
                self.title_id._read()
                self._debug['title_id']['end'] = self._io.pos()

            self._debug['trailing']['start'] = self._io.pos()
            self.trailing = self._io.read_bytes_full()
            self._debug['trailing']['end'] = self._io.pos()


    class MapVersion(runtime.AnyNode):
        """Chunk 004."""
        SEQ_FIELDS = ["revision", "trailing"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxHeader.MapVersion, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['revision']['start'] = self._io.pos()
            self.revision = self._io.read_u4le()
            self._debug['revision']['end'] = self._io.pos()
            self._debug['trailing']['start'] = self._io.pos()
            self.trailing = self._io.read_bytes_full()
            self._debug['trailing']['end'] = self._io.pos()


    class ReplaySummary(runtime.AnyNode):
        """Chunk 000 of a replay: the map, and the best ghost. TrackMania 1.0 lacks it, and Power Up has
        only the version.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnReplayRecord.cs
        """
        SEQ_FIELDS = ["version", "ident", "time", "nickname", "login", "unknown", "title_id", "trailing"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxHeader.ReplaySummary, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            if self.has_run:
                pass
                self._debug['ident']['start'] = self._io.pos()
                self.ident = gbx_common.GbxCommon.Ident(self._io)
                self.ident._read()
                self._debug['ident']['end'] = self._io.pos()

            if self.has_run:
                pass
                self._debug['time']['start'] = self._io.pos()
                self.time = self._io.read_s4le()
                self._debug['time']['end'] = self._io.pos()

            if self.has_run:
                pass
                self._debug['nickname']['start'] = self._io.pos()
                self.nickname = gbx_common.GbxCommon.Text(self._io)
                self.nickname._read()
                self._debug['nickname']['end'] = self._io.pos()

            if  ((self.has_run) and (self.version >= 6)) :
                pass
                self._debug['login']['start'] = self._io.pos()
                self.login = gbx_common.GbxCommon.Text(self._io)
                self.login._read()
                self._debug['login']['end'] = self._io.pos()

            if  ((self.version >= 8) and (self.version < 9999)) :
                pass
                self._debug['unknown']['start'] = self._io.pos()
                self.unknown = self._io.read_u1()
                self._debug['unknown']['end'] = self._io.pos()

            if  ((self.version >= 8) and (self.version < 9999)) :
                pass
                self._debug['title_id']['start'] = self._io.pos()
                self.title_id = gbx_common.GbxCommon.Id(self._io)
                self.title_id._read()
                self._debug['title_id']['end'] = self._io.pos()

            self._debug['trailing']['start'] = self._io.pos()
            self.trailing = self._io.read_bytes_full()
            self._debug['trailing']['end'] = self._io.pos()


        @property
        def has_run(self):
            return  ((self.version >= 4) and (self.version != 9999)) 


    class Thumbnail(runtime.AnyNode):
        """Chunk 007. Version 0 holds nothing."""
        SEQ_FIELDS = ["version", "len_jpeg", "magic_jpeg_start", "jpeg", "magic_jpeg_end", "magic_comments_start", "comments", "magic_comments_end", "trailing"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxHeader.Thumbnail, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['len_jpeg']['start'] = self._io.pos()
                self.len_jpeg = self._io.read_u4le()
                self._debug['len_jpeg']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['magic_jpeg_start']['start'] = self._io.pos()
                self.magic_jpeg_start = self._io.read_bytes(15)
                self._debug['magic_jpeg_start']['end'] = self._io.pos()
                if not self.magic_jpeg_start == b"\x3C\x54\x68\x75\x6D\x62\x6E\x61\x69\x6C\x2E\x6A\x70\x67\x3E":
                    raise kaitaistruct.ValidationNotEqualError(b"\x3C\x54\x68\x75\x6D\x62\x6E\x61\x69\x6C\x2E\x6A\x70\x67\x3E", self.magic_jpeg_start, self._io, u"/types/thumbnail/seq/2")

            if self.version >= 1:
                pass
                self._debug['jpeg']['start'] = self._io.pos()
                self.jpeg = self._io.read_bytes(self.len_jpeg)
                self._debug['jpeg']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['magic_jpeg_end']['start'] = self._io.pos()
                self.magic_jpeg_end = self._io.read_bytes(16)
                self._debug['magic_jpeg_end']['end'] = self._io.pos()
                if not self.magic_jpeg_end == b"\x3C\x2F\x54\x68\x75\x6D\x62\x6E\x61\x69\x6C\x2E\x6A\x70\x67\x3E":
                    raise kaitaistruct.ValidationNotEqualError(b"\x3C\x2F\x54\x68\x75\x6D\x62\x6E\x61\x69\x6C\x2E\x6A\x70\x67\x3E", self.magic_jpeg_end, self._io, u"/types/thumbnail/seq/4")

            if self.version >= 1:
                pass
                self._debug['magic_comments_start']['start'] = self._io.pos()
                self.magic_comments_start = self._io.read_bytes(10)
                self._debug['magic_comments_start']['end'] = self._io.pos()
                if not self.magic_comments_start == b"\x3C\x43\x6F\x6D\x6D\x65\x6E\x74\x73\x3E":
                    raise kaitaistruct.ValidationNotEqualError(b"\x3C\x43\x6F\x6D\x6D\x65\x6E\x74\x73\x3E", self.magic_comments_start, self._io, u"/types/thumbnail/seq/5")

            if self.version >= 1:
                pass
                self._debug['comments']['start'] = self._io.pos()
                self.comments = gbx_common.GbxCommon.Text(self._io)
                self.comments._read()
                self._debug['comments']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['magic_comments_end']['start'] = self._io.pos()
                self.magic_comments_end = self._io.read_bytes(11)
                self._debug['magic_comments_end']['end'] = self._io.pos()
                if not self.magic_comments_end == b"\x3C\x2F\x43\x6F\x6D\x6D\x65\x6E\x74\x73\x3E":
                    raise kaitaistruct.ValidationNotEqualError(b"\x3C\x2F\x43\x6F\x6D\x6D\x65\x6E\x74\x73\x3E", self.magic_comments_end, self._io, u"/types/thumbnail/seq/7")

            self._debug['trailing']['start'] = self._io.pos()
            self.trailing = self._io.read_bytes_full()
            self._debug['trailing']['end'] = self._io.pos()


    class UnknownChunk(runtime.AnyNode):
        """A header chunk of another class, or one that is not known."""
        SEQ_FIELDS = ["data"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxHeader.UnknownChunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['data']['start'] = self._io.pos()
            self.data = self._io.read_bytes_full()
            self._debug['data']['end'] = self._io.pos()


    class Xml(runtime.AnyNode):
        """Chunk 005: a summary for web sites and servers, with the files that the map depends on."""
        SEQ_FIELDS = ["text", "trailing"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxHeader.Xml, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['text']['start'] = self._io.pos()
            self.text = gbx_common.GbxCommon.Text(self._io)
            self.text._read()
            self._debug['text']['end'] = self._io.pos()
            self._debug['trailing']['start'] = self._io.pos()
            self.trailing = self._io.read_bytes_full()
            self._debug['trailing']['end'] = self._io.pos()


    @property
    def is_clip(self):
        if hasattr(self, '_m_is_clip'):
            return self._m_is_clip

        self._m_is_clip = self.modern_class_id == 50827264
        return getattr(self, '_m_is_clip', None)

    @property
    def is_ghost(self):
        if hasattr(self, '_m_is_ghost'):
            return self._m_is_ghost

        self._m_is_ghost = self.modern_class_id == 50929664
        return getattr(self, '_m_is_ghost', None)

    @property
    def is_map(self):
        """Games up to TrackMania United use the second id."""
        return  ((self.class_id == 50606080) or (self.class_id == 603992064)) 

    @property
    def is_replay(self):
        if hasattr(self, '_m_is_replay'):
            return self._m_is_replay

        self._m_is_replay = self.modern_class_id == 50933760
        return getattr(self, '_m_is_replay', None)

    @property
    def modern_class_id(self):
        """The class id in the numbering of the newest games.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Resources/Wrap.txt
        """
        if hasattr(self, '_m_modern_class_id'):
            return self._m_modern_class_id

        self._m_modern_class_id = (50606080 if self.class_id == 603992064 else (50933760 if  ((self.class_id == 604237824) or (self.class_id == 604495872))  else (50929664 if self.class_id == 604090368 else (50827264 if self.class_id == 604463104 else (771760128 if  ((self.class_id == 604233728) or (self.class_id == 50446336))  else self.class_id)))))
        return getattr(self, '_m_modern_class_id', None)

    @property
    def root_class(self):
        if hasattr(self, '_m_root_class'):
            return self._m_root_class

        self._m_root_class = KaitaiStream.resolve_enum(GbxHeader.GameClass, self.modern_class_id)
        return getattr(self, '_m_root_class', None)


GbxHeader._ksy = runtime.Layout(('gbx_header',), fields=('magic', 'version', 'format', 'reference_table_compression', 'body_compression', 'unknown', 'class_id', 'len_user_data', 'user_data'), holds=(('bytes', False, 0, None), ('<H', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), values=('is_map', 'modern_class_id', 'root_class', 'is_replay', 'is_ghost', 'is_clip'), newest=(('version', 6),), links=('user_data',), since=(('unknown', 4), ('len_user_data', 6), ('user_data', 6)), allowed=(('format', (66,)), ('reference_table_compression', (85,)), ('body_compression', (67, 85))), original_names=(('title', 'CGameManiaTitle'), ('collection', 'CGameCtnCollection'), ('decoration', 'CGameCtnDecoration'), ('map', 'CGameCtnChallenge'), ('flat_block', 'CGameCtnBlockInfoFlat'), ('frontier_block', 'CGameCtnBlockInfoFrontier'), ('classic_block', 'CGameCtnBlockInfoClassic'), ('road_block', 'CGameCtnBlockInfoRoad'), ('clip_block', 'CGameCtnBlockInfoClip'), ('slope_block', 'CGameCtnBlockInfoSlope'), ('pylon_block', 'CGameCtnBlockInfoPylon'), ('asymmetric_block', 'CGameCtnBlockInfoRectAsym'), ('clip', 'CGameCtnMediaClip'), ('clip_group', 'CGameCtnMediaClipGroup'), ('player_profile', 'CGamePlayerProfile'), ('player_score', 'CGamePlayerScore'), ('campaign', 'CGameCtnCampaign'), ('ghost', 'CGameCtnGhost'), ('replay', 'CGameCtnReplayRecord'), ('macroblock', 'CGameCtnMacroBlockInfo'), ('transition_block', 'CGameCtnBlockInfoTransition'), ('user_file_list', 'CGameUserFileList'), ('user_profile', 'CGameUserProfile'), ('launched_checkpoints', 'CGameSaveLaunchedCheckpoints'), ('lightmap_cache', 'CHmsLightMapCache'), ('crystal', 'CPlugCrystal'), ('solid', 'CPlugSolid'), ('shape', 'CPlugSurface'), ('texture', 'CPlugBitmap'), ('material', 'CPlugMaterial'), ('mesh', 'CPlugSolid2Model'), ('moving_object', 'CPlugDynaObjectModel'), ('prefab', 'CPlugPrefab'), ('static_object', 'CPlugStaticObjectModel'), ('system_config', 'CSystemConfig'), ('item', 'CGameItemModel'), ('action', 'CGameActionModel'), ('advanced', 'Advanced'), ('simple', 'Simple'), ('has_ghost_blocks', 'HasGhostBlocks'), ('gamepad', 'Gamepad')))
GbxHeader.ChunkTable._ksy = runtime.Layout(('gbx_header', 'chunk_table'), fields=('num_entries', 'entries', 'chunks', 'trailing'), holds=(('<I', False, 0, None), ('', True, 0, None), ('', True, 0, None), ('bytes', False, 0, None)), links=('chunks',), cases=((50606082, ('gbx_header', 'description')), (50606083, ('gbx_header', 'identity')), (50606084, ('gbx_header', 'map_version')), (50606085, ('gbx_header', 'xml')), (50606087, ('gbx_header', 'thumbnail')), (50606088, ('gbx_header', 'author')), (50933760, ('gbx_header', 'replay_summary')), (50933761, ('gbx_header', 'xml')), (50933762, ('gbx_header', 'author')), (771756035, ('gbx_collector', 'catalog_chunk')), (771756036, ('gbx_collector', 'icon_chunk'))))
GbxHeader.ChunkEntry._ksy = runtime.Layout(('gbx_header', 'chunk_entry'), fields=('chunk_id', 'size_word'), holds=(('<I', False, 0, None), ('<I', False, 0, None)), values=('key', 'chunk_size', 'is_heavy'), bits=(('chunk_size', ('size_word', 2147483647)), ('is_heavy', ('size_word', 2147483648))))
GbxHeader.Description._ksy = runtime.Layout(('gbx_header', 'description'), fields=('version', 'ident', 'name', 'needs_unlock', 'bronze_time', 'silver_time', 'gold_time', 'author_time', 'unknown_1', 'cost', 'is_lap_race', 'is_multilap', 'mode', 'has_clones', 'author_score', 'editor_flags', 'unknown_2', 'checkpoint_count', 'lap_count', 'trailing'), holds=(('<B', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<B', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('bytes', False, 0, None)), values=('has_ghost_blocks',), has_table=True, newest=(('version', 13),), links=('ident',), bits=(('has_ghost_blocks', ('editor_flags', 2)),), since=(('bronze_time', 1), ('silver_time', 1), ('gold_time', 1), ('author_time', 1), ('cost', 4), ('is_lap_race', 5), ('mode', 7), ('has_clones', 9), ('author_score', 10), ('editor_flags', 11), ('unknown_2', 12), ('checkpoint_count', 13), ('lap_count', 13)), texts=(('name', ('gbx_common', 'text')),))
GbxHeader.Identity._ksy = runtime.Layout(('gbx_header', 'identity'), fields=('version', 'ident', 'name', 'kind', 'unknown_1', 'password', 'decoration', 'origin', 'target', 'pack_mask', 'map_type', 'map_style', 'unknown_2', 'lightmap_cache_uid', 'lightmap_version', 'title_id', 'trailing'), holds=(('<B', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<B', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('bytes', False, 16, 16), ('', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('bytes', False, 8, 8), ('<B', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)), has_table=True, newest=(('version', 11),), links=('ident', 'decoration', 'title_id'), since=(('unknown_1', 1), ('password', 1), ('decoration', 2), ('origin', 3), ('target', 4), ('pack_mask', 5), ('map_type', 6), ('map_style', 6), ('unknown_2', 6), ('lightmap_cache_uid', 8), ('lightmap_version', 9), ('title_id', 11)), texts=(('name', ('gbx_common', 'text')), ('password', ('gbx_common', 'text')), ('map_type', ('gbx_common', 'text')), ('map_style', ('gbx_common', 'text')), ('title_id', ('gbx_common', 'id'))))
GbxHeader.MapVersion._ksy = runtime.Layout(('gbx_header', 'map_version'), fields=('revision', 'trailing'), holds=(('<I', False, 0, None), ('bytes', False, 0, None)))
GbxHeader.Xml._ksy = runtime.Layout(('gbx_header', 'xml'), fields=('text', 'trailing'), holds=(('', False, 0, None), ('bytes', False, 0, None)), texts=(('text', ('gbx_common', 'text')),))
GbxHeader.Thumbnail._ksy = runtime.Layout(('gbx_header', 'thumbnail'), fields=('version', 'len_jpeg', 'magic_jpeg_start', 'jpeg', 'magic_jpeg_end', 'magic_comments_start', 'comments', 'magic_comments_end', 'trailing'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('bytes', False, 0, None), ('bytes', False, 0, None), ('bytes', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None), ('bytes', False, 0, None)), newest=(('version', 1),), since=(('len_jpeg', 1), ('magic_jpeg_start', 1), ('jpeg', 1), ('magic_jpeg_end', 1), ('magic_comments_start', 1), ('comments', 1), ('magic_comments_end', 1)), texts=(('comments', ('gbx_common', 'text')),))
GbxHeader.Author._ksy = runtime.Layout(('gbx_header', 'author'), fields=('version', 'author', 'trailing'), holds=(('<I', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)), newest=(('version', 1),), links=('author',))
GbxHeader.ReplaySummary._ksy = runtime.Layout(('gbx_header', 'replay_summary'), fields=('version', 'ident', 'time', 'nickname', 'login', 'unknown', 'title_id', 'trailing'), holds=(('<I', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<B', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)), values=('has_run',), has_table=True, links=('ident', 'title_id'), since=(('ident', 4), ('time', 4), ('nickname', 4), ('login', 4), ('login', 6), ('unknown', 8), ('title_id', 8), ('has_run', 4)), texts=(('nickname', ('gbx_common', 'text')), ('login', ('gbx_common', 'text')), ('title_id', ('gbx_common', 'id'))))
GbxHeader.UnknownChunk._ksy = runtime.Layout(('gbx_header', 'unknown_chunk'), fields=('data',), holds=(('bytes', False, 0, None),))

# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_replay = runtime.Lazy(globals(), 'gbx_replay', '.gbx_replay')
gbx_header = runtime.Lazy(globals(), 'gbx_header', '.gbx_header')
gbx_clip_file = runtime.Lazy(globals(), 'gbx_clip_file', '.gbx_clip_file')
gbx_map = runtime.Lazy(globals(), 'gbx_map', '.gbx_map')
gbx_ghost_file = runtime.Lazy(globals(), 'gbx_ghost_file', '.gbx_ghost_file')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxFile(runtime.AnyNode):
    """The container of Nadeo's GameBox engine, as used for the maps of TrackMania
    (2003) to Trackmania (2020) and of ShootMania: `.Challenge.Gbx` and `.Map.Gbx`.
    
    Nearly every map has its body compressed with LZO1X, which Kaitai Struct
    cannot undo, so it stays as bytes. `gbx_map` reads those bytes once they are
    decompressed. An uncompressed body is read in place.
    
    Replays, ghosts and clips have the same container, with `gbx_replay`,
    `gbx_ghost_file` and `gbx_clip_file` as their bodies. The body of an item or
    any other class stays as bytes.
    
    .. seealso::
       Source - https://wiki.xaseco.org/w/index.php?oldid=266&title=GBX
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxRefTableReader.cs
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxBodyReader.cs
    """
    SEQ_FIELDS = ["header", "node_count", "references", "uncompressed_size", "len_compressed_body", "compressed_body", "body", "replay", "ghost", "clip", "other_body", "trailing"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxFile, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['header']['start'] = self._io.pos()
        self.header = gbx_header.GbxHeader(self._io)
        self.header._read()
        self._debug['header']['end'] = self._io.pos()
        self._debug['node_count']['start'] = self._io.pos()
        self.node_count = self._io.read_u4le()
        self._debug['node_count']['end'] = self._io.pos()
        self._debug['references']['start'] = self._io.pos()
        self.references = GbxFile.ReferenceTable(self.header.version, self._io, self, self._root)
        self.references._read()
        self._debug['references']['end'] = self._io.pos()
        if self.is_compressed:
            pass
            self._debug['uncompressed_size']['start'] = self._io.pos()
            self.uncompressed_size = self._io.read_u4le()
            self._debug['uncompressed_size']['end'] = self._io.pos()

        if self.is_compressed:
            pass
            self._debug['len_compressed_body']['start'] = self._io.pos()
            self.len_compressed_body = self._io.read_u4le()
            self._debug['len_compressed_body']['end'] = self._io.pos()

        if self.is_compressed:
            pass
            self._debug['compressed_body']['start'] = self._io.pos()
            self.compressed_body = self._io.read_bytes(self.len_compressed_body)
            self._debug['compressed_body']['end'] = self._io.pos()

        if  (((not (self.is_compressed))) and (self.header.is_map)) :
            pass
            self._debug['body']['start'] = self._io.pos()
            self.body = gbx_map.GbxMap(self._io)
            self.body._read()
            self._debug['body']['end'] = self._io.pos()

        if  (((not (self.is_compressed))) and (self.header.is_replay)) :
            pass
            self._debug['replay']['start'] = self._io.pos()
            self.replay = gbx_replay.GbxReplay(self._io)
            self.replay._read()
            self._debug['replay']['end'] = self._io.pos()

        if  (((not (self.is_compressed))) and (self.header.is_ghost)) :
            pass
            self._debug['ghost']['start'] = self._io.pos()
            self.ghost = gbx_ghost_file.GbxGhostFile(self._io)
            self.ghost._read()
            self._debug['ghost']['end'] = self._io.pos()

        if  (((not (self.is_compressed))) and (self.header.is_clip)) :
            pass
            self._debug['clip']['start'] = self._io.pos()
            self.clip = gbx_clip_file.GbxClipFile(self._io)
            self.clip._read()
            self._debug['clip']['end'] = self._io.pos()

        if  (((not (self.is_compressed))) and ((not ( ((self.header.is_map) or (self.header.is_replay) or (self.header.is_ghost) or (self.header.is_clip)) )))) :
            pass
            self._debug['other_body']['start'] = self._io.pos()
            self.other_body = self._io.read_bytes_full()
            self._debug['other_body']['end'] = self._io.pos()

        self._debug['trailing']['start'] = self._io.pos()
        self.trailing = self._io.read_bytes_full()
        self._debug['trailing']['end'] = self._io.pos()


    class ExternalNode(runtime.AnyNode):
        """A node in another file, or among the game's built-in resources."""
        SEQ_FIELDS = ["flags", "file_name", "resource_index", "node_index", "uses_file", "folder_index"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxFile.ExternalNode, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u4le()
            self._debug['flags']['end'] = self._io.pos()
            if (not (self.is_resource)):
                pass
                self._debug['file_name']['start'] = self._io.pos()
                self.file_name = gbx_common.GbxCommon.Text(self._io)
                self.file_name._read()
                self._debug['file_name']['end'] = self._io.pos()

            if self.is_resource:
                pass
                self._debug['resource_index']['start'] = self._io.pos()
                self.resource_index = self._io.read_s4le()
                self._debug['resource_index']['end'] = self._io.pos()

            self._debug['node_index']['start'] = self._io.pos()
            self.node_index = self._io.read_s4le()
            self._debug['node_index']['end'] = self._io.pos()
            if self.version >= 5:
                pass
                self._debug['uses_file']['start'] = self._io.pos()
                self.uses_file = self._io.read_u4le()
                self._debug['uses_file']['end'] = self._io.pos()

            if (not (self.is_resource)):
                pass
                self._debug['folder_index']['start'] = self._io.pos()
                self.folder_index = self._io.read_s4le()
                self._debug['folder_index']['end'] = self._io.pos()



        @property
        def is_resource(self):
            return self.flags & 4 != 0


    class Folder(runtime.AnyNode):
        """A folder and those inside it."""
        SEQ_FIELDS = ["name", "num_folders", "folders"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxFile.Folder, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['name']['start'] = self._io.pos()
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.name._read()
            self._debug['name']['end'] = self._io.pos()
            self._debug['num_folders']['start'] = self._io.pos()
            self.num_folders = self._io.read_u4le()
            self._debug['num_folders']['end'] = self._io.pos()
            self._debug['folders']['start'] = self._io.pos()
            self._debug['folders']['arr'] = []
            self.folders = []
            for i in runtime.counted(self._io, self.num_folders):
                self._debug['folders']['arr'].append({'start': self._io.pos()})
                _t_folders = GbxFile.Folder(self._io, self, self._root)
                try:
                    _t_folders._read()
                finally:
                    self.folders.append(_t_folders)
                self._debug['folders']['arr'][i]['end'] = self._io.pos()

            self._debug['folders']['end'] = self._io.pos()


    class ReferenceTable(runtime.AnyNode):
        """The nodes that live outside this file. It is empty in every real map."""
        SEQ_FIELDS = ["num_nodes", "ancestor_level", "num_folders", "folders", "nodes"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxFile.ReferenceTable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_nodes']['start'] = self._io.pos()
            self.num_nodes = self._io.read_u4le()
            self._debug['num_nodes']['end'] = self._io.pos()
            if self.num_nodes > 0:
                pass
                self._debug['ancestor_level']['start'] = self._io.pos()
                self.ancestor_level = self._io.read_u4le()
                self._debug['ancestor_level']['end'] = self._io.pos()

            if self.num_nodes > 0:
                pass
                self._debug['num_folders']['start'] = self._io.pos()
                self.num_folders = self._io.read_u4le()
                self._debug['num_folders']['end'] = self._io.pos()

            if self.num_nodes > 0:
                pass
                self._debug['folders']['start'] = self._io.pos()
                self._debug['folders']['arr'] = []
                self.folders = []
                for i in runtime.counted(self._io, self.num_folders):
                    self._debug['folders']['arr'].append({'start': self._io.pos()})
                    _t_folders = GbxFile.Folder(self._io, self, self._root)
                    try:
                        _t_folders._read()
                    finally:
                        self.folders.append(_t_folders)
                    self._debug['folders']['arr'][i]['end'] = self._io.pos()

                self._debug['folders']['end'] = self._io.pos()

            self._debug['nodes']['start'] = self._io.pos()
            self._debug['nodes']['arr'] = []
            self.nodes = []
            for i in runtime.counted(self._io, self.num_nodes):
                self._debug['nodes']['arr'].append({'start': self._io.pos()})
                _t_nodes = GbxFile.ExternalNode(self.version, self._io, self, self._root)
                try:
                    _t_nodes._read()
                finally:
                    self.nodes.append(_t_nodes)
                self._debug['nodes']['arr'][i]['end'] = self._io.pos()

            self._debug['nodes']['end'] = self._io.pos()


    @property
    def is_compressed(self):
        if hasattr(self, '_m_is_compressed'):
            return self._m_is_compressed

        self._m_is_compressed = self.header.body_compression == gbx_header.GbxHeader.Compression.compressed
        return getattr(self, '_m_is_compressed', None)


GbxFile._ksy = runtime.Layout(('gbx_file',), fields=('header', 'node_count', 'references', 'uncompressed_size', 'len_compressed_body', 'compressed_body', 'body', 'replay', 'ghost', 'clip', 'other_body', 'trailing'), holds=(('', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None), ('bytes', False, 0, None)), values=('is_compressed',), links=('header', 'body', 'replay', 'ghost', 'clip'), specs=(('header', 'gbx_header'), ('body', 'gbx_map'), ('replay', 'gbx_replay'), ('ghost', 'gbx_ghost_file'), ('clip', 'gbx_clip_file')))
GbxFile.ReferenceTable._ksy = runtime.Layout(('gbx_file', 'reference_table'), params=('version',), fields=('num_nodes', 'ancestor_level', 'num_folders', 'folders', 'nodes'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('', True, 0, None)))
GbxFile.Folder._ksy = runtime.Layout(('gbx_file', 'folder'), fields=('name', 'num_folders', 'folders'), holds=(('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), texts=(('name', ('gbx_common', 'text')),))
runtime.limit_depth(GbxFile.Folder)
GbxFile.ExternalNode._ksy = runtime.Layout(('gbx_file', 'external_node'), params=('version',), fields=('flags', 'file_name', 'resource_index', 'node_index', 'uses_file', 'folder_index'), holds=(('<I', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None)), values=('is_resource',), bits=(('resource_index', ('flags', 4)), ('is_resource', ('flags', 4))), since=(('uses_file', 5),), texts=(('file_name', ('gbx_common', 'text')),))

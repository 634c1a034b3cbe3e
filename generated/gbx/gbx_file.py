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
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxFile, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.header = gbx_header.GbxHeader(self._io)
        self.node_count = self._io.read_u4le()
        self.references = GbxFile.ReferenceTable(self.header.version, self._io, self, self._root)
        if self.is_compressed:
            pass
            self.uncompressed_size = self._io.read_u4le()

        if self.is_compressed:
            pass
            self.len_compressed_body = self._io.read_u4le()

        if self.is_compressed:
            pass
            self.compressed_body = self._io.read_bytes(self.len_compressed_body)

        if  (((not (self.is_compressed))) and (self.header.is_map)) :
            pass
            self.body = gbx_map.GbxMap(self._io)

        if  (((not (self.is_compressed))) and (self.header.is_replay)) :
            pass
            self.replay = gbx_replay.GbxReplay(self._io)

        if  (((not (self.is_compressed))) and (self.header.is_ghost)) :
            pass
            self.ghost = gbx_ghost_file.GbxGhostFile(self._io)

        if  (((not (self.is_compressed))) and (self.header.is_clip)) :
            pass
            self.clip = gbx_clip_file.GbxClipFile(self._io)

        if  (((not (self.is_compressed))) and ((not ( ((self.header.is_map) or (self.header.is_replay) or (self.header.is_ghost) or (self.header.is_clip)) )))) :
            pass
            self.other_body = self._io.read_bytes_full()

        self.trailing = self._io.read_bytes_full()


    class ExternalNode(runtime.AnyNode):
        """A node in another file, or among the game's built-in resources."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxFile.ExternalNode, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.flags = self._io.read_u4le()
            if (not (self.is_resource)):
                pass
                self.file_name = gbx_common.GbxCommon.Text(self._io)

            if self.is_resource:
                pass
                self.resource_index = self._io.read_s4le()

            self.node_index = self._io.read_s4le()
            if self.version >= 5:
                pass
                self.uses_file = self._io.read_u4le()

            if (not (self.is_resource)):
                pass
                self.folder_index = self._io.read_s4le()



        @property
        def is_resource(self):
            return self.flags & 4 != 0


    class Folder(runtime.AnyNode):
        """A folder and those inside it."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxFile.Folder, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.num_folders = self._io.read_u4le()
            self.folders = []
            for i in runtime.counted(self._io, self.num_folders):
                self.folders.append(GbxFile.Folder(self._io, self, self._root))



    class ReferenceTable(runtime.AnyNode):
        """The nodes that live outside this file. It is empty in every real map."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxFile.ReferenceTable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.num_nodes = self._io.read_u4le()
            if self.num_nodes > 0:
                pass
                self.ancestor_level = self._io.read_u4le()

            if self.num_nodes > 0:
                pass
                self.num_folders = self._io.read_u4le()

            if self.num_nodes > 0:
                pass
                self.folders = []
                for i in runtime.counted(self._io, self.num_folders):
                    self.folders.append(GbxFile.Folder(self._io, self, self._root))


            self.nodes = []
            for i in runtime.counted(self._io, self.num_nodes):
                self.nodes.append(GbxFile.ExternalNode(self.version, self._io, self, self._root))



    @property
    def is_compressed(self):
        if hasattr(self, '_m_is_compressed'):
            return self._m_is_compressed

        self._m_is_compressed = self.header.body_compression == gbx_header.GbxHeader.Compression.compressed
        return getattr(self, '_m_is_compressed', None)


GbxFile._ksy = runtime.Layout(('gbx_file',), fields=('header', 'node_count', 'references', 'uncompressed_size', 'len_compressed_body', 'compressed_body', 'body', 'replay', 'ghost', 'clip', 'other_body', 'trailing'), holds=(('', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None), ('bytes', False, 0, None)), values=('is_compressed',), links=('header', 'body', 'replay', 'ghost', 'clip'), specs=(('header', 'gbx_header'), ('body', 'gbx_map'), ('replay', 'gbx_replay'), ('ghost', 'gbx_ghost_file'), ('clip', 'gbx_clip_file')))
runtime.accelerate(GbxFile)
GbxFile.ReferenceTable._ksy = runtime.Layout(('gbx_file', 'reference_table'), params=('version',), fields=('num_nodes', 'ancestor_level', 'num_folders', 'folders', 'nodes'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('', True, 0, None)))
GbxFile.Folder._ksy = runtime.Layout(('gbx_file', 'folder'), fields=('name', 'num_folders', 'folders'), holds=(('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), texts=(('name', ('gbx_common', 'text')),))
runtime.limit_depth(GbxFile.Folder)
GbxFile.ExternalNode._ksy = runtime.Layout(('gbx_file', 'external_node'), params=('version',), fields=('flags', 'file_name', 'resource_index', 'node_index', 'uses_file', 'folder_index'), holds=(('<I', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None)), values=('is_resource',), bits=(('resource_index', ('flags', 4)), ('is_resource', ('flags', 4))), since=(('uses_file', 5),), texts=(('file_name', ('gbx_common', 'text')),))

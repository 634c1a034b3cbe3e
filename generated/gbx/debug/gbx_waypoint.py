# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_script_metadata = runtime.Lazy(globals(), 'gbx_script_metadata', '.gbx_script_metadata')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxWaypoint(runtime.AnyNode):
    """Makes a block or an item a start, checkpoint, finish or other landmark, from ManiaPlanet on.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameWaypointSpecialProperty.chunkl
    
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameWaypointSpecialProperty.cs
    """
    SEQ_FIELDS = ["class_id", "chunks"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxWaypoint, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['class_id']['start'] = self._io.pos()
        self.class_id = self._io.read_u4le()
        self._debug['class_id']['end'] = self._io.pos()
        if not  ((self.class_id == 771788800) or (self.class_id == 51621888)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxWaypoint.Chunk(self._io, self, self._root)
            try:
                _t_chunks._read()
            finally:
                _ = _t_chunks
                self.chunks.append(_)
            self._debug['chunks']['arr'][len(self.chunks) - 1]['end'] = self._io.pos()
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)
        self._debug['chunks']['end'] = self._io.pos()


    class Chunk(runtime.AnyNode):
        """One chunk of a waypoint, or the terminator."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxWaypoint.Chunk, self).__init__(_io)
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
            if self.chunk_id != 4207599105:
                pass
                self._debug['body']['start'] = self._io.pos()
                _on = self.key
                if _on == 771788800:
                    pass
                    self.body = GbxWaypoint.Landmark(self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = GbxWaypoint.Skippable(self.key, self._io, self, self._root)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



        @property
        def key(self):
            """The chunk id in the newest numbering."""
            return (771788800 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 12603 else self.chunk_id)


    class InlineRef(runtime.AnyNode):
        """A waypoint or none, inside a wrapped chunk, where nodes have no index."""
        SEQ_FIELDS = ["index", "node"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxWaypoint.InlineRef, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            if self.next_word == -1:
                pass
                self._debug['index']['start'] = self._io.pos()
                self.index = self._io.read_s4le()
                self._debug['index']['end'] = self._io.pos()

            if self.next_word != -1:
                pass
                self._debug['node']['start'] = self._io.pos()
                self.node = GbxWaypoint(self._io, self, self._root)
                self.node._read()
                self._debug['node']['end'] = self._io.pos()



        @property
        def next_word(self):
            if hasattr(self, '_m_next_word'):
                return self._m_next_word

            _pos = self._io.pos()
            self._io.seek(self._io.pos())
            self._debug['_m_next_word']['start'] = self._io.pos()
            self._m_next_word = self._io.read_s4le()
            self._debug['_m_next_word']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_next_word', None)


    class Landmark(runtime.AnyNode):
        """Chunk 000."""
        SEQ_FIELDS = ["version", "spawn", "tag", "order"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxWaypoint.Landmark, self).__init__(_io)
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
            if self.version == 1:
                pass
                self._debug['spawn']['start'] = self._io.pos()
                self.spawn = self._io.read_s4le()
                self._debug['spawn']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['tag']['start'] = self._io.pos()
                self.tag = gbx_common.GbxCommon.Text(self._io)
                self.tag._read()
                self._debug['tag']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['order']['start'] = self._io.pos()
                self.order = self._io.read_s4le()
                self._debug['order']['end'] = self._io.pos()



    class Ref(runtime.AnyNode):
        """A reference to a waypoint. The node itself follows only the first use of its index."""
        SEQ_FIELDS = ["index", "node"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxWaypoint.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['index']['start'] = self._io.pos()
            self.index = self._io.read_s4le()
            self._debug['index']['end'] = self._io.pos()
            if  ((self.can_hold_node) and ( ((self.next_word == 771788800) or (self.next_word == 51621888)) )) :
                pass
                self._debug['node']['start'] = self._io.pos()
                self.node = GbxWaypoint(self._io, self, self._root)
                self.node._read()
                self._debug['node']['end'] = self._io.pos()



        @property
        def can_hold_node(self):
            if hasattr(self, '_m_can_hold_node'):
                return self._m_can_hold_node

            self._m_can_hold_node =  ((self.index >= 0) and (self._io.size() - self._io.pos() >= 4)) 
            return getattr(self, '_m_can_hold_node', None)

        @property
        def next_word(self):
            if hasattr(self, '_m_next_word'):
                return self._m_next_word

            if self.can_hold_node:
                pass
                _pos = self._io.pos()
                self._io.seek(self._io.pos())
                self._debug['_m_next_word']['start'] = self._io.pos()
                self._m_next_word = self._io.read_u4le()
                self._debug['_m_next_word']['end'] = self._io.pos()
                self._io.seek(_pos)

            return getattr(self, '_m_next_word', None)


    class Skippable(runtime.AnyNode):
        """A chunk with a size. One that is not known stays as bytes."""
        SEQ_FIELDS = ["magic", "len_body", "body"]
        def __init__(self, key, _io, _parent=None, _root=None):
            super(GbxWaypoint.Skippable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.key = key
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['magic']['start'] = self._io.pos()
            self.magic = self._io.read_bytes(4)
            self._debug['magic']['end'] = self._io.pos()
            if not self.magic == b"\x50\x49\x4B\x53":
                raise kaitaistruct.ValidationNotEqualError(b"\x50\x49\x4B\x53", self.magic, self._io, u"/types/skippable/seq/0")
            self._debug['len_body']['start'] = self._io.pos()
            self.len_body = self._io.read_u4le()
            self._debug['len_body']['end'] = self._io.pos()
            self._debug['body']['start'] = self._io.pos()
            _on = self.key
            if _on == 771788801:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxWaypoint.WaypointMetadata(_io__raw_body, self, self._root)
                self.body._read()
                runtime.finish(_io__raw_body)
            else:
                pass
                self.body = self._io.read_bytes(self.len_body)
            self._debug['body']['end'] = self._io.pos()


    class WaypointMetadata(runtime.AnyNode):
        """Chunk 001: values that a script attached to the waypoint."""
        SEQ_FIELDS = ["version", "has_metadata", "metadata"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxWaypoint.WaypointMetadata, self).__init__(_io)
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
            self._debug['has_metadata']['start'] = self._io.pos()
            self.has_metadata = self._io.read_u4le()
            self._debug['has_metadata']['end'] = self._io.pos()
            if self.has_metadata != 0:
                pass
                self._debug['metadata']['start'] = self._io.pos()
                self.metadata = gbx_script_metadata.GbxScriptMetadata(self._io)
                self.metadata._read()
                self._debug['metadata']['end'] = self._io.pos()


GbxWaypoint._ksy = runtime.Layout(('gbx_waypoint',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), allowed=(('class_id', (771788800, 51621888)),))
GbxWaypoint.Ref._ksy = runtime.Layout(('gbx_waypoint', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxWaypoint.InlineRef._ksy = runtime.Layout(('gbx_waypoint', 'inline_ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxWaypoint.Chunk._ksy = runtime.Layout(('gbx_waypoint', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), cases=((771788800, ('gbx_waypoint', 'landmark')),))
GbxWaypoint.Skippable._ksy = runtime.Layout(('gbx_waypoint', 'skippable'), params=('key',), fields=('magic', 'len_body', 'body'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), role='skippable', links=('body',), cases=((771788801, ('gbx_waypoint', 'waypoint_metadata')),))
runtime.tolerate(GbxWaypoint.Skippable)
GbxWaypoint.Landmark._ksy = runtime.Layout(('gbx_waypoint', 'landmark'), fields=('version', 'spawn', 'tag', 'order'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<i', False, 0, None)), newest=(('version', 2),), since=(('tag', 2), ('order', 1)), texts=(('tag', ('gbx_common', 'text')),))
GbxWaypoint.WaypointMetadata._ksy = runtime.Layout(('gbx_waypoint', 'waypoint_metadata'), fields=('version', 'has_metadata', 'metadata'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), newest=(('version', 0),), links=('metadata',))

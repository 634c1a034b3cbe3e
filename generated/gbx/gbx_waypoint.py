# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_script_metadata = runtime.Lazy(globals(), 'gbx_script_metadata', '.gbx_script_metadata')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxWaypoint(runtime.AnyNode):
    """Makes a block or an item a start, checkpoint, finish or other landmark, from ManiaPlanet on.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameWaypointSpecialProperty.chunkl
    
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameWaypointSpecialProperty.cs
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxWaypoint, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not  ((self.class_id == 771788800) or (self.class_id == 51621888)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxWaypoint.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class Chunk(runtime.AnyNode):
        """One chunk of a waypoint, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxWaypoint.Chunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.chunk_id = self._io.read_u4le()
            if self.chunk_id != 4207599105:
                pass
                _on = self.key
                if _on == 771788800:
                    pass
                    self.body = GbxWaypoint.Landmark(self._io, self, self._root)
                else:
                    pass
                    self.body = GbxWaypoint.Skippable(self.key, self._io, self, self._root)



        @property
        def key(self):
            """The chunk id in the newest numbering."""
            return (771788800 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 12603 else self.chunk_id)


    class InlineRef(runtime.AnyNode):
        """A waypoint or none, inside a wrapped chunk, where nodes have no index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxWaypoint.InlineRef, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            if self.next_word == -1:
                pass
                self.index = self._io.read_s4le()

            if self.next_word != -1:
                pass
                self.node = GbxWaypoint(self._io, self, self._root)



        @property
        def next_word(self):
            if hasattr(self, '_m_next_word'):
                return self._m_next_word

            _pos = self._io.pos()
            self._io.seek(self._io.pos())
            self._m_next_word = self._io.read_s4le()
            self._io.seek(_pos)
            return getattr(self, '_m_next_word', None)


    class Landmark(runtime.AnyNode):
        """Chunk 000."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxWaypoint.Landmark, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            if self.version == 1:
                pass
                self.spawn = self._io.read_s4le()

            if self.version >= 2:
                pass
                self.tag = gbx_common.GbxCommon.Text(self._io)

            if self.version >= 1:
                pass
                self.order = self._io.read_s4le()



    class Ref(runtime.AnyNode):
        """A reference to a waypoint. The node itself follows only the first use of its index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxWaypoint.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if  ((self.can_hold_node) and ( ((self.next_word == 771788800) or (self.next_word == 51621888)) )) :
                pass
                self.node = GbxWaypoint(self._io, self, self._root)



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
                self._m_next_word = self._io.read_u4le()
                self._io.seek(_pos)

            return getattr(self, '_m_next_word', None)


    class Skippable(runtime.AnyNode):
        """A chunk with a size. One that is not known stays as bytes."""
        def __init__(self, key, _io, _parent=None, _root=None):
            super(GbxWaypoint.Skippable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.key = key
            self._read()

        def _read(self):
            self.magic = self._io.read_bytes(4)
            if not self.magic == b"\x50\x49\x4B\x53":
                raise kaitaistruct.ValidationNotEqualError(b"\x50\x49\x4B\x53", self.magic, self._io, u"/types/skippable/seq/0")
            self.len_body = self._io.read_u4le()
            _on = self.key
            if _on == 771788801:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxWaypoint.WaypointMetadata(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            else:
                pass
                self.body = self._io.read_bytes(self.len_body)


    class WaypointMetadata(runtime.AnyNode):
        """Chunk 001: values that a script attached to the waypoint."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxWaypoint.WaypointMetadata, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.has_metadata = self._io.read_u4le()
            if self.has_metadata != 0:
                pass
                self.metadata = gbx_script_metadata.GbxScriptMetadata(self._io)


GbxWaypoint._ksy = runtime.Layout(('gbx_waypoint',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), allowed=(('class_id', (771788800, 51621888)),))
GbxWaypoint.Ref._ksy = runtime.Layout(('gbx_waypoint', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxWaypoint.InlineRef._ksy = runtime.Layout(('gbx_waypoint', 'inline_ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxWaypoint.Chunk._ksy = runtime.Layout(('gbx_waypoint', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), cases=((771788800, ('gbx_waypoint', 'landmark')),))
GbxWaypoint.Skippable._ksy = runtime.Layout(('gbx_waypoint', 'skippable'), params=('key',), fields=('magic', 'len_body', 'body'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), role='skippable', links=('body',), cases=((771788801, ('gbx_waypoint', 'waypoint_metadata')),))
runtime.tolerate(GbxWaypoint.Skippable)
GbxWaypoint.Landmark._ksy = runtime.Layout(('gbx_waypoint', 'landmark'), fields=('version', 'spawn', 'tag', 'order'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<i', False, 0, None)), newest=(('version', 2),), since=(('tag', 2), ('order', 1)), texts=(('tag', ('gbx_common', 'text')),))
GbxWaypoint.WaypointMetadata._ksy = runtime.Layout(('gbx_waypoint', 'waypoint_metadata'), fields=('version', 'has_metadata', 'metadata'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), newest=(('version', 0),), links=('metadata',))

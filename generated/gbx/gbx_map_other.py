# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMapOther(runtime.AnyNode):
    """The small chunks of a map's body whose layout is known, but not their use.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
    
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L1822
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMapOther, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class CardEvents(runtime.AnyNode):
        """Chunk 038. It is empty in every real map, but would add to the string table."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapOther.CardEvents, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_events = self._io.read_u4le()
            self.events = []
            for i in runtime.counted(self._io, self.num_events):
                self.events.append(gbx_common.GbxCommon.CardEvent(False, self._io))



    class Replay(runtime.AnyNode):
        """Chunks 01A, 01D and 01E: a slot that seems to be meant for a replay."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapOther.Replay, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.replay = gbx_common.GbxCommon.NullRef(self._io)


    class SubMaps(runtime.AnyNode):
        """Chunk 058."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapOther.SubMaps, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.count = self._io.read_u4le()
            if not self.count == 0:
                raise kaitaistruct.ValidationNotEqualError(0, self.count, self._io, u"/types/sub_maps/seq/1")


    class Unknown016(runtime.AnyNode):
        """Chunk 016."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapOther.Unknown016, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = self._io.read_u4le()


    class Unknown01b(runtime.AnyNode):
        """Chunk 01B."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapOther.Unknown01b, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.count = self._io.read_u4le()
            if not self.count == 0:
                raise kaitaistruct.ValidationNotEqualError(0, self.count, self._io, u"/types/unknown_01b/seq/0")


    class Unknown022(runtime.AnyNode):
        """Chunk 022."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapOther.Unknown022, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = self._io.read_s4le()


    class Unknown047(runtime.AnyNode):
        """Chunk 047."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapOther.Unknown047, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.unknown = gbx_common.GbxCommon.Text(self._io)


    class Unknown04f(runtime.AnyNode):
        """Chunk 04F."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapOther.Unknown04f, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            if self.version < 2:
                pass
                self.reserved = self._io.read_u4le()

            if self.version < 2:
                pass
                self.unknown_1 = gbx_common.GbxCommon.Blob(self._io)

            if self.version == 2:
                pass
                self.unknown_2 = self._io.read_u4le()

            if self.version >= 3:
                pass
                self.unknown_3 = self._io.read_u1()



    class Unknown05a(runtime.AnyNode):
        """Chunk 05A."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapOther.Unknown05a, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = self._io.read_s4le()
            self.unknown_2 = self._io.read_s4le()


GbxMapOther._ksy = runtime.Layout(('gbx_map_other',))
GbxMapOther.Unknown016._ksy = runtime.Layout(('gbx_map_other', 'unknown_016'), fields=('unknown',), holds=(('<I', False, 0, None),))
GbxMapOther.Replay._ksy = runtime.Layout(('gbx_map_other', 'replay'), fields=('replay',), holds=(('', False, 0, None),), links=('replay',))
GbxMapOther.Unknown01b._ksy = runtime.Layout(('gbx_map_other', 'unknown_01b'), fields=('count',), holds=(('<I', False, 0, None),), allowed=(('count', (0,)),))
GbxMapOther.Unknown022._ksy = runtime.Layout(('gbx_map_other', 'unknown_022'), fields=('unknown',), holds=(('<i', False, 0, None),))
GbxMapOther.CardEvents._ksy = runtime.Layout(('gbx_map_other', 'card_events'), fields=('num_events', 'events'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('events',), shares_table=True)
GbxMapOther.Unknown047._ksy = runtime.Layout(('gbx_map_other', 'unknown_047'), fields=('version', 'unknown'), holds=(('<I', False, 0, None), ('', False, 0, None)), newest=(('version', 0),), texts=(('unknown', ('gbx_common', 'text')),))
GbxMapOther.Unknown04f._ksy = runtime.Layout(('gbx_map_other', 'unknown_04f'), fields=('version', 'reserved', 'unknown_1', 'unknown_2', 'unknown_3'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<B', False, 0, None)), newest=(('version', 3),), since=(('unknown_3', 3),))
GbxMapOther.SubMaps._ksy = runtime.Layout(('gbx_map_other', 'sub_maps'), fields=('version', 'count'), holds=(('<I', False, 0, None), ('<I', False, 0, None)), newest=(('version', 1),), allowed=(('count', (0,)),))
GbxMapOther.Unknown05a._ksy = runtime.Layout(('gbx_map_other', 'unknown_05a'), fields=('unknown_1', 'unknown_2'), holds=(('<i', False, 0, None), ('<i', False, 0, None)))

# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_media_block = runtime.Lazy(globals(), 'gbx_media_block', '.gbx_media_block')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaTrack(runtime.AnyNode):
    """One row of a clip's timeline: blocks that play one after another. Ghost tracks
    once had a class of their own (0x24062000, then 0x0307B000), which is read as
    this one.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaTrack.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaTrack, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not  ((self.class_id == 50823168) or (self.class_id == 50835456) or (self.class_id == 604377088) or (self.class_id == 604381184)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxMediaTrack.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class Chunk(runtime.AnyNode):
        """One chunk of a track, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaTrack.Chunk, self).__init__(_io)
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
                if _on == 50823169:
                    pass
                    self.body = GbxMediaTrack.TrackBlocks(self._io, self, self._root)
                elif _on == 50823170:
                    pass
                    self.body = GbxMediaTrack.KeepPlaying(self._io, self, self._root)
                elif _on == 50823171:
                    pass
                    self.body = GbxMediaTrack.Lock(self._io, self, self._root)
                elif _on == 50823172:
                    pass
                    self.body = GbxMediaTrack.Flags(self._io, self, self._root)
                elif _on == 50823173:
                    pass
                    self.body = GbxMediaTrack.Playback(self._io, self, self._root)
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)



        @property
        def key(self):
            """The chunk id in the numbering of TrackMania Forever and later."""
            return (50823168 + (self.chunk_id & 4095) if  ((self.chunk_id >> 12 == 12411) or (self.chunk_id >> 12 == 147553) or (self.chunk_id >> 12 == 147554))  else self.chunk_id)


    class Flags(runtime.AnyNode):
        """Chunk 004, of TrackMania Forever."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaTrack.Flags, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.keeps_playing = self._io.read_u4le()
            self.is_read_only = self._io.read_u4le()


    class KeepPlaying(runtime.AnyNode):
        """Chunk 002, up to TrackMania United."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaTrack.KeepPlaying, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.keeps_playing = self._io.read_u4le()


    class Lock(runtime.AnyNode):
        """Chunk 003, up to TrackMania United."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaTrack.Lock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.is_read_only = self._io.read_u4le()


    class Playback(runtime.AnyNode):
        """Chunk 005, from ManiaPlanet on."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaTrack.Playback, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.keeps_playing = self._io.read_u4le()
            self.is_read_only = self._io.read_u4le()
            self.is_cycling = self._io.read_u4le()
            if self.version >= 1:
                pass
                self.cycle_start = self._io.read_f4le()

            if self.version >= 1:
                pass
                self.cycle_end = self._io.read_f4le()



    class Ref(runtime.AnyNode):
        """A reference to a track, which follows only the first use of its index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaTrack.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if  ((self.can_hold_node) and ( ((self.next_word == 50823168) or (self.next_word == 50835456) or (self.next_word == 604377088) or (self.next_word == 604381184)) )) :
                pass
                self.node = GbxMediaTrack(self._io, self, self._root)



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


    class TrackBlocks(runtime.AnyNode):
        """Chunk 001."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaTrack.TrackBlocks, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.list_version = self._io.read_u4le()
            self.num_blocks = self._io.read_u4le()
            self.blocks = []
            for i in runtime.counted(self._io, self.num_blocks):
                self.blocks.append(gbx_media_block.GbxMediaBlock.Ref(self._io))

            self.unknown = self._io.read_s4le()


GbxMediaTrack._ksy = runtime.Layout(('gbx_media_track',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (50823168, 50835456, 604377088, 604381184)),))
GbxMediaTrack.Ref._ksy = runtime.Layout(('gbx_media_track', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True)
GbxMediaTrack.Chunk._ksy = runtime.Layout(('gbx_media_track', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), shares_table=True, cases=((50823169, ('gbx_media_track', 'track_blocks')), (50823170, ('gbx_media_track', 'keep_playing')), (50823171, ('gbx_media_track', 'lock')), (50823172, ('gbx_media_track', 'flags')), (50823173, ('gbx_media_track', 'playback'))))
GbxMediaTrack.TrackBlocks._ksy = runtime.Layout(('gbx_media_track', 'track_blocks'), fields=('name', 'list_version', 'num_blocks', 'blocks', 'unknown'), holds=(('', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<i', False, 0, None)), links=('blocks',), shares_table=True, texts=(('name', ('gbx_common', 'text')),))
GbxMediaTrack.KeepPlaying._ksy = runtime.Layout(('gbx_media_track', 'keep_playing'), fields=('keeps_playing',), holds=(('<I', False, 0, None),))
GbxMediaTrack.Lock._ksy = runtime.Layout(('gbx_media_track', 'lock'), fields=('is_read_only',), holds=(('<I', False, 0, None),))
GbxMediaTrack.Flags._ksy = runtime.Layout(('gbx_media_track', 'flags'), fields=('keeps_playing', 'is_read_only'), holds=(('<I', False, 0, None), ('<I', False, 0, None)))
GbxMediaTrack.Playback._ksy = runtime.Layout(('gbx_media_track', 'playback'), fields=('version', 'keeps_playing', 'is_read_only', 'is_cycling', 'cycle_start', 'cycle_end'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)), newest=(('version', 1),), since=(('cycle_start', 1), ('cycle_end', 1)))

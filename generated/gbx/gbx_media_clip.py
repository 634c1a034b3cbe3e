# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_media_track = runtime.Lazy(globals(), 'gbx_media_track', '.gbx_media_track')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaClip(runtime.AnyNode):
    """A cutscene or in-game effect, such as a map's intro: tracks that play side by
    side on one timeline. TMUnlimiter attaches scripts to clips, but keeps them in
    its chunks of the map.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaClip.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaClip, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not  ((self.class_id == 50827264) or (self.class_id == 604463104)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxMediaClip.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class Chunk(runtime.AnyNode):
        """One chunk of a clip, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaClip.Chunk, self).__init__(_io)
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
                if _on == 50827266:
                    pass
                    self.body = GbxMediaClip.TrackList(True, self._io, self, self._root)
                elif _on == 50827267:
                    pass
                    self.body = GbxMediaClip.TrackList(False, self._io, self, self._root)
                elif _on == 50827268:
                    pass
                    self.body = GbxMediaClip.Scene(self._io, self, self._root)
                elif _on == 50827269:
                    pass
                    self.body = GbxMediaClip.TrackList(False, self._io, self, self._root)
                elif _on == 50827271:
                    pass
                    self.body = GbxMediaClip.LocalPlayer(self._io, self, self._root)
                elif _on == 50827272:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.UnknownFloat(self._io)
                elif _on == 50827273:
                    pass
                    self.body = GbxMediaClip.UnknownText(self._io, self, self._root)
                elif _on == 50827274:
                    pass
                    self.body = GbxMediaClip.LeaveRule(self._io, self, self._root)
                elif _on == 50827275:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.UnknownInteger(self._io)
                elif _on == 50827276:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.UnknownInteger(self._io)
                elif _on == 50827277:
                    pass
                    self.body = GbxMediaClip.ClipContent(self._io, self, self._root)
                else:
                    pass
                    self.body = GbxMediaClip.Skippable(self.key, self._io, self, self._root)



        @property
        def key(self):
            """The chunk id in the numbering of TrackMania Forever and later."""
            return (50827264 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147574 else self.chunk_id)


    class ClipContent(runtime.AnyNode):
        """Chunk 00D, which replaces all earlier chunks from ManiaPlanet 4 on."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaClip.ClipContent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.list_version = self._io.read_u4le()
            self.num_tracks = self._io.read_u4le()
            self.tracks = []
            for i in runtime.counted(self._io, self.num_tracks):
                self.tracks.append(gbx_media_track.GbxMediaTrack.Ref(self._io))

            self.name = gbx_common.GbxCommon.Text(self._io)
            self.stops_on_leave = self._io.read_u4le()
            self.unknown_1 = self._io.read_u4le()
            self.stops_on_respawn = self._io.read_u4le()
            self.unknown_2 = gbx_common.GbxCommon.Text(self._io)
            self.unknown_3 = self._io.read_f4le()
            self.local_player_entity = self._io.read_s4le()


    class LeaveRule(runtime.AnyNode):
        """Chunk 00A."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaClip.LeaveRule, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.stops_on_leave = self._io.read_u4le()


    class LocalPlayer(runtime.AnyNode):
        """Chunk 007."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaClip.LocalPlayer, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.local_player_entity = self._io.read_s4le()


    class Ref(runtime.AnyNode):
        """A reference to a clip, which follows only the first use of its index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaClip.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if  ((self.can_hold_node) and ( ((self.next_word == 50827264) or (self.next_word == 604463104)) )) :
                pass
                self.node = GbxMediaClip(self._io, self, self._root)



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


    class Scene(runtime.AnyNode):
        """Chunk 004, a 3D scene of the clip's own. Maps have none."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaClip.Scene, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.layout = gbx_common.GbxCommon.NullRef(self._io)


    class Skippable(runtime.AnyNode):
        """The rest of a chunk that has a size. One that is not listed stays as bytes."""
        def __init__(self, key, _io, _parent=None, _root=None):
            super(GbxMediaClip.Skippable, self).__init__(_io)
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
            if _on == 50827278:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxMediaClip.UnknownSetting(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            else:
                pass
                self.body = self._io.read_bytes(self.len_body)


    class TrackList(runtime.AnyNode):
        """Chunks 002, 003 and 005, the tracks and name up to ManiaPlanet 3."""
        def __init__(self, has_flag, _io, _parent=None, _root=None):
            super(GbxMediaClip.TrackList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_flag = has_flag
            self._read()

        def _read(self):
            self.list_version = self._io.read_u4le()
            self.num_tracks = self._io.read_u4le()
            self.tracks = []
            for i in runtime.counted(self._io, self.num_tracks):
                self.tracks.append(gbx_media_track.GbxMediaTrack.Ref(self._io))

            self.name = gbx_common.GbxCommon.Text(self._io)
            if self.has_flag:
                pass
                self.unknown = self._io.read_u4le()



    class UnknownSetting(runtime.AnyNode):
        """Chunk 00E, of Trackmania 2020."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaClip.UnknownSetting, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.unknown = self._io.read_s4le()


    class UnknownText(runtime.AnyNode):
        """Chunk 009. Chunk 00D took the string over."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaClip.UnknownText, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = gbx_common.GbxCommon.Text(self._io)


GbxMediaClip._ksy = runtime.Layout(('gbx_media_clip',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (50827264, 604463104)),))
GbxMediaClip.Ref._ksy = runtime.Layout(('gbx_media_clip', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True)
GbxMediaClip.Chunk._ksy = runtime.Layout(('gbx_media_clip', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), shares_table=True, cases=((50827266, ('gbx_media_clip', 'track_list')), (50827267, ('gbx_media_clip', 'track_list')), (50827268, ('gbx_media_clip', 'scene')), (50827269, ('gbx_media_clip', 'track_list')), (50827271, ('gbx_media_clip', 'local_player')), (50827272, ('gbx_media_common', 'unknown_float')), (50827273, ('gbx_media_clip', 'unknown_text')), (50827274, ('gbx_media_clip', 'leave_rule')), (50827275, ('gbx_media_common', 'unknown_integer')), (50827276, ('gbx_media_common', 'unknown_integer')), (50827277, ('gbx_media_clip', 'clip_content'))))
GbxMediaClip.Skippable._ksy = runtime.Layout(('gbx_media_clip', 'skippable'), params=('key',), fields=('magic', 'len_body', 'body'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), role='skippable', links=('body',), cases=((50827278, ('gbx_media_clip', 'unknown_setting')),))
runtime.tolerate(GbxMediaClip.Skippable)
GbxMediaClip.TrackList._ksy = runtime.Layout(('gbx_media_clip', 'track_list'), params=('has_flag',), fields=('list_version', 'num_tracks', 'tracks', 'name', 'unknown'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('', False, 0, None), ('<I', False, 0, None)), links=('tracks',), shares_table=True, texts=(('name', ('gbx_common', 'text')),))
GbxMediaClip.Scene._ksy = runtime.Layout(('gbx_media_clip', 'scene'), fields=('layout',), holds=(('', False, 0, None),), links=('layout',))
GbxMediaClip.LocalPlayer._ksy = runtime.Layout(('gbx_media_clip', 'local_player'), fields=('local_player_entity',), holds=(('<i', False, 0, None),))
GbxMediaClip.UnknownText._ksy = runtime.Layout(('gbx_media_clip', 'unknown_text'), fields=('unknown',), holds=(('', False, 0, None),), texts=(('unknown', ('gbx_common', 'text')),))
GbxMediaClip.LeaveRule._ksy = runtime.Layout(('gbx_media_clip', 'leave_rule'), fields=('stops_on_leave',), holds=(('<I', False, 0, None),))
GbxMediaClip.ClipContent._ksy = runtime.Layout(('gbx_media_clip', 'clip_content'), fields=('version', 'list_version', 'num_tracks', 'tracks', 'name', 'stops_on_leave', 'unknown_1', 'stops_on_respawn', 'unknown_2', 'unknown_3', 'local_player_entity'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None)), newest=(('version', 1),), links=('tracks',), shares_table=True, texts=(('name', ('gbx_common', 'text')), ('unknown_2', ('gbx_common', 'text'))))
GbxMediaClip.UnknownSetting._ksy = runtime.Layout(('gbx_media_clip', 'unknown_setting'), fields=('version', 'unknown'), holds=(('<I', False, 0, None), ('<i', False, 0, None)), newest=(('version', 1),))

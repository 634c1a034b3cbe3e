# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_media_clip = runtime.Lazy(globals(), 'gbx_media_clip', '.gbx_media_clip')
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaClipGroup(runtime.AnyNode):
    """The in-game or end-of-race clips of a map, each with the trigger that starts it.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaClipGroup.chunkl
    
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaClipGroup.cs
    """

    class TriggerCondition(IntEnum):
        none = 0
        race_time_less_than = 1
        race_time_greater_than = 2
        already_triggered = 3
        speed_less_than = 4
        speed_greater_than = 5
        not_already_triggered = 6
        max_play_count = 7
        random_once = 8
        random = 9
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaClipGroup, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not  ((self.class_id == 50831360) or (self.class_id == 604467200)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxMediaClipGroup.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class Chunk(runtime.AnyNode):
        """One chunk of a clip group, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaClipGroup.Chunk, self).__init__(_io)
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
                if _on == 50831361:
                    pass
                    self.body = GbxMediaClipGroup.ClipList(1, self._io, self, self._root)
                elif _on == 50831362:
                    pass
                    self.body = GbxMediaClipGroup.ClipList(2, self._io, self, self._root)
                elif _on == 50831363:
                    pass
                    self.body = GbxMediaClipGroup.ClipList(3, self._io, self, self._root)
                else:
                    pass
                    self.body = GbxMediaClipGroup.Skippable(self.key, self._io, self, self._root)



        @property
        def key(self):
            """The chunk id in the numbering of TrackMania Forever and later."""
            return (50831360 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147575 else self.chunk_id)


    class ClipList(runtime.AnyNode):
        """Chunks 001 to 003."""
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaClipGroup.ClipList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._read()

        def _read(self):
            self.list_version = self._io.read_u4le()
            self.num_clips = self._io.read_u4le()
            self.clips = []
            for i in runtime.counted(self._io, self.num_clips):
                self.clips.append(gbx_media_clip.GbxMediaClip.Ref(self._io))

            self.num_triggers = self._io.read_u4le()
            self.triggers = []
            for i in runtime.counted(self._io, self.num_triggers):
                self.triggers.append(GbxMediaClipGroup.Trigger(self.revision, self._io, self, self._root))



    class Ref(runtime.AnyNode):
        """A reference to a clip group, which follows only the first use of its index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaClipGroup.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if  ((self.can_hold_node) and ( ((self.next_word == 50831360) or (self.next_word == 604467200)) )) :
                pass
                self.node = GbxMediaClipGroup(self._io, self, self._root)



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
        """The rest of a chunk that has a size. One that is not listed stays as bytes."""
        def __init__(self, key, _io, _parent=None, _root=None):
            super(GbxMediaClipGroup.Skippable, self).__init__(_io)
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
            if _on == 50831364:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_media_common.GbxMediaCommon.UnknownInteger(_io__raw_body)
                runtime.finish(_io__raw_body)
            else:
                pass
                self.body = self._io.read_bytes(self.len_body)


    class Trigger(runtime.AnyNode):
        """Where a clip starts, and on what condition."""
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaClipGroup.Trigger, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._read()

        def _read(self):
            if self.revision >= 3:
                pass
                self.unknown_1 = []
                for i in runtime.counted(self._io, 4):
                    self.unknown_1.append(self._io.read_s4le())


            if self.revision >= 3:
                pass
                self.condition = KaitaiStream.resolve_enum(GbxMediaClipGroup.TriggerCondition, self._io.read_s4le())

            if self.revision >= 3:
                pass
                self.condition_value = self._io.read_f4le()

            self.num_cells = self._io.read_u4le()
            self.cells = []
            for i in runtime.counted(self._io, self.num_cells):
                self.cells.append(gbx_common.GbxCommon.Int3(self._io))

            if self.revision == 2:
                pass
                self.unknown_2 = []
                for i in runtime.counted(self._io, 4):
                    self.unknown_2.append(self._io.read_s4le())


GbxMediaClipGroup._ksy = runtime.Layout(('gbx_media_clip_group',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (50831360, 604467200)),))
GbxMediaClipGroup.Ref._ksy = runtime.Layout(('gbx_media_clip_group', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True)
GbxMediaClipGroup.Chunk._ksy = runtime.Layout(('gbx_media_clip_group', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), shares_table=True, cases=((50831361, ('gbx_media_clip_group', 'clip_list')), (50831362, ('gbx_media_clip_group', 'clip_list')), (50831363, ('gbx_media_clip_group', 'clip_list'))))
GbxMediaClipGroup.Skippable._ksy = runtime.Layout(('gbx_media_clip_group', 'skippable'), params=('key',), fields=('magic', 'len_body', 'body'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), role='skippable', cases=((50831364, ('gbx_media_common', 'unknown_integer')),))
runtime.tolerate(GbxMediaClipGroup.Skippable)
GbxMediaClipGroup.ClipList._ksy = runtime.Layout(('gbx_media_clip_group', 'clip_list'), params=('revision',), fields=('list_version', 'num_clips', 'clips', 'num_triggers', 'triggers'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)), links=('clips',), shares_table=True)
GbxMediaClipGroup.Trigger._ksy = runtime.Layout(('gbx_media_clip_group', 'trigger'), params=('revision',), fields=('unknown_1', 'condition', 'condition_value', 'num_cells', 'cells', 'unknown_2'), holds=(('<i', True, 4, 4), ('<i', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<i', True, 4, 4)))

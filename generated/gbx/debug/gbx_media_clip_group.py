# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_media_clip = runtime.Lazy(globals(), 'gbx_media_clip', '.gbx_media_clip')
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
from enum import IntEnum
import collections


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
    SEQ_FIELDS = ["class_id", "chunks"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaClipGroup, self).__init__(_io)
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
        if not  ((self.class_id == 50831360) or (self.class_id == 604467200)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxMediaClipGroup.Chunk(self._io, self, self._root)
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
        """One chunk of a clip group, or the terminator."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaClipGroup.Chunk, self).__init__(_io)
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
                if _on == 50831361:
                    pass
                    self.body = GbxMediaClipGroup.ClipList(1, self._io, self, self._root)
                    self.body._read()
                elif _on == 50831362:
                    pass
                    self.body = GbxMediaClipGroup.ClipList(2, self._io, self, self._root)
                    self.body._read()
                elif _on == 50831363:
                    pass
                    self.body = GbxMediaClipGroup.ClipList(3, self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = GbxMediaClipGroup.Skippable(self.key, self._io, self, self._root)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



        @property
        def key(self):
            """The chunk id in the numbering of TrackMania Forever and later."""
            return (50831360 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147575 else self.chunk_id)


    class ClipList(runtime.AnyNode):
        """Chunks 001 to 003."""
        SEQ_FIELDS = ["list_version", "num_clips", "clips", "num_triggers", "triggers"]
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaClipGroup.ClipList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['list_version']['start'] = self._io.pos()
            self.list_version = self._io.read_u4le()
            self._debug['list_version']['end'] = self._io.pos()
            self._debug['num_clips']['start'] = self._io.pos()
            self.num_clips = self._io.read_u4le()
            self._debug['num_clips']['end'] = self._io.pos()
            self._debug['clips']['start'] = self._io.pos()
            self._debug['clips']['arr'] = []
            self.clips = []
            for i in runtime.counted(self._io, self.num_clips):
                self._debug['clips']['arr'].append({'start': self._io.pos()})
                _t_clips = gbx_media_clip.GbxMediaClip.Ref(self._io)
                try:
                    _t_clips._read()
                finally:
                    self.clips.append(_t_clips)
                self._debug['clips']['arr'][i]['end'] = self._io.pos()

            self._debug['clips']['end'] = self._io.pos()
            self._debug['num_triggers']['start'] = self._io.pos()
            self.num_triggers = self._io.read_u4le()
            self._debug['num_triggers']['end'] = self._io.pos()
            self._debug['triggers']['start'] = self._io.pos()
            self._debug['triggers']['arr'] = []
            self.triggers = []
            for i in runtime.counted(self._io, self.num_triggers):
                self._debug['triggers']['arr'].append({'start': self._io.pos()})
                _t_triggers = GbxMediaClipGroup.Trigger(self.revision, self._io, self, self._root)
                try:
                    _t_triggers._read()
                finally:
                    self.triggers.append(_t_triggers)
                self._debug['triggers']['arr'][i]['end'] = self._io.pos()

            self._debug['triggers']['end'] = self._io.pos()


    class Ref(runtime.AnyNode):
        """A reference to a clip group, which follows only the first use of its index."""
        SEQ_FIELDS = ["index", "node"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaClipGroup.Ref, self).__init__(_io)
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
            if  ((self.can_hold_node) and ( ((self.next_word == 50831360) or (self.next_word == 604467200)) )) :
                pass
                self._debug['node']['start'] = self._io.pos()
                self.node = GbxMediaClipGroup(self._io, self, self._root)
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
        """The rest of a chunk that has a size. One that is not listed stays as bytes."""
        SEQ_FIELDS = ["magic", "len_body", "body"]
        def __init__(self, key, _io, _parent=None, _root=None):
            super(GbxMediaClipGroup.Skippable, self).__init__(_io)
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
            if _on == 50831364:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_media_common.GbxMediaCommon.UnknownInteger(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            else:
                pass
                self.body = self._io.read_bytes(self.len_body)
            self._debug['body']['end'] = self._io.pos()


    class Trigger(runtime.AnyNode):
        """Where a clip starts, and on what condition."""
        SEQ_FIELDS = ["unknown_1", "condition", "condition_value", "num_cells", "cells", "unknown_2"]
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaClipGroup.Trigger, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._debug = collections.defaultdict(dict)

        def _read(self):
            if self.revision >= 3:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self._debug['unknown_1']['arr'] = []
                self.unknown_1 = []
                for i in runtime.counted(self._io, 4):
                    self._debug['unknown_1']['arr'].append({'start': self._io.pos()})
                    self.unknown_1.append(self._io.read_s4le())
                    self._debug['unknown_1']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_1']['end'] = self._io.pos()

            if self.revision >= 3:
                pass
                self._debug['condition']['start'] = self._io.pos()
                self.condition = KaitaiStream.resolve_enum(GbxMediaClipGroup.TriggerCondition, self._io.read_s4le())
                self._debug['condition']['end'] = self._io.pos()

            if self.revision >= 3:
                pass
                self._debug['condition_value']['start'] = self._io.pos()
                self.condition_value = self._io.read_f4le()
                self._debug['condition_value']['end'] = self._io.pos()

            self._debug['num_cells']['start'] = self._io.pos()
            self.num_cells = self._io.read_u4le()
            self._debug['num_cells']['end'] = self._io.pos()
            self._debug['cells']['start'] = self._io.pos()
            self._debug['cells']['arr'] = []
            self.cells = []
            for i in runtime.counted(self._io, self.num_cells):
                self._debug['cells']['arr'].append({'start': self._io.pos()})
                _t_cells = gbx_common.GbxCommon.Int3(self._io)
                try:
                    _t_cells._read()
                finally:
                    self.cells.append(_t_cells)
                self._debug['cells']['arr'][i]['end'] = self._io.pos()

            self._debug['cells']['end'] = self._io.pos()
            if self.revision == 2:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self._debug['unknown_2']['arr'] = []
                self.unknown_2 = []
                for i in runtime.counted(self._io, 4):
                    self._debug['unknown_2']['arr'].append({'start': self._io.pos()})
                    self.unknown_2.append(self._io.read_s4le())
                    self._debug['unknown_2']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_2']['end'] = self._io.pos()


GbxMediaClipGroup._ksy = runtime.Layout(('gbx_media_clip_group',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (50831360, 604467200)),))
GbxMediaClipGroup.Ref._ksy = runtime.Layout(('gbx_media_clip_group', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True)
GbxMediaClipGroup.Chunk._ksy = runtime.Layout(('gbx_media_clip_group', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), shares_table=True, cases=((50831361, ('gbx_media_clip_group', 'clip_list')), (50831362, ('gbx_media_clip_group', 'clip_list')), (50831363, ('gbx_media_clip_group', 'clip_list'))))
GbxMediaClipGroup.Skippable._ksy = runtime.Layout(('gbx_media_clip_group', 'skippable'), params=('key',), fields=('magic', 'len_body', 'body'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), role='skippable', cases=((50831364, ('gbx_media_common', 'unknown_integer')),))
runtime.tolerate(GbxMediaClipGroup.Skippable)
GbxMediaClipGroup.ClipList._ksy = runtime.Layout(('gbx_media_clip_group', 'clip_list'), params=('revision',), fields=('list_version', 'num_clips', 'clips', 'num_triggers', 'triggers'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)), links=('clips',), shares_table=True)
GbxMediaClipGroup.Trigger._ksy = runtime.Layout(('gbx_media_clip_group', 'trigger'), params=('revision',), fields=('unknown_1', 'condition', 'condition_value', 'num_cells', 'cells', 'unknown_2'), holds=(('<i', True, 4, 4), ('<i', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<i', True, 4, 4)))

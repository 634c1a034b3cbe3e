# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_map_other = runtime.Lazy(globals(), 'gbx_map_other', '.gbx_map_other')
gbx_block = runtime.Lazy(globals(), 'gbx_block', '.gbx_block')
gbx_embedded = runtime.Lazy(globals(), 'gbx_embedded', '.gbx_embedded')
gbx_map_info = runtime.Lazy(globals(), 'gbx_map_info', '.gbx_map_info')
gbx_map_scene = runtime.Lazy(globals(), 'gbx_map_scene', '.gbx_map_scene')
gbx_genealogy = runtime.Lazy(globals(), 'gbx_genealogy', '.gbx_genealogy')
gbx_map_elements = runtime.Lazy(globals(), 'gbx_map_elements', '.gbx_map_elements')
gbx_item = runtime.Lazy(globals(), 'gbx_item', '.gbx_item')
gbx_car_marks = runtime.Lazy(globals(), 'gbx_car_marks', '.gbx_car_marks')
gbx_unlimiter_legacy = runtime.Lazy(globals(), 'gbx_unlimiter_legacy', '.gbx_unlimiter_legacy')
gbx_unlimiter = runtime.Lazy(globals(), 'gbx_unlimiter', '.gbx_unlimiter')
gbx_lightmap = runtime.Lazy(globals(), 'gbx_lightmap', '.gbx_lightmap')
gbx_unlimiter_scrambled = runtime.Lazy(globals(), 'gbx_unlimiter_scrambled', '.gbx_unlimiter_scrambled')
gbx_script_metadata = runtime.Lazy(globals(), 'gbx_script_metadata', '.gbx_script_metadata')
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMap(runtime.AnyNode):
    """The decompressed body of a map: chunks, up to a terminator. A chunk's id is
    the id of its class plus a number, and the docs call 0x0304301f "chunk 01F".
    
    A skippable chunk has the mark `PIKS` and a size, and its content is
    `body.body`. Any other chunk has no size, so one that is not known ends the
    parse. Skippable chunks share the body's string table and node indices,
    unless their content is wrapped in a zero word and a second size.
    
    The enum `ignored_chunk` lists the skippable chunks that the format document
    marks `ignore`. They occur in real maps, and all but 038 stay as bytes,
    because no layout is known. Chunks 020, 023, 027 and 02D share their types
    with later ones, and have not been seen in a real map.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs
    """

    class IgnoredChunk(IntEnum):
        chunk_038 = 50606136
        chunk_03a = 50606138
        chunk_041 = 50606145
        chunk_04d = 50606157
        chunk_04e = 50606158
        chunk_057 = 50606167
        chunk_05c = 50606172
        chunk_05d = 50606173
        chunk_05e = 50606174
        chunk_060 = 50606176
        chunk_061 = 50606177
        chunk_064 = 50606180
        chunk_067 = 50606183
    SEQ_FIELDS = ["chunks"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMap, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, True)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxMap.Chunk(i, self._io, self, self._root)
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
        """One chunk of a map, or the terminator. It can see the chunks before it,
        because chunk 069 takes its counts from them. They are looked up only
        there, so that items that cannot be read affect no other chunk.
        """
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, place, _io, _parent=None, _root=None):
            super(GbxMap.Chunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.place = place
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['chunk_id']['start'] = self._io.pos()
            self.chunk_id = self._io.read_u4le()
            self._debug['chunk_id']['end'] = self._io.pos()
            if self.chunk_id != 4207599105:
                pass
                self._debug['body']['start'] = self._io.pos()
                _on = self.key
                if _on == 50606093:
                    pass
                    self.body = gbx_map_info.GbxMapInfo.Vehicle(self._io)
                    self.body._read()
                elif _on == 50606095:
                    pass
                    self.body = gbx_block.GbxBlock.NodeLayout(self._io)
                    self.body._read()
                elif _on == 50606097:
                    pass
                    self.body = gbx_map_info.GbxMapInfo.Parameters(self._io)
                    self.body._read()
                elif _on == 50606098:
                    pass
                    self.body = gbx_map_info.GbxMapInfo.MapName(self._io)
                    self.body._read()
                elif _on == 50606099:
                    pass
                    self.body = gbx_block.GbxBlock.Layout(False, self._io)
                    self.body._read()
                elif _on == 50606106:
                    pass
                    self.body = gbx_map_other.GbxMapOther.Replay(self._io)
                    self.body._read()
                elif _on == 50606107:
                    pass
                    self.body = gbx_map_other.GbxMapOther.Unknown01b(self._io)
                    self.body._read()
                elif _on == 50606109:
                    pass
                    self.body = gbx_map_other.GbxMapOther.Replay(self._io)
                    self.body._read()
                elif _on == 50606110:
                    pass
                    self.body = gbx_map_other.GbxMapOther.Replay(self._io)
                    self.body._read()
                elif _on == 50606111:
                    pass
                    self.body = gbx_block.GbxBlock.Layout(True, self._io)
                    self.body._read()
                elif _on == 50606112:
                    pass
                    self.body = gbx_map_scene.GbxMapScene.OldClips(True, self._io)
                    self.body._read()
                elif _on == 50606113:
                    pass
                    self.body = gbx_map_scene.GbxMapScene.OldClips(False, self._io)
                    self.body._read()
                elif _on == 50606114:
                    pass
                    self.body = gbx_map_other.GbxMapOther.Unknown022(self._io)
                    self.body._read()
                elif _on == 50606115:
                    pass
                    self.body = gbx_map_info.GbxMapInfo.Origin(False, self._io)
                    self.body._read()
                elif _on == 50606116:
                    pass
                    self.body = gbx_map_scene.GbxMapScene.Music(self._io)
                    self.body._read()
                elif _on == 50606117:
                    pass
                    self.body = gbx_map_info.GbxMapInfo.Origin(True, self._io)
                    self.body._read()
                elif _on == 50606118:
                    pass
                    self.body = gbx_map_scene.GbxMapScene.GlobalClip(self._io)
                    self.body._read()
                elif _on == 50606119:
                    pass
                    self.body = gbx_map_scene.GbxMapScene.OldThumbnailCamera(False, self._io)
                    self.body._read()
                elif _on == 50606120:
                    pass
                    self.body = gbx_map_scene.GbxMapScene.OldThumbnailCamera(True, self._io)
                    self.body._read()
                elif _on == 50606122:
                    pass
                    self.body = gbx_map_info.GbxMapInfo.SimpleEditor(self._io)
                    self.body._read()
                elif _on == 50606153:
                    pass
                    self.body = gbx_map_scene.GbxMapScene.Clips(self._io)
                    self.body._read()
                elif _on == 50606165:
                    pass
                    self.body = GbxMap.MarkerOrUnlimiter(self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = GbxMap.Skippable(self.key, self.place, self._io, self, self._root)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



        @property
        def block_count(self):
            """The number of blocks in chunk 01F, from that chunk on."""
            if hasattr(self, '_m_block_count'):
                return self._m_block_count

            self._m_block_count = (len(self.body.block_list.blocks) if self.key == 50606111 else (0 if self.place == 0 else self._root.chunks[self.place - 1].block_count))
            return getattr(self, '_m_block_count', None)

        @property
        def item_count(self):
            """The number of items in chunk 040, from that chunk on."""
            if hasattr(self, '_m_item_count'):
                return self._m_item_count

            self._m_item_count = (len(self.body.body.content.item_list.items) if self.key == 50606144 else (0 if self.place == 0 else self._root.chunks[self.place - 1].item_count))
            return getattr(self, '_m_item_count', None)

        @property
        def key(self):
            """The chunk id in the numbering of TrackMania Forever and later."""
            return (50606080 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147459 else self.chunk_id)


    class Macroblocks(runtime.AnyNode):
        """Chunk 069: which blocks and items were placed together, as one macroblock."""
        SEQ_FIELDS = ["version", "block_macroblocks", "item_macroblocks", "num_macroblocks", "macroblocks"]
        def __init__(self, place, _io, _parent=None, _root=None):
            super(GbxMap.Macroblocks, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.place = place
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['block_macroblocks']['start'] = self._io.pos()
            self._debug['block_macroblocks']['arr'] = []
            self.block_macroblocks = []
            for i in runtime.counted(self._io, self.block_count):
                self._debug['block_macroblocks']['arr'].append({'start': self._io.pos()})
                self.block_macroblocks.append(self._io.read_s4le())
                self._debug['block_macroblocks']['arr'][i]['end'] = self._io.pos()

            self._debug['block_macroblocks']['end'] = self._io.pos()
            self._debug['item_macroblocks']['start'] = self._io.pos()
            self._debug['item_macroblocks']['arr'] = []
            self.item_macroblocks = []
            for i in runtime.counted(self._io, self.item_count):
                self._debug['item_macroblocks']['arr'].append({'start': self._io.pos()})
                self.item_macroblocks.append(self._io.read_s4le())
                self._debug['item_macroblocks']['arr'][i]['end'] = self._io.pos()

            self._debug['item_macroblocks']['end'] = self._io.pos()
            self._debug['num_macroblocks']['start'] = self._io.pos()
            self.num_macroblocks = self._io.read_u4le()
            self._debug['num_macroblocks']['end'] = self._io.pos()
            self._debug['macroblocks']['start'] = self._io.pos()
            self._debug['macroblocks']['arr'] = []
            self.macroblocks = []
            for i in runtime.counted(self._io, self.num_macroblocks):
                self._debug['macroblocks']['arr'].append({'start': self._io.pos()})
                _t_macroblocks = gbx_map_elements.GbxMapElements.Macroblock(self._io)
                try:
                    _t_macroblocks._read()
                finally:
                    self.macroblocks.append(_t_macroblocks)
                self._debug['macroblocks']['arr'][i]['end'] = self._io.pos()

            self._debug['macroblocks']['end'] = self._io.pos()


        @property
        def block_count(self):
            if hasattr(self, '_m_block_count'):
                return self._m_block_count

            self._m_block_count = (0 if self.place == 0 else self._root.chunks[self.place - 1].block_count)
            return getattr(self, '_m_block_count', None)

        @property
        def item_count(self):
            if hasattr(self, '_m_item_count'):
                return self._m_item_count

            self._m_item_count = (0 if self.place == 0 else self._root.chunks[self.place - 1].item_count)
            return getattr(self, '_m_item_count', None)


    class MarkerOrUnlimiter(runtime.AnyNode):
        """Chunk 055. From ManiaPlanet on it is skippable and empty. Releases 1.1 and
        1.2 of TMUnlimiter had used the id for a chunk without a size.
        """
        SEQ_FIELDS = ["magic", "len_body", "body", "unlimiter"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMap.MarkerOrUnlimiter, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            if self.next_word == 1397442896:
                pass
                self._debug['magic']['start'] = self._io.pos()
                self.magic = self._io.read_bytes(4)
                self._debug['magic']['end'] = self._io.pos()
                if not self.magic == b"\x50\x49\x4B\x53":
                    raise kaitaistruct.ValidationNotEqualError(b"\x50\x49\x4B\x53", self.magic, self._io, u"/types/marker_or_unlimiter/seq/0")

            if self.next_word == 1397442896:
                pass
                self._debug['len_body']['start'] = self._io.pos()
                self.len_body = self._io.read_u4le()
                self._debug['len_body']['end'] = self._io.pos()

            if self.next_word == 1397442896:
                pass
                self._debug['body']['start'] = self._io.pos()
                self.body = self._io.read_bytes(self.len_body)
                self._debug['body']['end'] = self._io.pos()

            if self.next_word != 1397442896:
                pass
                self._debug['unlimiter']['start'] = self._io.pos()
                self.unlimiter = gbx_unlimiter_legacy.GbxUnlimiterLegacy(self._io)
                self.unlimiter._read()
                self._debug['unlimiter']['end'] = self._io.pos()



        @property
        def next_word(self):
            if hasattr(self, '_m_next_word'):
                return self._m_next_word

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
        def __init__(self, key, place, _io, _parent=None, _root=None):
            super(GbxMap.Skippable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, True)
            self.key = key
            self.place = place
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
            if _on == 1056968704:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_unlimiter_scrambled.GbxUnlimiterScrambled(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 1056968705:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_unlimiter.GbxUnlimiter(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 1056968706:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_unlimiter.GbxUnlimiter(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 1056968707:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_unlimiter.GbxUnlimiter(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606100:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_info.GbxMapInfo.Password(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606102:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_other.GbxMapOther.Unknown016(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606103:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_info.GbxMapInfo.Checkpoints(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606104:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_info.GbxMapInfo.Laps(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606105:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_scene.GbxMapScene.TextureMod(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606108:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_info.GbxMapInfo.PlayMode(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606121:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_info.GbxMapInfo.PasswordHash(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606125:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_scene.GbxMapScene.ThumbnailCamera(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606132:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_scene.GbxMapScene.Decals(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606134:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_scene.GbxMapScene.ThumbnailCamera(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606136:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_other.GbxMapOther.CardEvents(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606141:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_lightmap.GbxLightmap(False, _io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606142:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_car_marks.GbxCarMarks(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606144:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_item.GbxItem.Items(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606146:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_info.GbxMapInfo.Author(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606147:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_genealogy.GbxGenealogy(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606148:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_script_metadata.GbxScriptMetadata(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606151:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_other.GbxMapOther.Unknown047(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606152:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_block.GbxBlock.BakedBlocks(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606155:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_info.GbxMapInfo.Objectives(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606159:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_other.GbxMapOther.Unknown04f(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606160:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_info.GbxMapInfo.OffZones(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606161:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_info.GbxMapInfo.Title(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606162:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_scene.GbxMapScene.DecorationHeight(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606163:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_info.GbxMapInfo.BotPaths(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606164:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_embedded.GbxEmbedded(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606166:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_scene.GbxMapScene.Daylight(True, _io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606168:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_other.GbxMapOther.SubMaps(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606169:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_scene.GbxMapScene.WorldDistortion(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606170:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_other.GbxMapOther.Unknown05a(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606171:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_lightmap.GbxLightmap(True, _io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606175:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_block.GbxBlock.FreeBlocks(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606178:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_elements.GbxMapElements.Colors(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606179:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_elements.GbxMapElements.AnimationOffsets(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606181:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_elements.GbxMapElements.ForegroundSkins(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606184:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_elements.GbxMapElements.LightmapQualities(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606185:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxMap.Macroblocks(self.place, _io__raw_body, self, self._root)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606187:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_scene.GbxMapScene.Daylight(False, _io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50606188:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_map_scene.GbxMapScene.ColorPalette(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            else:
                pass
                self.body = self._io.read_bytes(self.len_body)
            self._debug['body']['end'] = self._io.pos()


GbxMap._ksy = runtime.Layout(('gbx_map',), fields=('chunks',), holds=(('', True, 0, None),), has_table=True, links=('chunks',))
GbxMap.Chunk._ksy = runtime.Layout(('gbx_map', 'chunk'), params=('place',), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key', 'block_count'), views=('item_count',), links=('body',), shares_table=True, cases=((50606095, ('gbx_block', 'node_layout')), (50606099, ('gbx_block', 'layout')), (50606111, ('gbx_block', 'layout')), (50606093, ('gbx_map_info', 'vehicle')), (50606097, ('gbx_map_info', 'parameters')), (50606098, ('gbx_map_info', 'map_name')), (50606115, ('gbx_map_info', 'origin')), (50606117, ('gbx_map_info', 'origin')), (50606122, ('gbx_map_info', 'simple_editor')), (50606112, ('gbx_map_scene', 'old_clips')), (50606113, ('gbx_map_scene', 'old_clips')), (50606116, ('gbx_map_scene', 'music')), (50606118, ('gbx_map_scene', 'global_clip')), (50606119, ('gbx_map_scene', 'old_thumbnail_camera')), (50606120, ('gbx_map_scene', 'old_thumbnail_camera')), (50606153, ('gbx_map_scene', 'clips')), (50606106, ('gbx_map_other', 'replay')), (50606107, ('gbx_map_other', 'unknown_01b')), (50606109, ('gbx_map_other', 'replay')), (50606110, ('gbx_map_other', 'replay')), (50606114, ('gbx_map_other', 'unknown_022')), (50606165, ('gbx_map', 'marker_or_unlimiter'))))
GbxMap.Skippable._ksy = runtime.Layout(('gbx_map', 'skippable'), params=('key', 'place'), fields=('magic', 'len_body', 'body'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), role='skippable', links=('body',), shares_table=True, cases=((50606144, ('gbx_item', 'items')), (50606147, ('gbx_genealogy',)), (50606152, ('gbx_block', 'baked_blocks')), (50606164, ('gbx_embedded',)), (50606175, ('gbx_block', 'free_blocks')), (50606178, ('gbx_map_elements', 'colors')), (50606179, ('gbx_map_elements', 'animation_offsets')), (50606181, ('gbx_map_elements', 'foreground_skins')), (50606184, ('gbx_map_elements', 'lightmap_qualities')), (50606185, ('gbx_map', 'macroblocks')), (50606100, ('gbx_map_info', 'password')), (50606103, ('gbx_map_info', 'checkpoints')), (50606104, ('gbx_map_info', 'laps')), (50606108, ('gbx_map_info', 'play_mode')), (50606121, ('gbx_map_info', 'password_hash')), (50606146, ('gbx_map_info', 'author')), (50606148, ('gbx_script_metadata',)), (50606155, ('gbx_map_info', 'objectives')), (50606160, ('gbx_map_info', 'off_zones')), (50606161, ('gbx_map_info', 'title')), (50606163, ('gbx_map_info', 'bot_paths')), (50606105, ('gbx_map_scene', 'texture_mod')), (50606125, ('gbx_map_scene', 'thumbnail_camera')), (50606132, ('gbx_map_scene', 'decals')), (50606134, ('gbx_map_scene', 'thumbnail_camera')), (50606141, ('gbx_lightmap',)), (50606142, ('gbx_car_marks',)), (50606162, ('gbx_map_scene', 'decoration_height')), (50606166, ('gbx_map_scene', 'daylight')), (50606169, ('gbx_map_scene', 'world_distortion')), (50606171, ('gbx_lightmap',)), (50606187, ('gbx_map_scene', 'daylight')), (50606188, ('gbx_map_scene', 'color_palette')), (50606102, ('gbx_map_other', 'unknown_016')), (50606136, ('gbx_map_other', 'card_events')), (50606151, ('gbx_map_other', 'unknown_047')), (50606159, ('gbx_map_other', 'unknown_04f')), (50606168, ('gbx_map_other', 'sub_maps')), (50606170, ('gbx_map_other', 'unknown_05a')), (1056968704, ('gbx_unlimiter_scrambled',)), (1056968705, ('gbx_unlimiter',)), (1056968706, ('gbx_unlimiter',)), (1056968707, ('gbx_unlimiter',))))
runtime.tolerate(GbxMap.Skippable)
GbxMap.Macroblocks._ksy = runtime.Layout(('gbx_map', 'macroblocks'), params=('place',), fields=('version', 'block_macroblocks', 'item_macroblocks', 'num_macroblocks', 'macroblocks'), holds=(('<I', False, 0, None), ('<i', True, 0, None), ('<i', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)), values=('block_count',), views=('item_count',), newest=(('version', 0),))
GbxMap.MarkerOrUnlimiter._ksy = runtime.Layout(('gbx_map', 'marker_or_unlimiter'), fields=('magic', 'len_body', 'body', 'unlimiter'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('', False, 0, None)), links=('unlimiter',))

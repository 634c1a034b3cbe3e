# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_ghost = runtime.Lazy(globals(), 'gbx_ghost', '.gbx_ghost')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxParameters(runtime.AnyNode):
    """A map's medals, type and validation run. A medal is in milliseconds, except
    in Stunts (points) and Platform (respawns). -1 is unset.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallengeParameters.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallengeParameters.cs
    """
    SEQ_FIELDS = ["class_id", "chunks"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxParameters, self).__init__(_io)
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
        if not  ((self.class_id == 50704384) or (self.class_id == 604028928)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxParameters.Chunk(self._io, self, self._root)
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
        """One chunk of the parameters, or the terminator."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Chunk, self).__init__(_io)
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
                if _on == 50704384:
                    pass
                    self.body = GbxParameters.Unknown000(self._io, self, self._root)
                    self.body._read()
                elif _on == 50704385:
                    pass
                    self.body = GbxParameters.Tips(self._io, self, self._root)
                    self.body._read()
                elif _on == 50704386:
                    pass
                    self.body = GbxParameters.Unknown002(self._io, self, self._root)
                    self.body._read()
                elif _on == 50704387:
                    pass
                    self.body = GbxParameters.Unknown003(self._io, self, self._root)
                    self.body._read()
                elif _on == 50704388:
                    pass
                    self.body = GbxParameters.Medals(self._io, self, self._root)
                    self.body._read()
                elif _on == 50704389:
                    pass
                    self.body = GbxParameters.Unknown005(self._io, self, self._root)
                    self.body._read()
                elif _on == 50704390:
                    pass
                    self.body = GbxParameters.Unknown006(self._io, self, self._root)
                    self.body._read()
                elif _on == 50704391:
                    pass
                    self.body = GbxParameters.Unknown007(self._io, self, self._root)
                    self.body._read()
                elif _on == 50704392:
                    pass
                    self.body = GbxParameters.Stunts(self._io, self, self._root)
                    self.body._read()
                elif _on == 50704397:
                    pass
                    self.body = GbxParameters.Validation(self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = GbxParameters.Skippable(self.key, self._io, self, self._root)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



        @property
        def key(self):
            """The chunk id in the newest numbering."""
            return (50704384 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147468 else self.chunk_id)


    class Goals(runtime.AnyNode):
        """Chunk 00A, which repeats the facts of chunks 004 and 008."""
        SEQ_FIELDS = ["tip", "bronze_time", "silver_time", "gold_time", "author_time", "time_limit", "author_score"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Goals, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['tip']['start'] = self._io.pos()
            self.tip = gbx_common.GbxCommon.Text(self._io)
            self.tip._read()
            self._debug['tip']['end'] = self._io.pos()
            self._debug['bronze_time']['start'] = self._io.pos()
            self.bronze_time = self._io.read_s4le()
            self._debug['bronze_time']['end'] = self._io.pos()
            self._debug['silver_time']['start'] = self._io.pos()
            self.silver_time = self._io.read_s4le()
            self._debug['silver_time']['end'] = self._io.pos()
            self._debug['gold_time']['start'] = self._io.pos()
            self.gold_time = self._io.read_s4le()
            self._debug['gold_time']['end'] = self._io.pos()
            self._debug['author_time']['start'] = self._io.pos()
            self.author_time = self._io.read_s4le()
            self._debug['author_time']['end'] = self._io.pos()
            self._debug['time_limit']['start'] = self._io.pos()
            self.time_limit = self._io.read_s4le()
            self._debug['time_limit']['end'] = self._io.pos()
            self._debug['author_score']['start'] = self._io.pos()
            self.author_score = self._io.read_s4le()
            self._debug['author_score']['end'] = self._io.pos()


    class MapType(runtime.AnyNode):
        """Chunk 00E."""
        SEQ_FIELDS = ["map_type", "map_style", "is_validated"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.MapType, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['map_type']['start'] = self._io.pos()
            self.map_type = gbx_common.GbxCommon.Text(self._io)
            self.map_type._read()
            self._debug['map_type']['end'] = self._io.pos()
            self._debug['map_style']['start'] = self._io.pos()
            self.map_style = gbx_common.GbxCommon.Text(self._io)
            self.map_style._read()
            self._debug['map_style']['end'] = self._io.pos()
            self._debug['is_validated']['start'] = self._io.pos()
            self.is_validated = self._io.read_u4le()
            self._debug['is_validated']['end'] = self._io.pos()


    class Medals(runtime.AnyNode):
        """Chunk 004."""
        SEQ_FIELDS = ["bronze_time", "silver_time", "gold_time", "author_time", "unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Medals, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['bronze_time']['start'] = self._io.pos()
            self.bronze_time = self._io.read_s4le()
            self._debug['bronze_time']['end'] = self._io.pos()
            self._debug['silver_time']['start'] = self._io.pos()
            self.silver_time = self._io.read_s4le()
            self._debug['silver_time']['end'] = self._io.pos()
            self._debug['gold_time']['start'] = self._io.pos()
            self.gold_time = self._io.read_s4le()
            self._debug['gold_time']['end'] = self._io.pos()
            self._debug['author_time']['start'] = self._io.pos()
            self.author_time = self._io.read_s4le()
            self._debug['author_time']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_u4le()
            self._debug['unknown']['end'] = self._io.pos()


    class Ref(runtime.AnyNode):
        """A reference to the parameters. The node itself follows only the first use of its index."""
        SEQ_FIELDS = ["index", "node"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Ref, self).__init__(_io)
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
            if  ((self.can_hold_node) and ( ((self.next_word == 50704384) or (self.next_word == 604028928)) )) :
                pass
                self._debug['node']['start'] = self._io.pos()
                self.node = GbxParameters(self._io, self, self._root)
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
            super(GbxParameters.Skippable, self).__init__(_io)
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
            if _on == 50704394:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxParameters.Goals(_io__raw_body, self, self._root)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50704398:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxParameters.MapType(_io__raw_body, self, self._root)
                self.body._read()
                runtime.finish(_io__raw_body)
            elif _on == 50704399:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxParameters.WrappedValidation(_io__raw_body, self, self._root)
                self.body._read()
                runtime.finish(_io__raw_body)
            else:
                pass
                self.body = self._io.read_bytes(self.len_body)
            self._debug['body']['end'] = self._io.pos()


    class Stunts(runtime.AnyNode):
        """Chunk 008. Maps of every mode have it."""
        SEQ_FIELDS = ["time_limit", "author_score"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Stunts, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time_limit']['start'] = self._io.pos()
            self.time_limit = self._io.read_s4le()
            self._debug['time_limit']['end'] = self._io.pos()
            self._debug['author_score']['start'] = self._io.pos()
            self.author_score = self._io.read_s4le()
            self._debug['author_score']['end'] = self._io.pos()


    class Tips(runtime.AnyNode):
        """Chunk 001."""
        SEQ_FIELDS = ["tips"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Tips, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['tips']['start'] = self._io.pos()
            self._debug['tips']['arr'] = []
            self.tips = []
            for i in runtime.counted(self._io, 4):
                self._debug['tips']['arr'].append({'start': self._io.pos()})
                _t_tips = gbx_common.GbxCommon.Text(self._io)
                try:
                    _t_tips._read()
                finally:
                    self.tips.append(_t_tips)
                self._debug['tips']['arr'][i]['end'] = self._io.pos()

            self._debug['tips']['end'] = self._io.pos()


    class Unknown000(runtime.AnyNode):
        """Chunk 000."""
        SEQ_FIELDS = ["unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Unknown000, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self._debug['unknown']['arr'] = []
            self.unknown = []
            for i in runtime.counted(self._io, 8):
                self._debug['unknown']['arr'].append({'start': self._io.pos()})
                self.unknown.append(self._io.read_s4le())
                self._debug['unknown']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown']['end'] = self._io.pos()


    class Unknown002(runtime.AnyNode):
        """Chunk 002."""
        SEQ_FIELDS = ["unknown_1", "unknown_2", "unknown_3"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Unknown002, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown_1']['start'] = self._io.pos()
            self._debug['unknown_1']['arr'] = []
            self.unknown_1 = []
            for i in runtime.counted(self._io, 3):
                self._debug['unknown_1']['arr'].append({'start': self._io.pos()})
                self.unknown_1.append(self._io.read_s4le())
                self._debug['unknown_1']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self._debug['unknown_2']['arr'] = []
            self.unknown_2 = []
            for i in runtime.counted(self._io, 3):
                self._debug['unknown_2']['arr'].append({'start': self._io.pos()})
                self.unknown_2.append(self._io.read_f4le())
                self._debug['unknown_2']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['unknown_3']['start'] = self._io.pos()
            self._debug['unknown_3']['arr'] = []
            self.unknown_3 = []
            for i in runtime.counted(self._io, 10):
                self._debug['unknown_3']['arr'].append({'start': self._io.pos()})
                self.unknown_3.append(self._io.read_s4le())
                self._debug['unknown_3']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_3']['end'] = self._io.pos()


    class Unknown003(runtime.AnyNode):
        """Chunk 003."""
        SEQ_FIELDS = ["unknown_1", "unknown_2", "unknown_3"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Unknown003, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_s4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_f4le()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['unknown_3']['start'] = self._io.pos()
            self._debug['unknown_3']['arr'] = []
            self.unknown_3 = []
            for i in runtime.counted(self._io, 4):
                self._debug['unknown_3']['arr'].append({'start': self._io.pos()})
                self.unknown_3.append(self._io.read_s4le())
                self._debug['unknown_3']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_3']['end'] = self._io.pos()


    class Unknown005(runtime.AnyNode):
        """Chunk 005."""
        SEQ_FIELDS = ["unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Unknown005, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self._debug['unknown']['arr'] = []
            self.unknown = []
            for i in runtime.counted(self._io, 3):
                self._debug['unknown']['arr'].append({'start': self._io.pos()})
                self.unknown.append(self._io.read_s4le())
                self._debug['unknown']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown']['end'] = self._io.pos()


    class Unknown006(runtime.AnyNode):
        """Chunk 006."""
        SEQ_FIELDS = ["num_unknowns", "unknowns"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Unknown006, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_unknowns']['start'] = self._io.pos()
            self.num_unknowns = self._io.read_u4le()
            self._debug['num_unknowns']['end'] = self._io.pos()
            self._debug['unknowns']['start'] = self._io.pos()
            self._debug['unknowns']['arr'] = []
            self.unknowns = []
            for i in runtime.counted(self._io, self.num_unknowns):
                self._debug['unknowns']['arr'].append({'start': self._io.pos()})
                self.unknowns.append(self._io.read_u4le())
                self._debug['unknowns']['arr'][i]['end'] = self._io.pos()

            self._debug['unknowns']['end'] = self._io.pos()


    class Unknown007(runtime.AnyNode):
        """Chunk 007."""
        SEQ_FIELDS = ["unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Unknown007, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_u4le()
            self._debug['unknown']['end'] = self._io.pos()


    class Validation(runtime.AnyNode):
        """Chunk 00D: the run that set the author time, if the map keeps it."""
        SEQ_FIELDS = ["ghost"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Validation, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['ghost']['start'] = self._io.pos()
            self.ghost = gbx_ghost.GbxGhost.Ref(True, self._io)
            self.ghost._read()
            self._debug['ghost']['end'] = self._io.pos()


    class ValidationContent(runtime.AnyNode):
        """The inside of chunk 00F, where nodes have no index."""
        SEQ_FIELDS = ["ghost"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.ValidationContent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['ghost']['start'] = self._io.pos()
            self.ghost = gbx_ghost.GbxGhost.Ref(False, self._io)
            self.ghost._read()
            self._debug['ghost']['end'] = self._io.pos()


    class WrappedValidation(runtime.AnyNode):
        """Chunk 00F, where later versions of Trackmania (2020) keep the validation run."""
        SEQ_FIELDS = ["reserved", "len_content", "content"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.WrappedValidation, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['reserved']['start'] = self._io.pos()
            self.reserved = self._io.read_u4le()
            self._debug['reserved']['end'] = self._io.pos()
            self._debug['len_content']['start'] = self._io.pos()
            self.len_content = self._io.read_u4le()
            self._debug['len_content']['end'] = self._io.pos()
            self._debug['content']['start'] = self._io.pos()
            self._raw_content = self._io.read_bytes(self.len_content)
            _io__raw_content = runtime.substream(self._io, self._raw_content, False)
            self.content = GbxParameters.ValidationContent(_io__raw_content, self, self._root)
            self.content._read()
            runtime.finish(_io__raw_content)
            self._debug['content']['end'] = self._io.pos()


GbxParameters._ksy = runtime.Layout(('gbx_parameters',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (50704384, 604028928)),))
GbxParameters.Ref._ksy = runtime.Layout(('gbx_parameters', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True)
GbxParameters.Chunk._ksy = runtime.Layout(('gbx_parameters', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), shares_table=True, cases=((50704384, ('gbx_parameters', 'unknown_000')), (50704385, ('gbx_parameters', 'tips')), (50704386, ('gbx_parameters', 'unknown_002')), (50704387, ('gbx_parameters', 'unknown_003')), (50704388, ('gbx_parameters', 'medals')), (50704389, ('gbx_parameters', 'unknown_005')), (50704390, ('gbx_parameters', 'unknown_006')), (50704391, ('gbx_parameters', 'unknown_007')), (50704392, ('gbx_parameters', 'stunts')), (50704397, ('gbx_parameters', 'validation'))))
GbxParameters.Skippable._ksy = runtime.Layout(('gbx_parameters', 'skippable'), params=('key',), fields=('magic', 'len_body', 'body'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), role='skippable', links=('body',), cases=((50704394, ('gbx_parameters', 'goals')), (50704398, ('gbx_parameters', 'map_type')), (50704399, ('gbx_parameters', 'wrapped_validation'))))
runtime.tolerate(GbxParameters.Skippable)
GbxParameters.Unknown000._ksy = runtime.Layout(('gbx_parameters', 'unknown_000'), fields=('unknown',), holds=(('<i', True, 8, 8),))
GbxParameters.Tips._ksy = runtime.Layout(('gbx_parameters', 'tips'), fields=('tips',), holds=(('', True, 4, 4),), texts=(('tips', ('gbx_common', 'text')),))
GbxParameters.Unknown002._ksy = runtime.Layout(('gbx_parameters', 'unknown_002'), fields=('unknown_1', 'unknown_2', 'unknown_3'), holds=(('<i', True, 3, 3), ('<f', True, 3, 3), ('<i', True, 10, 10)))
GbxParameters.Unknown003._ksy = runtime.Layout(('gbx_parameters', 'unknown_003'), fields=('unknown_1', 'unknown_2', 'unknown_3'), holds=(('<i', False, 0, None), ('<f', False, 0, None), ('<i', True, 4, 4)))
GbxParameters.Medals._ksy = runtime.Layout(('gbx_parameters', 'medals'), fields=('bronze_time', 'silver_time', 'gold_time', 'author_time', 'unknown'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None)))
GbxParameters.Unknown005._ksy = runtime.Layout(('gbx_parameters', 'unknown_005'), fields=('unknown',), holds=(('<i', True, 3, 3),))
GbxParameters.Unknown006._ksy = runtime.Layout(('gbx_parameters', 'unknown_006'), fields=('num_unknowns', 'unknowns'), holds=(('<I', False, 0, None), ('<I', True, 0, None)))
GbxParameters.Unknown007._ksy = runtime.Layout(('gbx_parameters', 'unknown_007'), fields=('unknown',), holds=(('<I', False, 0, None),))
GbxParameters.Stunts._ksy = runtime.Layout(('gbx_parameters', 'stunts'), fields=('time_limit', 'author_score'), holds=(('<i', False, 0, None), ('<i', False, 0, None)))
GbxParameters.Goals._ksy = runtime.Layout(('gbx_parameters', 'goals'), fields=('tip', 'bronze_time', 'silver_time', 'gold_time', 'author_time', 'time_limit', 'author_score'), holds=(('', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None)), texts=(('tip', ('gbx_common', 'text')),))
GbxParameters.Validation._ksy = runtime.Layout(('gbx_parameters', 'validation'), fields=('ghost',), holds=(('', False, 0, None),), links=('ghost',), shares_table=True)
GbxParameters.MapType._ksy = runtime.Layout(('gbx_parameters', 'map_type'), fields=('map_type', 'map_style', 'is_validated'), holds=(('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None)), texts=(('map_type', ('gbx_common', 'text')), ('map_style', ('gbx_common', 'text'))))
GbxParameters.WrappedValidation._ksy = runtime.Layout(('gbx_parameters', 'wrapped_validation'), fields=('reserved', 'len_content', 'content'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), links=('content',))
GbxParameters.ValidationContent._ksy = runtime.Layout(('gbx_parameters', 'validation_content'), fields=('ghost',), holds=(('', False, 0, None),), has_table=True, links=('ghost',))

# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_ghost = runtime.Lazy(globals(), 'gbx_ghost', '.gbx_ghost')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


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
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxParameters, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not  ((self.class_id == 50704384) or (self.class_id == 604028928)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxParameters.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class Chunk(runtime.AnyNode):
        """One chunk of the parameters, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Chunk, self).__init__(_io)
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
                if _on == 50704384:
                    pass
                    self.body = GbxParameters.Unknown000(self._io, self, self._root)
                elif _on == 50704385:
                    pass
                    self.body = GbxParameters.Tips(self._io, self, self._root)
                elif _on == 50704386:
                    pass
                    self.body = GbxParameters.Unknown002(self._io, self, self._root)
                elif _on == 50704387:
                    pass
                    self.body = GbxParameters.Unknown003(self._io, self, self._root)
                elif _on == 50704388:
                    pass
                    self.body = GbxParameters.Medals(self._io, self, self._root)
                elif _on == 50704389:
                    pass
                    self.body = GbxParameters.Unknown005(self._io, self, self._root)
                elif _on == 50704390:
                    pass
                    self.body = GbxParameters.Unknown006(self._io, self, self._root)
                elif _on == 50704391:
                    pass
                    self.body = GbxParameters.Unknown007(self._io, self, self._root)
                elif _on == 50704392:
                    pass
                    self.body = GbxParameters.Stunts(self._io, self, self._root)
                elif _on == 50704397:
                    pass
                    self.body = GbxParameters.Validation(self._io, self, self._root)
                else:
                    pass
                    self.body = GbxParameters.Skippable(self.key, self._io, self, self._root)



        @property
        def key(self):
            """The chunk id in the newest numbering."""
            return (50704384 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147468 else self.chunk_id)


    class Goals(runtime.AnyNode):
        """Chunk 00A, which repeats the facts of chunks 004 and 008."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Goals, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.tip = gbx_common.GbxCommon.Text(self._io)
            self.bronze_time = self._io.read_s4le()
            self.silver_time = self._io.read_s4le()
            self.gold_time = self._io.read_s4le()
            self.author_time = self._io.read_s4le()
            self.time_limit = self._io.read_s4le()
            self.author_score = self._io.read_s4le()


    class MapType(runtime.AnyNode):
        """Chunk 00E."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.MapType, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.map_type = gbx_common.GbxCommon.Text(self._io)
            self.map_style = gbx_common.GbxCommon.Text(self._io)
            self.is_validated = self._io.read_u4le()


    class Medals(runtime.AnyNode):
        """Chunk 004."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Medals, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.bronze_time = self._io.read_s4le()
            self.silver_time = self._io.read_s4le()
            self.gold_time = self._io.read_s4le()
            self.author_time = self._io.read_s4le()
            self.unknown = self._io.read_u4le()


    class Ref(runtime.AnyNode):
        """A reference to the parameters. The node itself follows only the first use of its index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if  ((self.can_hold_node) and ( ((self.next_word == 50704384) or (self.next_word == 604028928)) )) :
                pass
                self.node = GbxParameters(self._io, self, self._root)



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
            super(GbxParameters.Skippable, self).__init__(_io)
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
            if _on == 50704394:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxParameters.Goals(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50704398:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxParameters.MapType(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            elif _on == 50704399:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = GbxParameters.WrappedValidation(_io__raw_body, self, self._root)
                runtime.finish(_io__raw_body)
            else:
                pass
                self.body = self._io.read_bytes(self.len_body)


    class Stunts(runtime.AnyNode):
        """Chunk 008. Maps of every mode have it."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Stunts, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time_limit = self._io.read_s4le()
            self.author_score = self._io.read_s4le()


    class Tips(runtime.AnyNode):
        """Chunk 001."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Tips, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.tips = []
            for i in runtime.counted(self._io, 4):
                self.tips.append(gbx_common.GbxCommon.Text(self._io))



    class Unknown000(runtime.AnyNode):
        """Chunk 000."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Unknown000, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = []
            for i in runtime.counted(self._io, 8):
                self.unknown.append(self._io.read_s4le())



    class Unknown002(runtime.AnyNode):
        """Chunk 002."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Unknown002, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = []
            for i in runtime.counted(self._io, 3):
                self.unknown_1.append(self._io.read_s4le())

            self.unknown_2 = []
            for i in runtime.counted(self._io, 3):
                self.unknown_2.append(self._io.read_f4le())

            self.unknown_3 = []
            for i in runtime.counted(self._io, 10):
                self.unknown_3.append(self._io.read_s4le())



    class Unknown003(runtime.AnyNode):
        """Chunk 003."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Unknown003, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = self._io.read_s4le()
            self.unknown_2 = self._io.read_f4le()
            self.unknown_3 = []
            for i in runtime.counted(self._io, 4):
                self.unknown_3.append(self._io.read_s4le())



    class Unknown005(runtime.AnyNode):
        """Chunk 005."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Unknown005, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = []
            for i in runtime.counted(self._io, 3):
                self.unknown.append(self._io.read_s4le())



    class Unknown006(runtime.AnyNode):
        """Chunk 006."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Unknown006, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_unknowns = self._io.read_u4le()
            self.unknowns = []
            for i in runtime.counted(self._io, self.num_unknowns):
                self.unknowns.append(self._io.read_u4le())



    class Unknown007(runtime.AnyNode):
        """Chunk 007."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Unknown007, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = self._io.read_u4le()


    class Validation(runtime.AnyNode):
        """Chunk 00D: the run that set the author time, if the map keeps it."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.Validation, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.ghost = gbx_ghost.GbxGhost.Ref(True, self._io)


    class ValidationContent(runtime.AnyNode):
        """The inside of chunk 00F, where nodes have no index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.ValidationContent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.ghost = gbx_ghost.GbxGhost.Ref(False, self._io)


    class WrappedValidation(runtime.AnyNode):
        """Chunk 00F, where later versions of Trackmania (2020) keep the validation run."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxParameters.WrappedValidation, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.reserved = self._io.read_u4le()
            self.len_content = self._io.read_u4le()
            self._raw_content = self._io.read_bytes(self.len_content)
            _io__raw_content = runtime.substream(self._io, self._raw_content, False)
            self.content = GbxParameters.ValidationContent(_io__raw_content, self, self._root)
            runtime.finish(_io__raw_content)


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

# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxControlList(runtime.AnyNode):
    """A table on the screen, in which replays of TrackMania Nations ESWC and earlier
    games show stunts and checkpoints. Most of its chunks are those of its base
    classes. The layouts are those of the one real file: where a base class could
    hold further nodes, none is accepted.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Control/CControlList.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Control/CControlContainer.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Control/CControlBase.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneMobil.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneObject.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxControlList, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.class_id = self._io.read_u4le()
        if not self.class_id == 117501952:
            raise kaitaistruct.ValidationNotEqualError(117501952, self.class_id, self._io, u"/seq/0")
        self.chunks = []
        i = 0
        while True:
            _ = GbxControlList.Chunk(self._io, self, self._root)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


    class BoundingBox(runtime.AnyNode):
        """Chunk 0x0700100E."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.BoundingBox, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.centre = gbx_common.GbxCommon.Vec3(self._io)
            self.half_size = gbx_common.GbxCommon.Vec3(self._io)
            self.layout = GbxControlList.OutsideRef(self._io, self, self._root)
            self.unknown = []
            for i in runtime.counted(self._io, 2):
                self.unknown.append(self._io.read_s4le())



    class Chunk(runtime.AnyNode):
        """One chunk of an interface list, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.Chunk, self).__init__(_io)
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
                _on = self.chunk_id
                if _on == 117444620:
                    pass
                    self.body = GbxControlList.DataSource(self._io, self, self._root)
                elif _on == 117444622:
                    pass
                    self.body = GbxControlList.BoundingBox(self._io, self, self._root)
                elif _on == 117444623:
                    pass
                    self.body = GbxControlList.UnknownLabel(self._io, self, self._root)
                elif _on == 117444624:
                    pass
                    self.body = GbxControlList.StyleLink(self._io, self, self._root)
                elif _on == 117448709:
                    pass
                    self.body = GbxControlList.ContainerRules(self._io, self, self._root)
                elif _on == 117501959:
                    pass
                    self.body = GbxControlList.ColumnList(self._io, self, self._root)
                elif _on == 117501962:
                    pass
                    self.body = GbxControlList.ListSpacing(self._io, self, self._root)
                elif _on == 167792641:
                    pass
                    self.body = GbxControlList.ObjectName(self._io, self, self._root)
                elif _on == 167792642:
                    pass
                    self.body = GbxControlList.UnknownWord(self._io, self, self._root)
                elif _on == 167792643:
                    pass
                    self.body = gbx_common.GbxCommon.NullRef(self._io)
                elif _on == 167792644:
                    pass
                    self.body = GbxControlList.UnknownWord(self._io, self, self._root)
                elif _on == 167841795:
                    pass
                    self.body = GbxControlList.NothingHeld(self._io, self, self._root)
                elif _on == 167841796:
                    pass
                    self.body = gbx_common.GbxCommon.NullRef(self._io)
                elif _on == 167841797:
                    pass
                    self.body = GbxControlList.NothingHeld(self._io, self, self._root)
                elif _on == 167841798:
                    pass
                    self.body = gbx_common.GbxCommon.NullRef(self._io)
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)



    class ColumnList(runtime.AnyNode):
        """Chunk 007."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.ColumnList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = []
            for i in runtime.counted(self._io, 7):
                self.unknown.append(self._io.read_s4le())

            self.num_columns = self._io.read_u4le()
            self.columns = []
            for i in runtime.counted(self._io, self.num_columns):
                self.columns.append(GbxControlList.ListColumn(self._io, self, self._root))



    class ContainerRules(runtime.AnyNode):
        """Chunk 0x07002005."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.ContainerRules, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.accepts_own_controls = self._io.read_u4le()
            self.uses_script = self._io.read_u4le()
            self.unknown = []
            for i in runtime.counted(self._io, 3):
                self.unknown.append(self._io.read_s4le())



    class DataSource(runtime.AnyNode):
        """Chunk 0x0700100C."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.DataSource, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = []
            for i in runtime.counted(self._io, 4):
                self.unknown.append(self._io.read_s4le())

            self.member = gbx_common.GbxCommon.Text(self._io)


    class ListColumn(runtime.AnyNode):
        """One column."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.ListColumn, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.member = gbx_common.GbxCommon.Text(self._io)
            self.unknown_1 = self._io.read_f4le()
            self.style = GbxControlList.OutsideRef(self._io, self, self._root)
            self.unknown_2 = gbx_common.GbxCommon.OpeningId(self._io)
            self.unknown_3 = self._io.read_u4le()


    class ListSpacing(runtime.AnyNode):
        """Chunk 00A."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.ListSpacing, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = []
            for i in runtime.counted(self._io, 3):
                self.unknown_1.append(self._io.read_f4le())

            self.unknown_2 = []
            for i in runtime.counted(self._io, 2):
                self.unknown_2.append(self._io.read_s4le())

            self.style_name = gbx_common.GbxCommon.OpeningId(self._io)
            if self.style_name.word == 4294967295:
                pass
                self.style = GbxControlList.OutsideRef(self._io, self, self._root)

            self.unknown_3 = []
            for i in runtime.counted(self._io, 2):
                self.unknown_3.append(self._io.read_f4le())

            self.unknown_4 = self._io.read_u4le()


    class NothingHeld(runtime.AnyNode):
        """Chunks 0x0A011003 and 0x0A011005, without linked objects and without a model."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.NothingHeld, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.reserved = self._io.read_u4le()
            if not self.reserved == 0:
                raise kaitaistruct.ValidationNotEqualError(0, self.reserved, self._io, u"/types/nothing_held/seq/0")


    class ObjectName(runtime.AnyNode):
        """Chunk 0x0A005001."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.ObjectName, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.OpeningId(self._io)


    class OutsideRef(runtime.AnyNode):
        """A reference to a node of the reference table, such as a style among the game's files."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.OutsideRef, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()


    class Ref(runtime.AnyNode):
        """A reference to an interface list, which follows only the first use of its index."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if  ((self.can_hold_node) and (self.next_word == 117501952)) :
                pass
                self.node = GbxControlList(self._io, self, self._root)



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


    class StyleLink(runtime.AnyNode):
        """Chunk 0x07001010."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.StyleLink, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = GbxControlList.OutsideRef(self._io, self, self._root)
            if self.unknown.index == -1:
                pass
                self.style = GbxControlList.OutsideRef(self._io, self, self._root)



    class UnknownLabel(runtime.AnyNode):
        """Chunk 0x0700100F."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.UnknownLabel, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = gbx_common.GbxCommon.Text(self._io)


    class UnknownWord(runtime.AnyNode):
        """Chunks 0x0A005002 and 0x0A005004."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlList.UnknownWord, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = self._io.read_s4le()


GbxControlList._ksy = runtime.Layout(('gbx_control_list',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), shares_table=True, allowed=(('class_id', (117501952,)),))
GbxControlList.Ref._ksy = runtime.Layout(('gbx_control_list', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True)
GbxControlList.Chunk._ksy = runtime.Layout(('gbx_control_list', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',), shares_table=True, cases=((167792641, ('gbx_control_list', 'object_name')), (167792642, ('gbx_control_list', 'unknown_word')), (167792643, ('gbx_common', 'null_ref')), (167792644, ('gbx_control_list', 'unknown_word')), (167841795, ('gbx_control_list', 'nothing_held')), (167841796, ('gbx_common', 'null_ref')), (167841797, ('gbx_control_list', 'nothing_held')), (167841798, ('gbx_common', 'null_ref')), (117444620, ('gbx_control_list', 'data_source')), (117444622, ('gbx_control_list', 'bounding_box')), (117444623, ('gbx_control_list', 'unknown_label')), (117444624, ('gbx_control_list', 'style_link')), (117448709, ('gbx_control_list', 'container_rules')), (117501959, ('gbx_control_list', 'column_list')), (117501962, ('gbx_control_list', 'list_spacing'))))
GbxControlList.OutsideRef._ksy = runtime.Layout(('gbx_control_list', 'outside_ref'), fields=('index',), holds=(('<i', False, 0, None),), role='node-ref')
GbxControlList.ObjectName._ksy = runtime.Layout(('gbx_control_list', 'object_name'), fields=('name',), holds=(('', False, 0, None),), links=('name',), shares_table=True, texts=(('name', ('gbx_common', 'opening_id')),))
GbxControlList.UnknownWord._ksy = runtime.Layout(('gbx_control_list', 'unknown_word'), fields=('unknown',), holds=(('<i', False, 0, None),))
GbxControlList.NothingHeld._ksy = runtime.Layout(('gbx_control_list', 'nothing_held'), fields=('reserved',), holds=(('<I', False, 0, None),), allowed=(('reserved', (0,)),))
GbxControlList.DataSource._ksy = runtime.Layout(('gbx_control_list', 'data_source'), fields=('unknown', 'member'), holds=(('<i', True, 4, 4), ('', False, 0, None)), texts=(('member', ('gbx_common', 'text')),))
GbxControlList.BoundingBox._ksy = runtime.Layout(('gbx_control_list', 'bounding_box'), fields=('centre', 'half_size', 'layout', 'unknown'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<i', True, 2, 2)), links=('layout',))
GbxControlList.UnknownLabel._ksy = runtime.Layout(('gbx_control_list', 'unknown_label'), fields=('unknown',), holds=(('', False, 0, None),), texts=(('unknown', ('gbx_common', 'text')),))
GbxControlList.StyleLink._ksy = runtime.Layout(('gbx_control_list', 'style_link'), fields=('unknown', 'style'), holds=(('', False, 0, None), ('', False, 0, None)), links=('unknown', 'style'))
GbxControlList.ContainerRules._ksy = runtime.Layout(('gbx_control_list', 'container_rules'), fields=('accepts_own_controls', 'uses_script', 'unknown'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<i', True, 3, 3)))
GbxControlList.ColumnList._ksy = runtime.Layout(('gbx_control_list', 'column_list'), fields=('unknown', 'num_columns', 'columns'), holds=(('<i', True, 7, 7), ('<I', False, 0, None), ('', True, 0, None)), links=('columns',), shares_table=True)
GbxControlList.ListColumn._ksy = runtime.Layout(('gbx_control_list', 'list_column'), fields=('member', 'unknown_1', 'style', 'unknown_2', 'unknown_3'), holds=(('', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None)), links=('style', 'unknown_2'), shares_table=True, texts=(('member', ('gbx_common', 'text')), ('unknown_2', ('gbx_common', 'opening_id'))))
GbxControlList.ListSpacing._ksy = runtime.Layout(('gbx_control_list', 'list_spacing'), fields=('unknown_1', 'unknown_2', 'style_name', 'style', 'unknown_3', 'unknown_4'), holds=(('<f', True, 3, 3), ('<i', True, 2, 2), ('', False, 0, None), ('', False, 0, None), ('<f', True, 2, 2), ('<I', False, 0, None)), links=('style_name', 'style'), shares_table=True, texts=(('style_name', ('gbx_common', 'opening_id')),))

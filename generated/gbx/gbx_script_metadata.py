# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxScriptMetadata(runtime.AnyNode):
    """The ManiaScript variables that a map type or an editor plugin declared as
    `metadata`. This is the whole body of map chunk 044. Chunk 001 of a waypoint
    holds the same type, after a flag that says whether there is any.
    
    The types below take a `layout`, which is the version of chunk 0x11002000:
    
    | Layout | Change |
    |---|---|
    | 2 | Counts, lengths, kinds and booleans take four bytes. |
    | 3 | They take one byte, or three for a count or length above 127. |
    | 4 | Structs, whose members have a default value. |
    | 5 | The types move into a table before the variables. |
    | 6 | Members no longer have a default value. |
    
    Layouts 3 and 4 have not been seen in a real map.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Script/CScriptTraitsMetadata.cs
    """

    class TypeKind(IntEnum):
        nothing = 0
        boolean = 1
        integer = 2
        real = 3
        class_ref = 4
        text = 5
        enumeration = 6
        array = 7
        param_array = 8
        vec2 = 9
        vec3 = 10
        int3 = 11
        iso4 = 12
        ident = 13
        int2 = 14
        structure = 15
        not_computed = 16
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxScriptMetadata, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.reserved = self._io.read_u4le()
        self.len_node = self._io.read_u4le()
        self._raw_node = self._io.read_bytes(self.len_node)
        _io__raw_node = runtime.substream(self._io, self._raw_node, False)
        self.node = GbxScriptMetadata.Node(_io__raw_node, self, self._root)
        runtime.finish(_io__raw_node)


    class Chunk(runtime.AnyNode):
        """One chunk of the metadata, or the terminator."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.Chunk, self).__init__(_io)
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
                if _on == 285216768:
                    pass
                    self.body = GbxScriptMetadata.OwnedMetadata(self._io, self, self._root)
                elif _on == 285220864:
                    pass
                    self.body = GbxScriptMetadata.Metadata(self._io, self, self._root)
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)



    class Count(runtime.AnyNode):
        """A count, length or index. From layout 3 it takes one byte up to 127, and three bytes above.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxReader.cs
        """
        def __init__(self, layout, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.Count, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.layout = layout
            self._read()

        def _read(self):
            _on = self.layout
            if _on == 2:
                pass
                self.low = self._io.read_u4le()
            else:
                pass
                self.low = self._io.read_u1()
            if self.has_high:
                pass
                self.high = self._io.read_u2le()



        @property
        def has_high(self):
            return  ((self.layout >= 3) and (self.low >= 128)) 

        @property
        def value(self):
            if hasattr(self, '_m_value'):
                return self._m_value

            self._m_value = (self.high * 128 + (self.low & 127) if self.has_high else self.low)
            return getattr(self, '_m_value', None)


    class DataType(runtime.AnyNode):
        """A ManiaScript type. Arrays and structs hold further types."""
        def __init__(self, layout, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.DataType, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.layout = layout
            self._read()

        def _read(self):
            self.kind = KaitaiStream.resolve_enum(GbxScriptMetadata.TypeKind, self._io.read_u1())
            if self.layout < 3:
                pass
                self.reserved = self._io.read_bytes(3)
                if not self.reserved == b"\x00\x00\x00":
                    raise kaitaistruct.ValidationNotEqualError(b"\x00\x00\x00", self.reserved, self._io, u"/types/data_type/seq/1")

            if self.kind == GbxScriptMetadata.TypeKind.array:
                pass
                self.key_type = GbxScriptMetadata.DataType(self.layout, self._io, self, self._root)

            if self.kind == GbxScriptMetadata.TypeKind.array:
                pass
                self.element_type = GbxScriptMetadata.DataType(self.layout, self._io, self, self._root)

            if self.kind == GbxScriptMetadata.TypeKind.structure:
                pass
                self.num_members = self._io.read_u1()

            if self.kind == GbxScriptMetadata.TypeKind.structure:
                pass
                self.name = gbx_common.GbxCommon.Text(self._io)

            if self.kind == GbxScriptMetadata.TypeKind.structure:
                pass
                self.members = []
                for i in runtime.counted(self._io, self.num_members):
                    self.members.append(GbxScriptMetadata.Member(self.layout, self._io, self, self._root))




        @property
        def is_empty(self):
            """Whether a value of this type may take no bytes. A struct is judged by its first and last member."""
            if hasattr(self, '_m_is_empty'):
                return self._m_is_empty

            self._m_is_empty = (self.kind == GbxScriptMetadata.TypeKind.nothing if self.kind != GbxScriptMetadata.TypeKind.structure else (True if self.num_members == 0 else  ((self.members[0].data_type.is_empty) and (self.members[self.num_members - 1].data_type.is_empty)) ))
            return getattr(self, '_m_is_empty', None)

        @property
        def is_storable(self):
            """Whether a stored form is known for values of this type."""
            if hasattr(self, '_m_is_storable'):
                return self._m_is_storable

            self._m_is_storable =  ((self.kind == GbxScriptMetadata.TypeKind.nothing) or (self.kind == GbxScriptMetadata.TypeKind.boolean) or (self.kind == GbxScriptMetadata.TypeKind.integer) or (self.kind == GbxScriptMetadata.TypeKind.real) or (self.kind == GbxScriptMetadata.TypeKind.text) or (self.kind == GbxScriptMetadata.TypeKind.array) or (self.kind == GbxScriptMetadata.TypeKind.vec2) or (self.kind == GbxScriptMetadata.TypeKind.vec3) or (self.kind == GbxScriptMetadata.TypeKind.int2) or (self.kind == GbxScriptMetadata.TypeKind.int3) or (self.kind == GbxScriptMetadata.TypeKind.structure)) 
            return getattr(self, '_m_is_storable', None)


    class Entry(runtime.AnyNode):
        """One element of an array, with its key unless the array is a plain list."""
        def __init__(self, layout, array_type, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.Entry, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.layout = layout
            self.array_type = array_type
            self._read()

        def _read(self):
            if self.array_type.key_type.kind != GbxScriptMetadata.TypeKind.nothing:
                pass
                self.key = GbxScriptMetadata.Value(self.layout, self.array_type.key_type, self._io, self, self._root)

            self.value = GbxScriptMetadata.Value(self.layout, self.array_type.element_type, self._io, self, self._root)


    class Int2(runtime.AnyNode):
        """Two integers."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.Int2, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.x = self._io.read_s4le()
            self.y = self._io.read_s4le()


    class Member(runtime.AnyNode):
        """One member of a struct type."""
        def __init__(self, layout, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.Member, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.layout = layout
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.data_type = GbxScriptMetadata.DataType(self.layout, self._io, self, self._root)
            if self.data_type.kind == GbxScriptMetadata.TypeKind.nothing:
                pass
                self.member_is_empty = GbxScriptMetadata.Refusal(self._io, self, self._root)

            if self.layout < 6:
                pass
                self.default_value = GbxScriptMetadata.Value(self.layout, self.data_type, self._io, self, self._root)



    class Metadata(runtime.AnyNode):
        """Chunk 0x11002000, in every map since early ManiaPlanet."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.Metadata, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_s4le()
            if not self.version >= 2:
                raise kaitaistruct.ValidationLessThanError(2, self.version, self._io, u"/types/metadata/seq/0")
            self.scope = GbxScriptMetadata.Scope(self.version, self._io, self, self._root)


    class Node(runtime.AnyNode):
        """The chunks of the metadata. Neither an index nor a class id comes before them."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.Node, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.chunks = []
            i = 0
            while True:
                _ = GbxScriptMetadata.Chunk(self._io, self, self._root)
                self.chunks.append(_)
                if _.chunk_id == 4207599105:
                    break
                i += runtime.step(self._io)


    class OwnedMetadata(runtime.AnyNode):
        """Chunk 0x11001000, from early ManiaPlanet, where variables are grouped by
        the object that they were declared for. Later games keep this form for the
        persistent variables of a profile. The one known map has version 1 and two
        owners without variables.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Script/CScriptTraitsPersistent.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.OwnedMetadata, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_s4le()
            if not self.version >= 1:
                raise kaitaistruct.ValidationLessThanError(1, self.version, self._io, u"/types/owned_metadata/seq/0")
            self.num_owners = self._io.read_u4le()
            self.owners = []
            for i in runtime.counted(self._io, self.num_owners):
                self.owners.append(GbxScriptMetadata.Owner(self.version + 1, self._io, self, self._root))



    class Owner(runtime.AnyNode):
        """An object and its variables."""
        def __init__(self, layout, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.Owner, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.layout = layout
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.scope = GbxScriptMetadata.Scope(self.layout, self._io, self, self._root)


    class Refusal(runtime.AnyNode):
        """Never parses: the name of the field that has this type says what is wrong.
        It stands in for `valid/expr`, which the compiler cannot translate to Nim.
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.Refusal, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.never = self._io.read_u1()
            if not self.never >= 1:
                raise kaitaistruct.ValidationLessThanError(1, self.never, self._io, u"/types/refusal/seq/0")
            if not self.never <= 0:
                raise kaitaistruct.ValidationGreaterThanError(0, self.never, self._io, u"/types/refusal/seq/0")


    class Scope(runtime.AnyNode):
        """The variables of one object."""
        def __init__(self, layout, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.Scope, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.layout = layout
            self._read()

        def _read(self):
            if self.layout >= 5:
                pass
                self.num_data_types = GbxScriptMetadata.Count(self.layout, self._io, self, self._root)

            self.data_types = []
            for i in runtime.counted(self._io, (self.num_data_types.value if self.layout >= 5 else 0)):
                self.data_types.append(GbxScriptMetadata.DataType(self.layout, self._io, self, self._root))

            self.num_variables = GbxScriptMetadata.Count(self.layout, self._io, self, self._root)
            self.variables = []
            for i in runtime.counted(self._io, self.num_variables.value):
                self.variables.append(GbxScriptMetadata.Variable(self.layout, self.data_types, self._io, self, self._root))



        @property
        def has_structs(self):
            return self.layout >= 4


    class ShortText(runtime.AnyNode):
        """UTF-8 text whose length is a `count`."""
        def __init__(self, layout, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.ShortText, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.layout = layout
            self._read()

        def _read(self):
            self.len_data = GbxScriptMetadata.Count(self.layout, self._io, self, self._root)
            self.data = self._io.read_bytes(self.len_data.value)


        @property
        def value(self):
            if hasattr(self, '_m_value'):
                return self._m_value

            self._m_value = (self.data).decode(u"UTF-8")
            return getattr(self, '_m_value', None)


    class Value(runtime.AnyNode):
        """A value of the given type. It has the one field that the type's kind selects, and none if it is void."""
        def __init__(self, layout, data_type, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.Value, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.layout = layout
            self.data_type = data_type
            self._read()

        def _read(self):
            if self.data_type.kind == GbxScriptMetadata.TypeKind.boolean:
                pass
                _on = self.layout
                if _on == 2:
                    pass
                    self.flag = self._io.read_u4le()
                else:
                    pass
                    self.flag = self._io.read_u1()

            if self.data_type.kind == GbxScriptMetadata.TypeKind.integer:
                pass
                self.integer = self._io.read_s4le()

            if self.data_type.kind == GbxScriptMetadata.TypeKind.real:
                pass
                self.real = self._io.read_f4le()

            if self.data_type.kind == GbxScriptMetadata.TypeKind.text:
                pass
                self.text = GbxScriptMetadata.ShortText(self.layout, self._io, self, self._root)

            if self.data_type.kind == GbxScriptMetadata.TypeKind.vec2:
                pass
                self.vec2 = gbx_common.GbxCommon.Vec2(self._io)

            if self.data_type.kind == GbxScriptMetadata.TypeKind.vec3:
                pass
                self.vec3 = gbx_common.GbxCommon.Vec3(self._io)

            if self.data_type.kind == GbxScriptMetadata.TypeKind.int2:
                pass
                self.int2 = GbxScriptMetadata.Int2(self._io, self, self._root)

            if self.data_type.kind == GbxScriptMetadata.TypeKind.int3:
                pass
                self.int3 = gbx_common.GbxCommon.Int3(self._io)

            if self.data_type.kind == GbxScriptMetadata.TypeKind.array:
                pass
                self.num_entries = GbxScriptMetadata.Count(self.layout, self._io, self, self._root)

            if  ((self.data_type.kind == GbxScriptMetadata.TypeKind.array) and (self.num_entries.value > 16) and (self.data_type.key_type.is_empty) and (self.data_type.element_type.is_empty)) :
                pass
                self.too_many_empty_entries = GbxScriptMetadata.Refusal(self._io, self, self._root)

            if self.data_type.kind == GbxScriptMetadata.TypeKind.array:
                pass
                self.entries = []
                for i in runtime.counted(self._io, self.num_entries.value):
                    self.entries.append(GbxScriptMetadata.Entry(self.layout, self.data_type, self._io, self, self._root))


            if self.data_type.kind == GbxScriptMetadata.TypeKind.structure:
                pass
                self.members = []
                for i in runtime.counted(self._io, len(self.data_type.members)):
                    self.members.append(GbxScriptMetadata.Value(self.layout, self.data_type.members[i].data_type, self._io, self, self._root))


            if (not (self.data_type.is_storable)):
                pass
                self.kind_not_storable = GbxScriptMetadata.Refusal(self._io, self, self._root)



    class Variable(runtime.AnyNode):
        """A name, a type and a value."""
        def __init__(self, layout, data_types, _io, _parent=None, _root=None):
            super(GbxScriptMetadata.Variable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.layout = layout
            self.data_types = data_types
            self._read()

        def _read(self):
            self.name = GbxScriptMetadata.ShortText(self.layout, self._io, self, self._root)
            if self.layout < 5:
                pass
                self.inline_type = GbxScriptMetadata.DataType(self.layout, self._io, self, self._root)

            if self.layout >= 5:
                pass
                self.type_index = GbxScriptMetadata.Count(self.layout, self._io, self, self._root)

            if  ((self.layout >= 5) and (self.type_index.value >= len(self.data_types))) :
                pass
                self.type_not_in_table = GbxScriptMetadata.Refusal(self._io, self, self._root)

            self.value = GbxScriptMetadata.Value(self.layout, self.data_type, self._io, self, self._root)


        @property
        def data_type(self):
            """The variable's type, wherever the layout stores it."""
            if hasattr(self, '_m_data_type'):
                return self._m_data_type

            self._m_data_type = (self.data_types[self.type_index.value] if self.layout >= 5 else self.inline_type)
            return getattr(self, '_m_data_type', None)


GbxScriptMetadata._ksy = runtime.Layout(('gbx_script_metadata',), fields=('reserved', 'len_node', 'node'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), links=('node',), original_names=(('nothing', 'Void'), ('class_ref', 'Class'), ('enumeration', 'Enum'), ('structure', 'Struct')))
GbxScriptMetadata.Node._ksy = runtime.Layout(('gbx_script_metadata', 'node'), fields=('chunks',), holds=(('', True, 0, None),), has_table=True, links=('chunks',))
GbxScriptMetadata.Chunk._ksy = runtime.Layout(('gbx_script_metadata', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',), cases=((285216768, ('gbx_script_metadata', 'owned_metadata')), (285220864, ('gbx_script_metadata', 'metadata'))))
GbxScriptMetadata.Metadata._ksy = runtime.Layout(('gbx_script_metadata', 'metadata'), fields=('version', 'scope'), holds=(('<i', False, 0, None), ('', False, 0, None)), newest=(('version', 6),))
GbxScriptMetadata.OwnedMetadata._ksy = runtime.Layout(('gbx_script_metadata', 'owned_metadata'), fields=('version', 'num_owners', 'owners'), holds=(('<i', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 5),))
GbxScriptMetadata.Owner._ksy = runtime.Layout(('gbx_script_metadata', 'owner'), params=('layout',), fields=('name', 'scope'), holds=(('', False, 0, None), ('', False, 0, None)), texts=(('name', ('gbx_common', 'text')),))
GbxScriptMetadata.Scope._ksy = runtime.Layout(('gbx_script_metadata', 'scope'), params=('layout',), fields=('num_data_types', 'data_types', 'num_variables', 'variables'), holds=(('', False, 0, None), ('', True, 0, None), ('', False, 0, None), ('', True, 0, None)), values=('has_structs',), since=(('num_data_types', 5), ('has_structs', 4)))
GbxScriptMetadata.Variable._ksy = runtime.Layout(('gbx_script_metadata', 'variable'), params=('layout', 'data_types'), fields=('name', 'inline_type', 'type_index', 'type_not_in_table', 'value'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), values=('data_type',), since=(('type_index', 5), ('type_not_in_table', 5)), texts=(('name', ('gbx_script_metadata', 'short_text')),))
GbxScriptMetadata.DataType._ksy = runtime.Layout(('gbx_script_metadata', 'data_type'), params=('layout',), fields=('kind', 'reserved', 'key_type', 'element_type', 'num_members', 'name', 'members'), holds=(('<B', False, 0, None), ('bytes', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<B', False, 0, None), ('', False, 0, None), ('', True, 0, 255)), values=('is_empty', 'is_storable'), texts=(('name', ('gbx_common', 'text')),))
runtime.limit_depth(GbxScriptMetadata.DataType)
GbxScriptMetadata.Member._ksy = runtime.Layout(('gbx_script_metadata', 'member'), params=('layout',), fields=('name', 'data_type', 'member_is_empty', 'default_value'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), texts=(('name', ('gbx_common', 'text')),))
runtime.limit_depth(GbxScriptMetadata.Member)
GbxScriptMetadata.Value._ksy = runtime.Layout(('gbx_script_metadata', 'value'), params=('layout', 'data_type'), fields=('flag', 'integer', 'real', 'text', 'vec2', 'vec3', 'int2', 'int3', 'num_entries', 'too_many_empty_entries', 'entries', 'members', 'kind_not_storable'), holds=(('', False, 0, None), ('<i', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', True, 0, None), ('', True, 0, None), ('', False, 0, None)), texts=(('text', ('gbx_script_metadata', 'short_text')),))
runtime.limit_depth(GbxScriptMetadata.Value)
GbxScriptMetadata.Entry._ksy = runtime.Layout(('gbx_script_metadata', 'entry'), params=('layout', 'array_type'), fields=('key', 'value'), holds=(('', False, 0, None), ('', False, 0, None)))
runtime.limit_depth(GbxScriptMetadata.Entry)
GbxScriptMetadata.Count._ksy = runtime.Layout(('gbx_script_metadata', 'count'), params=('layout',), fields=('low', 'high'), holds=(('', False, 0, None), ('<H', False, 0, None)), values=('has_high', 'value'), since=(('high', 3), ('has_high', 3)))
GbxScriptMetadata.ShortText._ksy = runtime.Layout(('gbx_script_metadata', 'short_text'), params=('layout',), fields=('len_data', 'data'), holds=(('', False, 0, None), ('bytes', False, 0, None)), values=('value',))
GbxScriptMetadata.Refusal._ksy = runtime.Layout(('gbx_script_metadata', 'refusal'), fields=('never',), holds=(('<B', False, 0, None),))
GbxScriptMetadata.Int2._ksy = runtime.Layout(('gbx_script_metadata', 'int2'), fields=('x', 'y'), holds=(('<i', False, 0, None), ('<i', False, 0, None)))

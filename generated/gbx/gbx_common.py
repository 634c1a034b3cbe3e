# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxCommon(runtime.AnyNode):
    """The values that every GameBox class is made of. A boolean is a `u4` that is
    0 or 1, and has no type of its own.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxReader.cs
    """

    class CollectionId(IntEnum):
        speed = 0
        alpine = 1
        rally = 2
        island = 3
        bay = 4
        coast = 5
        stadium = 6
        basic = 7
        plain = 8
        moon = 9
        toy = 10
        valley = 11
        canyon = 12
        lagoon = 13
        green_coast = 15
        red_island = 16
        tm_common = 17
        canyon_4 = 18
        canyon_256 = 19
        valley_4 = 20
        valley_256 = 21
        lagoon_4 = 22
        lagoon_256 = 23
        stadium_4 = 24
        stadium_256 = 25
        stadium_2020 = 26
        blue_bay = 28
        white_shore = 29
        history = 100
        society = 101
        galaxy = 102
        gothic = 200
        paris = 201
        storm = 202
        cryo = 203
        meteor = 204
        meteor_4 = 205
        meteor_256 = 206
        sm_common = 299
        common = 10003

    class MapKind(IntEnum):
        end_marker = 0
        campaign = 1
        puzzle = 2
        retro = 3
        time_attack = 4
        rounds = 5
        in_progress = 6
        campaign_7 = 7
        multi = 8
        solo = 9
        site = 10
        solo_nadeo = 11
        multi_nadeo = 12

    class PlayMode(IntEnum):
        race = 0
        platform = 1
        puzzle = 2
        crazy = 3
        shortcut = 4
        stunts = 5
        script = 6
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxCommon, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class Account(runtime.AnyNode):
        """The account that saved a map."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCommon.Account, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.login = GbxCommon.Text(self._io, self, self._root)
            self.nickname = GbxCommon.Text(self._io, self, self._root)
            self.zone = GbxCommon.Text(self._io, self, self._root)
            self.extra_info = GbxCommon.Text(self._io, self, self._root)


    class Blob(runtime.AnyNode):
        """Bytes with their length."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCommon.Blob, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.len_data = self._io.read_u4le()
            self.data = self._io.read_bytes(self.len_data)


    class CardEvent(runtime.AnyNode):
        """Ties a card event to some models. No real map has one."""
        def __init__(self, is_on_block, _io, _parent=None, _root=None):
            super(GbxCommon.CardEvent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.is_on_block = is_on_block
            self._read()

        def _read(self):
            self.unknown_1 = self._io.read_s4le()
            if self.is_on_block:
                pass
                self.unknown_2 = self._io.read_s4le()

            if (not (self.is_on_block)):
                pass
                self.name = GbxCommon.Id(self._io, self, self._root)

            self.num_models = self._io.read_u4le()
            self.models = []
            for i in runtime.counted(self._io, self.num_models):
                self.models.append(GbxCommon.Ident(self._io, self, self._root))



    class FileRef(runtime.AnyNode):
        """A skin, mod, image or sound outside the map."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCommon.FileRef, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u1()
            if self.version >= 3:
                pass
                self.checksum = self._io.read_bytes(32)

            self.path = GbxCommon.Text(self._io, self, self._root)
            if  ((self.version >= 3) or ( ((self.version >= 1) and (self.path.len_data > 0)) )) :
                pass
                self.url = GbxCommon.Text(self._io, self, self._root)



    class Id(runtime.AnyNode):
        """A "lookback string": a new string, the number of an earlier one, a plain
        number, or nothing. New strings are numbered from 1 in reading order,
        within one table. The body has a table, and so do the header chunks and
        every other type marked `-string-table: new`.
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCommon.Id, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.word = self._io.read_u4le()
            if  ((self.word == 1073741824) or (self.word == 2147483648)) :
                pass
                self.text = GbxCommon.Text(self._io, self, self._root)



        @property
        def label(self):
            """For display. `#5` stands for the table's fifth string."""
            if hasattr(self, '_m_label'):
                return self._m_label

            self._m_label = (u"" if self.word == 4294967295 else (str(self.word) if  ((self.mark == 0) or (self.mark == 3))  else (self.text.value if self.number == 0 else u"#" + str(self.number))))
            return getattr(self, '_m_label', None)

        @property
        def mark(self):
            """1 or 2 for a string, 0 for a plain number."""
            return self.word >> 30

        @property
        def number(self):
            """The plain number, such as a `collection_id`, or the string's place in the table (0 for a new string).
            
            .. seealso::
               Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Resources/CollectionId.txt
            """
            return self.word & 1073741823


    class Ident(runtime.AnyNode):
        """Names a map, decoration, vehicle or item model."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCommon.Ident, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = GbxCommon.OpeningId(self._io, self, self._root)
            self.collection = GbxCommon.Id(self._io, self, self._root)
            self.author = GbxCommon.Id(self._io, self, self._root)


    class Int3(runtime.AnyNode):
        """Three integers, mostly a cell or a size in cells, with y up."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCommon.Int3, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.x = self._io.read_s4le()
            self.y = self._io.read_s4le()
            self.z = self._io.read_s4le()


    class NullRef(runtime.AnyNode):
        """A reference to a class that no real map holds here, and that these specs do not describe."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCommon.NullRef, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.index = self._io.read_s4le()
            if not self.index == -1:
                raise kaitaistruct.ValidationNotEqualError(-1, self.index, self._io, u"/types/null_ref/seq/0")


    class OpeningId(runtime.AnyNode):
        """An `id` in a slot that can be the first of its table, where the table's
        version comes before it. Never used for a collection, where 3 is Island.
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCommon.OpeningId, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            if self.next_word == 3:
                pass
                self.version = self._io.read_u4le()

            self.word = self._io.read_u4le()
            if  ((self.word == 1073741824) or (self.word == 2147483648)) :
                pass
                self.text = GbxCommon.Text(self._io, self, self._root)



        @property
        def label(self):
            """For display. `#5` stands for the table's fifth string."""
            if hasattr(self, '_m_label'):
                return self._m_label

            self._m_label = (u"" if self.word == 4294967295 else (str(self.word) if  ((self.mark == 0) or (self.mark == 3))  else (self.text.value if self.number == 0 else u"#" + str(self.number))))
            return getattr(self, '_m_label', None)

        @property
        def mark(self):
            """1 or 2 for a string, 0 for a plain number."""
            return self.word >> 30

        @property
        def next_word(self):
            if hasattr(self, '_m_next_word'):
                return self._m_next_word

            _pos = self._io.pos()
            self._io.seek(self._io.pos())
            self._m_next_word = self._io.read_u4le()
            self._io.seek(_pos)
            return getattr(self, '_m_next_word', None)

        @property
        def number(self):
            """The plain number, or the string's place in the table (0 for a new string)."""
            return self.word & 1073741823


    class Place(runtime.AnyNode):
        """Takes no bytes. It notes where the stream stands, so that an instance can view the bytes
        before it.
        """
        def __init__(self, offset, _io, _parent=None, _root=None):
            super(GbxCommon.Place, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.offset = offset
            self._read()

        def _read(self):
            pass


    class Skipped(runtime.AnyNode):
        """The rest of a chunk whose id is not known. It can be passed over only if
        it has the mark of a skippable chunk, and so a size.
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCommon.Skipped, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.magic = self._io.read_bytes(4)
            if not self.magic == b"\x50\x49\x4B\x53":
                raise kaitaistruct.ValidationNotEqualError(b"\x50\x49\x4B\x53", self.magic, self._io, u"/types/skipped/seq/0")
            self.len_body = self._io.read_u4le()
            self.body = self._io.read_bytes(self.len_body)


    class Text(runtime.AnyNode):
        """A string with its length. It is UTF-8 and may start with a byte order
        mark. It is kept as bytes, since the games do not check it.
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCommon.Text, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.len_data = self._io.read_u4le()
            self.data = self._io.read_bytes(self.len_data)


        @property
        def value(self):
            if hasattr(self, '_m_value'):
                return self._m_value

            self._m_value = (self.data).decode(u"UTF-8")
            return getattr(self, '_m_value', None)


    class Vec2(runtime.AnyNode):
        """Two floats."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCommon.Vec2, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.x = self._io.read_f4le()
            self.y = self._io.read_f4le()


    class Vec3(runtime.AnyNode):
        """Three floats. In a position y is up, and the unit is the metre."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxCommon.Vec3, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.x = self._io.read_f4le()
            self.y = self._io.read_f4le()
            self.z = self._io.read_f4le()


GbxCommon._ksy = runtime.Layout(('gbx_common',), original_names=(('speed', 'Speed'), ('alpine', 'Alpine'), ('rally', 'Rally'), ('island', 'Island'), ('bay', 'Bay'), ('coast', 'Coast'), ('stadium', 'Stadium'), ('basic', 'Basic'), ('plain', 'Plain'), ('moon', 'Moon'), ('toy', 'Toy'), ('valley', 'Valley'), ('canyon', 'Canyon'), ('lagoon', 'Lagoon'), ('green_coast', 'GreenCoast'), ('red_island', 'RedIsland'), ('tm_common', 'TMCommon'), ('canyon_4', 'Canyon4'), ('canyon_256', 'Canyon256'), ('valley_4', 'Valley4'), ('valley_256', 'Valley256'), ('lagoon_4', 'Lagoon4'), ('lagoon_256', 'Lagoon256'), ('stadium_4', 'Stadium4'), ('stadium_256', 'Stadium256'), ('stadium_2020', 'Stadium'), ('blue_bay', 'BlueBay'), ('white_shore', 'WhiteShore'), ('history', 'History'), ('society', 'Society'), ('galaxy', 'Galaxy'), ('gothic', 'Gothic'), ('paris', 'Paris'), ('storm', 'Storm'), ('cryo', 'Cryo'), ('meteor', 'Meteor'), ('meteor_4', 'Meteor4'), ('meteor_256', 'Meteor256'), ('sm_common', 'SMCommon'), ('end_marker', 'EndMarker'), ('campaign', 'Campaign'), ('puzzle', 'Puzzle'), ('retro', 'Retro'), ('time_attack', 'TimeAttack'), ('rounds', 'Rounds'), ('in_progress', 'InProgress'), ('campaign_7', 'Campaign_7'), ('multi', 'Multi'), ('solo', 'Solo'), ('site', 'Site'), ('solo_nadeo', 'SoloNadeo'), ('multi_nadeo', 'MultiNadeo'), ('race', 'Race'), ('platform', 'Platform'), ('puzzle', 'Puzzle'), ('crazy', 'Crazy'), ('shortcut', 'Shortcut'), ('stunts', 'Stunts'), ('script', 'Script')))
GbxCommon.Text._ksy = runtime.Layout(('gbx_common', 'text'), fields=('len_data', 'data'), holds=(('<I', False, 0, None), ('bytes', False, 0, None)), values=('value',))
GbxCommon.Blob._ksy = runtime.Layout(('gbx_common', 'blob'), fields=('len_data', 'data'), holds=(('<I', False, 0, None), ('bytes', False, 0, None)))
GbxCommon.Id._ksy = runtime.Layout(('gbx_common', 'id'), fields=('word', 'text'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('mark', 'number', 'label'), role='string-ref', shares_table=True, bits=(('mark', ('word', 3221225472)), ('number', ('word', 1073741823))), texts=(('text', ('gbx_common', 'text')),))
GbxCommon.OpeningId._ksy = runtime.Layout(('gbx_common', 'opening_id'), fields=('version', 'word', 'text'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), values=('mark', 'number', 'label'), role='string-ref', shares_table=True, bits=(('mark', ('word', 3221225472)), ('number', ('word', 1073741823))), texts=(('text', ('gbx_common', 'text')),))
GbxCommon.Ident._ksy = runtime.Layout(('gbx_common', 'ident'), fields=('name', 'collection', 'author'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), links=('name', 'collection', 'author'), shares_table=True, texts=(('name', ('gbx_common', 'opening_id')), ('collection', ('gbx_common', 'id')), ('author', ('gbx_common', 'id'))))
GbxCommon.FileRef._ksy = runtime.Layout(('gbx_common', 'file_ref'), fields=('version', 'checksum', 'path', 'url'), holds=(('<B', False, 0, None), ('bytes', False, 32, 32), ('', False, 0, None), ('', False, 0, None)), since=(('checksum', 3),), texts=(('path', ('gbx_common', 'text')), ('url', ('gbx_common', 'text'))))
GbxCommon.Vec2._ksy = runtime.Layout(('gbx_common', 'vec2'), fields=('x', 'y'), holds=(('<f', False, 0, None), ('<f', False, 0, None)))
GbxCommon.Vec3._ksy = runtime.Layout(('gbx_common', 'vec3'), fields=('x', 'y', 'z'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxCommon.Int3._ksy = runtime.Layout(('gbx_common', 'int3'), fields=('x', 'y', 'z'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None)))
GbxCommon.Skipped._ksy = runtime.Layout(('gbx_common', 'skipped'), fields=('magic', 'len_body', 'body'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None)), role='skippable')
runtime.tolerate(GbxCommon.Skipped)
GbxCommon.Place._ksy = runtime.Layout(('gbx_common', 'place'), params=('offset',))
GbxCommon.NullRef._ksy = runtime.Layout(('gbx_common', 'null_ref'), fields=('index',), holds=(('<i', False, 0, None),), role='node-ref', allowed=(('index', (-1,)),))
GbxCommon.Account._ksy = runtime.Layout(('gbx_common', 'account'), fields=('version', 'login', 'nickname', 'zone', 'extra_info'), holds=(('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), newest=(('version', 0),), texts=(('login', ('gbx_common', 'text')), ('nickname', ('gbx_common', 'text')), ('zone', ('gbx_common', 'text')), ('extra_info', ('gbx_common', 'text'))))
GbxCommon.CardEvent._ksy = runtime.Layout(('gbx_common', 'card_event'), params=('is_on_block',), fields=('unknown_1', 'unknown_2', 'name', 'num_models', 'models'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), links=('name', 'models'), shares_table=True, texts=(('name', ('gbx_common', 'id')),))

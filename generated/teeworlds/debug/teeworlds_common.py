# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
teeworlds_datafile = runtime.Lazy(globals(), 'teeworlds_datafile', '.teeworlds_datafile')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class TeeworldsCommon(runtime.AnyNode):
    """The names, texts, points and colours that the items of a map share.
    
    .. seealso::
       Source - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
    """
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(TeeworldsCommon, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class Color(runtime.AnyNode):
        """Each channel is 0 to 255."""
        SEQ_FIELDS = ["r", "g", "b", "a"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsCommon.Color, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['r']['start'] = self._io.pos()
            self.r = self._io.read_s4le()
            self._debug['r']['end'] = self._io.pos()
            self._debug['g']['start'] = self._io.pos()
            self.g = self._io.read_s4le()
            self._debug['g']['end'] = self._io.pos()
            self._debug['b']['start'] = self._io.pos()
            self.b = self._io.read_s4le()
            self._debug['b']['end'] = self._io.pos()
            self._debug['a']['start'] = self._io.pos()
            self.a = self._io.read_s4le()
            self._debug['a']['end'] = self._io.pos()


    class FixedPoint(runtime.AnyNode):
        """Two numbers with 10 fraction bits; divide by 1024. A tile is 32 units, and y grows downwards."""
        SEQ_FIELDS = ["x", "y"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsCommon.FixedPoint, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['x']['start'] = self._io.pos()
            self.x = self._io.read_s4le()
            self._debug['x']['end'] = self._io.pos()
            self._debug['y']['start'] = self._io.pos()
            self.y = self._io.read_s4le()
            self._debug['y']['end'] = self._io.pos()


    class Letter(runtime.AnyNode):
        """A byte of a name."""
        SEQ_FIELDS = []
        def __init__(self, code, _io, _parent=None, _root=None):
            super(TeeworldsCommon.Letter, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.code = code
            self._debug = collections.defaultdict(dict)

        def _read(self):
            pass


        @property
        def text(self):
            if hasattr(self, '_m_text'):
                return self._m_text

            self._m_text = (u"" if self.code == 0 else (u"?" if  ((self.code < 32) or (self.code > 126))  else u" !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"[self.code - 32:self.code - 31]))
            return getattr(self, '_m_text', None)


    class LongName(runtime.AnyNode):
        """Up to 31 bytes of text in eight integers, packed like `name`."""
        SEQ_FIELDS = ["packed"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsCommon.LongName, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['packed']['start'] = self._io.pos()
            self.packed = self._io.read_bytes(32)
            self._debug['packed']['end'] = self._io.pos()


        @property
        def letters(self):
            if hasattr(self, '_m_letters'):
                return self._m_letters

            _pos = self._io.pos()
            self._io.seek(0)
            self._debug['_m_letters']['start'] = self._io.pos()
            self._debug['_m_letters']['arr'] = []
            self._m_letters = []
            for i in runtime.counted(self._io, 31):
                self._debug['_m_letters']['arr'].append({'start': self._io.pos()})
                _t__m_letters = TeeworldsCommon.Letter(KaitaiStream.byte_array_index(self.packed, i ^ 3) & 255 ^ 128, self._io, self, self._root)
                try:
                    _t__m_letters._read()
                finally:
                    self._m_letters.append(_t__m_letters)
                self._debug['_m_letters']['arr'][i]['end'] = self._io.pos()

            self._debug['_m_letters']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_letters', None)

        @property
        def text(self):
            """For display. The name is the codes of `letters` up to the first 0, as UTF-8."""
            if hasattr(self, '_m_text'):
                return self._m_text

            self._m_text = (((((((((((((((((((((((((((((self.letters[0].text + self.letters[1].text) + self.letters[2].text) + self.letters[3].text) + self.letters[4].text) + self.letters[5].text) + self.letters[6].text) + self.letters[7].text) + self.letters[8].text) + self.letters[9].text) + self.letters[10].text) + self.letters[11].text) + self.letters[12].text) + self.letters[13].text) + self.letters[14].text) + self.letters[15].text) + self.letters[16].text) + self.letters[17].text) + self.letters[18].text) + self.letters[19].text) + self.letters[20].text) + self.letters[21].text) + self.letters[22].text) + self.letters[23].text) + self.letters[24].text) + self.letters[25].text) + self.letters[26].text) + self.letters[27].text) + self.letters[28].text) + self.letters[29].text) + self.letters[30].text
            return getattr(self, '_m_text', None)


    class Name(runtime.AnyNode):
        """Up to 11 bytes of text in three integers: each holds four bytes, the first in
        its top bits, with 128 added to each. The twelfth byte counts as NUL, whatever
        it is. Editors cut a longer name silently, even inside a UTF-8 character.
        """
        SEQ_FIELDS = ["packed"]
        def __init__(self, _io, _parent=None, _root=None):
            super(TeeworldsCommon.Name, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['packed']['start'] = self._io.pos()
            self.packed = self._io.read_bytes(12)
            self._debug['packed']['end'] = self._io.pos()


        @property
        def letters(self):
            if hasattr(self, '_m_letters'):
                return self._m_letters

            _pos = self._io.pos()
            self._io.seek(0)
            self._debug['_m_letters']['start'] = self._io.pos()
            self._debug['_m_letters']['arr'] = []
            self._m_letters = []
            for i in runtime.counted(self._io, 11):
                self._debug['_m_letters']['arr'].append({'start': self._io.pos()})
                _t__m_letters = TeeworldsCommon.Letter(KaitaiStream.byte_array_index(self.packed, i ^ 3) & 255 ^ 128, self._io, self, self._root)
                try:
                    _t__m_letters._read()
                finally:
                    self._m_letters.append(_t__m_letters)
                self._debug['_m_letters']['arr'][i]['end'] = self._io.pos()

            self._debug['_m_letters']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_letters', None)

        @property
        def text(self):
            """For display. The name is the codes of `letters` up to the first 0, as UTF-8."""
            if hasattr(self, '_m_text'):
                return self._m_text

            self._m_text = (((((((((self.letters[0].text + self.letters[1].text) + self.letters[2].text) + self.letters[3].text) + self.letters[4].text) + self.letters[5].text) + self.letters[6].text) + self.letters[7].text) + self.letters[8].text) + self.letters[9].text) + self.letters[10].text
            return getattr(self, '_m_text', None)


    class TextBlock(runtime.AnyNode):
        """A data block of text that ends in a NUL. It is meant to be UTF-8."""
        SEQ_FIELDS = []
        def __init__(self, blocks, number, _io, _parent=None, _root=None):
            super(TeeworldsCommon.TextBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.blocks = blocks
            self.number = number
            self._debug = collections.defaultdict(dict)

        def _read(self):
            pass


        @property
        def content(self):
            if hasattr(self, '_m_content'):
                return self._m_content

            if  ((self.number >= 0) and (self.number < len(self.blocks)) and (self.blocks[self.number].may_be_text)) :
                pass
                self._m_content = (self.blocks[self.number].data).decode(u"UTF-8")

            return getattr(self, '_m_content', None)


TeeworldsCommon._ksy = runtime.Layout(('teeworlds_common',))
TeeworldsCommon.Name._ksy = runtime.Layout(('teeworlds_common', 'name'), fields=('packed',), holds=(('bytes', False, 12, 12),), views=('letters', 'text'))
TeeworldsCommon.LongName._ksy = runtime.Layout(('teeworlds_common', 'long_name'), fields=('packed',), holds=(('bytes', False, 32, 32),), views=('letters', 'text'))
TeeworldsCommon.Letter._ksy = runtime.Layout(('teeworlds_common', 'letter'), params=('code',), views=('text',))
TeeworldsCommon.TextBlock._ksy = runtime.Layout(('teeworlds_common', 'text_block'), params=('blocks', 'number'), views=('content',))
TeeworldsCommon.FixedPoint._ksy = runtime.Layout(('teeworlds_common', 'fixed_point'), fields=('x', 'y'), holds=(('<i', False, 0, None), ('<i', False, 0, None)))
TeeworldsCommon.Color._ksy = runtime.Layout(('teeworlds_common', 'color'), fields=('r', 'g', 'b', 'a'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None)))

# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gdplace_object = runtime.Lazy(globals(), 'gdplace_object', '.gdplace_object')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GdplaceObjects(runtime.AnyNode):
    """The objects of a history's placements, decoded from base 126 and laid end to
    end, as `mapksy unpack` writes them. The event itself has no such file.
    
    A history can have millions, so they are read a page at a time. Pages take no
    bytes of their own.
    
    .. seealso::
       Source - https://github.com/PlaceGD/gd-place-2024/blob/96a20384/rust/wasm-lib/src/object.rs
    """
    SEQ_FIELDS = ["pages"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GdplaceObjects, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['pages']['start'] = self._io.pos()
        self._debug['pages']['arr'] = []
        self._raw_pages = []
        self.pages = []
        i = 0
        while not self._io.is_eof():
            self._debug['pages']['arr'].append({'start': self._io.pos()})
            self._raw_pages.append(self._io.read_bytes(((self._io.size() - self._io.pos()) if self._io.size() - self._io.pos() < 26000 else 26000)))
            _io__raw_pages = runtime.substream(self._io, self._raw_pages[-1], False)
            _t_pages = GdplaceObjects.Page(_io__raw_pages, self, self._root)
            try:
                _t_pages._read()
            finally:
                self.pages.append(_t_pages)
            runtime.finish(_io__raw_pages)
            self._debug['pages']['arr'][len(self.pages) - 1]['end'] = self._io.pos()
            i += runtime.step(self._io)

        self._debug['pages']['end'] = self._io.pos()


    class Page(runtime.AnyNode):
        """Up to 1,000 objects."""
        SEQ_FIELDS = ["data"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GdplaceObjects.Page, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['data']['start'] = self._io.pos()
            self.data = self._io.read_bytes_full()
            self._debug['data']['end'] = self._io.pos()


        @property
        def num_objects(self):
            if hasattr(self, '_m_num_objects'):
                return self._m_num_objects

            self._m_num_objects = len(self.data) // 26
            return getattr(self, '_m_num_objects', None)

        @property
        def objects(self):
            if hasattr(self, '_m_objects'):
                return self._m_objects

            _pos = self._io.pos()
            self._io.seek(0)
            self._debug['_m_objects']['start'] = self._io.pos()
            self._debug['_m_objects']['arr'] = []
            self._m_objects = []
            for i in runtime.counted(self._io, self.num_objects):
                self._debug['_m_objects']['arr'].append({'start': self._io.pos()})
                _t__m_objects = gdplace_object.GdplaceObject(self._io)
                try:
                    _t__m_objects._read()
                finally:
                    self._m_objects.append(_t__m_objects)
                self._debug['_m_objects']['arr'][i]['end'] = self._io.pos()

            self._debug['_m_objects']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_objects', None)


GdplaceObjects._ksy = runtime.Layout(('gdplace_objects',), fields=('pages',), holds=(('', True, 0, None),))
GdplaceObjects.Page._ksy = runtime.Layout(('gdplace_objects', 'page'), fields=('data',), holds=(('bytes', False, 0, None),), values=('num_objects',), views=('objects',))

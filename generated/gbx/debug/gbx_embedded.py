# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxEmbedded(runtime.AnyNode):
    """The body of map chunk 054: the custom items and blocks that travel inside a map.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs
    """
    SEQ_FIELDS = ["version", "reserved", "len_objects", "objects"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxEmbedded, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['version']['start'] = self._io.pos()
        self.version = self._io.read_u4le()
        self._debug['version']['end'] = self._io.pos()
        self._debug['reserved']['start'] = self._io.pos()
        self.reserved = self._io.read_u4le()
        self._debug['reserved']['end'] = self._io.pos()
        self._debug['len_objects']['start'] = self._io.pos()
        self.len_objects = self._io.read_u4le()
        self._debug['len_objects']['end'] = self._io.pos()
        self._debug['objects']['start'] = self._io.pos()
        self._raw_objects = self._io.read_bytes(self.len_objects)
        _io__raw_objects = runtime.substream(self._io, self._raw_objects, False)
        self.objects = GbxEmbedded.Objects(self.version, _io__raw_objects, self, self._root)
        self.objects._read()
        runtime.finish(_io__raw_objects)
        self._debug['objects']['end'] = self._io.pos()


    class Objects(runtime.AnyNode):
        """The models, and the files that hold them."""
        SEQ_FIELDS = ["num_models", "models", "len_zip", "zip", "num_textures", "textures"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEmbedded.Objects, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_models']['start'] = self._io.pos()
            self.num_models = self._io.read_u4le()
            self._debug['num_models']['end'] = self._io.pos()
            self._debug['models']['start'] = self._io.pos()
            self._debug['models']['arr'] = []
            self.models = []
            for i in runtime.counted(self._io, self.num_models):
                self._debug['models']['arr'].append({'start': self._io.pos()})
                _t_models = gbx_common.GbxCommon.Ident(self._io)
                try:
                    _t_models._read()
                finally:
                    self.models.append(_t_models)
                self._debug['models']['arr'][i]['end'] = self._io.pos()

            self._debug['models']['end'] = self._io.pos()
            self._debug['len_zip']['start'] = self._io.pos()
            self.len_zip = self._io.read_u4le()
            self._debug['len_zip']['end'] = self._io.pos()
            self._debug['zip']['start'] = self._io.pos()
            self.zip = self._io.read_bytes(self.len_zip)
            self._debug['zip']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['num_textures']['start'] = self._io.pos()
                self.num_textures = self._io.read_u4le()
                self._debug['num_textures']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['textures']['start'] = self._io.pos()
                self._debug['textures']['arr'] = []
                self.textures = []
                for i in runtime.counted(self._io, self.num_textures):
                    self._debug['textures']['arr'].append({'start': self._io.pos()})
                    _t_textures = gbx_common.GbxCommon.Text(self._io)
                    try:
                        _t_textures._read()
                    finally:
                        self.textures.append(_t_textures)
                    self._debug['textures']['arr'][i]['end'] = self._io.pos()

                self._debug['textures']['end'] = self._io.pos()


GbxEmbedded._ksy = runtime.Layout(('gbx_embedded',), fields=('version', 'reserved', 'len_objects', 'objects'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), newest=(('version', 1),), links=('objects',))
GbxEmbedded.Objects._ksy = runtime.Layout(('gbx_embedded', 'objects'), params=('version',), fields=('num_models', 'models', 'len_zip', 'zip', 'num_textures', 'textures'), holds=(('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), has_table=True, links=('models',), since=(('num_textures', 1), ('textures', 1)), texts=(('textures', ('gbx_common', 'text')),))

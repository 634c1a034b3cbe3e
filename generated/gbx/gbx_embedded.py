# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxEmbedded(runtime.AnyNode):
    """The body of map chunk 054: the custom items and blocks that travel inside a map.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxEmbedded, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.version = self._io.read_u4le()
        self.reserved = self._io.read_u4le()
        self.len_objects = self._io.read_u4le()
        self._raw_objects = self._io.read_bytes(self.len_objects)
        _io__raw_objects = runtime.substream(self._io, self._raw_objects, False)
        self.objects = GbxEmbedded.Objects(self.version, _io__raw_objects, self, self._root)
        runtime.finish(_io__raw_objects)


    class Objects(runtime.AnyNode):
        """The models, and the files that hold them."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxEmbedded.Objects, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.num_models = self._io.read_u4le()
            self.models = []
            for i in runtime.counted(self._io, self.num_models):
                self.models.append(gbx_common.GbxCommon.Ident(self._io))

            self.len_zip = self._io.read_u4le()
            self.zip = self._io.read_bytes(self.len_zip)
            if self.version >= 1:
                pass
                self.num_textures = self._io.read_u4le()

            if self.version >= 1:
                pass
                self.textures = []
                for i in runtime.counted(self._io, self.num_textures):
                    self.textures.append(gbx_common.GbxCommon.Text(self._io))


GbxEmbedded._ksy = runtime.Layout(('gbx_embedded',), fields=('version', 'reserved', 'len_objects', 'objects'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), newest=(('version', 1),), links=('objects',))
GbxEmbedded.Objects._ksy = runtime.Layout(('gbx_embedded', 'objects'), params=('version',), fields=('num_models', 'models', 'len_zip', 'zip', 'num_textures', 'textures'), holds=(('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('bytes', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), has_table=True, links=('models',), since=(('num_textures', 1), ('textures', 1)), texts=(('textures', ('gbx_common', 'text')),))

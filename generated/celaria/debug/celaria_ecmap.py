# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
celaria_scene = runtime.Lazy(globals(), 'celaria_scene', '.celaria_scene')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class CelariaEcmap(runtime.AnyNode):
    """A Celaria map as its editor saves it, without medal times. Versions 1, 2 and 4
    are proven by the real files that we test with. Version 3 is inferred from its
    neighbours.
    
    The game's format document has two errata, both shown by real files:
    
    1. From version 2, two bytes follow the name (`is_camera_set` and `mode`).
       The document has one.
    2. Blocks are integers up to version 3, like every other entity. The document
       says up to version 1, with which a real version 2 file does not parse.
    
    .. seealso::
       Source - https://github.com/IceflowRE/cmt
    
    
    .. seealso::
       Source - https://github.com/BunnyNabbit/celaria-formats
    """
    SEQ_FIELDS = ["magic", "version", "len_name", "name", "is_camera_set", "mode", "floor_type", "scene", "trailer"]
    def __init__(self, _io, _parent=None, _root=None):
        super(CelariaEcmap, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['magic']['start'] = self._io.pos()
        self.magic = self._io.read_bytes(11)
        self._debug['magic']['end'] = self._io.pos()
        if not self.magic == b"\x63\x65\x6C\x61\x72\x69\x61\x5F\x65\x64\x69":
            raise kaitaistruct.ValidationNotEqualError(b"\x63\x65\x6C\x61\x72\x69\x61\x5F\x65\x64\x69", self.magic, self._io, u"/seq/0")
        self._debug['version']['start'] = self._io.pos()
        self.version = self._io.read_u1()
        self._debug['version']['end'] = self._io.pos()
        if not self.version <= 4:
            raise kaitaistruct.ValidationGreaterThanError(4, self.version, self._io, u"/seq/1")
        self._debug['len_name']['start'] = self._io.pos()
        self.len_name = self._io.read_u1()
        self._debug['len_name']['end'] = self._io.pos()
        self._debug['name']['start'] = self._io.pos()
        self.name = self._io.read_bytes(self.len_name)
        self._debug['name']['end'] = self._io.pos()
        if self.version >= 2:
            pass
            self._debug['is_camera_set']['start'] = self._io.pos()
            self.is_camera_set = self._io.read_u1()
            self._debug['is_camera_set']['end'] = self._io.pos()

        self._debug['mode']['start'] = self._io.pos()
        self.mode = KaitaiStream.resolve_enum(celaria_scene.CelariaScene.Mode, self._io.read_u1())
        self._debug['mode']['end'] = self._io.pos()
        if self.version == 0:
            pass
            self._debug['floor_type']['start'] = self._io.pos()
            self.floor_type = self._io.read_u1()
            self._debug['floor_type']['end'] = self._io.pos()

        self._debug['scene']['start'] = self._io.pos()
        self.scene = celaria_scene.CelariaScene(self.version, self.is_integer, self.has_barriers, self._io)
        self.scene._read()
        self._debug['scene']['end'] = self._io.pos()
        self._debug['trailer']['start'] = self._io.pos()
        self.trailer = self._io.read_bytes_full()
        self._debug['trailer']['end'] = self._io.pos()


    @property
    def has_barriers(self):
        return self.version >= 3

    @property
    def is_integer(self):
        """Erratum 2: this holds for blocks too."""
        return self.version <= 3


CelariaEcmap._ksy = runtime.Layout(('celaria_ecmap',), fields=('magic', 'version', 'len_name', 'name', 'is_camera_set', 'mode', 'floor_type', 'scene', 'trailer'), holds=(('bytes', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('bytes', False, 0, 255), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)), values=('is_integer', 'has_barriers'), newest=(('version', 4),), since=(('is_camera_set', 2), ('has_barriers', 3)), specs=(('scene', 'celaria_scene'),))

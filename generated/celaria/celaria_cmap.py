# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
celaria_scene = runtime.Lazy(globals(), 'celaria_scene', '.celaria_scene')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class CelariaCmap(runtime.AnyNode):
    """A finished Celaria map, as the game plays it: the editor's scene with medal
    times. Versions 0 to 2 are proven by real files. Version 3 is not in the
    game's format document, which is an erratum: the current editor writes it, and
    other programs read it with version 2's layout, as this spec does.
    
    .. seealso::
       Source - https://github.com/DevLewa/Celaria-Server/blob/207b7374/src/server/GameMap.java
    
    
    .. seealso::
       Source - https://github.com/BunnyNabbit/celaria-formats
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(CelariaCmap, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.magic = self._io.read_bytes(11)
        if not self.magic == b"\x63\x65\x6C\x61\x72\x69\x61\x5F\x6D\x61\x70":
            raise kaitaistruct.ValidationNotEqualError(b"\x63\x65\x6C\x61\x72\x69\x61\x5F\x6D\x61\x70", self.magic, self._io, u"/seq/0")
        self.version = self._io.read_u1()
        if not self.version <= 3:
            raise kaitaistruct.ValidationGreaterThanError(3, self.version, self._io, u"/seq/1")
        self.len_name = self._io.read_u1()
        self.name = self._io.read_bytes(self.len_name)
        self.mode = KaitaiStream.resolve_enum(celaria_scene.CelariaScene.Mode, self._io.read_u1())
        if self.version == 0:
            pass
            self.floor_type = self._io.read_u1()

        self.num_times = self._io.read_u1()
        self.platin = []
        for i in runtime.counted(self._io, self.num_times):
            self.platin.append(self._io.read_u4le())

        self.gold = []
        for i in runtime.counted(self._io, self.num_times):
            self.gold.append(self._io.read_u4le())

        self.silver = []
        for i in runtime.counted(self._io, self.num_times):
            self.silver.append(self._io.read_u4le())

        self.bronze = []
        for i in runtime.counted(self._io, self.num_times):
            self.bronze.append(self._io.read_u4le())

        self.scene = celaria_scene.CelariaScene(self.version, self.is_integer, self.has_barriers, self._io)
        self.trailer = self._io.read_bytes_full()


    @property
    def has_barriers(self):
        return self.version >= 2

    @property
    def is_integer(self):
        return self.version <= 1

    @property
    def ticks_per_second(self):
        """
        .. seealso::
           Source - https://github.com/IceflowRE/cmt
        """
        return (60 if self.version == 0 else 100)


CelariaCmap._ksy = runtime.Layout(('celaria_cmap',), fields=('magic', 'version', 'len_name', 'name', 'mode', 'floor_type', 'num_times', 'platin', 'gold', 'silver', 'bronze', 'scene', 'trailer'), holds=(('bytes', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('bytes', False, 0, 255), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<I', True, 0, 255), ('<I', True, 0, 255), ('<I', True, 0, 255), ('<I', True, 0, 255), ('', False, 0, None), ('bytes', False, 0, None)), values=('is_integer', 'has_barriers', 'ticks_per_second'), newest=(('version', 3),), since=(('has_barriers', 2),), specs=(('scene', 'celaria_scene'),))

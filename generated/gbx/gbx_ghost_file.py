# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_ghost = runtime.Lazy(globals(), 'gbx_ghost', '.gbx_ghost')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxGhostFile(runtime.AnyNode):
    """The decompressed body of a `.Ghost.Gbx`. It is a `gbx_ghost` without
    the class id, which is in the file's header.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxGhostFile, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.chunks = []
        i = 0
        while True:
            _ = gbx_ghost.GbxGhost.Chunk(True, self._io)
            self.chunks.append(_)
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)


GbxGhostFile._ksy = runtime.Layout(('gbx_ghost_file',), fields=('chunks',), holds=(('', True, 0, None),), has_table=True, links=('chunks',))
runtime.accelerate(GbxGhostFile)

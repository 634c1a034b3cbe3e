# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_ghost = runtime.Lazy(globals(), 'gbx_ghost', '.gbx_ghost')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxGhostFile(runtime.AnyNode):
    """The decompressed body of a `.Ghost.Gbx`. It is a `gbx_ghost` without
    the class id, which is in the file's header.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.chunkl
    """
    SEQ_FIELDS = ["chunks"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxGhostFile, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = gbx_ghost.GbxGhost.Chunk(True, self._io)
            try:
                _t_chunks._read()
            finally:
                _ = _t_chunks
                self.chunks.append(_)
            self._debug['chunks']['arr'][len(self.chunks) - 1]['end'] = self._io.pos()
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)
        self._debug['chunks']['end'] = self._io.pos()


GbxGhostFile._ksy = runtime.Layout(('gbx_ghost_file',), fields=('chunks',), holds=(('', True, 0, None),), has_table=True, links=('chunks',))

# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMapElements(runtime.AnyNode):
    """Trackmania (2020) keeps some properties of blocks and items in chunks of
    their own. These store no count: they follow the order of the blocks in chunk
    01F, the baked blocks in 048 and the items in 040. Chunk 05F, in `gbx_block`,
    and chunk 069, in `gbx_map`, work in the same way.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L2031
    """

    class Color(IntEnum):
        none = 0
        white = 1
        green = 2
        blue = 3
        red = 4
        black = 5

    class LightmapQuality(IntEnum):
        normal = 0
        high = 1
        very_high = 2
        highest = 3
        low = 4
        very_low = 5
        lowest = 6
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMapElements, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class AnimationOffsets(runtime.AnyNode):
        """Chunk 063."""
        SEQ_FIELDS = ["version", "values"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapElements.AnimationOffsets, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['values']['start'] = self._io.pos()
            self.values = self._io.read_bytes_full()
            self._debug['values']['end'] = self._io.pos()


    class Colors(runtime.AnyNode):
        """Chunk 062."""
        SEQ_FIELDS = ["version", "values"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapElements.Colors, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['values']['start'] = self._io.pos()
            self.values = self._io.read_bytes_full()
            self._debug['values']['end'] = self._io.pos()


    class ForegroundSkin(runtime.AnyNode):
        """A second picture drawn over an item's skin, or none."""
        SEQ_FIELDS = ["has_file", "file"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapElements.ForegroundSkin, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['has_file']['start'] = self._io.pos()
            self.has_file = self._io.read_u1()
            self._debug['has_file']['end'] = self._io.pos()
            if self.has_file != 0:
                pass
                self._debug['file']['start'] = self._io.pos()
                self.file = gbx_common.GbxCommon.FileRef(self._io)
                self.file._read()
                self._debug['file']['end'] = self._io.pos()



    class ForegroundSkins(runtime.AnyNode):
        """Chunk 065."""
        SEQ_FIELDS = ["version", "skins"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapElements.ForegroundSkins, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['skins']['start'] = self._io.pos()
            self._debug['skins']['arr'] = []
            self.skins = []
            i = 0
            while not self._io.is_eof():
                self._debug['skins']['arr'].append({'start': self._io.pos()})
                _t_skins = GbxMapElements.ForegroundSkin(self._io, self, self._root)
                try:
                    _t_skins._read()
                finally:
                    self.skins.append(_t_skins)
                self._debug['skins']['arr'][len(self.skins) - 1]['end'] = self._io.pos()
                i += runtime.step(self._io)

            self._debug['skins']['end'] = self._io.pos()


    class LightmapQualities(runtime.AnyNode):
        """Chunk 068."""
        SEQ_FIELDS = ["version", "values"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapElements.LightmapQualities, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['values']['start'] = self._io.pos()
            self.values = self._io.read_bytes_full()
            self._debug['values']['end'] = self._io.pos()


    class Macroblock(runtime.AnyNode):
        """One placed macroblock in chunk 069."""
        SEQ_FIELDS = ["number", "flags"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapElements.Macroblock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['number']['start'] = self._io.pos()
            self.number = self._io.read_s4le()
            self._debug['number']['end'] = self._io.pos()
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u4le()
            self._debug['flags']['end'] = self._io.pos()


GbxMapElements._ksy = runtime.Layout(('gbx_map_elements',))
GbxMapElements.Colors._ksy = runtime.Layout(('gbx_map_elements', 'colors'), fields=('version', 'values'), holds=(('<I', False, 0, None), ('bytes', False, 0, None)), newest=(('version', 0),))
GbxMapElements.AnimationOffsets._ksy = runtime.Layout(('gbx_map_elements', 'animation_offsets'), fields=('version', 'values'), holds=(('<I', False, 0, None), ('bytes', False, 0, None)), newest=(('version', 0),))
GbxMapElements.ForegroundSkins._ksy = runtime.Layout(('gbx_map_elements', 'foreground_skins'), fields=('version', 'skins'), holds=(('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),))
GbxMapElements.ForegroundSkin._ksy = runtime.Layout(('gbx_map_elements', 'foreground_skin'), fields=('has_file', 'file'), holds=(('<B', False, 0, None), ('', False, 0, None)))
GbxMapElements.LightmapQualities._ksy = runtime.Layout(('gbx_map_elements', 'lightmap_qualities'), fields=('version', 'values'), holds=(('<I', False, 0, None), ('bytes', False, 0, None)), newest=(('version', 1),))
GbxMapElements.Macroblock._ksy = runtime.Layout(('gbx_map_elements', 'macroblock'), fields=('number', 'flags'), holds=(('<i', False, 0, None), ('<I', False, 0, None)))

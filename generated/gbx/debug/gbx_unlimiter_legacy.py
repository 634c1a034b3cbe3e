# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxUnlimiterLegacy(runtime.AnyNode):
    """What releases 1.1 and 1.2 of TMUnlimiter, a mod of TrackMania Forever, add to a
    map. They write it straight after the chunk id 0x03043055, with neither `PIKS`
    nor a size. ManiaPlanet later took the same id for an empty skippable chunk.
    
    `block_tweaks` refers to the blocks of chunk 01F by index, and `clip_action` to
    in-game clips. Both have to follow when those lists change.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.TMUnlimiter.cs
    
    
    .. seealso::
       Source - https://github.com/stefan-baumann/ManiaPlanetSharp/blob/941af56141ee1527fd7de66df027ec29c54703c5/src/ManiaPlanetSharp/TMUnlimiter/VersionBackend.cs
    """
    SEQ_FIELDS = ["version", "decoration_offset", "is_sky_only", "num_blocks", "blocks", "num_clip_actions", "clip_actions", "magic"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxUnlimiterLegacy, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['version']['start'] = self._io.pos()
        self.version = self._io.read_u1()
        self._debug['version']['end'] = self._io.pos()
        if not  ((self.version == 1) or (self.version == 2)) :
            raise kaitaistruct.ValidationNotAnyOfError(self.version, self._io, u"/seq/0")
        self._debug['decoration_offset']['start'] = self._io.pos()
        self.decoration_offset = gbx_common.GbxCommon.Int3(self._io)
        self.decoration_offset._read()
        self._debug['decoration_offset']['end'] = self._io.pos()
        self._debug['is_sky_only']['start'] = self._io.pos()
        self.is_sky_only = self._io.read_u1()
        self._debug['is_sky_only']['end'] = self._io.pos()
        self._debug['num_blocks']['start'] = self._io.pos()
        self.num_blocks = self._io.read_u4le()
        self._debug['num_blocks']['end'] = self._io.pos()
        self._debug['blocks']['start'] = self._io.pos()
        self._debug['blocks']['arr'] = []
        self.blocks = []
        for i in runtime.counted(self._io, self.num_blocks):
            self._debug['blocks']['arr'].append({'start': self._io.pos()})
            _t_blocks = GbxUnlimiterLegacy.BlockTweaks(self.version, self._io, self, self._root)
            try:
                _t_blocks._read()
            finally:
                self.blocks.append(_t_blocks)
            self._debug['blocks']['arr'][i]['end'] = self._io.pos()

        self._debug['blocks']['end'] = self._io.pos()
        self._debug['num_clip_actions']['start'] = self._io.pos()
        self.num_clip_actions = self._io.read_u4le()
        self._debug['num_clip_actions']['end'] = self._io.pos()
        self._debug['clip_actions']['start'] = self._io.pos()
        self._debug['clip_actions']['arr'] = []
        self.clip_actions = []
        for i in runtime.counted(self._io, self.num_clip_actions):
            self._debug['clip_actions']['arr'].append({'start': self._io.pos()})
            _t_clip_actions = GbxUnlimiterLegacy.ClipAction(self._io, self, self._root)
            try:
                _t_clip_actions._read()
            finally:
                self.clip_actions.append(_t_clip_actions)
            self._debug['clip_actions']['arr'][i]['end'] = self._io.pos()

        self._debug['clip_actions']['end'] = self._io.pos()
        self._debug['magic']['start'] = self._io.pos()
        self.magic = self._io.read_bytes(4)
        self._debug['magic']['end'] = self._io.pos()
        if not self.magic == b"\x01\xDE\xCA\xFA":
            raise kaitaistruct.ValidationNotEqualError(b"\x01\xDE\xCA\xFA", self.magic, self._io, u"/seq/7")


    class BlockTweaks(runtime.AnyNode):
        """How one block departs from its cell."""
        SEQ_FIELDS = ["block_index", "region", "is_inverted", "offset", "rotation"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxUnlimiterLegacy.BlockTweaks, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['block_index']['start'] = self._io.pos()
            self.block_index = self._io.read_u4le()
            self._debug['block_index']['end'] = self._io.pos()
            self._debug['region']['start'] = self._io.pos()
            self._debug['region']['arr'] = []
            self.region = []
            for i in runtime.counted(self._io, 3):
                self._debug['region']['arr'].append({'start': self._io.pos()})
                self.region.append(self._io.read_u1())
                self._debug['region']['arr'][i]['end'] = self._io.pos()

            self._debug['region']['end'] = self._io.pos()
            self._debug['is_inverted']['start'] = self._io.pos()
            self.is_inverted = self._io.read_u1()
            self._debug['is_inverted']['end'] = self._io.pos()
            self._debug['offset']['start'] = self._io.pos()
            self.offset = gbx_common.GbxCommon.Int3(self._io)
            self.offset._read()
            self._debug['offset']['end'] = self._io.pos()
            self._debug['rotation']['start'] = self._io.pos()
            self._debug['rotation']['arr'] = []
            self.rotation = []
            for i in runtime.counted(self._io, 3):
                self._debug['rotation']['arr'].append({'start': self._io.pos()})
                _on = self.version
                if _on == 1:
                    pass
                    self.rotation.append(self._io.read_u1())
                else:
                    pass
                    self.rotation.append(self._io.read_s4le())
                self._debug['rotation']['arr'][i]['end'] = self._io.pos()

            self._debug['rotation']['end'] = self._io.pos()


    class ClipAction(runtime.AnyNode):
        """What an in-game MediaTracker clip sets off."""
        SEQ_FIELDS = ["clip_index", "is_script", "parameters", "bytecode"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiterLegacy.ClipAction, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['clip_index']['start'] = self._io.pos()
            self.clip_index = self._io.read_u4le()
            self._debug['clip_index']['end'] = self._io.pos()
            self._debug['is_script']['start'] = self._io.pos()
            self.is_script = self._io.read_u1()
            self._debug['is_script']['end'] = self._io.pos()
            if not self.is_script <= 1:
                raise kaitaistruct.ValidationGreaterThanError(1, self.is_script, self._io, u"/types/clip_action/seq/1")
            if self.is_script == 0:
                pass
                self._debug['parameters']['start'] = self._io.pos()
                self._debug['parameters']['arr'] = []
                self.parameters = []
                for i in runtime.counted(self._io, 4):
                    self._debug['parameters']['arr'].append({'start': self._io.pos()})
                    _t_parameters = GbxUnlimiterLegacy.Parameter(self._io, self, self._root)
                    try:
                        _t_parameters._read()
                    finally:
                        self.parameters.append(_t_parameters)
                    self._debug['parameters']['arr'][i]['end'] = self._io.pos()

                self._debug['parameters']['end'] = self._io.pos()

            if self.is_script == 1:
                pass
                self._debug['bytecode']['start'] = self._io.pos()
                self.bytecode = gbx_common.GbxCommon.Blob(self._io)
                self.bytecode._read()
                self._debug['bytecode']['end'] = self._io.pos()



    class Parameter(runtime.AnyNode):
        """One change to the car, or a call of another clip."""
        SEQ_FIELDS = ["catalog", "action", "value"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiterLegacy.Parameter, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['catalog']['start'] = self._io.pos()
            self.catalog = self._io.read_u1()
            self._debug['catalog']['end'] = self._io.pos()
            self._debug['action']['start'] = self._io.pos()
            self.action = self._io.read_u1()
            self._debug['action']['end'] = self._io.pos()
            self._debug['value']['start'] = self._io.pos()
            self.value = self._io.read_f4le()
            self._debug['value']['end'] = self._io.pos()


GbxUnlimiterLegacy._ksy = runtime.Layout(('gbx_unlimiter_legacy',), fields=('version', 'decoration_offset', 'is_sky_only', 'num_blocks', 'blocks', 'num_clip_actions', 'clip_actions', 'magic'), holds=(('<B', False, 0, None), ('', False, 0, None), ('<B', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('bytes', False, 0, None)), newest=(('version', 2),), allowed=(('version', (1, 2)),))
GbxUnlimiterLegacy.BlockTweaks._ksy = runtime.Layout(('gbx_unlimiter_legacy', 'block_tweaks'), params=('version',), fields=('block_index', 'region', 'is_inverted', 'offset', 'rotation'), holds=(('<I', False, 0, None), ('<B', True, 3, 3), ('<B', False, 0, None), ('', False, 0, None), ('', True, 3, 3)))
GbxUnlimiterLegacy.ClipAction._ksy = runtime.Layout(('gbx_unlimiter_legacy', 'clip_action'), fields=('clip_index', 'is_script', 'parameters', 'bytecode'), holds=(('<I', False, 0, None), ('<B', False, 0, None), ('', True, 4, 4), ('', False, 0, None)))
GbxUnlimiterLegacy.Parameter._ksy = runtime.Layout(('gbx_unlimiter_legacy', 'parameter'), fields=('catalog', 'action', 'value'), holds=(('<B', False, 0, None), ('<B', False, 0, None), ('<f', False, 0, None)))

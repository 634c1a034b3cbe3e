# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_data_tape = runtime.Lazy(globals(), 'gbx_data_tape', '.gbx_data_tape')
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaScene(runtime.AnyNode):
    """The chunks of the blocks that change the world or its clock. Car trails and
    "shoot" have only a span.
    
    Where a field states no unit or range, no source gives one.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTrails.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockShoot.chunkl
    """

    class VisibilityMode(IntEnum):
        hidden = 0
        ghost = 1
        opaque = 2
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaScene, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class BaseColoring(runtime.AnyNode):
        """Colouring of a Shootmania base, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColoringBase.chunkl
        """
        SEQ_FIELDS = ["version", "unknown", "num_keys", "keys", "base_index"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.BaseColoring, self).__init__(_io)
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
            if self.version >= 2:
                pass
                self._debug['unknown']['start'] = self._io.pos()
                self.unknown = self._io.read_s4le()
                self._debug['unknown']['end'] = self._io.pos()

            self._debug['num_keys']['start'] = self._io.pos()
            self.num_keys = self._io.read_u4le()
            self._debug['num_keys']['end'] = self._io.pos()
            self._debug['keys']['start'] = self._io.pos()
            self._debug['keys']['arr'] = []
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self._debug['keys']['arr'].append({'start': self._io.pos()})
                _t_keys = GbxMediaScene.BaseKey(self.version, self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['base_index']['start'] = self._io.pos()
                self.base_index = self._io.read_s4le()
                self._debug['base_index']['end'] = self._io.pos()



    class BaseKey(runtime.AnyNode):
        """A keyframe of a base's colouring."""
        SEQ_FIELDS = ["time", "hue", "intensity", "unknown"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaScene.BaseKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['hue']['start'] = self._io.pos()
            self.hue = self._io.read_f4le()
            self._debug['hue']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['intensity']['start'] = self._io.pos()
                self.intensity = self._io.read_f4le()
                self._debug['intensity']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['unknown']['start'] = self._io.pos()
                self.unknown = self._io.read_s2le()
                self._debug['unknown']['end'] = self._io.pos()



    class CapturableColoring(runtime.AnyNode):
        """Colouring of a Shootmania pole, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColoringCapturable.chunkl
        """
        SEQ_FIELDS = ["version", "unknown", "num_keys", "keys", "capturable_index"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.CapturableColoring, self).__init__(_io)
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
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_s4le()
            self._debug['unknown']['end'] = self._io.pos()
            self._debug['num_keys']['start'] = self._io.pos()
            self.num_keys = self._io.read_u4le()
            self._debug['num_keys']['end'] = self._io.pos()
            self._debug['keys']['start'] = self._io.pos()
            self._debug['keys']['arr'] = []
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self._debug['keys']['arr'].append({'start': self._io.pos()})
                _t_keys = GbxMediaScene.CapturableKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['capturable_index']['start'] = self._io.pos()
                self.capturable_index = self._io.read_s4le()
                self._debug['capturable_index']['end'] = self._io.pos()



    class CapturableKey(runtime.AnyNode):
        """A keyframe of a pole's colouring."""
        SEQ_FIELDS = ["time", "hue", "gauge", "emblem"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.CapturableKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['hue']['start'] = self._io.pos()
            self.hue = self._io.read_f4le()
            self._debug['hue']['end'] = self._io.pos()
            self._debug['gauge']['start'] = self._io.pos()
            self.gauge = self._io.read_f4le()
            self._debug['gauge']['end'] = self._io.pos()
            self._debug['emblem']['start'] = self._io.pos()
            self.emblem = self._io.read_s4le()
            self._debug['emblem']['end'] = self._io.pos()


    class Decal(runtime.AnyNode):
        """One projected image."""
        SEQ_FIELDS = ["placement", "scale", "unknown_1", "unknown_2", "unknown_3"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.Decal, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['placement']['start'] = self._io.pos()
            self.placement = gbx_media_common.GbxMediaCommon.Transform(self._io)
            self.placement._read()
            self._debug['placement']['end'] = self._io.pos()
            self._debug['scale']['start'] = self._io.pos()
            self.scale = gbx_common.GbxCommon.Vec3(self._io)
            self.scale._read()
            self._debug['scale']['end'] = self._io.pos()
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_f4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_u4le()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['unknown_3']['start'] = self._io.pos()
            self.unknown_3 = self._io.read_s4le()
            self._debug['unknown_3']['end'] = self._io.pos()


    class DecalList(runtime.AnyNode):
        """2D decals, chunk 000. They are images projected on the scene.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockDecal2d.chunkl
        """
        SEQ_FIELDS = ["start_time", "end_time", "num_files", "files", "num_decals", "decals"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.DecalList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_f4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_f4le()
            self._debug['end_time']['end'] = self._io.pos()
            self._debug['num_files']['start'] = self._io.pos()
            self.num_files = self._io.read_u4le()
            self._debug['num_files']['end'] = self._io.pos()
            self._debug['files']['start'] = self._io.pos()
            self._debug['files']['arr'] = []
            self.files = []
            for i in runtime.counted(self._io, self.num_files):
                self._debug['files']['arr'].append({'start': self._io.pos()})
                _t_files = gbx_common.GbxCommon.FileRef(self._io)
                try:
                    _t_files._read()
                finally:
                    self.files.append(_t_files)
                self._debug['files']['arr'][i]['end'] = self._io.pos()

            self._debug['files']['end'] = self._io.pos()
            self._debug['num_decals']['start'] = self._io.pos()
            self.num_decals = self._io.read_u4le()
            self._debug['num_decals']['end'] = self._io.pos()
            self._debug['decals']['start'] = self._io.pos()
            self._debug['decals']['arr'] = []
            self.decals = []
            for i in runtime.counted(self._io, self.num_decals):
                self._debug['decals']['arr'].append({'start': self._io.pos()})
                _t_decals = GbxMediaScene.Decal(self._io, self, self._root)
                try:
                    _t_decals._read()
                finally:
                    self.decals.append(_t_decals)
                self._debug['decals']['arr'][i]['end'] = self._io.pos()

            self._debug['decals']['end'] = self._io.pos()


    class Fog(runtime.AnyNode):
        """Fog, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFog.chunkl
        """
        SEQ_FIELDS = ["version", "num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.Fog, self).__init__(_io)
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
            self._debug['num_keys']['start'] = self._io.pos()
            self.num_keys = self._io.read_u4le()
            self._debug['num_keys']['end'] = self._io.pos()
            self._debug['keys']['start'] = self._io.pos()
            self._debug['keys']['arr'] = []
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self._debug['keys']['arr'].append({'start': self._io.pos()})
                _t_keys = GbxMediaScene.FogKey(self.version, self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class FogKey(runtime.AnyNode):
        """A keyframe of fog."""
        SEQ_FIELDS = ["time", "intensity", "sky_intensity", "distance", "coefficient", "color", "cloud_opacity", "cloud_speed"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaScene.FogKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['intensity']['start'] = self._io.pos()
            self.intensity = self._io.read_f4le()
            self._debug['intensity']['end'] = self._io.pos()
            self._debug['sky_intensity']['start'] = self._io.pos()
            self.sky_intensity = self._io.read_f4le()
            self._debug['sky_intensity']['end'] = self._io.pos()
            self._debug['distance']['start'] = self._io.pos()
            self.distance = self._io.read_f4le()
            self._debug['distance']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['coefficient']['start'] = self._io.pos()
                self.coefficient = self._io.read_f4le()
                self._debug['coefficient']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['color']['start'] = self._io.pos()
                self.color = gbx_media_common.GbxMediaCommon.Rgb(self._io)
                self.color._read()
                self._debug['color']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['cloud_opacity']['start'] = self._io.pos()
                self.cloud_opacity = self._io.read_f4le()
                self._debug['cloud_opacity']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['cloud_speed']['start'] = self._io.pos()
                self.cloud_speed = self._io.read_f4le()
                self._debug['cloud_speed']['end'] = self._io.pos()



    class LightmapBlock(runtime.AnyNode):
        """Lightmap, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockLightmap.chunkl
        """
        SEQ_FIELDS = ["version", "start_time", "end_time", "unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.LightmapBlock, self).__init__(_io)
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
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_f4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_f4le()
            self._debug['end_time']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['unknown']['start'] = self._io.pos()
                self.unknown = self._io.read_f4le()
                self._debug['unknown']['end'] = self._io.pos()



    class OpponentVisibility(runtime.AnyNode):
        """Opponent visibility, chunk 001. Chunk 000 is the span.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockOpponentVisibility.chunkl
        """
        SEQ_FIELDS = ["visibility"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.OpponentVisibility, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['visibility']['start'] = self._io.pos()
            self.visibility = KaitaiStream.resolve_enum(GbxMediaScene.VisibilityMode, self._io.read_s4le())
            self._debug['visibility']['end'] = self._io.pos()


    class Scenery(runtime.AnyNode):
        """Scenery, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockScenery.chunkl
        """
        SEQ_FIELDS = ["version", "num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.Scenery, self).__init__(_io)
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
            self._debug['num_keys']['start'] = self._io.pos()
            self.num_keys = self._io.read_u4le()
            self._debug['num_keys']['end'] = self._io.pos()
            self._debug['keys']['start'] = self._io.pos()
            self._debug['keys']['arr'] = []
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self._debug['keys']['arr'].append({'start': self._io.pos()})
                _t_keys = GbxMediaScene.SceneryKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class SceneryKey(runtime.AnyNode):
        """A keyframe of the scenery."""
        SEQ_FIELDS = ["time", "unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.SceneryKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self._debug['unknown']['arr'] = []
            self.unknown = []
            for i in runtime.counted(self._io, 3):
                self._debug['unknown']['arr'].append({'start': self._io.pos()})
                self.unknown.append(self._io.read_f4le())
                self._debug['unknown']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown']['end'] = self._io.pos()


    class SceneryTape(runtime.AnyNode):
        """Scenery, chunk 001.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockScenery.chunkl
        """
        SEQ_FIELDS = ["version", "unknown", "tape"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.SceneryTape, self).__init__(_io)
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
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_s4le()
            self._debug['unknown']['end'] = self._io.pos()
            self._debug['tape']['start'] = self._io.pos()
            self.tape = gbx_data_tape.GbxDataTape.Ref(self._io)
            self.tape._read()
            self._debug['tape']['end'] = self._io.pos()


    class Spectators(runtime.AnyNode):
        """Spectators, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockSpectators.chunkl
        """
        SEQ_FIELDS = ["version", "num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.Spectators, self).__init__(_io)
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
            self._debug['num_keys']['start'] = self._io.pos()
            self.num_keys = self._io.read_u4le()
            self._debug['num_keys']['end'] = self._io.pos()
            self._debug['keys']['start'] = self._io.pos()
            self._debug['keys']['arr'] = []
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self._debug['keys']['arr'].append({'start': self._io.pos()})
                _t_keys = GbxMediaScene.SpectatorsKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class SpectatorsKey(runtime.AnyNode):
        """A keyframe of the spectators."""
        SEQ_FIELDS = ["time", "amount"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.SpectatorsKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['amount']['start'] = self._io.pos()
            self.amount = self._io.read_f4le()
            self._debug['amount']['end'] = self._io.pos()


    class SpeedKey(runtime.AnyNode):
        """A keyframe of time speed."""
        SEQ_FIELDS = ["time", "speed"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.SpeedKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['speed']['start'] = self._io.pos()
            self.speed = self._io.read_f4le()
            self._debug['speed']['end'] = self._io.pos()


    class TimeKey(runtime.AnyNode):
        """A keyframe of a time block."""
        SEQ_FIELDS = ["time", "scene_time", "tangent"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.TimeKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['scene_time']['start'] = self._io.pos()
            self.scene_time = self._io.read_f4le()
            self._debug['scene_time']['end'] = self._io.pos()
            self._debug['tangent']['start'] = self._io.pos()
            self.tangent = self._io.read_f4le()
            self._debug['tangent']['end'] = self._io.pos()


    class TimeRemap(runtime.AnyNode):
        """Time, chunk 000. It maps the clip's time to the time of the scene.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTime.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.TimeRemap, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_keys']['start'] = self._io.pos()
            self.num_keys = self._io.read_u4le()
            self._debug['num_keys']['end'] = self._io.pos()
            self._debug['keys']['start'] = self._io.pos()
            self._debug['keys']['arr'] = []
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self._debug['keys']['arr'].append({'start': self._io.pos()})
                _t_keys = GbxMediaScene.TimeKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class TimeSpeed(runtime.AnyNode):
        """Time speed, chunk 000, which is also found under the id of the time block's chunk.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTimeSpeed.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.TimeSpeed, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_keys']['start'] = self._io.pos()
            self.num_keys = self._io.read_u4le()
            self._debug['num_keys']['end'] = self._io.pos()
            self._debug['keys']['start'] = self._io.pos()
            self._debug['keys']['arr'] = []
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self._debug['keys']['arr'].append({'start': self._io.pos()})
                _t_keys = GbxMediaScene.SpeedKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class VehicleLight(runtime.AnyNode):
        """Vehicle lights, chunk 001. Chunk 000 is the span.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockVehicleLight.chunkl
        """
        SEQ_FIELDS = ["target"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.VehicleLight, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['target']['start'] = self._io.pos()
            self.target = self._io.read_s4le()
            self._debug['target']['end'] = self._io.pos()


GbxMediaScene._ksy = runtime.Layout(('gbx_media_scene',))
GbxMediaScene.TimeRemap._ksy = runtime.Layout(('gbx_media_scene', 'time_remap'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaScene.TimeKey._ksy = runtime.Layout(('gbx_media_scene', 'time_key'), fields=('time', 'scene_time', 'tangent'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaScene.TimeSpeed._ksy = runtime.Layout(('gbx_media_scene', 'time_speed'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaScene.SpeedKey._ksy = runtime.Layout(('gbx_media_scene', 'speed_key'), fields=('time', 'speed'), holds=(('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaScene.LightmapBlock._ksy = runtime.Layout(('gbx_media_scene', 'lightmap_block'), fields=('version', 'start_time', 'end_time', 'unknown'), holds=(('<I', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)), newest=(('version', 1),), since=(('unknown', 1),))
GbxMediaScene.Spectators._ksy = runtime.Layout(('gbx_media_scene', 'spectators'), fields=('version', 'num_keys', 'keys'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 1),))
GbxMediaScene.SpectatorsKey._ksy = runtime.Layout(('gbx_media_scene', 'spectators_key'), fields=('time', 'amount'), holds=(('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaScene.VehicleLight._ksy = runtime.Layout(('gbx_media_scene', 'vehicle_light'), fields=('target',), holds=(('<i', False, 0, None),))
GbxMediaScene.CapturableColoring._ksy = runtime.Layout(('gbx_media_scene', 'capturable_coloring'), fields=('version', 'unknown', 'num_keys', 'keys', 'capturable_index'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<i', False, 0, None)), newest=(('version', 2),), since=(('capturable_index', 1),))
GbxMediaScene.CapturableKey._ksy = runtime.Layout(('gbx_media_scene', 'capturable_key'), fields=('time', 'hue', 'gauge', 'emblem'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None)))
GbxMediaScene.BaseColoring._ksy = runtime.Layout(('gbx_media_scene', 'base_coloring'), fields=('version', 'unknown', 'num_keys', 'keys', 'base_index'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<i', False, 0, None)), newest=(('version', 2),), since=(('unknown', 2), ('base_index', 1)))
GbxMediaScene.BaseKey._ksy = runtime.Layout(('gbx_media_scene', 'base_key'), params=('version',), fields=('time', 'hue', 'intensity', 'unknown'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<h', False, 0, None)), since=(('intensity', 1), ('unknown', 2)))
GbxMediaScene.Scenery._ksy = runtime.Layout(('gbx_media_scene', 'scenery'), fields=('version', 'num_keys', 'keys'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),))
GbxMediaScene.SceneryKey._ksy = runtime.Layout(('gbx_media_scene', 'scenery_key'), fields=('time', 'unknown'), holds=(('<f', False, 0, None), ('<f', True, 3, 3)))
GbxMediaScene.SceneryTape._ksy = runtime.Layout(('gbx_media_scene', 'scenery_tape'), fields=('version', 'unknown', 'tape'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None)), newest=(('version', 0),), links=('tape',))
GbxMediaScene.Fog._ksy = runtime.Layout(('gbx_media_scene', 'fog'), fields=('version', 'num_keys', 'keys'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 2),))
GbxMediaScene.FogKey._ksy = runtime.Layout(('gbx_media_scene', 'fog_key'), params=('version',), fields=('time', 'intensity', 'sky_intensity', 'distance', 'coefficient', 'color', 'cloud_opacity', 'cloud_speed'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)), since=(('coefficient', 1), ('color', 1), ('cloud_opacity', 2), ('cloud_speed', 2)))
GbxMediaScene.DecalList._ksy = runtime.Layout(('gbx_media_scene', 'decal_list'), fields=('start_time', 'end_time', 'num_files', 'files', 'num_decals', 'decals'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)))
GbxMediaScene.Decal._ksy = runtime.Layout(('gbx_media_scene', 'decal'), fields=('placement', 'scale', 'unknown_1', 'unknown_2', 'unknown_3'), holds=(('', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None)))
GbxMediaScene.OpponentVisibility._ksy = runtime.Layout(('gbx_media_scene', 'opponent_visibility'), fields=('visibility',), holds=(('<i', False, 0, None),))

# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_data_tape = runtime.Lazy(globals(), 'gbx_data_tape', '.gbx_data_tape')
from enum import IntEnum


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
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaScene, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class BaseColoring(runtime.AnyNode):
        """Colouring of a Shootmania base, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColoringBase.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.BaseColoring, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            if self.version >= 2:
                pass
                self.unknown = self._io.read_s4le()

            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaScene.BaseKey(self.version, self._io, self, self._root))

            if self.version >= 1:
                pass
                self.base_index = self._io.read_s4le()



    class BaseKey(runtime.AnyNode):
        """A keyframe of a base's colouring."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaScene.BaseKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.hue = self._io.read_f4le()
            if self.version >= 1:
                pass
                self.intensity = self._io.read_f4le()

            if self.version >= 2:
                pass
                self.unknown = self._io.read_s2le()



    class CapturableColoring(runtime.AnyNode):
        """Colouring of a Shootmania pole, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColoringCapturable.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.CapturableColoring, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.unknown = self._io.read_s4le()
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaScene.CapturableKey(self._io, self, self._root))

            if self.version >= 1:
                pass
                self.capturable_index = self._io.read_s4le()



    class CapturableKey(runtime.AnyNode):
        """A keyframe of a pole's colouring."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.CapturableKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.hue = self._io.read_f4le()
            self.gauge = self._io.read_f4le()
            self.emblem = self._io.read_s4le()


    class Decal(runtime.AnyNode):
        """One projected image."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.Decal, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.placement = gbx_media_common.GbxMediaCommon.Transform(self._io)
            self.scale = gbx_common.GbxCommon.Vec3(self._io)
            self.unknown_1 = self._io.read_f4le()
            self.unknown_2 = self._io.read_u4le()
            self.unknown_3 = self._io.read_s4le()


    class DecalList(runtime.AnyNode):
        """2D decals, chunk 000. They are images projected on the scene.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockDecal2d.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.DecalList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.start_time = self._io.read_f4le()
            self.end_time = self._io.read_f4le()
            self.num_files = self._io.read_u4le()
            self.files = []
            for i in runtime.counted(self._io, self.num_files):
                self.files.append(gbx_common.GbxCommon.FileRef(self._io))

            self.num_decals = self._io.read_u4le()
            self.decals = []
            for i in runtime.counted(self._io, self.num_decals):
                self.decals.append(GbxMediaScene.Decal(self._io, self, self._root))



    class Fog(runtime.AnyNode):
        """Fog, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFog.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.Fog, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaScene.FogKey(self.version, self._io, self, self._root))



    class FogKey(runtime.AnyNode):
        """A keyframe of fog."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaScene.FogKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.intensity = self._io.read_f4le()
            self.sky_intensity = self._io.read_f4le()
            self.distance = self._io.read_f4le()
            if self.version >= 1:
                pass
                self.coefficient = self._io.read_f4le()

            if self.version >= 1:
                pass
                self.color = gbx_media_common.GbxMediaCommon.Rgb(self._io)

            if self.version >= 2:
                pass
                self.cloud_opacity = self._io.read_f4le()

            if self.version >= 2:
                pass
                self.cloud_speed = self._io.read_f4le()



    class LightmapBlock(runtime.AnyNode):
        """Lightmap, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockLightmap.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.LightmapBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.start_time = self._io.read_f4le()
            self.end_time = self._io.read_f4le()
            if self.version >= 1:
                pass
                self.unknown = self._io.read_f4le()



    class OpponentVisibility(runtime.AnyNode):
        """Opponent visibility, chunk 001. Chunk 000 is the span.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockOpponentVisibility.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.OpponentVisibility, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.visibility = KaitaiStream.resolve_enum(GbxMediaScene.VisibilityMode, self._io.read_s4le())


    class Scenery(runtime.AnyNode):
        """Scenery, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockScenery.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.Scenery, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaScene.SceneryKey(self._io, self, self._root))



    class SceneryKey(runtime.AnyNode):
        """A keyframe of the scenery."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.SceneryKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.unknown = []
            for i in runtime.counted(self._io, 3):
                self.unknown.append(self._io.read_f4le())



    class SceneryTape(runtime.AnyNode):
        """Scenery, chunk 001.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockScenery.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.SceneryTape, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.unknown = self._io.read_s4le()
            self.tape = gbx_data_tape.GbxDataTape.Ref(self._io)


    class Spectators(runtime.AnyNode):
        """Spectators, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockSpectators.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.Spectators, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaScene.SpectatorsKey(self._io, self, self._root))



    class SpectatorsKey(runtime.AnyNode):
        """A keyframe of the spectators."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.SpectatorsKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.amount = self._io.read_f4le()


    class SpeedKey(runtime.AnyNode):
        """A keyframe of time speed."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.SpeedKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.speed = self._io.read_f4le()


    class TimeKey(runtime.AnyNode):
        """A keyframe of a time block."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.TimeKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.scene_time = self._io.read_f4le()
            self.tangent = self._io.read_f4le()


    class TimeRemap(runtime.AnyNode):
        """Time, chunk 000. It maps the clip's time to the time of the scene.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTime.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.TimeRemap, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaScene.TimeKey(self._io, self, self._root))



    class TimeSpeed(runtime.AnyNode):
        """Time speed, chunk 000, which is also found under the id of the time block's chunk.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTimeSpeed.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.TimeSpeed, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaScene.SpeedKey(self._io, self, self._root))



    class VehicleLight(runtime.AnyNode):
        """Vehicle lights, chunk 001. Chunk 000 is the span.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockVehicleLight.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaScene.VehicleLight, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.target = self._io.read_s4le()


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

# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaCamera(runtime.AnyNode):
    """The chunks of the blocks that place the camera. An "entity" is a car or
    character of the clip, by its number. A camera moves with its anchor entity
    and looks at its target entity. Either is -1 for none.
    
    Where a field states no unit or range, no source gives one.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCamera.chunkl
    """

    class GameView(IntEnum):
        default = 0
        internal = 1
        external = 2
        helicopter = 3
        free = 4
        spectator = 5
        external_2 = 6

    class InterpolationMode(IntEnum):
        none = 0
        hermite = 1
        linear = 2
        fixed_tangent = 3

    class OldGameView(IntEnum):
        behind = 0
        close = 1
        internal = 2
        orbital = 3
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaCamera, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class CustomCamera(runtime.AnyNode):
        """Custom camera, chunk 006, from ManiaPlanet on. Each key says how to reach the next.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraCustom.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.CustomCamera, self).__init__(_io)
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
                self.keys.append(GbxMediaCamera.CustomKey(self.version, self._io, self, self._root))



    class CustomKey(runtime.AnyNode):
        """A keyframe of a custom camera, from ManiaPlanet on."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaCamera.CustomKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.interpolation = KaitaiStream.resolve_enum(GbxMediaCamera.InterpolationMode, self._io.read_s4le())
            self.turns_with_anchor = self._io.read_u4le()
            self.anchor = self._io.read_s4le()
            self.is_anchor_visible = self._io.read_u4le()
            self.target = self._io.read_s4le()
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation = gbx_common.GbxCommon.Vec3(self._io)
            self.fov = self._io.read_f4le()
            self.target_position = gbx_common.GbxCommon.Vec3(self._io)
            if self.version >= 1:
                pass
                self.near_clip = self._io.read_f4le()

            self.left_tangent = GbxMediaCamera.Tangent(self.version, self._io, self, self._root)
            self.right_tangent = GbxMediaCamera.Tangent(self.version, self._io, self, self._root)
            if self.version == 2:
                pass
                self.unknown_1 = []
                for i in runtime.counted(self._io, 2):
                    self.unknown_1.append(self._io.read_s4le())


            if self.version >= 4:
                pass
                self.unknown_2 = self._io.read_s4le()



    class FreeViewState(runtime.AnyNode):
        """The place and lens that a game camera block stores besides its view."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.FreeViewState, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation = gbx_common.GbxCommon.Vec3(self._io)
            self.fov = self._io.read_f4le()
            self.unknown_1 = self._io.read_f4le()
            self.unknown_2 = self._io.read_f4le()
            self.near_clip = self._io.read_f4le()
            self.far_clip = self._io.read_f4le()


    class GameCamera(runtime.AnyNode):
        """Game camera, chunk 007. One of the player's own views.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraGame.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.GameCamera, self).__init__(_io)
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
            if self.version <= 1:
                pass
                self.view_name = gbx_common.GbxCommon.OpeningId(self._io)

            if self.version >= 2:
                pass
                self.view = KaitaiStream.resolve_enum(GbxMediaCamera.GameView, self._io.read_s4le())

            self.target = self._io.read_s4le()
            self.free_view = GbxMediaCamera.FreeViewState(self._io, self, self._root)
            self.unknown_1 = self._io.read_u4le()
            self.unknown_2 = self._io.read_u4le()
            self.unknown_3 = self._io.read_u4le()
            if self.version >= 1:
                pass
                self.unknown_4 = self._io.read_f4le()

            if self.version >= 3:
                pass
                self.unknown_5 = self._io.read_s4le()



    class NamedGameCamera(runtime.AnyNode):
        """Game camera, chunks 003 to 006. One of the player's own views, chosen by name.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraGame.chunkl
        """
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaCamera.NamedGameCamera, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._read()

        def _read(self):
            self.start_time = self._io.read_f4le()
            self.end_time = self._io.read_f4le()
            self.view_name = gbx_common.GbxCommon.OpeningId(self._io)
            self.target = self._io.read_s4le()
            if self.revision >= 4:
                pass
                self.free_view = GbxMediaCamera.FreeViewState(self._io, self, self._root)

            if self.revision >= 5:
                pass
                self.unknown_1 = self._io.read_u4le()

            if self.revision >= 6:
                pass
                self.unknown_2 = self._io.read_u4le()



    class NumberedGameCamera(runtime.AnyNode):
        """Game camera, chunks 000 and 001. One of the player's own views, chosen by number.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraGame.chunkl
        """
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaCamera.NumberedGameCamera, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._read()

        def _read(self):
            self.start_time = self._io.read_f4le()
            self.end_time = self._io.read_f4le()
            self.view = KaitaiStream.resolve_enum(GbxMediaCamera.OldGameView, self._io.read_s4le())
            if self.revision >= 1:
                pass
                self.target = self._io.read_s4le()



    class OldCustomCamera(runtime.AnyNode):
        """Custom camera, chunks 001, 002 and 005, up to TrackMania Forever.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraCustom.chunkl
        """
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OldCustomCamera, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaCamera.OldCustomKey(self.revision, self._io, self, self._root))



    class OldCustomKey(runtime.AnyNode):
        """A keyframe of a custom camera, up to TrackMania Forever."""
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OldCustomKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.interpolation = KaitaiStream.resolve_enum(GbxMediaCamera.InterpolationMode, self._io.read_s4le())
            self.unknown_1 = []
            for i in runtime.counted(self._io, 2):
                self.unknown_1.append(self._io.read_s4le())

            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation = gbx_common.GbxCommon.Vec3(self._io)
            self.fov = self._io.read_f4le()
            self.turns_with_anchor = self._io.read_u4le()
            self.anchor = self._io.read_s4le()
            self.is_anchor_visible = self._io.read_u4le()
            self.target = self._io.read_s4le()
            self.target_position = gbx_common.GbxCommon.Vec3(self._io)
            if self.revision == 1:
                pass
                self.unknown_2 = []
                for i in runtime.counted(self._io, 2):
                    self.unknown_2.append(self._io.read_f4le())


            if self.revision >= 2:
                pass
                self.left_tangent = gbx_common.GbxCommon.Vec3(self._io)

            if self.revision >= 2:
                pass
                self.right_tangent = gbx_common.GbxCommon.Vec3(self._io)



    class OldOrbitalCamera(runtime.AnyNode):
        """Orbital camera, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraOrbital.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OldOrbitalCamera, self).__init__(_io)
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
                self.keys.append(GbxMediaCamera.OrbitalKey(0, self._io, self, self._root))



    class OldPathCamera(runtime.AnyNode):
        """Path camera, chunks 000 to 002.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraPath.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OldPathCamera, self).__init__(_io)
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
                self.keys.append(GbxMediaCamera.PathKey(0, self._io, self, self._root))



    class OldSimpleCamera(runtime.AnyNode):
        """Simple camera, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraSimple.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OldSimpleCamera, self).__init__(_io)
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
                self.keys.append(GbxMediaCamera.SimpleKey(self._io, self, self._root))



    class OrbitalCamera(runtime.AnyNode):
        """Orbital camera, chunk 001. It circles a point.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraOrbital.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OrbitalCamera, self).__init__(_io)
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
                self.keys.append(GbxMediaCamera.OrbitalKey(self.version + 1, self._io, self, self._root))



    class OrbitalKey(runtime.AnyNode):
        """A keyframe of an orbital camera."""
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OrbitalKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.unknown_1 = self._io.read_u1()
            self.radius = self._io.read_f4le()
            self.longitude = self._io.read_f4le()
            self.latitude = self._io.read_f4le()
            self.target_position = gbx_common.GbxCommon.Vec3(self._io)
            self.fov = self._io.read_f4le()
            self.near_clip = self._io.read_f4le()
            self.far_clip = self._io.read_f4le()
            if self.revision >= 1:
                pass
                self.unknown_2 = self._io.read_s4le()

            if self.revision >= 2:
                pass
                self.unknown_3 = []
                for i in runtime.counted(self._io, 4):
                    self.unknown_3.append(self._io.read_s4le())




    class PathCamera(runtime.AnyNode):
        """Path camera, chunk 003. It follows a smooth curve through its keys.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraPath.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.PathCamera, self).__init__(_io)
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
                self.keys.append(GbxMediaCamera.PathKey(self.version, self._io, self, self._root))



    class PathKey(runtime.AnyNode):
        """A keyframe of a path camera."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaCamera.PathKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation = gbx_common.GbxCommon.Vec3(self._io)
            self.fov = self._io.read_f4le()
            if self.version >= 3:
                pass
                self.near_clip = self._io.read_f4le()

            self.turns_with_anchor = self._io.read_u4le()
            self.anchor = self._io.read_s4le()
            self.is_anchor_visible = self._io.read_u4le()
            self.target = self._io.read_s4le()
            self.target_position = gbx_common.GbxCommon.Vec3(self._io)
            self.weight = self._io.read_f4le()
            self.unknown_1 = gbx_media_common.GbxMediaCommon.Quaternion(self._io)
            if self.version >= 4:
                pass
                self.unknown_2 = []
                for i in runtime.counted(self._io, 2):
                    self.unknown_2.append(self._io.read_s4le())




    class SimpleCamera(runtime.AnyNode):
        """Simple camera, chunk 002.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraSimple.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.SimpleCamera, self).__init__(_io)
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
                self.keys.append(GbxMediaCamera.SimpleKey(self._io, self, self._root))

            self.unknown_1 = self._io.read_s4le()
            self.unknown_2 = self._io.read_s4le()
            if self.version >= 2:
                pass
                self.unknown_3 = self._io.read_u4le()



    class SimpleKey(runtime.AnyNode):
        """A keyframe of a simple camera."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.SimpleKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.unknown_1 = self._io.read_u1()
            self.placement = gbx_media_common.GbxMediaCommon.Transform(self._io)
            self.unknown_2 = []
            for i in runtime.counted(self._io, 3):
                self.unknown_2.append(self._io.read_f4le())



    class Tangent(runtime.AnyNode):
        """The slope of each value of a custom camera, on one side of a key."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaCamera.Tangent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation = gbx_common.GbxCommon.Vec3(self._io)
            if self.version >= 4:
                pass
                self.unknown = self._io.read_s4le()

            self.fov = self._io.read_f4le()
            self.target_position = gbx_common.GbxCommon.Vec3(self._io)
            if self.version >= 1:
                pass
                self.near_clip = self._io.read_f4le()


GbxMediaCamera._ksy = runtime.Layout(('gbx_media_camera',))
GbxMediaCamera.NumberedGameCamera._ksy = runtime.Layout(('gbx_media_camera', 'numbered_game_camera'), params=('revision',), fields=('start_time', 'end_time', 'view', 'target'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None)))
GbxMediaCamera.NamedGameCamera._ksy = runtime.Layout(('gbx_media_camera', 'named_game_camera'), params=('revision',), fields=('start_time', 'end_time', 'view_name', 'target', 'free_view', 'unknown_1', 'unknown_2'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None)), links=('view_name',), shares_table=True, texts=(('view_name', ('gbx_common', 'opening_id')),))
GbxMediaCamera.GameCamera._ksy = runtime.Layout(('gbx_media_camera', 'game_camera'), fields=('version', 'start_time', 'end_time', 'view_name', 'view', 'target', 'free_view', 'unknown_1', 'unknown_2', 'unknown_3', 'unknown_4', 'unknown_5'), holds=(('<I', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None)), newest=(('version', 4),), links=('view_name',), shares_table=True, since=(('view', 2), ('unknown_4', 1), ('unknown_5', 3)), texts=(('view_name', ('gbx_common', 'opening_id')),))
GbxMediaCamera.FreeViewState._ksy = runtime.Layout(('gbx_media_camera', 'free_view_state'), fields=('position', 'rotation', 'fov', 'unknown_1', 'unknown_2', 'near_clip', 'far_clip'), holds=(('', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaCamera.OldSimpleCamera._ksy = runtime.Layout(('gbx_media_camera', 'old_simple_camera'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaCamera.SimpleCamera._ksy = runtime.Layout(('gbx_media_camera', 'simple_camera'), fields=('version', 'num_keys', 'keys', 'unknown_1', 'unknown_2', 'unknown_3'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None)), newest=(('version', 2),), since=(('unknown_3', 2),))
GbxMediaCamera.SimpleKey._ksy = runtime.Layout(('gbx_media_camera', 'simple_key'), fields=('time', 'unknown_1', 'placement', 'unknown_2'), holds=(('<f', False, 0, None), ('<B', False, 0, None), ('', False, 0, None), ('<f', True, 3, 3)))
GbxMediaCamera.OldOrbitalCamera._ksy = runtime.Layout(('gbx_media_camera', 'old_orbital_camera'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaCamera.OrbitalCamera._ksy = runtime.Layout(('gbx_media_camera', 'orbital_camera'), fields=('version', 'num_keys', 'keys'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 1),))
GbxMediaCamera.OrbitalKey._ksy = runtime.Layout(('gbx_media_camera', 'orbital_key'), params=('revision',), fields=('time', 'unknown_1', 'radius', 'longitude', 'latitude', 'target_position', 'fov', 'near_clip', 'far_clip', 'unknown_2', 'unknown_3'), holds=(('<f', False, 0, None), ('<B', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None), ('<i', True, 4, 4)))
GbxMediaCamera.OldPathCamera._ksy = runtime.Layout(('gbx_media_camera', 'old_path_camera'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaCamera.PathCamera._ksy = runtime.Layout(('gbx_media_camera', 'path_camera'), fields=('version', 'num_keys', 'keys'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 5),))
GbxMediaCamera.PathKey._ksy = runtime.Layout(('gbx_media_camera', 'path_key'), params=('version',), fields=('time', 'position', 'rotation', 'fov', 'near_clip', 'turns_with_anchor', 'anchor', 'is_anchor_visible', 'target', 'target_position', 'weight', 'unknown_1', 'unknown_2'), holds=(('<f', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<i', True, 2, 2)), since=(('near_clip', 3), ('unknown_2', 4)))
GbxMediaCamera.OldCustomCamera._ksy = runtime.Layout(('gbx_media_camera', 'old_custom_camera'), params=('revision',), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaCamera.OldCustomKey._ksy = runtime.Layout(('gbx_media_camera', 'old_custom_key'), params=('revision',), fields=('time', 'interpolation', 'unknown_1', 'position', 'rotation', 'fov', 'turns_with_anchor', 'anchor', 'is_anchor_visible', 'target', 'target_position', 'unknown_2', 'left_tangent', 'right_tangent'), holds=(('<f', False, 0, None), ('<i', False, 0, None), ('<i', True, 2, 2), ('', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<f', True, 2, 2), ('', False, 0, None), ('', False, 0, None)))
GbxMediaCamera.CustomCamera._ksy = runtime.Layout(('gbx_media_camera', 'custom_camera'), fields=('version', 'num_keys', 'keys'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 4),))
GbxMediaCamera.CustomKey._ksy = runtime.Layout(('gbx_media_camera', 'custom_key'), params=('version',), fields=('time', 'interpolation', 'turns_with_anchor', 'anchor', 'is_anchor_visible', 'target', 'position', 'rotation', 'fov', 'target_position', 'near_clip', 'left_tangent', 'right_tangent', 'unknown_1', 'unknown_2'), holds=(('<f', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<i', True, 2, 2), ('<i', False, 0, None)), since=(('near_clip', 1), ('unknown_2', 4)))
GbxMediaCamera.Tangent._ksy = runtime.Layout(('gbx_media_camera', 'tangent'), params=('version',), fields=('position', 'rotation', 'unknown', 'fov', 'target_position', 'near_clip'), holds=(('', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<f', False, 0, None)), since=(('unknown', 4), ('near_clip', 1)))

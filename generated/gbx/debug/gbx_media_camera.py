# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
from enum import IntEnum
import collections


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
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaCamera, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class CustomCamera(runtime.AnyNode):
        """Custom camera, chunk 006, from ManiaPlanet on. Each key says how to reach the next.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraCustom.chunkl
        """
        SEQ_FIELDS = ["version", "num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.CustomCamera, self).__init__(_io)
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
                _t_keys = GbxMediaCamera.CustomKey(self.version, self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class CustomKey(runtime.AnyNode):
        """A keyframe of a custom camera, from ManiaPlanet on."""
        SEQ_FIELDS = ["time", "interpolation", "turns_with_anchor", "anchor", "is_anchor_visible", "target", "position", "rotation", "fov", "target_position", "near_clip", "left_tangent", "right_tangent", "unknown_1", "unknown_2"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaCamera.CustomKey, self).__init__(_io)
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
            self._debug['interpolation']['start'] = self._io.pos()
            self.interpolation = KaitaiStream.resolve_enum(GbxMediaCamera.InterpolationMode, self._io.read_s4le())
            self._debug['interpolation']['end'] = self._io.pos()
            self._debug['turns_with_anchor']['start'] = self._io.pos()
            self.turns_with_anchor = self._io.read_u4le()
            self._debug['turns_with_anchor']['end'] = self._io.pos()
            self._debug['anchor']['start'] = self._io.pos()
            self.anchor = self._io.read_s4le()
            self._debug['anchor']['end'] = self._io.pos()
            self._debug['is_anchor_visible']['start'] = self._io.pos()
            self.is_anchor_visible = self._io.read_u4le()
            self._debug['is_anchor_visible']['end'] = self._io.pos()
            self._debug['target']['start'] = self._io.pos()
            self.target = self._io.read_s4le()
            self._debug['target']['end'] = self._io.pos()
            self._debug['position']['start'] = self._io.pos()
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()
            self._debug['rotation']['start'] = self._io.pos()
            self.rotation = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation._read()
            self._debug['rotation']['end'] = self._io.pos()
            self._debug['fov']['start'] = self._io.pos()
            self.fov = self._io.read_f4le()
            self._debug['fov']['end'] = self._io.pos()
            self._debug['target_position']['start'] = self._io.pos()
            self.target_position = gbx_common.GbxCommon.Vec3(self._io)
            self.target_position._read()
            self._debug['target_position']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['near_clip']['start'] = self._io.pos()
                self.near_clip = self._io.read_f4le()
                self._debug['near_clip']['end'] = self._io.pos()

            self._debug['left_tangent']['start'] = self._io.pos()
            self.left_tangent = GbxMediaCamera.Tangent(self.version, self._io, self, self._root)
            self.left_tangent._read()
            self._debug['left_tangent']['end'] = self._io.pos()
            self._debug['right_tangent']['start'] = self._io.pos()
            self.right_tangent = GbxMediaCamera.Tangent(self.version, self._io, self, self._root)
            self.right_tangent._read()
            self._debug['right_tangent']['end'] = self._io.pos()
            if self.version == 2:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self._debug['unknown_1']['arr'] = []
                self.unknown_1 = []
                for i in runtime.counted(self._io, 2):
                    self._debug['unknown_1']['arr'].append({'start': self._io.pos()})
                    self.unknown_1.append(self._io.read_s4le())
                    self._debug['unknown_1']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_1']['end'] = self._io.pos()

            if self.version >= 4:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_s4le()
                self._debug['unknown_2']['end'] = self._io.pos()



    class FreeViewState(runtime.AnyNode):
        """The place and lens that a game camera block stores besides its view."""
        SEQ_FIELDS = ["position", "rotation", "fov", "unknown_1", "unknown_2", "near_clip", "far_clip"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.FreeViewState, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['position']['start'] = self._io.pos()
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()
            self._debug['rotation']['start'] = self._io.pos()
            self.rotation = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation._read()
            self._debug['rotation']['end'] = self._io.pos()
            self._debug['fov']['start'] = self._io.pos()
            self.fov = self._io.read_f4le()
            self._debug['fov']['end'] = self._io.pos()
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_f4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_f4le()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['near_clip']['start'] = self._io.pos()
            self.near_clip = self._io.read_f4le()
            self._debug['near_clip']['end'] = self._io.pos()
            self._debug['far_clip']['start'] = self._io.pos()
            self.far_clip = self._io.read_f4le()
            self._debug['far_clip']['end'] = self._io.pos()


    class GameCamera(runtime.AnyNode):
        """Game camera, chunk 007. One of the player's own views.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraGame.chunkl
        """
        SEQ_FIELDS = ["version", "start_time", "end_time", "view_name", "view", "target", "free_view", "unknown_1", "unknown_2", "unknown_3", "unknown_4", "unknown_5"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.GameCamera, self).__init__(_io)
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
            if self.version <= 1:
                pass
                self._debug['view_name']['start'] = self._io.pos()
                self.view_name = gbx_common.GbxCommon.OpeningId(self._io)
                self.view_name._read()
                self._debug['view_name']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['view']['start'] = self._io.pos()
                self.view = KaitaiStream.resolve_enum(GbxMediaCamera.GameView, self._io.read_s4le())
                self._debug['view']['end'] = self._io.pos()

            self._debug['target']['start'] = self._io.pos()
            self.target = self._io.read_s4le()
            self._debug['target']['end'] = self._io.pos()
            self._debug['free_view']['start'] = self._io.pos()
            self.free_view = GbxMediaCamera.FreeViewState(self._io, self, self._root)
            self.free_view._read()
            self._debug['free_view']['end'] = self._io.pos()
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_u4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_u4le()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['unknown_3']['start'] = self._io.pos()
            self.unknown_3 = self._io.read_u4le()
            self._debug['unknown_3']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['unknown_4']['start'] = self._io.pos()
                self.unknown_4 = self._io.read_f4le()
                self._debug['unknown_4']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['unknown_5']['start'] = self._io.pos()
                self.unknown_5 = self._io.read_s4le()
                self._debug['unknown_5']['end'] = self._io.pos()



    class NamedGameCamera(runtime.AnyNode):
        """Game camera, chunks 003 to 006. One of the player's own views, chosen by name.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraGame.chunkl
        """
        SEQ_FIELDS = ["start_time", "end_time", "view_name", "target", "free_view", "unknown_1", "unknown_2"]
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaCamera.NamedGameCamera, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_f4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_f4le()
            self._debug['end_time']['end'] = self._io.pos()
            self._debug['view_name']['start'] = self._io.pos()
            self.view_name = gbx_common.GbxCommon.OpeningId(self._io)
            self.view_name._read()
            self._debug['view_name']['end'] = self._io.pos()
            self._debug['target']['start'] = self._io.pos()
            self.target = self._io.read_s4le()
            self._debug['target']['end'] = self._io.pos()
            if self.revision >= 4:
                pass
                self._debug['free_view']['start'] = self._io.pos()
                self.free_view = GbxMediaCamera.FreeViewState(self._io, self, self._root)
                self.free_view._read()
                self._debug['free_view']['end'] = self._io.pos()

            if self.revision >= 5:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_u4le()
                self._debug['unknown_1']['end'] = self._io.pos()

            if self.revision >= 6:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_u4le()
                self._debug['unknown_2']['end'] = self._io.pos()



    class NumberedGameCamera(runtime.AnyNode):
        """Game camera, chunks 000 and 001. One of the player's own views, chosen by number.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraGame.chunkl
        """
        SEQ_FIELDS = ["start_time", "end_time", "view", "target"]
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaCamera.NumberedGameCamera, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_f4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_f4le()
            self._debug['end_time']['end'] = self._io.pos()
            self._debug['view']['start'] = self._io.pos()
            self.view = KaitaiStream.resolve_enum(GbxMediaCamera.OldGameView, self._io.read_s4le())
            self._debug['view']['end'] = self._io.pos()
            if self.revision >= 1:
                pass
                self._debug['target']['start'] = self._io.pos()
                self.target = self._io.read_s4le()
                self._debug['target']['end'] = self._io.pos()



    class OldCustomCamera(runtime.AnyNode):
        """Custom camera, chunks 001, 002 and 005, up to TrackMania Forever.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraCustom.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OldCustomCamera, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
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
                _t_keys = GbxMediaCamera.OldCustomKey(self.revision, self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class OldCustomKey(runtime.AnyNode):
        """A keyframe of a custom camera, up to TrackMania Forever."""
        SEQ_FIELDS = ["time", "interpolation", "unknown_1", "position", "rotation", "fov", "turns_with_anchor", "anchor", "is_anchor_visible", "target", "target_position", "unknown_2", "left_tangent", "right_tangent"]
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OldCustomKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['interpolation']['start'] = self._io.pos()
            self.interpolation = KaitaiStream.resolve_enum(GbxMediaCamera.InterpolationMode, self._io.read_s4le())
            self._debug['interpolation']['end'] = self._io.pos()
            self._debug['unknown_1']['start'] = self._io.pos()
            self._debug['unknown_1']['arr'] = []
            self.unknown_1 = []
            for i in runtime.counted(self._io, 2):
                self._debug['unknown_1']['arr'].append({'start': self._io.pos()})
                self.unknown_1.append(self._io.read_s4le())
                self._debug['unknown_1']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['position']['start'] = self._io.pos()
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()
            self._debug['rotation']['start'] = self._io.pos()
            self.rotation = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation._read()
            self._debug['rotation']['end'] = self._io.pos()
            self._debug['fov']['start'] = self._io.pos()
            self.fov = self._io.read_f4le()
            self._debug['fov']['end'] = self._io.pos()
            self._debug['turns_with_anchor']['start'] = self._io.pos()
            self.turns_with_anchor = self._io.read_u4le()
            self._debug['turns_with_anchor']['end'] = self._io.pos()
            self._debug['anchor']['start'] = self._io.pos()
            self.anchor = self._io.read_s4le()
            self._debug['anchor']['end'] = self._io.pos()
            self._debug['is_anchor_visible']['start'] = self._io.pos()
            self.is_anchor_visible = self._io.read_u4le()
            self._debug['is_anchor_visible']['end'] = self._io.pos()
            self._debug['target']['start'] = self._io.pos()
            self.target = self._io.read_s4le()
            self._debug['target']['end'] = self._io.pos()
            self._debug['target_position']['start'] = self._io.pos()
            self.target_position = gbx_common.GbxCommon.Vec3(self._io)
            self.target_position._read()
            self._debug['target_position']['end'] = self._io.pos()
            if self.revision == 1:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self._debug['unknown_2']['arr'] = []
                self.unknown_2 = []
                for i in runtime.counted(self._io, 2):
                    self._debug['unknown_2']['arr'].append({'start': self._io.pos()})
                    self.unknown_2.append(self._io.read_f4le())
                    self._debug['unknown_2']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_2']['end'] = self._io.pos()

            if self.revision >= 2:
                pass
                self._debug['left_tangent']['start'] = self._io.pos()
                self.left_tangent = gbx_common.GbxCommon.Vec3(self._io)
                self.left_tangent._read()
                self._debug['left_tangent']['end'] = self._io.pos()

            if self.revision >= 2:
                pass
                self._debug['right_tangent']['start'] = self._io.pos()
                self.right_tangent = gbx_common.GbxCommon.Vec3(self._io)
                self.right_tangent._read()
                self._debug['right_tangent']['end'] = self._io.pos()



    class OldOrbitalCamera(runtime.AnyNode):
        """Orbital camera, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraOrbital.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OldOrbitalCamera, self).__init__(_io)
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
                _t_keys = GbxMediaCamera.OrbitalKey(0, self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class OldPathCamera(runtime.AnyNode):
        """Path camera, chunks 000 to 002.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraPath.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OldPathCamera, self).__init__(_io)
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
                _t_keys = GbxMediaCamera.PathKey(0, self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class OldSimpleCamera(runtime.AnyNode):
        """Simple camera, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraSimple.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OldSimpleCamera, self).__init__(_io)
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
                _t_keys = GbxMediaCamera.SimpleKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class OrbitalCamera(runtime.AnyNode):
        """Orbital camera, chunk 001. It circles a point.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraOrbital.chunkl
        """
        SEQ_FIELDS = ["version", "num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OrbitalCamera, self).__init__(_io)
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
                _t_keys = GbxMediaCamera.OrbitalKey(self.version + 1, self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class OrbitalKey(runtime.AnyNode):
        """A keyframe of an orbital camera."""
        SEQ_FIELDS = ["time", "unknown_1", "radius", "longitude", "latitude", "target_position", "fov", "near_clip", "far_clip", "unknown_2", "unknown_3"]
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaCamera.OrbitalKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_u1()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['radius']['start'] = self._io.pos()
            self.radius = self._io.read_f4le()
            self._debug['radius']['end'] = self._io.pos()
            self._debug['longitude']['start'] = self._io.pos()
            self.longitude = self._io.read_f4le()
            self._debug['longitude']['end'] = self._io.pos()
            self._debug['latitude']['start'] = self._io.pos()
            self.latitude = self._io.read_f4le()
            self._debug['latitude']['end'] = self._io.pos()
            self._debug['target_position']['start'] = self._io.pos()
            self.target_position = gbx_common.GbxCommon.Vec3(self._io)
            self.target_position._read()
            self._debug['target_position']['end'] = self._io.pos()
            self._debug['fov']['start'] = self._io.pos()
            self.fov = self._io.read_f4le()
            self._debug['fov']['end'] = self._io.pos()
            self._debug['near_clip']['start'] = self._io.pos()
            self.near_clip = self._io.read_f4le()
            self._debug['near_clip']['end'] = self._io.pos()
            self._debug['far_clip']['start'] = self._io.pos()
            self.far_clip = self._io.read_f4le()
            self._debug['far_clip']['end'] = self._io.pos()
            if self.revision >= 1:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_s4le()
                self._debug['unknown_2']['end'] = self._io.pos()

            if self.revision >= 2:
                pass
                self._debug['unknown_3']['start'] = self._io.pos()
                self._debug['unknown_3']['arr'] = []
                self.unknown_3 = []
                for i in runtime.counted(self._io, 4):
                    self._debug['unknown_3']['arr'].append({'start': self._io.pos()})
                    self.unknown_3.append(self._io.read_s4le())
                    self._debug['unknown_3']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_3']['end'] = self._io.pos()



    class PathCamera(runtime.AnyNode):
        """Path camera, chunk 003. It follows a smooth curve through its keys.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraPath.chunkl
        """
        SEQ_FIELDS = ["version", "num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.PathCamera, self).__init__(_io)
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
                _t_keys = GbxMediaCamera.PathKey(self.version, self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class PathKey(runtime.AnyNode):
        """A keyframe of a path camera."""
        SEQ_FIELDS = ["time", "position", "rotation", "fov", "near_clip", "turns_with_anchor", "anchor", "is_anchor_visible", "target", "target_position", "weight", "unknown_1", "unknown_2"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaCamera.PathKey, self).__init__(_io)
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
            self._debug['position']['start'] = self._io.pos()
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()
            self._debug['rotation']['start'] = self._io.pos()
            self.rotation = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation._read()
            self._debug['rotation']['end'] = self._io.pos()
            self._debug['fov']['start'] = self._io.pos()
            self.fov = self._io.read_f4le()
            self._debug['fov']['end'] = self._io.pos()
            if self.version >= 3:
                pass
                self._debug['near_clip']['start'] = self._io.pos()
                self.near_clip = self._io.read_f4le()
                self._debug['near_clip']['end'] = self._io.pos()

            self._debug['turns_with_anchor']['start'] = self._io.pos()
            self.turns_with_anchor = self._io.read_u4le()
            self._debug['turns_with_anchor']['end'] = self._io.pos()
            self._debug['anchor']['start'] = self._io.pos()
            self.anchor = self._io.read_s4le()
            self._debug['anchor']['end'] = self._io.pos()
            self._debug['is_anchor_visible']['start'] = self._io.pos()
            self.is_anchor_visible = self._io.read_u4le()
            self._debug['is_anchor_visible']['end'] = self._io.pos()
            self._debug['target']['start'] = self._io.pos()
            self.target = self._io.read_s4le()
            self._debug['target']['end'] = self._io.pos()
            self._debug['target_position']['start'] = self._io.pos()
            self.target_position = gbx_common.GbxCommon.Vec3(self._io)
            self.target_position._read()
            self._debug['target_position']['end'] = self._io.pos()
            self._debug['weight']['start'] = self._io.pos()
            self.weight = self._io.read_f4le()
            self._debug['weight']['end'] = self._io.pos()
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = gbx_media_common.GbxMediaCommon.Quaternion(self._io)
            self.unknown_1._read()
            self._debug['unknown_1']['end'] = self._io.pos()
            if self.version >= 4:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self._debug['unknown_2']['arr'] = []
                self.unknown_2 = []
                for i in runtime.counted(self._io, 2):
                    self._debug['unknown_2']['arr'].append({'start': self._io.pos()})
                    self.unknown_2.append(self._io.read_s4le())
                    self._debug['unknown_2']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_2']['end'] = self._io.pos()



    class SimpleCamera(runtime.AnyNode):
        """Simple camera, chunk 002.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraSimple.chunkl
        """
        SEQ_FIELDS = ["version", "num_keys", "keys", "unknown_1", "unknown_2", "unknown_3"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.SimpleCamera, self).__init__(_io)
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
                _t_keys = GbxMediaCamera.SimpleKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_s4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_s4le()
            self._debug['unknown_2']['end'] = self._io.pos()
            if self.version >= 2:
                pass
                self._debug['unknown_3']['start'] = self._io.pos()
                self.unknown_3 = self._io.read_u4le()
                self._debug['unknown_3']['end'] = self._io.pos()



    class SimpleKey(runtime.AnyNode):
        """A keyframe of a simple camera."""
        SEQ_FIELDS = ["time", "unknown_1", "placement", "unknown_2"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaCamera.SimpleKey, self).__init__(_io)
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
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_u1()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['placement']['start'] = self._io.pos()
            self.placement = gbx_media_common.GbxMediaCommon.Transform(self._io)
            self.placement._read()
            self._debug['placement']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self._debug['unknown_2']['arr'] = []
            self.unknown_2 = []
            for i in runtime.counted(self._io, 3):
                self._debug['unknown_2']['arr'].append({'start': self._io.pos()})
                self.unknown_2.append(self._io.read_f4le())
                self._debug['unknown_2']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_2']['end'] = self._io.pos()


    class Tangent(runtime.AnyNode):
        """The slope of each value of a custom camera, on one side of a key."""
        SEQ_FIELDS = ["position", "rotation", "unknown", "fov", "target_position", "near_clip"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaCamera.Tangent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['position']['start'] = self._io.pos()
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()
            self._debug['rotation']['start'] = self._io.pos()
            self.rotation = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation._read()
            self._debug['rotation']['end'] = self._io.pos()
            if self.version >= 4:
                pass
                self._debug['unknown']['start'] = self._io.pos()
                self.unknown = self._io.read_s4le()
                self._debug['unknown']['end'] = self._io.pos()

            self._debug['fov']['start'] = self._io.pos()
            self.fov = self._io.read_f4le()
            self._debug['fov']['end'] = self._io.pos()
            self._debug['target_position']['start'] = self._io.pos()
            self.target_position = gbx_common.GbxCommon.Vec3(self._io)
            self.target_position._read()
            self._debug['target_position']['end'] = self._io.pos()
            if self.version >= 1:
                pass
                self._debug['near_clip']['start'] = self._io.pos()
                self.near_clip = self._io.read_f4le()
                self._debug['near_clip']['end'] = self._io.pos()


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

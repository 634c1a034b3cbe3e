# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_media_overlay = runtime.Lazy(globals(), 'gbx_media_overlay', '.gbx_media_overlay')
gbx_media_scene = runtime.Lazy(globals(), 'gbx_media_scene', '.gbx_media_scene')
gbx_media_event = runtime.Lazy(globals(), 'gbx_media_event', '.gbx_media_event')
gbx_media_effect = runtime.Lazy(globals(), 'gbx_media_effect', '.gbx_media_effect')
gbx_media_recording = runtime.Lazy(globals(), 'gbx_media_recording', '.gbx_media_recording')
gbx_media_camera = runtime.Lazy(globals(), 'gbx_media_camera', '.gbx_media_camera')
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_media_audio = runtime.Lazy(globals(), 'gbx_media_audio', '.gbx_media_audio')
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaBlock(runtime.AnyNode):
    """One element of a MediaTracker track, of any class: a camera, an effect, a
    text, a sound, a ghost. A block's chunks give either `start_time` and `end_time`, or
    `keys`, each of which begins with its `time`. Texts and images keep their keys
    in a node of their own, `effect`.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlock.chunkl
    """

    class BlockClass(IntEnum):
        stereo_3d = 50479104
        triangles = 50499584
        triangles_2d = 50638848
        triangles_3d = 50642944
        user_interface = 50843648
        colors = 50855936
        depth_blur = 50860032
        motion_blur = 50864128
        bloom = 50868224
        game_camera = 50872320
        time = 50876416
        simple_camera = 50982912
        orbital_camera = 50987008
        path_camera = 50991104
        custom_camera = 50995200
        camera_shake = 51003392
        image = 51007488
        music_volume = 51011584
        sound = 51015680
        text = 51019776
        trails = 51023872
        fade = 51032064
        lightmap = 51118080
        ghost = 51269632
        spectators = 51294208
        depth_of_field = 51535872
        tone_mapping = 51539968
        hdr_bloom = 51544064
        time_speed = 51548160
        manialink = 51552256
        vehicle_light = 51589120
        camera_map = 51613696
        shoot = 51662848
        skeleton = 51683328
        camera_script = 51777536
        dirty_lens = 51793920
        inertial_tracking = 51798016
        bullets = 51810304
        character = 51814400
        capturable_coloring = 51822592
        camera_blend = 51826688
        base_coloring = 51847168
        color_grading = 51929088
        scenery = 51937280
        game_interface = 51990528
        objects = 51994624
        fog = 52006912
        decals = 52076544
        empty_cars = 52813824
        turret = 53035008
        entity = 53080064
        opponent_visibility = 54046720
        race_events = 604499968
        race_event_display = 604577792
    SEQ_FIELDS = ["class_id", "chunks"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaBlock, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['class_id']['start'] = self._io.pos()
        self.class_id = self._io.read_u4le()
        self._debug['class_id']['end'] = self._io.pos()
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxMediaBlock.Chunk(self.class_id, self.modern_class_id, self._io, self, self._root)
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


    class Chunk(runtime.AnyNode):
        """One chunk of a block, or the terminator."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, class_id, modern_class_id, _io, _parent=None, _root=None):
            super(GbxMediaBlock.Chunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.class_id = class_id
            self.modern_class_id = modern_class_id
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['chunk_id']['start'] = self._io.pos()
            self.chunk_id = self._io.read_u4le()
            self._debug['chunk_id']['end'] = self._io.pos()
            if self.chunk_id != 4207599105:
                pass
                self._debug['body']['start'] = self._io.pos()
                _on = self.key
                if _on == 50479104:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.Stereo3d(self._io)
                    self.body._read()
                elif _on == 50499585:
                    pass
                    self.body = gbx_media_overlay.GbxMediaOverlay.Mesh(self._io)
                    self.body._read()
                elif _on == 50843648:
                    pass
                    self.body = gbx_media_overlay.GbxMediaOverlay.UserInterface(self._io)
                    self.body._read()
                elif _on == 50843649:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.Span(self._io)
                    self.body._read()
                elif _on == 50855936:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.ColorsBlock(self._io)
                    self.body._read()
                elif _on == 50855937:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.ColorsBlock(self._io)
                    self.body._read()
                elif _on == 50855938:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.ColorsBlock(self._io)
                    self.body._read()
                elif _on == 50855939:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.ColorsBlock(self._io)
                    self.body._read()
                elif _on == 50860033:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.DepthBlur(self._io)
                    self.body._read()
                elif _on == 50864128:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.Span(self._io)
                    self.body._read()
                elif _on == 50868225:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.Bloom(self._io)
                    self.body._read()
                elif _on == 50872320:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.NumberedGameCamera(0, self._io)
                    self.body._read()
                elif _on == 50872321:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.NumberedGameCamera(1, self._io)
                    self.body._read()
                elif _on == 50872323:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.NamedGameCamera(3, self._io)
                    self.body._read()
                elif _on == 50872324:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.NamedGameCamera(4, self._io)
                    self.body._read()
                elif _on == 50872325:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.NamedGameCamera(5, self._io)
                    self.body._read()
                elif _on == 50872326:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.NamedGameCamera(6, self._io)
                    self.body._read()
                elif _on == 50872327:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.GameCamera(self._io)
                    self.body._read()
                elif _on == 50876416:
                    pass
                    self.body = gbx_media_scene.GbxMediaScene.TimeRemap(self._io)
                    self.body._read()
                elif _on == 50982912:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.OldSimpleCamera(self._io)
                    self.body._read()
                elif _on == 50982913:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.UnknownInteger(self._io)
                    self.body._read()
                elif _on == 50982914:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.SimpleCamera(self._io)
                    self.body._read()
                elif _on == 50987008:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.OldOrbitalCamera(self._io)
                    self.body._read()
                elif _on == 50987009:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.OrbitalCamera(self._io)
                    self.body._read()
                elif _on == 50991104:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.OldPathCamera(self._io)
                    self.body._read()
                elif _on == 50991105:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.OldPathCamera(self._io)
                    self.body._read()
                elif _on == 50991106:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.OldPathCamera(self._io)
                    self.body._read()
                elif _on == 50991107:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.PathCamera(self._io)
                    self.body._read()
                elif _on == 50995201:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.OldCustomCamera(1, self._io)
                    self.body._read()
                elif _on == 50995202:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.OldCustomCamera(2, self._io)
                    self.body._read()
                elif _on == 50995205:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.OldCustomCamera(5, self._io)
                    self.body._read()
                elif _on == 50995206:
                    pass
                    self.body = gbx_media_camera.GbxMediaCamera.CustomCamera(self._io)
                    self.body._read()
                elif _on == 51003392:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.CameraShake(self._io)
                    self.body._read()
                elif _on == 51007488:
                    pass
                    self.body = gbx_media_overlay.GbxMediaOverlay.Picture(self._io)
                    self.body._read()
                elif _on == 51007489:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.UnknownFloat(self._io)
                    self.body._read()
                elif _on == 51011584:
                    pass
                    self.body = gbx_media_audio.GbxMediaAudio.Volumes(0, self._io)
                    self.body._read()
                elif _on == 51011585:
                    pass
                    self.body = gbx_media_audio.GbxMediaAudio.Volumes(1, self._io)
                    self.body._read()
                elif _on == 51015681:
                    pass
                    self.body = gbx_media_audio.GbxMediaAudio.OldSound(self._io)
                    self.body._read()
                elif _on == 51015682:
                    pass
                    self.body = gbx_media_audio.GbxMediaAudio.OldPlayback(self._io)
                    self.body._read()
                elif _on == 51015683:
                    pass
                    self.body = gbx_media_audio.GbxMediaAudio.Playback(self._io)
                    self.body._read()
                elif _on == 51015684:
                    pass
                    self.body = gbx_media_audio.GbxMediaAudio.Sound(self._io)
                    self.body._read()
                elif _on == 51019777:
                    pass
                    self.body = gbx_media_overlay.GbxMediaOverlay.Caption(self._io)
                    self.body._read()
                elif _on == 51019778:
                    pass
                    self.body = gbx_media_overlay.GbxMediaOverlay.CaptionColor(self._io)
                    self.body._read()
                elif _on == 51019779:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.UnknownFloat(self._io)
                    self.body._read()
                elif _on == 51023872:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.Span(self._io)
                    self.body._read()
                elif _on == 51032064:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.Fade(self._io)
                    self.body._read()
                elif _on == 51118080:
                    pass
                    self.body = gbx_media_scene.GbxMediaScene.LightmapBlock(self._io)
                    self.body._read()
                elif _on == 51269633:
                    pass
                    self.body = gbx_media_recording.GbxMediaRecording.OldGhostPlayback(self._io)
                    self.body._read()
                elif _on == 51269634:
                    pass
                    self.body = gbx_media_recording.GbxMediaRecording.GhostPlayback(self._io)
                    self.body._read()
                elif _on == 51294208:
                    pass
                    self.body = gbx_media_scene.GbxMediaScene.Spectators(self._io)
                    self.body._read()
                elif _on == 51535872:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.DepthOfField(0, self._io)
                    self.body._read()
                elif _on == 51535873:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.DepthOfField(1, self._io)
                    self.body._read()
                elif _on == 51535874:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.DepthOfField(2, self._io)
                    self.body._read()
                elif _on == 51539968:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.ToneMapping(self._io)
                    self.body._read()
                elif _on == 51539969:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.ToneMapping(self._io)
                    self.body._read()
                elif _on == 51539970:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.ToneMapping(self._io)
                    self.body._read()
                elif _on == 51539971:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.ToneMapping(self._io)
                    self.body._read()
                elif _on == 51539972:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.ToneMapping(self._io)
                    self.body._read()
                elif _on == 51544064:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.HdrBloom(self._io)
                    self.body._read()
                elif _on == 51544065:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.HdrBloom(self._io)
                    self.body._read()
                elif _on == 51544066:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.HdrBloom(self._io)
                    self.body._read()
                elif _on == 51548160:
                    pass
                    self.body = gbx_media_scene.GbxMediaScene.TimeSpeed(self._io)
                    self.body._read()
                elif _on == 51552257:
                    pass
                    self.body = gbx_media_overlay.GbxMediaOverlay.ManialinkPage(self._io)
                    self.body._read()
                elif _on == 51589120:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.Span(self._io)
                    self.body._read()
                elif _on == 51589121:
                    pass
                    self.body = gbx_media_scene.GbxMediaScene.VehicleLight(self._io)
                    self.body._read()
                elif _on == 51613696:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.Span(self._io)
                    self.body._read()
                elif _on == 51613697:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.CameraMap(self._io)
                    self.body._read()
                elif _on == 51662848:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.Span(self._io)
                    self.body._read()
                elif _on == 51683328:
                    pass
                    self.body = gbx_media_recording.GbxMediaRecording.Skeleton(self._io)
                    self.body._read()
                elif _on == 51777536:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.CameraScript(self._io)
                    self.body._read()
                elif _on == 51793920:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.DirtyLens(self._io)
                    self.body._read()
                elif _on == 51798016:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.InertialTracking(self._io)
                    self.body._read()
                elif _on == 51810304:
                    pass
                    self.body = gbx_media_recording.GbxMediaRecording.TapePlayback(self._io)
                    self.body._read()
                elif _on == 51814400:
                    pass
                    self.body = gbx_media_recording.GbxMediaRecording.TapePlayback(self._io)
                    self.body._read()
                elif _on == 51822592:
                    pass
                    self.body = gbx_media_scene.GbxMediaScene.CapturableColoring(self._io)
                    self.body._read()
                elif _on == 51826688:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.CameraBlend(self._io)
                    self.body._read()
                elif _on == 51847168:
                    pass
                    self.body = gbx_media_scene.GbxMediaScene.BaseColoring(self._io)
                    self.body._read()
                elif _on == 51929088:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.GradingTable(self._io)
                    self.body._read()
                elif _on == 51929089:
                    pass
                    self.body = gbx_media_effect.GbxMediaEffect.GradingKeys(self._io)
                    self.body._read()
                elif _on == 51937280:
                    pass
                    self.body = gbx_media_scene.GbxMediaScene.Scenery(self._io)
                    self.body._read()
                elif _on == 51937281:
                    pass
                    self.body = gbx_media_scene.GbxMediaScene.SceneryTape(self._io)
                    self.body._read()
                elif _on == 51990528:
                    pass
                    self.body = gbx_media_overlay.GbxMediaOverlay.GameInterface(self._io)
                    self.body._read()
                elif _on == 51994624:
                    pass
                    self.body = gbx_media_recording.GbxMediaRecording.ObjectPlayback(self._io)
                    self.body._read()
                elif _on == 52006912:
                    pass
                    self.body = gbx_media_scene.GbxMediaScene.Fog(self._io)
                    self.body._read()
                elif _on == 52076544:
                    pass
                    self.body = gbx_media_scene.GbxMediaScene.DecalList(self._io)
                    self.body._read()
                elif _on == 52813824:
                    pass
                    self.body = gbx_media_recording.GbxMediaRecording.TapePlayback(self._io)
                    self.body._read()
                elif _on == 53035008:
                    pass
                    self.body = gbx_media_recording.GbxMediaRecording.Turret(self._io)
                    self.body._read()
                elif _on == 53080064:
                    pass
                    self.body = gbx_media_recording.GbxMediaRecording.EntityBlock(self._io)
                    self.body._read()
                elif _on == 53080066:
                    pass
                    self.body = gbx_media_recording.GbxMediaRecording.EntitySkin(self._io)
                    self.body._read()
                elif _on == 54046720:
                    pass
                    self.body = gbx_media_common.GbxMediaCommon.Span(self._io)
                    self.body._read()
                elif _on == 54046721:
                    pass
                    self.body = gbx_media_scene.GbxMediaScene.OpponentVisibility(self._io)
                    self.body._read()
                elif _on == 604499968:
                    pass
                    self.body = gbx_media_event.GbxMediaEvent.StuntList(self._io)
                    self.body._read()
                elif _on == 604499971:
                    pass
                    self.body = gbx_media_event.GbxMediaEvent.EventList(self._io)
                    self.body._read()
                elif _on == 604577792:
                    pass
                    self.body = gbx_media_event.GbxMediaEvent.DisplayRule(self._io)
                    self.body._read()
                elif _on == 604577793:
                    pass
                    self.body = gbx_media_event.GbxMediaEvent.DisplayFilter(self._io)
                    self.body._read()
                elif _on == 604577794:
                    pass
                    self.body = gbx_media_event.GbxMediaEvent.DisplaySwitch(self._io)
                    self.body._read()
                else:
                    pass
                    self.body = GbxMediaBlock.Skippable(self.key, self._io, self, self._root)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



        @property
        def key(self):
            """The chunk id in the numbering of TrackMania Forever and later. Two
            classes borrow ids for layouts of their own, the simple camera from
            the path camera and time speed from time. Those chunks are counted as
            the borrower's.
            """
            return (self.modern_class_id + (self.chunk_id & 4095) if  ((self.chunk_id >> 12 == self.class_id >> 12) or ( ((self.modern_class_id == 50982912) and ( ((self.chunk_id >> 12 == 12449) or (self.chunk_id >> 12 == 147578)) )) ) or ( ((self.modern_class_id == 51548160) and (self.chunk_id == 50876416)) ))  else (50843648 + (self.chunk_id & 4095) if self.chunk_id >> 12 == 147601 else self.chunk_id))


    class Ref(runtime.AnyNode):
        """A reference to a block, which follows only the first use of its index."""
        SEQ_FIELDS = ["index", "node"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaBlock.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['index']['start'] = self._io.pos()
            self.index = self._io.read_s4le()
            self._debug['index']['end'] = self._io.pos()
            if  ((self.can_hold_node) and (self.next_word & 4095 == 0) and ( ((self.next_word >> 24 == 3) or (self.next_word >> 24 == 36)) )) :
                pass
                self._debug['node']['start'] = self._io.pos()
                self.node = GbxMediaBlock(self._io, self, self._root)
                self.node._read()
                self._debug['node']['end'] = self._io.pos()



        @property
        def can_hold_node(self):
            if hasattr(self, '_m_can_hold_node'):
                return self._m_can_hold_node

            self._m_can_hold_node =  ((self.index >= 0) and (self._io.size() - self._io.pos() >= 4)) 
            return getattr(self, '_m_can_hold_node', None)

        @property
        def next_word(self):
            if hasattr(self, '_m_next_word'):
                return self._m_next_word

            if self.can_hold_node:
                pass
                _pos = self._io.pos()
                self._io.seek(self._io.pos())
                self._debug['_m_next_word']['start'] = self._io.pos()
                self._m_next_word = self._io.read_u4le()
                self._debug['_m_next_word']['end'] = self._io.pos()
                self._io.seek(_pos)

            return getattr(self, '_m_next_word', None)


    class Skippable(runtime.AnyNode):
        """The rest of a chunk that has a size. One that is not listed stays as bytes."""
        SEQ_FIELDS = ["magic", "len_body", "body"]
        def __init__(self, key, _io, _parent=None, _root=None):
            super(GbxMediaBlock.Skippable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.key = key
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['magic']['start'] = self._io.pos()
            self.magic = self._io.read_bytes(4)
            self._debug['magic']['end'] = self._io.pos()
            if not self.magic == b"\x50\x49\x4B\x53":
                raise kaitaistruct.ValidationNotEqualError(b"\x50\x49\x4B\x53", self.magic, self._io, u"/types/skippable/seq/0")
            self._debug['len_body']['start'] = self._io.pos()
            self.len_body = self._io.read_u4le()
            self._debug['len_body']['end'] = self._io.pos()
            self._debug['body']['start'] = self._io.pos()
            _on = self.key
            if _on == 50499586:
                pass
                self._raw_body = self._io.read_bytes(self.len_body)
                _io__raw_body = runtime.substream(self._io, self._raw_body, False)
                self.body = gbx_media_common.GbxMediaCommon.UnknownInteger(_io__raw_body)
                self.body._read()
                runtime.finish(_io__raw_body)
            else:
                pass
                self.body = self._io.read_bytes(self.len_body)
            self._debug['body']['end'] = self._io.pos()


    @property
    def kind(self):
        if hasattr(self, '_m_kind'):
            return self._m_kind

        self._m_kind = KaitaiStream.resolve_enum(GbxMediaBlock.BlockClass, self.modern_class_id)
        return getattr(self, '_m_kind', None)

    @property
    def modern_class_id(self):
        """The class id in the numbering of TrackMania Forever and later. The two
        classes for race events never got a new number.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Resources/Wrap.txt
        """
        return (self.class_id if self.class_id >> 24 != 36 else (50855936 if self.class_id == 604348416 else (50860032 if self.class_id == 604368896 else (50876416 if self.class_id == 604397568 else (50995200 if self.class_id == 604401664 else (51019776 if self.class_id == 604405760 else (50864128 if self.class_id == 604418048 else (50872320 if self.class_id == 604426240 else (51015680 if self.class_id == 604434432 else (50987008 if self.class_id == 604438528 else (51023872 if self.class_id == 604459008 else (50991104 if self.class_id == 604479488 else (51007488 if self.class_id == 604508160 else (51032064 if self.class_id == 604516352 else (51003392 if self.class_id == 604536832 else (51011584 if self.class_id == 604540928 else (50982912 if self.class_id == 604549120 else (50843648 if self.class_id == 604573696 else (50868224 if self.class_id == 604827648 else self.class_id)))))))))))))))))))


GbxMediaBlock._ksy = runtime.Layout(('gbx_media_block',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), values=('modern_class_id', 'kind'), links=('chunks',), shares_table=True, original_names=(('stereo_3d', 'CGameCtnMediaBlock3dStereo'), ('triangles', 'CGameCtnMediaBlockTriangles'), ('triangles_2d', 'CGameCtnMediaBlockTriangles2D'), ('triangles_3d', 'CGameCtnMediaBlockTriangles3D'), ('user_interface', 'CGameCtnMediaBlockUi'), ('colors', 'CGameCtnMediaBlockFxColors'), ('depth_blur', 'CGameCtnMediaBlockFxBlurDepth'), ('motion_blur', 'CGameCtnMediaBlockFxBlurMotion'), ('bloom', 'CGameCtnMediaBlockFxBloom'), ('game_camera', 'CGameCtnMediaBlockCameraGame'), ('time', 'CGameCtnMediaBlockTime'), ('simple_camera', 'CGameCtnMediaBlockCameraSimple'), ('orbital_camera', 'CGameCtnMediaBlockCameraOrbital'), ('path_camera', 'CGameCtnMediaBlockCameraPath'), ('custom_camera', 'CGameCtnMediaBlockCameraCustom'), ('camera_shake', 'CGameCtnMediaBlockCameraEffectShake'), ('image', 'CGameCtnMediaBlockImage'), ('music_volume', 'CGameCtnMediaBlockMusicEffect'), ('sound', 'CGameCtnMediaBlockSound'), ('text', 'CGameCtnMediaBlockText'), ('trails', 'CGameCtnMediaBlockTrails'), ('fade', 'CGameCtnMediaBlockTransitionFade'), ('lightmap', 'CGameCtnMediaBlockLightmap'), ('ghost', 'CGameCtnMediaBlockGhost'), ('spectators', 'CGameCtnMediaBlockSpectators'), ('depth_of_field', 'CGameCtnMediaBlockDOF'), ('tone_mapping', 'CGameCtnMediaBlockToneMapping'), ('hdr_bloom', 'CGameCtnMediaBlockBloomHdr'), ('time_speed', 'CGameCtnMediaBlockTimeSpeed'), ('manialink', 'CGameCtnMediaBlockManialink'), ('vehicle_light', 'CGameCtnMediaBlockVehicleLight'), ('camera_map', 'CGameCtnMediaBlockFxCameraMap'), ('shoot', 'CGameCtnMediaBlockShoot'), ('skeleton', 'CGameCtnMediaBlockSkel'), ('camera_script', 'CGameCtnMediaBlockCameraEffectScript'), ('dirty_lens', 'CGameCtnMediaBlockDirtyLens'), ('inertial_tracking', 'CGameCtnMediaBlockCameraEffectInertialTracking'), ('bullets', 'CGameCtnMediaBlockBulletFx'), ('character', 'CGameCtnMediaBlockCharVis'), ('capturable_coloring', 'CGameCtnMediaBlockColoringCapturable'), ('camera_blend', 'CGameCtnMediaBlockFxCameraBlend'), ('base_coloring', 'CGameCtnMediaBlockColoringBase'), ('color_grading', 'CGameCtnMediaBlockColorGrading'), ('scenery', 'CGameCtnMediaBlockScenery'), ('game_interface', 'CGameCtnMediaBlockInterface'), ('objects', 'CGameCtnMediaBlockObject'), ('fog', 'CGameCtnMediaBlockFog'), ('decals', 'CGameCtnMediaBlockDecal2d'), ('empty_cars', 'CGameCtnMediaBlockCheatEmptyCars'), ('turret', 'CGameCtnMediaBlockTurret'), ('entity', 'CGameCtnMediaBlockEntity'), ('opponent_visibility', 'CGameCtnMediaBlockOpponentVisibility'), ('race_events', 'CCtnMediaBlockEventTrackMania'), ('race_event_display', 'CCtnMediaBlockUiTMSimpleEvtsDisplay')))
GbxMediaBlock.Ref._ksy = runtime.Layout(('gbx_media_block', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',), shares_table=True)
GbxMediaBlock.Chunk._ksy = runtime.Layout(('gbx_media_block', 'chunk'), params=('class_id', 'modern_class_id'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('key',), links=('body',), shares_table=True, cases=((50872320, ('gbx_media_camera', 'numbered_game_camera')), (50872321, ('gbx_media_camera', 'numbered_game_camera')), (50872323, ('gbx_media_camera', 'named_game_camera')), (50872324, ('gbx_media_camera', 'named_game_camera')), (50872325, ('gbx_media_camera', 'named_game_camera')), (50872326, ('gbx_media_camera', 'named_game_camera')), (50872327, ('gbx_media_camera', 'game_camera')), (50982912, ('gbx_media_camera', 'old_simple_camera')), (50982913, ('gbx_media_common', 'unknown_integer')), (50982914, ('gbx_media_camera', 'simple_camera')), (50987008, ('gbx_media_camera', 'old_orbital_camera')), (50987009, ('gbx_media_camera', 'orbital_camera')), (50991104, ('gbx_media_camera', 'old_path_camera')), (50991105, ('gbx_media_camera', 'old_path_camera')), (50991106, ('gbx_media_camera', 'old_path_camera')), (50991107, ('gbx_media_camera', 'path_camera')), (50995201, ('gbx_media_camera', 'old_custom_camera')), (50995202, ('gbx_media_camera', 'old_custom_camera')), (50995205, ('gbx_media_camera', 'old_custom_camera')), (50995206, ('gbx_media_camera', 'custom_camera')), (50479104, ('gbx_media_effect', 'stereo_3d')), (50855936, ('gbx_media_effect', 'colors_block')), (50855937, ('gbx_media_effect', 'colors_block')), (50855938, ('gbx_media_effect', 'colors_block')), (50855939, ('gbx_media_effect', 'colors_block')), (50860033, ('gbx_media_effect', 'depth_blur')), (50864128, ('gbx_media_common', 'span')), (50868225, ('gbx_media_effect', 'bloom')), (51003392, ('gbx_media_effect', 'camera_shake')), (51032064, ('gbx_media_effect', 'fade')), (51535872, ('gbx_media_effect', 'depth_of_field')), (51535873, ('gbx_media_effect', 'depth_of_field')), (51535874, ('gbx_media_effect', 'depth_of_field')), (51539968, ('gbx_media_effect', 'tone_mapping')), (51539969, ('gbx_media_effect', 'tone_mapping')), (51539970, ('gbx_media_effect', 'tone_mapping')), (51539971, ('gbx_media_effect', 'tone_mapping')), (51539972, ('gbx_media_effect', 'tone_mapping')), (51544064, ('gbx_media_effect', 'hdr_bloom')), (51544065, ('gbx_media_effect', 'hdr_bloom')), (51544066, ('gbx_media_effect', 'hdr_bloom')), (51613696, ('gbx_media_common', 'span')), (51613697, ('gbx_media_effect', 'camera_map')), (51777536, ('gbx_media_effect', 'camera_script')), (51793920, ('gbx_media_effect', 'dirty_lens')), (51798016, ('gbx_media_effect', 'inertial_tracking')), (51826688, ('gbx_media_effect', 'camera_blend')), (51929088, ('gbx_media_effect', 'grading_table')), (51929089, ('gbx_media_effect', 'grading_keys')), (51011584, ('gbx_media_audio', 'volumes')), (51011585, ('gbx_media_audio', 'volumes')), (51015681, ('gbx_media_audio', 'old_sound')), (51015682, ('gbx_media_audio', 'old_playback')), (51015683, ('gbx_media_audio', 'playback')), (51015684, ('gbx_media_audio', 'sound')), (50499585, ('gbx_media_overlay', 'mesh')), (50843648, ('gbx_media_overlay', 'user_interface')), (50843649, ('gbx_media_common', 'span')), (51007488, ('gbx_media_overlay', 'picture')), (51007489, ('gbx_media_common', 'unknown_float')), (51019777, ('gbx_media_overlay', 'caption')), (51019778, ('gbx_media_overlay', 'caption_color')), (51019779, ('gbx_media_common', 'unknown_float')), (51552257, ('gbx_media_overlay', 'manialink_page')), (51990528, ('gbx_media_overlay', 'game_interface')), (50876416, ('gbx_media_scene', 'time_remap')), (51023872, ('gbx_media_common', 'span')), (51118080, ('gbx_media_scene', 'lightmap_block')), (51294208, ('gbx_media_scene', 'spectators')), (51548160, ('gbx_media_scene', 'time_speed')), (51589120, ('gbx_media_common', 'span')), (51589121, ('gbx_media_scene', 'vehicle_light')), (51662848, ('gbx_media_common', 'span')), (51822592, ('gbx_media_scene', 'capturable_coloring')), (51847168, ('gbx_media_scene', 'base_coloring')), (51937280, ('gbx_media_scene', 'scenery')), (51937281, ('gbx_media_scene', 'scenery_tape')), (52006912, ('gbx_media_scene', 'fog')), (52076544, ('gbx_media_scene', 'decal_list')), (54046720, ('gbx_media_common', 'span')), (54046721, ('gbx_media_scene', 'opponent_visibility')), (51269633, ('gbx_media_recording', 'old_ghost_playback')), (51269634, ('gbx_media_recording', 'ghost_playback')), (51683328, ('gbx_media_recording', 'skeleton')), (51810304, ('gbx_media_recording', 'tape_playback')), (51814400, ('gbx_media_recording', 'tape_playback')), (51994624, ('gbx_media_recording', 'object_playback')), (52813824, ('gbx_media_recording', 'tape_playback')), (53035008, ('gbx_media_recording', 'turret')), (53080064, ('gbx_media_recording', 'entity_block')), (53080066, ('gbx_media_recording', 'entity_skin')), (604499968, ('gbx_media_event', 'stunt_list')), (604499971, ('gbx_media_event', 'event_list')), (604577792, ('gbx_media_event', 'display_rule')), (604577793, ('gbx_media_event', 'display_filter')), (604577794, ('gbx_media_event', 'display_switch'))))
GbxMediaBlock.Skippable._ksy = runtime.Layout(('gbx_media_block', 'skippable'), params=('key',), fields=('magic', 'len_body', 'body'), holds=(('bytes', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), role='skippable', cases=((50499586, ('gbx_media_common', 'unknown_integer')),))
runtime.tolerate(GbxMediaBlock.Skippable)

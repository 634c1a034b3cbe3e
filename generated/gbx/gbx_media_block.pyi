# Generated from gbx_media_block.ksy by `make generate`. Do not edit.

from . import gbx_media_audio as _gbx_media_audio
from . import gbx_media_camera as _gbx_media_camera
from . import gbx_media_common as _gbx_media_common
from . import gbx_media_effect as _gbx_media_effect
from . import gbx_media_event as _gbx_media_event
from . import gbx_media_overlay as _gbx_media_overlay
from . import gbx_media_recording as _gbx_media_recording
from . import gbx_media_scene as _gbx_media_scene
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMediaBlock(nodes.AnyNode):
    class BlockClass(enum.IntEnum):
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
    class Ref(nodes.AnyNode):
        index: int
        node: GbxMediaBlock
        target: GbxMediaBlock
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        class_id: int
        modern_class_id: int
        chunk_id: int
        body: _gbx_media_camera.GbxMediaCamera.NumberedGameCamera | _gbx_media_camera.GbxMediaCamera.NamedGameCamera | _gbx_media_camera.GbxMediaCamera.GameCamera | _gbx_media_camera.GbxMediaCamera.OldSimpleCamera | _gbx_media_common.GbxMediaCommon.UnknownInteger | _gbx_media_camera.GbxMediaCamera.SimpleCamera | _gbx_media_camera.GbxMediaCamera.OldOrbitalCamera | _gbx_media_camera.GbxMediaCamera.OrbitalCamera | _gbx_media_camera.GbxMediaCamera.OldPathCamera | _gbx_media_camera.GbxMediaCamera.PathCamera | _gbx_media_camera.GbxMediaCamera.OldCustomCamera | _gbx_media_camera.GbxMediaCamera.CustomCamera | _gbx_media_effect.GbxMediaEffect.Stereo3d | _gbx_media_effect.GbxMediaEffect.ColorsBlock | _gbx_media_effect.GbxMediaEffect.DepthBlur | _gbx_media_common.GbxMediaCommon.Span | _gbx_media_effect.GbxMediaEffect.Bloom | _gbx_media_effect.GbxMediaEffect.CameraShake | _gbx_media_effect.GbxMediaEffect.Fade | _gbx_media_effect.GbxMediaEffect.DepthOfField | _gbx_media_effect.GbxMediaEffect.ToneMapping | _gbx_media_effect.GbxMediaEffect.HdrBloom | _gbx_media_effect.GbxMediaEffect.CameraMap | _gbx_media_effect.GbxMediaEffect.CameraScript | _gbx_media_effect.GbxMediaEffect.DirtyLens | _gbx_media_effect.GbxMediaEffect.InertialTracking | _gbx_media_effect.GbxMediaEffect.CameraBlend | _gbx_media_effect.GbxMediaEffect.GradingTable | _gbx_media_effect.GbxMediaEffect.GradingKeys | _gbx_media_audio.GbxMediaAudio.Volumes | _gbx_media_audio.GbxMediaAudio.OldSound | _gbx_media_audio.GbxMediaAudio.OldPlayback | _gbx_media_audio.GbxMediaAudio.Playback | _gbx_media_audio.GbxMediaAudio.Sound | _gbx_media_overlay.GbxMediaOverlay.Mesh | _gbx_media_overlay.GbxMediaOverlay.UserInterface | _gbx_media_overlay.GbxMediaOverlay.Picture | _gbx_media_common.GbxMediaCommon.UnknownFloat | _gbx_media_overlay.GbxMediaOverlay.Caption | _gbx_media_overlay.GbxMediaOverlay.CaptionColor | _gbx_media_overlay.GbxMediaOverlay.ManialinkPage | _gbx_media_overlay.GbxMediaOverlay.GameInterface | _gbx_media_scene.GbxMediaScene.TimeRemap | _gbx_media_scene.GbxMediaScene.LightmapBlock | _gbx_media_scene.GbxMediaScene.Spectators | _gbx_media_scene.GbxMediaScene.TimeSpeed | _gbx_media_scene.GbxMediaScene.VehicleLight | _gbx_media_scene.GbxMediaScene.CapturableColoring | _gbx_media_scene.GbxMediaScene.BaseColoring | _gbx_media_scene.GbxMediaScene.Scenery | _gbx_media_scene.GbxMediaScene.SceneryTape | _gbx_media_scene.GbxMediaScene.Fog | _gbx_media_scene.GbxMediaScene.DecalList | _gbx_media_scene.GbxMediaScene.OpponentVisibility | _gbx_media_recording.GbxMediaRecording.OldGhostPlayback | _gbx_media_recording.GbxMediaRecording.GhostPlayback | _gbx_media_recording.GbxMediaRecording.Skeleton | _gbx_media_recording.GbxMediaRecording.TapePlayback | _gbx_media_recording.GbxMediaRecording.ObjectPlayback | _gbx_media_recording.GbxMediaRecording.Turret | _gbx_media_recording.GbxMediaRecording.EntityBlock | _gbx_media_recording.GbxMediaRecording.EntitySkin | _gbx_media_event.GbxMediaEvent.StuntList | _gbx_media_event.GbxMediaEvent.EventList | _gbx_media_event.GbxMediaEvent.DisplayRule | _gbx_media_event.GbxMediaEvent.DisplayFilter | _gbx_media_event.GbxMediaEvent.DisplaySwitch | GbxMediaBlock.Skippable
        def __init__(self, class_id: int, modern_class_id: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
    class Skippable(nodes.AnyNode):
        key: int
        magic: bytes
        len_body: int
        body: _gbx_media_common.GbxMediaCommon.UnknownInteger | bytes
        def __init__(self, key: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxMediaBlock.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    @property
    def modern_class_id(self) -> int: ...
    @property
    def kind(self) -> GbxMediaBlock.BlockClass | int: ...

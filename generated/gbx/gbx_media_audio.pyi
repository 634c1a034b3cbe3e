# Generated from gbx_media_audio.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMediaAudio(nodes.AnyNode):
    class Volumes(nodes.AnyNode):
        revision: int
        num_keys: int
        keys: list[GbxMediaAudio.VolumeKey]
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class VolumeKey(nodes.AnyNode):
        revision: int
        time: float
        music_volume: float
        sound_volume: float
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldSound(nodes.AnyNode):
        file: _gbx_common.GbxCommon.FileRef
        num_keys: int
        keys: list[GbxMediaAudio.SoundKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldPlayback(nodes.AnyNode):
        play_count: int
        is_looping: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Playback(nodes.AnyNode):
        version: int
        play_count: int
        is_looping: int
        is_music: int
        stops_with_clip: int
        drives_speech: int
        speech_target: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Sound(nodes.AnyNode):
        file: _gbx_common.GbxCommon.FileRef
        version: int
        num_keys: int
        keys: list[GbxMediaAudio.SoundKey]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SoundKey(nodes.AnyNode):
        version: int
        time: float
        volume: float
        pan: float
        position: _gbx_common.GbxCommon.Vec3
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...

# Generated from gbx_media_audio.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_media_audio_ = Lazy(globals(), 'gbx_media_audio_', '..gbx_media_audio')

rules_root = {
}
rules_volumes = {
    'revision': Rule(lambda o: (0)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_audio_.GbxMediaAudio.VolumeKey, revision=(o.revision)) for i in range((o.num_keys))]),
}
rules_volume_key = {
    'revision': Rule(lambda o: (0)),
    'time': Rule(lambda o: float(0)),
    'music_volume': Rule(lambda o: float(0)),
    'sound_volume': Rule(lambda o: float(0), is_stored=lambda o: (o.revision >= 1)),
}
rules_old_sound = {
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_audio_.GbxMediaAudio.SoundKey, version=(0)) for i in range((o.num_keys))]),
}
rules_old_playback = {
    'play_count': Rule(lambda o: (0)),
    'is_looping': Rule(lambda o: (0)),
}
rules_playback = {
    'version': Rule(lambda o: (2)),
    'play_count': Rule(lambda o: (0)),
    'is_looping': Rule(lambda o: (0)),
    'is_music': Rule(lambda o: (0)),
    'stops_with_clip': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 1)),
    'drives_speech': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 2)),
    'speech_target': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 2)),
}
rules_sound = {
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef)),
    'version': Rule(lambda o: (1)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_audio_.GbxMediaAudio.SoundKey, version=(o.version)) for i in range((o.num_keys))]),
}
rules_sound_key = {
    'version': Rule(lambda o: (0)),
    'time': Rule(lambda o: float(0)),
    'volume': Rule(lambda o: float(0)),
    'pan': Rule(lambda o: float(0)),
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.version >= 1)),
}

# Generated from gbx_media_audio.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_media_audio
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

VOLUMES_0 = gbx_media_audio.GbxMediaAudio.Volumes
UNPACK_1 = Struct('<I').unpack_from
VOLUME_KEY_2 = gbx_media_audio.GbxMediaAudio.VolumeKey
UNPACK_3 = Struct('<ff').unpack_from
UNPACK_4 = Struct('<f').unpack_from
OLD_SOUND_5 = gbx_media_audio.GbxMediaAudio.OldSound
OLD_PLAYBACK_6 = gbx_media_audio.GbxMediaAudio.OldPlayback
UNPACK_7 = Struct('<iI').unpack_from
PLAYBACK_8 = gbx_media_audio.GbxMediaAudio.Playback
UNPACK_9 = Struct('<IiII').unpack_from
UNPACK_10 = Struct('<Ii').unpack_from
SOUND_11 = gbx_media_audio.GbxMediaAudio.Sound
UNPACK_12 = Struct('<II').unpack_from
SOUND_KEY_13 = gbx_media_audio.GbxMediaAudio.SoundKey
UNPACK_14 = Struct('<fff').unpack_from
VEC3_15 = gbx_common.GbxCommon.Vec3

new = object.__new__


def read_volumes(r, data, pos, end, origin, root, p_revision):
    o = new(VOLUMES_0)
    o.revision = p_revision
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        node_0 = new(VOLUME_KEY_2)
        node_0.revision = (p_revision)
        node_0.time, node_0.music_volume, = UNPACK_3(data, pos)
        pos += 8
        if (total := node_0.time + node_0.music_volume) != total:
            node_0.time = unpack_f4('<', data, pos - 8)
            node_0.music_volume = unpack_f4('<', data, pos - 4)
        if (node_0.revision >= 1):
            node_0.sound_volume, = UNPACK_4(data, pos)
            pos += 4
            if (total := node_0.sound_volume) != total:
                node_0.sound_volume = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_old_sound(r, data, pos, end, origin, root):
    o = new(OLD_SOUND_5)
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_sound_key(r, data, pos, end, origin, root, (0))
        items_0.append(item_0)
    return o, pos


def read_old_playback(r, data, pos, end, origin, root):
    o = new(OLD_PLAYBACK_6)
    o.play_count, o.is_looping, = UNPACK_7(data, pos)
    pos += 8
    return o, pos


def read_playback(r, data, pos, end, origin, root):
    o = new(PLAYBACK_8)
    o.version, o.play_count, o.is_looping, o.is_music, = UNPACK_9(data, pos)
    pos += 16
    if o.version > 2: raise Irregular
    if (o.version >= 1):
        o.stops_with_clip, = UNPACK_1(data, pos)
        pos += 4
    if (o.version >= 2):
        o.drives_speech, o.speech_target, = UNPACK_10(data, pos)
        pos += 8
    return o, pos


def read_sound(r, data, pos, end, origin, root):
    o = new(SOUND_11)
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    o.version, o.num_keys, = UNPACK_12(data, pos)
    pos += 8
    if o.version > 1: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_sound_key(r, data, pos, end, origin, root, (o.version))
        items_0.append(item_0)
    return o, pos


def read_sound_key(r, data, pos, end, origin, root, p_version):
    o = new(SOUND_KEY_13)
    o.version = p_version
    o.time, o.volume, o.pan, = UNPACK_14(data, pos)
    pos += 12
    if (total := o.time + o.volume + o.pan) != total:
        o.time = unpack_f4('<', data, pos - 12)
        o.volume = unpack_f4('<', data, pos - 8)
        o.pan = unpack_f4('<', data, pos - 4)
    if (p_version >= 1):
        node_0 = new(VEC3_15)
        node_0.x, node_0.y, node_0.z, = UNPACK_14(data, pos)
        pos += 12
        if (total := node_0.x + node_0.y + node_0.z) != total:
            node_0.x = unpack_f4('<', data, pos - 12)
            node_0.y = unpack_f4('<', data, pos - 8)
            node_0.z = unpack_f4('<', data, pos - 4)
        o.position = node_0
    return o, pos



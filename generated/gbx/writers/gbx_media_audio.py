# Generated from gbx_media_audio.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_audio
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_MEDIA_AUDIO_0 = gbx_media_audio.GbxMediaAudio
VOLUMES_1 = gbx_media_audio.GbxMediaAudio.Volumes
PACK_2 = Struct('<I').pack
U4_3 = packer('<I')
VOLUME_KEY_4 = gbx_media_audio.GbxMediaAudio.VolumeKey
PACK_5 = Struct('<ff').pack
F4_6 = packer('<f')
OLD_SOUND_7 = gbx_media_audio.GbxMediaAudio.OldSound
OLD_PLAYBACK_8 = gbx_media_audio.GbxMediaAudio.OldPlayback
PACK_9 = Struct('<iI').pack
PLAYBACK_10 = gbx_media_audio.GbxMediaAudio.Playback
PACK_11 = Struct('<IiII').pack
PACK_12 = Struct('<i').pack
S4_13 = packer('<i')
SOUND_14 = gbx_media_audio.GbxMediaAudio.Sound
SOUND_KEY_15 = gbx_media_audio.GbxMediaAudio.SoundKey
PACK_16 = Struct('<fff').pack

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_AUDIO_0: raise wrong_type(o, 'gbx_media_audio')
    try:
        pass
    except FAULTS as error:
        raise


def write_volumes(o, out, p_revision):
    if o.__class__ is not VOLUMES_1: raise wrong_type(o, 'gbx_media_audio::volumes')
    o.revision = p_revision
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_volume_key(v, out, (o.revision))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_volume_key(o, out, p_revision):
    if o.__class__ is not VOLUME_KEY_4: raise wrong_type(o, 'gbx_media_audio::volume_key')
    o.revision = p_revision
    try:
        try:
            if (total := o.time + o.music_volume) != total: raise ValueError
            out += PACK_5(o.time, o.music_volume)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['time', 'music_volume'])
        f = 'sound_volume'; i = None
        if (o.revision >= 1):
            v = o.sound_volume
            out += F4_6(v)
        elif getattr(o, 'sound_volume', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_sound(o, out):
    if o.__class__ is not OLD_SOUND_7: raise wrong_type(o, 'gbx_media_audio::old_sound')
    try:
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_file_ref(v, out)
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_sound_key(v, out, (0))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_playback(o, out):
    if o.__class__ is not OLD_PLAYBACK_8: raise wrong_type(o, 'gbx_media_audio::old_playback')
    try:
        try:
            out += PACK_9(o.play_count, o.is_looping)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iI', ['play_count', 'is_looping'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_playback(o, out):
    if o.__class__ is not PLAYBACK_10: raise wrong_type(o, 'gbx_media_audio::playback')
    try:
        try:
            out += PACK_11(o.version, o.play_count, o.is_looping, o.is_music)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IiII', ['version', 'play_count', 'is_looping', 'is_music'])
        f = 'stops_with_clip'; i = None
        if (o.version >= 1):
            v = o.stops_with_clip
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        elif getattr(o, 'stops_with_clip', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'drives_speech'; i = None
        if (o.version >= 2):
            v = o.drives_speech
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        elif getattr(o, 'drives_speech', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'speech_target'; i = None
        if (o.version >= 2):
            v = o.speech_target
            try: out += PACK_12(v)
            except FAULTS: out += S4_13(v)
        elif getattr(o, 'speech_target', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sound(o, out):
    if o.__class__ is not SOUND_14: raise wrong_type(o, 'gbx_media_audio::sound')
    try:
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_file_ref(v, out)
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_sound_key(v, out, (o.version))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sound_key(o, out, p_version):
    if o.__class__ is not SOUND_KEY_15: raise wrong_type(o, 'gbx_media_audio::sound_key')
    o.version = p_version
    try:
        try:
            if (total := o.time + o.volume + o.pan) != total: raise ValueError
            out += PACK_16(o.time, o.volume, o.pan)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fff', ['time', 'volume', 'pan'])
        f = 'position'; i = None
        if (o.version >= 1):
            v = o.position
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'position', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None



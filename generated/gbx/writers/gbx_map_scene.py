# Generated from gbx_map_scene.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_map_scene
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_clip = Lazy(globals(), 'for_gbx_media_clip', '.gbx_media_clip')
for_gbx_media_clip_group = Lazy(globals(), 'for_gbx_media_clip_group', '.gbx_media_clip_group')

GBX_MAP_SCENE_0 = gbx_map_scene.GbxMapScene
TEXTURE_MOD_1 = gbx_map_scene.GbxMapScene.TextureMod
MUSIC_2 = gbx_map_scene.GbxMapScene.Music
OLD_CLIPS_3 = gbx_map_scene.GbxMapScene.OldClips
GLOBAL_CLIP_4 = gbx_map_scene.GbxMapScene.GlobalClip
CLIPS_5 = gbx_map_scene.GbxMapScene.Clips
PACK_6 = Struct('<I').pack
OLD_THUMBNAIL_CAMERA_7 = gbx_map_scene.GbxMapScene.OldThumbnailCamera
PACK_8 = Struct('<B').pack
U1_9 = packer('<B')
F4_10 = packer('<f')
THUMBNAIL_CAMERA_11 = gbx_map_scene.GbxMapScene.ThumbnailCamera
PACK_12 = Struct('<ffffffff').pack
DECALS_13 = gbx_map_scene.GbxMapScene.Decals
U4_14 = packer('<I')
DECORATION_HEIGHT_15 = gbx_map_scene.GbxMapScene.DecorationHeight
PACK_16 = Struct('<Ii').pack
DAYLIGHT_17 = gbx_map_scene.GbxMapScene.Daylight
PACK_18 = Struct('<iiiIi').pack
WORLD_DISTORTION_19 = gbx_map_scene.GbxMapScene.WorldDistortion
COLOR_PALETTE_20 = gbx_map_scene.GbxMapScene.ColorPalette
PACK_21 = Struct('<IB').pack

def write_root(o, out):
    if o.__class__ is not GBX_MAP_SCENE_0: raise wrong_type(o, 'gbx_map_scene')
    try:
        pass
    except FAULTS as error:
        raise


def write_texture_mod(o, out):
    if o.__class__ is not TEXTURE_MOD_1: raise wrong_type(o, 'gbx_map_scene::texture_mod')
    try:
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_file_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_music(o, out):
    if o.__class__ is not MUSIC_2: raise wrong_type(o, 'gbx_map_scene::music')
    try:
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_file_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_clips(o, out, p_has_extra_slots):
    if o.__class__ is not OLD_CLIPS_3: raise wrong_type(o, 'gbx_map_scene::old_clips')
    o.has_extra_slots = p_has_extra_slots
    try:
        f = 'intro'; i = None
        v = o.intro
        for_gbx_media_clip.write_ref(v, out)
        f = 'unknown_1'; i = None
        if (o.has_extra_slots):
            v = o.unknown_1
            for_gbx_media_clip.write_ref(v, out)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if has_extra_slots')
        f = 'unknown_2'; i = None
        if (o.has_extra_slots):
            v = o.unknown_2
            for_gbx_media_clip.write_ref(v, out)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if has_extra_slots')
        f = 'in_game'; i = None
        v = o.in_game
        for_gbx_media_clip_group.write_ref(v, out)
        f = 'end_race'; i = None
        v = o.end_race
        for_gbx_media_clip_group.write_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_global_clip(o, out):
    if o.__class__ is not GLOBAL_CLIP_4: raise wrong_type(o, 'gbx_map_scene::global_clip')
    try:
        f = 'clip'; i = None
        v = o.clip
        for_gbx_media_clip.write_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_clips(o, out):
    if o.__class__ is not CLIPS_5: raise wrong_type(o, 'gbx_map_scene::clips')
    try:
        try:
            out += PACK_6(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'intro'; i = None
        v = o.intro
        for_gbx_media_clip.write_ref(v, out)
        f = 'podium'; i = None
        v = o.podium
        for_gbx_media_clip.write_ref(v, out)
        f = 'in_game'; i = None
        v = o.in_game
        for_gbx_media_clip_group.write_ref(v, out)
        f = 'end_race'; i = None
        v = o.end_race
        for_gbx_media_clip_group.write_ref(v, out)
        f = 'ambiance'; i = None
        if (o.version >= 2):
            v = o.ambiance
            for_gbx_media_clip.write_ref(v, out)
        elif getattr(o, 'ambiance', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'trigger_size'; i = None
        if (o.version >= 1):
            v = o.trigger_size
            for_gbx_common.write_int3(v, out)
        elif getattr(o, 'trigger_size', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_thumbnail_camera(o, out, p_has_comments):
    if o.__class__ is not OLD_THUMBNAIL_CAMERA_7: raise wrong_type(o, 'gbx_map_scene::old_thumbnail_camera')
    o.has_comments = p_has_comments
    try:
        try:
            out += PACK_6(o.has_camera)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['has_camera'])
        f = 'unknown'; i = None
        if (o.has_camera != 0):
            v = o.unknown
            try: out += PACK_8(v)
            except FAULTS: out += U1_9(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if has_camera != 0')
        f = 'rotation_matrix'; i = None
        if (o.has_camera != 0):
            if len(o.rotation_matrix) != max(0, (3)):
                raise wrong_amount(len(o.rotation_matrix), (3), 'entries', '3')
            for i, v in enumerate(o.rotation_matrix):
                for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'rotation_matrix', None) is not None:
            raise Mismatch('is set, but is stored only if has_camera != 0')
        f = 'position'; i = None
        if (o.has_camera != 0):
            v = o.position
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'position', None) is not None:
            raise Mismatch('is set, but is stored only if has_camera != 0')
        f = 'field_of_view'; i = None
        if (o.has_camera != 0):
            v = o.field_of_view
            out += F4_10(v)
        elif getattr(o, 'field_of_view', None) is not None:
            raise Mismatch('is set, but is stored only if has_camera != 0')
        f = 'near_clip'; i = None
        if (o.has_camera != 0):
            v = o.near_clip
            out += F4_10(v)
        elif getattr(o, 'near_clip', None) is not None:
            raise Mismatch('is set, but is stored only if has_camera != 0')
        f = 'far_clip'; i = None
        if (o.has_camera != 0):
            v = o.far_clip
            out += F4_10(v)
        elif getattr(o, 'far_clip', None) is not None:
            raise Mismatch('is set, but is stored only if has_camera != 0')
        f = 'comments'; i = None
        if (o.has_comments):
            v = o.comments
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'comments', None) is not None:
            raise Mismatch('is set, but is stored only if has_comments')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_thumbnail_camera(o, out):
    if o.__class__ is not THUMBNAIL_CAMERA_11: raise wrong_type(o, 'gbx_map_scene::thumbnail_camera')
    try:
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
        try:
            if (total := o.pitch + o.yaw + o.roll + o.field_of_view + o.unknown_1 + o.unknown_2 + o.near_clip + o.far_clip) != total: raise ValueError
            out += PACK_12(o.pitch, o.yaw, o.roll, o.field_of_view, o.unknown_1, o.unknown_2, o.near_clip, o.far_clip)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffffffff', ['pitch', 'yaw', 'roll', 'field_of_view', 'unknown_1', 'unknown_2', 'near_clip', 'far_clip'])
        f = 'comments'; i = None
        v = o.comments
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_decals(o, out):
    if o.__class__ is not DECALS_13: raise wrong_type(o, 'gbx_map_scene::decals')
    try:
        f = 'len_data'; i = None
        f = 'data'
        if getattr(o, 'data', None) is not None:
            o.len_data = len(o.data)
        v = o.len_data
        try: out += PACK_6(v)
        except FAULTS: out += U4_14(v)
        f = 'data'; i = None
        v = o.data
        start = len(out)
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_decoration_height(o, out):
    if o.__class__ is not DECORATION_HEIGHT_15: raise wrong_type(o, 'gbx_map_scene::decoration_height')
    try:
        try:
            out += PACK_16(o.version, o.base_height)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['version', 'base_height'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_daylight(o, out, p_has_version):
    if o.__class__ is not DAYLIGHT_17: raise wrong_type(o, 'gbx_map_scene::daylight')
    o.has_version = p_has_version
    try:
        f = 'version'; i = None
        if (o.has_version):
            v = o.version
            try: out += PACK_6(v)
            except FAULTS: out += U4_14(v)
        elif getattr(o, 'version', None) is not None:
            raise Mismatch('is set, but is stored only if has_version')
        try:
            out += PACK_18(o.unknown_1, o.time_of_day, o.unknown_2, o.is_dynamic, o.day_duration)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiIi', ['unknown_1', 'time_of_day', 'unknown_2', 'is_dynamic', 'day_duration'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_world_distortion(o, out):
    if o.__class__ is not WORLD_DISTORTION_19: raise wrong_type(o, 'gbx_map_scene::world_distortion')
    try:
        try:
            out += PACK_6(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'distortion'; i = None
        v = o.distortion
        for_gbx_common.write_vec3(v, out)
        f = 'bitmap'; i = None
        if (o.version == 0):
            v = o.bitmap
            for_gbx_common.write_null_ref(v, out)
        elif getattr(o, 'bitmap', None) is not None:
            raise Mismatch('is set, but is stored only if version == 0')
        f = 'unknown_1'; i = None
        if (o.version >= 1):
            v = o.unknown_1
            try: out += PACK_6(v)
            except FAULTS: out += U4_14(v)
            if not (v == 0): raise invalid(v, '_ == (0)')
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'unknown_2'; i = None
        if (o.version >= 3):
            v = o.unknown_2
            out += F4_10(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'unknown_3'; i = None
        if (o.version >= 3):
            v = o.unknown_3
            out += F4_10(v)
        elif getattr(o, 'unknown_3', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_color_palette(o, out):
    if o.__class__ is not COLOR_PALETTE_20: raise wrong_type(o, 'gbx_map_scene::color_palette')
    try:
        try:
            out += PACK_21(o.version, o.palette)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IB', ['version', 'palette'])
    except FAULTS as error:
        raise within(error, f, i) from None



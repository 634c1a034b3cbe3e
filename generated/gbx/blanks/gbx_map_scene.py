# Generated from gbx_map_scene.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_map_scene
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_media_clip_ = Lazy(globals(), 'gbx_media_clip_', '..gbx_media_clip')
gbx_media_clip_group_ = Lazy(globals(), 'gbx_media_clip_group_', '..gbx_media_clip_group')

GBX_MAP_SCENE_0 = gbx_map_scene.GbxMapScene
MEMBER_1 = {int(one): one for one in GBX_MAP_SCENE_0.Palette}

rules_root = {
}
rules_texture_mod = {
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef)),
}
rules_music = {
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef)),
}
rules_old_clips = {
    'has_extra_slots': Rule(lambda o: False),
    'intro': Rule(lambda o: blank(gbx_media_clip_.GbxMediaClip.Ref)),
    'unknown_1': Rule(lambda o: blank(gbx_media_clip_.GbxMediaClip.Ref), is_stored=lambda o: (o.has_extra_slots)),
    'unknown_2': Rule(lambda o: blank(gbx_media_clip_.GbxMediaClip.Ref), is_stored=lambda o: (o.has_extra_slots)),
    'in_game': Rule(lambda o: blank(gbx_media_clip_group_.GbxMediaClipGroup.Ref)),
    'end_race': Rule(lambda o: blank(gbx_media_clip_group_.GbxMediaClipGroup.Ref)),
}
rules_global_clip = {
    'clip': Rule(lambda o: blank(gbx_media_clip_.GbxMediaClip.Ref)),
}
rules_clips = {
    'version': Rule(lambda o: (2)),
    'intro': Rule(lambda o: blank(gbx_media_clip_.GbxMediaClip.Ref)),
    'podium': Rule(lambda o: blank(gbx_media_clip_.GbxMediaClip.Ref)),
    'in_game': Rule(lambda o: blank(gbx_media_clip_group_.GbxMediaClipGroup.Ref)),
    'end_race': Rule(lambda o: blank(gbx_media_clip_group_.GbxMediaClipGroup.Ref)),
    'ambiance': Rule(lambda o: blank(gbx_media_clip_.GbxMediaClip.Ref), is_stored=lambda o: (o.version >= 2)),
    'trigger_size': Rule(lambda o: blank(gbx_common_.GbxCommon.Int3, x=(3), y=(1), z=(3)), is_stored=lambda o: (o.version >= 1)),
}
rules_old_thumbnail_camera = {
    'has_comments': Rule(lambda o: True),
    'has_camera': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: (0), is_stored=lambda o: (o.has_camera != 0)),
    'rotation_matrix': Rule(lambda o: [blank(gbx_common_.GbxCommon.Vec3) for i in range((3))], is_stored=lambda o: (o.has_camera != 0)),
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.has_camera != 0)),
    'field_of_view': Rule(lambda o: float(0), is_stored=lambda o: (o.has_camera != 0)),
    'near_clip': Rule(lambda o: float(-1), is_stored=lambda o: (o.has_camera != 0)),
    'far_clip': Rule(lambda o: float(-1), is_stored=lambda o: (o.has_camera != 0)),
    'comments': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.has_comments)),
}
rules_thumbnail_camera = {
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'pitch': Rule(lambda o: float(0)),
    'yaw': Rule(lambda o: float(0)),
    'roll': Rule(lambda o: float(0)),
    'field_of_view': Rule(lambda o: float(90)),
    'unknown_1': Rule(lambda o: float(10)),
    'unknown_2': Rule(lambda o: float(0)),
    'near_clip': Rule(lambda o: float(-1)),
    'far_clip': Rule(lambda o: float(-1)),
    'comments': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_decals = {
    'len_data': Rule(lambda o: len(getattr(o, 'data', ()))),
    'data': Rule(lambda o: bytes((o.len_data))),
}
rules_decoration_height = {
    'version': Rule(lambda o: (0)),
    'base_height': Rule(lambda o: (8)),
}
rules_daylight = {
    'has_version': Rule(lambda o: False),
    'version': Rule(lambda o: (3), is_stored=lambda o: (o.has_version)),
    'unknown_1': Rule(lambda o: (0)),
    'time_of_day': Rule(lambda o: (-1)),
    'unknown_2': Rule(lambda o: (0)),
    'is_dynamic': Rule(lambda o: (0)),
    'day_duration': Rule(lambda o: (300000)),
}
rules_world_distortion = {
    'version': Rule(lambda o: (3)),
    'distortion': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'bitmap': Rule(lambda o: blank(gbx_common_.GbxCommon.NullRef), is_stored=lambda o: (o.version == 0)),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 1)),
    'unknown_2': Rule(lambda o: float(20), is_stored=lambda o: (o.version >= 3)),
    'unknown_3': Rule(lambda o: float(3), is_stored=lambda o: (o.version >= 3)),
}
rules_color_palette = {
    'version': Rule(lambda o: (0)),
    'palette': Rule(lambda o: MEMBER_1.get((0), (0))),
}

# Generated from gbx_media_camera.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_camera
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_media_camera_ = Lazy(globals(), 'gbx_media_camera_', '..gbx_media_camera')
gbx_media_common_ = Lazy(globals(), 'gbx_media_common_', '..gbx_media_common')

GBX_MEDIA_CAMERA_0 = gbx_media_camera.GbxMediaCamera
MEMBER_1 = {int(one): one for one in GBX_MEDIA_CAMERA_0.OldGameView}
MEMBER_2 = {int(one): one for one in GBX_MEDIA_CAMERA_0.GameView}
MEMBER_3 = {int(one): one for one in GBX_MEDIA_CAMERA_0.InterpolationMode}

rules_root = {
}
rules_numbered_game_camera = {
    'revision': Rule(lambda o: (0)),
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'view': Rule(lambda o: MEMBER_1.get((0), (0))),
    'target': Rule(lambda o: (0), is_stored=lambda o: (o.revision >= 1)),
}
rules_named_game_camera = {
    'revision': Rule(lambda o: (0)),
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'view_name': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
    'target': Rule(lambda o: (0)),
    'free_view': Rule(lambda o: blank(gbx_media_camera_.GbxMediaCamera.FreeViewState), is_stored=lambda o: (o.revision >= 4)),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.revision >= 5)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.revision >= 6)),
}
rules_game_camera = {
    'version': Rule(lambda o: (4)),
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'view_name': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId), is_stored=lambda o: (o.version <= 1)),
    'view': Rule(lambda o: MEMBER_2.get((0), (0)), is_stored=lambda o: (o.version >= 2)),
    'target': Rule(lambda o: (0)),
    'free_view': Rule(lambda o: blank(gbx_media_camera_.GbxMediaCamera.FreeViewState)),
    'unknown_1': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: (0)),
    'unknown_3': Rule(lambda o: (0)),
    'unknown_4': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 1)),
    'unknown_5': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 3)),
}
rules_free_view_state = {
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'rotation': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'fov': Rule(lambda o: float(0)),
    'unknown_1': Rule(lambda o: float(0)),
    'unknown_2': Rule(lambda o: float(0)),
    'near_clip': Rule(lambda o: float(0)),
    'far_clip': Rule(lambda o: float(0)),
}
rules_old_simple_camera = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_camera_.GbxMediaCamera.SimpleKey) for i in range((o.num_keys))]),
}
rules_simple_camera = {
    'version': Rule(lambda o: (2)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_camera_.GbxMediaCamera.SimpleKey) for i in range((o.num_keys))]),
    'unknown_1': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: (0)),
    'unknown_3': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 2)),
}
rules_simple_key = {
    'time': Rule(lambda o: float(0)),
    'unknown_1': Rule(lambda o: (0)),
    'placement': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.Transform)),
    'unknown_2': Rule(lambda o: [float(0) for i in range((3))]),
}
rules_old_orbital_camera = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_camera_.GbxMediaCamera.OrbitalKey, revision=(0)) for i in range((o.num_keys))]),
}
rules_orbital_camera = {
    'version': Rule(lambda o: (1)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_camera_.GbxMediaCamera.OrbitalKey, revision=(o.version + 1)) for i in range((o.num_keys))]),
}
rules_orbital_key = {
    'revision': Rule(lambda o: (0)),
    'time': Rule(lambda o: float(0)),
    'unknown_1': Rule(lambda o: (0)),
    'radius': Rule(lambda o: float(0)),
    'longitude': Rule(lambda o: float(0)),
    'latitude': Rule(lambda o: float(0)),
    'target_position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'fov': Rule(lambda o: float(0)),
    'near_clip': Rule(lambda o: float(0)),
    'far_clip': Rule(lambda o: float(0)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.revision >= 1)),
    'unknown_3': Rule(lambda o: [(0) for i in range((4))], is_stored=lambda o: (o.revision >= 2)),
}
rules_old_path_camera = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_camera_.GbxMediaCamera.PathKey, version=(0)) for i in range((o.num_keys))]),
}
rules_path_camera = {
    'version': Rule(lambda o: (5)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_camera_.GbxMediaCamera.PathKey, version=(o.version)) for i in range((o.num_keys))]),
}
rules_path_key = {
    'version': Rule(lambda o: (0)),
    'time': Rule(lambda o: float(0)),
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'rotation': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'fov': Rule(lambda o: float(0)),
    'near_clip': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 3)),
    'turns_with_anchor': Rule(lambda o: (0)),
    'anchor': Rule(lambda o: (0)),
    'is_anchor_visible': Rule(lambda o: (0)),
    'target': Rule(lambda o: (0)),
    'target_position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'weight': Rule(lambda o: float(0)),
    'unknown_1': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.Quaternion)),
    'unknown_2': Rule(lambda o: [(0) for i in range((2))], is_stored=lambda o: (o.version >= 4)),
}
rules_old_custom_camera = {
    'revision': Rule(lambda o: (0)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_camera_.GbxMediaCamera.OldCustomKey, revision=(o.revision)) for i in range((o.num_keys))]),
}
rules_old_custom_key = {
    'revision': Rule(lambda o: (0)),
    'time': Rule(lambda o: float(0)),
    'interpolation': Rule(lambda o: MEMBER_3.get((0), (0))),
    'unknown_1': Rule(lambda o: [(0) for i in range((2))]),
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'rotation': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'fov': Rule(lambda o: float(0)),
    'turns_with_anchor': Rule(lambda o: (0)),
    'anchor': Rule(lambda o: (0)),
    'is_anchor_visible': Rule(lambda o: (0)),
    'target': Rule(lambda o: (0)),
    'target_position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'unknown_2': Rule(lambda o: [float(0) for i in range((2))], is_stored=lambda o: (o.revision == 1)),
    'left_tangent': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.revision >= 2)),
    'right_tangent': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.revision >= 2)),
}
rules_custom_camera = {
    'version': Rule(lambda o: (4)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_camera_.GbxMediaCamera.CustomKey, version=(o.version)) for i in range((o.num_keys))]),
}
rules_custom_key = {
    'version': Rule(lambda o: (0)),
    'time': Rule(lambda o: float(0)),
    'interpolation': Rule(lambda o: MEMBER_3.get((0), (0))),
    'turns_with_anchor': Rule(lambda o: (0)),
    'anchor': Rule(lambda o: (0)),
    'is_anchor_visible': Rule(lambda o: (0)),
    'target': Rule(lambda o: (0)),
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'rotation': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'fov': Rule(lambda o: float(0)),
    'target_position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'near_clip': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 1)),
    'left_tangent': Rule(lambda o: blank(gbx_media_camera_.GbxMediaCamera.Tangent, version=(o.version))),
    'right_tangent': Rule(lambda o: blank(gbx_media_camera_.GbxMediaCamera.Tangent, version=(o.version))),
    'unknown_1': Rule(lambda o: [(0) for i in range((2))], is_stored=lambda o: (o.version == 2)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 4)),
}
rules_tangent = {
    'version': Rule(lambda o: (0)),
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'rotation': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'unknown': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 4)),
    'fov': Rule(lambda o: float(0)),
    'target_position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'near_clip': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 1)),
}

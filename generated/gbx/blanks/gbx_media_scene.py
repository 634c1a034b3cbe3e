# Generated from gbx_media_scene.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_scene
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_data_tape_ = Lazy(globals(), 'gbx_data_tape_', '..gbx_data_tape')
gbx_media_common_ = Lazy(globals(), 'gbx_media_common_', '..gbx_media_common')
gbx_media_scene_ = Lazy(globals(), 'gbx_media_scene_', '..gbx_media_scene')

GBX_MEDIA_SCENE_0 = gbx_media_scene.GbxMediaScene
MEMBER_1 = {int(one): one for one in GBX_MEDIA_SCENE_0.VisibilityMode}

rules_root = {
}
rules_time_remap = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_scene_.GbxMediaScene.TimeKey) for i in range((o.num_keys))]),
}
rules_time_key = {
    'time': Rule(lambda o: float(0)),
    'scene_time': Rule(lambda o: float(0)),
    'tangent': Rule(lambda o: float(0)),
}
rules_time_speed = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_scene_.GbxMediaScene.SpeedKey) for i in range((o.num_keys))]),
}
rules_speed_key = {
    'time': Rule(lambda o: float(0)),
    'speed': Rule(lambda o: float(0)),
}
rules_lightmap_block = {
    'version': Rule(lambda o: (1)),
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'unknown': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 1)),
}
rules_spectators = {
    'version': Rule(lambda o: (1)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_scene_.GbxMediaScene.SpectatorsKey) for i in range((o.num_keys))]),
}
rules_spectators_key = {
    'time': Rule(lambda o: float(0)),
    'amount': Rule(lambda o: float(0)),
}
rules_vehicle_light = {
    'target': Rule(lambda o: (0)),
}
rules_capturable_coloring = {
    'version': Rule(lambda o: (2)),
    'unknown': Rule(lambda o: (0)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_scene_.GbxMediaScene.CapturableKey) for i in range((o.num_keys))]),
    'capturable_index': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 1)),
}
rules_capturable_key = {
    'time': Rule(lambda o: float(0)),
    'hue': Rule(lambda o: float(0)),
    'gauge': Rule(lambda o: float(0)),
    'emblem': Rule(lambda o: (0)),
}
rules_base_coloring = {
    'version': Rule(lambda o: (2)),
    'unknown': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 2)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_scene_.GbxMediaScene.BaseKey, version=(o.version)) for i in range((o.num_keys))]),
    'base_index': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 1)),
}
rules_base_key = {
    'version': Rule(lambda o: (0)),
    'time': Rule(lambda o: float(0)),
    'hue': Rule(lambda o: float(0)),
    'intensity': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 1)),
    'unknown': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 2)),
}
rules_scenery = {
    'version': Rule(lambda o: (0)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_scene_.GbxMediaScene.SceneryKey) for i in range((o.num_keys))]),
}
rules_scenery_key = {
    'time': Rule(lambda o: float(0)),
    'unknown': Rule(lambda o: [float(0) for i in range((3))]),
}
rules_scenery_tape = {
    'version': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: (0)),
    'tape': Rule(lambda o: blank(gbx_data_tape_.GbxDataTape.Ref)),
}
rules_fog = {
    'version': Rule(lambda o: (2)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_scene_.GbxMediaScene.FogKey, version=(o.version)) for i in range((o.num_keys))]),
}
rules_fog_key = {
    'version': Rule(lambda o: (0)),
    'time': Rule(lambda o: float(0)),
    'intensity': Rule(lambda o: float(0)),
    'sky_intensity': Rule(lambda o: float(0)),
    'distance': Rule(lambda o: float(0)),
    'coefficient': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 1)),
    'color': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.Rgb), is_stored=lambda o: (o.version >= 1)),
    'cloud_opacity': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 2)),
    'cloud_speed': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 2)),
}
rules_decal_list = {
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'num_files': Rule(lambda o: len(getattr(o, 'files', ()))),
    'files': Rule(lambda o: [blank(gbx_common_.GbxCommon.FileRef) for i in range((o.num_files))]),
    'num_decals': Rule(lambda o: len(getattr(o, 'decals', ()))),
    'decals': Rule(lambda o: [blank(gbx_media_scene_.GbxMediaScene.Decal) for i in range((o.num_decals))]),
}
rules_decal = {
    'placement': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.Transform)),
    'scale': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'unknown_1': Rule(lambda o: float(0)),
    'unknown_2': Rule(lambda o: (0)),
    'unknown_3': Rule(lambda o: (0)),
}
rules_opponent_visibility = {
    'visibility': Rule(lambda o: MEMBER_1.get((0), (0))),
}

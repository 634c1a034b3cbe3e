# Generated from gbx_media_effect.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_media_common_ = Lazy(globals(), 'gbx_media_common_', '..gbx_media_common')
gbx_media_effect_ = Lazy(globals(), 'gbx_media_effect_', '..gbx_media_effect')

rules_root = {
}
rules_stereo_3d = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_effect_.GbxMediaEffect.StereoKey) for i in range((o.num_keys))]),
}
rules_stereo_key = {
    'time': Rule(lambda o: float(0)),
    'separation': Rule(lambda o: float(0)),
    'screen_distance': Rule(lambda o: float(0)),
}
rules_colors_block = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_effect_.GbxMediaEffect.ColorsKey) for i in range((o.num_keys))]),
}
rules_colors_key = {
    'time': Rule(lambda o: float(0)),
    'intensity': Rule(lambda o: float(0)),
    'depth_blend': Rule(lambda o: float(0)),
    'near_distance': Rule(lambda o: float(0)),
    'far_distance': Rule(lambda o: float(0)),
    'near_filter': Rule(lambda o: blank(gbx_media_effect_.GbxMediaEffect.ColorFilter)),
    'far_filter': Rule(lambda o: blank(gbx_media_effect_.GbxMediaEffect.ColorFilter)),
}
rules_color_filter = {
    'inversion': Rule(lambda o: float(0)),
    'hue': Rule(lambda o: float(0)),
    'saturation': Rule(lambda o: float(0)),
    'brightness': Rule(lambda o: float(0)),
    'contrast': Rule(lambda o: float(0)),
    'color': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.Rgb)),
    'unknown': Rule(lambda o: [float(0) for i in range((4))]),
}
rules_depth_blur = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_effect_.GbxMediaEffect.DepthBlurKey) for i in range((o.num_keys))]),
}
rules_depth_blur_key = {
    'time': Rule(lambda o: float(0)),
    'lens_size': Rule(lambda o: float(0)),
    'forces_focus': Rule(lambda o: (0)),
    'focus_distance': Rule(lambda o: float(0)),
}
rules_bloom = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_effect_.GbxMediaEffect.BloomKey) for i in range((o.num_keys))]),
}
rules_bloom_key = {
    'time': Rule(lambda o: float(0)),
    'intensity': Rule(lambda o: float(0)),
    'sensitivity': Rule(lambda o: float(0)),
}
rules_camera_shake = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_effect_.GbxMediaEffect.ShakeKey) for i in range((o.num_keys))]),
}
rules_shake_key = {
    'time': Rule(lambda o: float(0)),
    'intensity': Rule(lambda o: float(0)),
    'speed': Rule(lambda o: float(0)),
}
rules_fade = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_effect_.GbxMediaEffect.FadeKey) for i in range((o.num_keys))]),
    'color': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.Rgb)),
    'unknown': Rule(lambda o: float(0)),
}
rules_fade_key = {
    'time': Rule(lambda o: float(0)),
    'opacity': Rule(lambda o: float(0)),
}
rules_depth_of_field = {
    'revision': Rule(lambda o: (0)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_effect_.GbxMediaEffect.DepthOfFieldKey, revision=(o.revision)) for i in range((o.num_keys))]),
}
rules_depth_of_field_key = {
    'revision': Rule(lambda o: (0)),
    'time': Rule(lambda o: float(0)),
    'focus_distance': Rule(lambda o: float(0)),
    'lens_size': Rule(lambda o: float(0)),
    'target': Rule(lambda o: (0), is_stored=lambda o: (o.revision >= 1)),
    'target_position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.revision >= 2)),
}
rules_tone_mapping = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_effect_.GbxMediaEffect.ToneMappingKey) for i in range((o.num_keys))]),
}
rules_tone_mapping_key = {
    'time': Rule(lambda o: float(0)),
    'exposure': Rule(lambda o: float(0)),
    'max_hdr': Rule(lambda o: float(0)),
    'light_trail_scale': Rule(lambda o: float(0)),
    'unknown': Rule(lambda o: (0)),
}
rules_hdr_bloom = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_effect_.GbxMediaEffect.HdrBloomKey) for i in range((o.num_keys))]),
}
rules_hdr_bloom_key = {
    'time': Rule(lambda o: float(0)),
    'intensity': Rule(lambda o: float(0)),
    'streak_intensity': Rule(lambda o: float(0)),
    'streak_attenuation': Rule(lambda o: float(0)),
}
rules_camera_map = {
    'unknown': Rule(lambda o: bytes((61))),
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef)),
}
rules_camera_script = {
    'version': Rule(lambda o: (1)),
    'script': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'start_time': Rule(lambda o: float(0), is_stored=lambda o: (o.version == 0)),
    'end_time': Rule(lambda o: float(0), is_stored=lambda o: (o.version == 0)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_effect_.GbxMediaEffect.ScriptKey) for i in range((o.num_keys))]),
}
rules_script_key = {
    'time': Rule(lambda o: float(0)),
    'a': Rule(lambda o: float(0)),
    'b': Rule(lambda o: float(0)),
    'c': Rule(lambda o: float(0)),
}
rules_dirty_lens = {
    'version': Rule(lambda o: (0)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_common_.GbxMediaCommon.IntensityKey) for i in range((o.num_keys))]),
}
rules_inertial_tracking = {
    'version': Rule(lambda o: (0)),
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'is_tracking': Rule(lambda o: (0)),
    'has_auto_zoom': Rule(lambda o: (0)),
    'has_auto_focus': Rule(lambda o: (0)),
}
rules_camera_blend = {
    'version': Rule(lambda o: (0)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_effect_.GbxMediaEffect.CameraBlendKey) for i in range((o.num_keys))]),
}
rules_camera_blend_key = {
    'time': Rule(lambda o: float(0)),
    'capture_weight': Rule(lambda o: float(0)),
}
rules_grading_table = {
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef)),
}
rules_grading_keys = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_common_.GbxMediaCommon.IntensityKey) for i in range((o.num_keys))]),
}

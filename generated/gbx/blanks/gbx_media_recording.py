# Generated from gbx_media_recording.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_recording
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_data_tape_ = Lazy(globals(), 'gbx_data_tape_', '..gbx_data_tape')
gbx_entity_record_ = Lazy(globals(), 'gbx_entity_record_', '..gbx_entity_record')
gbx_ghost_ = Lazy(globals(), 'gbx_ghost_', '..gbx_ghost')
gbx_media_common_ = Lazy(globals(), 'gbx_media_common_', '..gbx_media_common')
gbx_media_recording_ = Lazy(globals(), 'gbx_media_recording_', '..gbx_media_recording')
gbx_object_record_ = Lazy(globals(), 'gbx_object_record_', '..gbx_object_record')

GBX_MEDIA_RECORDING_0 = gbx_media_recording.GbxMediaRecording
MEMBER_1 = {int(one): one for one in GBX_MEDIA_RECORDING_0.LightMode}

rules_root = {
}
rules_old_ghost_playback = {
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'ghost': Rule(lambda o: blank(gbx_ghost_.GbxGhost.Ref, has_index=(True))),
    'start_offset': Rule(lambda o: float(0)),
}
rules_ghost_playback = {
    'version': Rule(lambda o: (3)),
    'start_time': Rule(lambda o: float(0), is_stored=lambda o: (o.version <= 2)),
    'end_time': Rule(lambda o: float(0), is_stored=lambda o: (o.version <= 2)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ())), is_stored=lambda o: (o.version >= 3)),
    'keys': Rule(lambda o: [blank(gbx_media_recording_.GbxMediaRecording.GhostKey) for i in range((o.num_keys))], is_stored=lambda o: (o.version >= 3)),
    'ghost': Rule(lambda o: blank(gbx_ghost_.GbxGhost.Ref, has_index=(True))),
    'start_offset': Rule(lambda o: float(0)),
    'hides_damage': Rule(lambda o: (0)),
    'forces_light': Rule(lambda o: (0)),
    'forces_hue': Rule(lambda o: (0)),
}
rules_ghost_key = {
    'time': Rule(lambda o: float(0)),
    'light_intensity': Rule(lambda o: float(0)),
}
rules_entity_block = {
    'version': Rule(lambda o: (11)),
    'record': Rule(lambda o: blank(gbx_entity_record_.GbxEntityRecord.Ref, has_index=(True))),
    'start_time': Rule(lambda o: float(0), is_stored=lambda o: (o.version <= 3)),
    'end_time': Rule(lambda o: float(0), is_stored=lambda o: (o.version <= 3)),
    'start_offset': Rule(lambda o: float(0)),
    'num_notice_records': Rule(lambda o: len(getattr(o, 'notice_records', ()))),
    'notice_records': Rule(lambda o: [(0) for i in range((o.num_notice_records))]),
    'hides_damage': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 2)),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 2)),
    'forces_light': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 2)),
    'forces_hue': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 2)),
    'trail_color': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.Rgb), is_stored=lambda o: (o.version >= 2) and (o.version <= 5)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 11)),
    'model': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident), is_stored=lambda o: (o.version >= 3)),
    'unknown_3': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.version >= 3)),
    'num_skins': Rule(lambda o: len(getattr(o, 'skins', ())), is_stored=lambda o: (o.version >= 3)),
    'skins': Rule(lambda o: [blank(gbx_common_.GbxCommon.FileRef) for i in range((o.num_skins))], is_stored=lambda o: (o.version >= 3)),
    'has_badge': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 3)),
    'badge': Rule(lambda o: blank(gbx_ghost_.GbxGhost.TeamBadge), is_stored=lambda o: (o.version >= 3) and (o.has_badge != 0)),
    'skin_options': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 11)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ())), is_stored=lambda o: (o.version >= 4)),
    'keys': Rule(lambda o: [blank(gbx_media_recording_.GbxMediaRecording.EntityKey, version=(o.version)) for i in range((o.num_keys))], is_stored=lambda o: (o.version >= 4)),
    'unknown_4': Rule(lambda o: float(0), is_stored=lambda o: (o.version == 5)),
    'nickname': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 7)),
    'race_time': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 8)),
    'unknown_5': Rule(lambda o: [(0) for i in range((2))], is_stored=lambda o: (o.version >= 11)),
}
rules_entity_key = {
    'version': Rule(lambda o: (0)),
    'time': Rule(lambda o: float(0)),
    'lights': Rule(lambda o: MEMBER_1.get((0), (0))),
    'unknown_1': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 6)),
    'unknown_2': Rule(lambda o: [(0) for i in range((2))], is_stored=lambda o: (o.version >= 6)),
    'trail_intensity': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 6)),
    'glow_intensity': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 9)),
}
rules_entity_skin = {
    'skin_options': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_tape_playback = {
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'tape': Rule(lambda o: blank(gbx_data_tape_.GbxDataTape.Ref)),
}
rules_turret = {
    'version': Rule(lambda o: (0)),
    'tape': Rule(lambda o: blank(gbx_data_tape_.GbxDataTape.Ref)),
}
rules_object_playback = {
    'version': Rule(lambda o: (1)),
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'num_items': Rule(lambda o: len(getattr(o, 'items', ())), is_stored=lambda o: (o.version == 0)),
    'items': Rule(lambda o: [blank(gbx_media_recording_.GbxMediaRecording.ItemState) for i in range((o.num_items))], is_stored=lambda o: (o.version == 0)),
    'record': Rule(lambda o: blank(gbx_object_record_.GbxObjectRecord.Ref), is_stored=lambda o: (o.version >= 1)),
}
rules_item_state = {
    'unknown_1': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: (0)),
    'unknown_3': Rule(lambda o: [float(0) for i in range((3))]),
    'unknown_4': Rule(lambda o: (0)),
}
rules_skeleton = {
    'version': Rule(lambda o: (4)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_recording_.GbxMediaRecording.SkeletonKey, version=(o.version)) for i in range((o.num_keys))]),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 1)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.version == 4)),
    'unknown_3': Rule(lambda o: [float(0) for i in range((4))], is_stored=lambda o: (o.version >= 3)),
    'unknown_4': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 4)),
}
rules_skeleton_key = {
    'version': Rule(lambda o: (0)),
    'time': Rule(lambda o: float(0)),
    'unknown': Rule(lambda o: [float(0) for i in range((4))], is_stored=lambda o: (o.version >= 2)),
    'num_bones': Rule(lambda o: len(getattr(o, 'bones', ()))),
    'bones': Rule(lambda o: [blank(gbx_media_recording_.GbxMediaRecording.Bone) for i in range((o.num_bones))]),
}
rules_bone = {
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'rotation': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.Quaternion)),
}

# Generated from gbx_media_clip.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_media_clip_ = Lazy(globals(), 'gbx_media_clip_', '..gbx_media_clip')
gbx_media_common_ = Lazy(globals(), 'gbx_media_common_', '..gbx_media_common')
gbx_media_track_ = Lazy(globals(), 'gbx_media_track_', '..gbx_media_track')

rules_root = {
    'class_id': Rule(lambda o: (50827264)),
    'chunks': Rule(lambda o: [blank(gbx_media_clip_.GbxMediaClip.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_media_clip_.GbxMediaClip), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_media_clip_.GbxMediaClip.TrackList, has_flag=(True)) if (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id) == (50827266) else blank(gbx_media_clip_.GbxMediaClip.TrackList, has_flag=(False)) if (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id) == (50827267) else blank(gbx_media_clip_.GbxMediaClip.Scene) if (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id) == (50827268) else blank(gbx_media_clip_.GbxMediaClip.TrackList, has_flag=(False)) if (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id) == (50827269) else blank(gbx_media_clip_.GbxMediaClip.LocalPlayer) if (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id) == (50827271) else blank(gbx_media_common_.GbxMediaCommon.UnknownFloat) if (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id) == (50827272) else blank(gbx_media_clip_.GbxMediaClip.UnknownText) if (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id) == (50827273) else blank(gbx_media_clip_.GbxMediaClip.LeaveRule) if (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id) == (50827274) else blank(gbx_media_common_.GbxMediaCommon.UnknownInteger) if (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id) == (50827275) else blank(gbx_media_common_.GbxMediaCommon.UnknownInteger) if (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id) == (50827276) else blank(gbx_media_clip_.GbxMediaClip.ClipContent) if (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id) == (50827277) else blank(gbx_media_clip_.GbxMediaClip.Skippable, key=(50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id))), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_skippable = {
    'key': Rule(lambda o: (0)),
    'magic': Rule(lambda o: b'PIKS'),
    'len_body': Rule(lambda o: 0),
    'body': Rule(lambda o: (blank(gbx_media_clip_.GbxMediaClip.UnknownSetting) if (o.key) == (50827278) else b'')),
}
rules_track_list = {
    'has_flag': Rule(lambda o: False),
    'list_version': Rule(lambda o: (0)),
    'num_tracks': Rule(lambda o: len(getattr(o, 'tracks', ()))),
    'tracks': Rule(lambda o: [blank(gbx_media_track_.GbxMediaTrack.Ref) for i in range((o.num_tracks))]),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'unknown': Rule(lambda o: (0), is_stored=lambda o: (o.has_flag)),
}
rules_scene = {
    'layout': Rule(lambda o: blank(gbx_common_.GbxCommon.NullRef)),
}
rules_local_player = {
    'local_player_entity': Rule(lambda o: (0)),
}
rules_unknown_text = {
    'unknown': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_leave_rule = {
    'stops_on_leave': Rule(lambda o: (0)),
}
rules_clip_content = {
    'version': Rule(lambda o: (1)),
    'list_version': Rule(lambda o: (0)),
    'num_tracks': Rule(lambda o: len(getattr(o, 'tracks', ()))),
    'tracks': Rule(lambda o: [blank(gbx_media_track_.GbxMediaTrack.Ref) for i in range((o.num_tracks))]),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'stops_on_leave': Rule(lambda o: (0)),
    'unknown_1': Rule(lambda o: (0)),
    'stops_on_respawn': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'unknown_3': Rule(lambda o: float(0)),
    'local_player_entity': Rule(lambda o: (0)),
}
rules_unknown_setting = {
    'version': Rule(lambda o: (1)),
    'unknown': Rule(lambda o: (0)),
}

# Generated from gbx_ghost.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_entity_record_ = Lazy(globals(), 'gbx_entity_record_', '..gbx_entity_record')
gbx_ghost_ = Lazy(globals(), 'gbx_ghost_', '..gbx_ghost')
gbx_ghost_validation_ = Lazy(globals(), 'gbx_ghost_validation_', '..gbx_ghost_validation')
gbx_media_common_ = Lazy(globals(), 'gbx_media_common_', '..gbx_media_common')

rules_root = {
    'has_index': Rule(lambda o: False),
    'class_id': Rule(lambda o: (50929664)),
    'chunks': Rule(lambda o: [blank(gbx_ghost_.GbxGhost.Chunk, has_index=(o.has_index), chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'has_index': Rule(lambda o: False),
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1, is_wanted=lambda o: not hasattr(o, 'node')),
    'node': Rule(lambda o: blank(gbx_ghost_.GbxGhost, has_index=(o.has_index)), is_wanted=lambda o: False),
}
rules_chunk = {
    'has_index': Rule(lambda o: False),
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_ghost_.GbxGhost.PlainSamples) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50589699) else blank(gbx_ghost_.GbxGhost.SampleClass) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50589700) else blank(gbx_ghost_.GbxGhost.CompressedSamples, has_flag=(False)) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50589701) else blank(gbx_ghost_.GbxGhost.CompressedSamples, has_flag=(True)) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50589702) else blank(gbx_ghost_.GbxGhost.OldAppearance, revision=(3)) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929667) else blank(gbx_ghost_.GbxGhost.OldAppearance, revision=(6)) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929670) else blank(gbx_ghost_.GbxGhost.Trail) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929671) else blank(gbx_media_common_.GbxMediaCommon.UnknownInteger) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929676) else blank(gbx_ghost_.GbxGhost.OldAppearance, revision=(13)) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929677) else blank(gbx_ghost_.GbxGhost.ShortUid) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929678) else blank(gbx_ghost_.GbxGhost.PlayerLogin) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929679) else blank(gbx_ghost_validation_.GbxGhostValidation.DrivenMap) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929680) else blank(gbx_ghost_validation_.GbxGhostValidation.OldRun, has_seed=(False)) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929681) else blank(gbx_ghost_validation_.GbxGhostValidation.ShortKey) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929682) else blank(gbx_ghost_.GbxGhost.PlayerName) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929685) else blank(gbx_ghost_.GbxGhost.Vehicle) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929688) else blank(gbx_ghost_validation_.GbxGhostValidation.OldRun, has_seed=(True)) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929689) else blank(gbx_ghost_validation_.GbxGhostValidation.LongKey) if (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id) == (50929692) else blank(gbx_ghost_.GbxGhost.Skippable, key=(50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id), has_index=(o.has_index))), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_skippable = {
    'key': Rule(lambda o: (0)),
    'has_index': Rule(lambda o: False),
    'magic': Rule(lambda o: b'PIKS'),
    'len_body': Rule(lambda o: 0),
    'body': Rule(lambda o: (blank(gbx_ghost_.GbxGhost.Appearance, has_index=(o.has_index)) if (o.key) == (50929664) else blank(gbx_ghost_.GbxGhost.OldCheckpointList) if (o.key) == (50929668) else blank(gbx_ghost_.GbxGhost.FinishTime) if (o.key) == (50929669) else blank(gbx_ghost_.GbxGhost.RespawnCount) if (o.key) == (50929672) else blank(gbx_ghost_.GbxGhost.Trail) if (o.key) == (50929673) else blank(gbx_ghost_.GbxGhost.StuntTotal) if (o.key) == (50929674) else blank(gbx_ghost_.GbxGhost.CheckpointList) if (o.key) == (50929675) else blank(gbx_ghost_.GbxGhost.UnknownPair) if (o.key) == (50929683) else blank(gbx_ghost_.GbxGhost.VersionStamp) if (o.key) == (50929684) else blank(gbx_ghost_.GbxGhost.Profile) if (o.key) == (50929687) else blank(gbx_ghost_.GbxGhost.CheckpointTotal) if (o.key) == (50929690) else blank(gbx_ghost_validation_.GbxGhostValidation.PackedInputList) if (o.key) == (50929693) else blank(gbx_ghost_validation_.GbxGhostValidation.SettingsList) if (o.key) == (50929698) else blank(gbx_ghost_validation_.GbxGhostValidation.AntiCheat) if (o.key) == (50929699) else blank(gbx_ghost_.GbxGhost.SeparatorList) if (o.key) == (50929700) else blank(gbx_ghost_validation_.GbxGhostValidation.Run) if (o.key) == (50929701) else blank(gbx_ghost_.GbxGhost.LongUid) if (o.key) == (50929702) else blank(gbx_ghost_.GbxGhost.PixelArrays) if (o.key) == (50929703) else blank(gbx_ghost_validation_.GbxGhostValidation.Title) if (o.key) == (50929704) else blank(gbx_ghost_.GbxGhost.UnknownTexts) if (o.key) == (50929705) else blank(gbx_ghost_.GbxGhost.UnknownPair) if (o.key) == (50929706) else blank(gbx_ghost_validation_.GbxGhostValidation.WallClock) if (o.key) == (50929708) else blank(gbx_ghost_validation_.GbxGhostValidation.RunContext) if (o.key) == (50929709) else blank(gbx_ghost_.GbxGhost.UnknownText) if (o.key) == (50929710) else b'')),
}
rules_plain_samples = {
    'samples': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob)),
    'samples_end': Rule(lambda o: blank(gbx_common_.GbxCommon.Place)),
    'num_sample_offsets': Rule(lambda o: len(getattr(o, 'sample_offsets', ()))),
    'sample_offsets': Rule(lambda o: [(0) for i in range((o.num_sample_offsets))]),
    'num_sample_times': Rule(lambda o: len(getattr(o, 'sample_times', ()))),
    'sample_times': Rule(lambda o: [(0) for i in range((o.num_sample_times))]),
    'has_fixed_period': Rule(lambda o: (0)),
    'sample_period': Rule(lambda o: (0)),
    'sample_format': Rule(lambda o: (0)),
}
rules_sample_class = {
    'state_class_id': Rule(lambda o: (0)),
}
rules_compressed_samples = {
    'has_flag': Rule(lambda o: False),
    'is_replaying': Rule(lambda o: (0), is_stored=lambda o: (o.has_flag)),
    'samples': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.ZlibData)),
    'samples_end': Rule(lambda o: blank(gbx_common_.GbxCommon.Place)),
}
rules_appearance = {
    'has_index': Rule(lambda o: False),
    'version': Rule(lambda o: (9)),
    'appearance_version': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 9)),
    'model': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident)),
    'trail_color': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.Rgb)),
    'num_skins': Rule(lambda o: len(getattr(o, 'skins', ()))),
    'skins': Rule(lambda o: [blank(gbx_common_.GbxCommon.FileRef) for i in range((o.num_skins))]),
    'has_badge': Rule(lambda o: (0)),
    'badge': Rule(lambda o: blank(gbx_ghost_.GbxGhost.TeamBadge), is_stored=lambda o: (o.has_badge != 0)),
    'unknown_1': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 9) and (o.appearance_version >= 1)),
    'nickname': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'avatar': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'recording_context': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 2)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 4)),
    'record': Rule(lambda o: blank(gbx_entity_record_.GbxEntityRecord.Ref, has_index=(o.has_index)), is_stored=lambda o: (o.version >= 5)),
    'num_unknown_3': Rule(lambda o: len(getattr(o, 'unknown_3', ())), is_stored=lambda o: (o.version >= 5)),
    'unknown_3': Rule(lambda o: [(0) for i in range((o.num_unknown_3))], is_stored=lambda o: (o.version >= 5)),
    'trigram': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 6)),
    'zone': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 7)),
    'club_tag': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 8)),
}
rules_team_badge = {
    'version': Rule(lambda o: (1)),
    'color': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.Rgb)),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.version == 0)),
    'unknown_2': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version == 0)),
    'num_stickers': Rule(lambda o: len(getattr(o, 'stickers', ()))),
    'stickers': Rule(lambda o: [blank(gbx_ghost_.GbxGhost.Sticker) for i in range((o.num_stickers))]),
    'num_layers': Rule(lambda o: len(getattr(o, 'layers', ()))),
    'layers': Rule(lambda o: [blank(gbx_common_.GbxCommon.Text) for i in range((o.num_layers))]),
}
rules_sticker = {
    'unknown_1': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'unknown_2': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_old_appearance = {
    'revision': Rule(lambda o: (0)),
    'model': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident)),
    'skin_path': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.revision == 6)),
    'unknown_2': Rule(lambda o: bytes((16)), is_stored=lambda o: (o.revision == 13)),
    'nickname': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_old_checkpoint_list = {
    'num_checkpoints': Rule(lambda o: len(getattr(o, 'checkpoints', ()))),
    'checkpoints': Rule(lambda o: [blank(gbx_ghost_.GbxGhost.OldCheckpoint) for i in range((o.num_checkpoints))]),
}
rules_old_checkpoint = {
    'time': Rule(lambda o: (0)),
    'speed': Rule(lambda o: float(0)),
}
rules_finish_time = {
    'race_time': Rule(lambda o: (0)),
}
rules_trail = {
    'trail_color': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.Rgb)),
}
rules_respawn_count = {
    'respawns': Rule(lambda o: (0)),
}
rules_stunt_total = {
    'stunt_score': Rule(lambda o: (0)),
}
rules_checkpoint_list = {
    'num_checkpoints': Rule(lambda o: len(getattr(o, 'checkpoints', ()))),
    'checkpoints': Rule(lambda o: [blank(gbx_ghost_.GbxGhost.Checkpoint) for i in range((o.num_checkpoints))]),
}
rules_checkpoint = {
    'time': Rule(lambda o: (0)),
    'stunt_score': Rule(lambda o: (0)),
}
rules_short_uid = {
    'uid': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
}
rules_player_login = {
    'login': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_unknown_pair = {
    'unknown_1': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: (0)),
}
rules_version_stamp = {
    'ghost_version': Rule(lambda o: (0)),
}
rules_player_name = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
}
rules_profile = {
    'num_skins': Rule(lambda o: len(getattr(o, 'skins', ()))),
    'skins': Rule(lambda o: [blank(gbx_common_.GbxCommon.FileRef) for i in range((o.num_skins))]),
    'nickname': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'avatar': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_vehicle = {
    'model': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident)),
}
rules_checkpoint_total = {
    'checkpoint_count': Rule(lambda o: (0)),
}
rules_separator_list = {
    'version': Rule(lambda o: (0)),
    'num_separators': Rule(lambda o: len(getattr(o, 'separators', ()))),
    'separators': Rule(lambda o: [blank(gbx_ghost_.GbxGhost.Separator) for i in range((o.num_separators))]),
}
rules_separator = {
    'unknown_1': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: (0)),
}
rules_long_uid = {
    'uid_bytes': Rule(lambda o: bytes((16))),
}
rules_pixel_arrays = {
    'version': Rule(lambda o: (4)),
    'num_first_arrays': Rule(lambda o: len(getattr(o, 'first_arrays', ()))),
    'first_arrays': Rule(lambda o: [blank(gbx_common_.GbxCommon.NullRef) for i in range((o.num_first_arrays))]),
    'num_unknown': Rule(lambda o: len(getattr(o, 'unknown', ())), is_stored=lambda o: (o.version >= 1)),
    'unknown': Rule(lambda o: [(0) for i in range((o.num_unknown))], is_stored=lambda o: (o.version >= 1)),
    'num_second_arrays': Rule(lambda o: len(getattr(o, 'second_arrays', ())), is_stored=lambda o: (o.version >= 3)),
    'second_arrays': Rule(lambda o: [blank(gbx_common_.GbxCommon.NullRef) for i in range((o.num_second_arrays))], is_stored=lambda o: (o.version >= 3)),
}
rules_unknown_texts = {
    'version': Rule(lambda o: (1)),
    'unknown_1': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: [blank(gbx_common_.GbxCommon.Text) for i in range((3))]),
}
rules_unknown_text = {
    'unknown': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}

# Generated from gbx_replay.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_data_tape_ = Lazy(globals(), 'gbx_data_tape_', '..gbx_data_tape')
gbx_entity_record_ = Lazy(globals(), 'gbx_entity_record_', '..gbx_entity_record')
gbx_ghost_ = Lazy(globals(), 'gbx_ghost_', '..gbx_ghost')
gbx_ghost_validation_ = Lazy(globals(), 'gbx_ghost_validation_', '..gbx_ghost_validation')
gbx_media_block_ = Lazy(globals(), 'gbx_media_block_', '..gbx_media_block')
gbx_media_clip_ = Lazy(globals(), 'gbx_media_clip_', '..gbx_media_clip')
gbx_media_common_ = Lazy(globals(), 'gbx_media_common_', '..gbx_media_common')
gbx_parameters_ = Lazy(globals(), 'gbx_parameters_', '..gbx_parameters')
gbx_replay_ = Lazy(globals(), 'gbx_replay_', '..gbx_replay')

rules_root = {
    'chunks': Rule(lambda o: [blank(gbx_replay_.GbxReplay.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_replay_.GbxReplay.MapFile) if (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id) == (50933762) else blank(gbx_replay_.GbxReplay.OldInputLog) if (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id) == (50933763) else blank(gbx_replay_.GbxReplay.GhostList, has_version=(True)) if (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id) == (50933764) else blank(gbx_media_common_.GbxMediaCommon.UnknownInteger) if (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id) == (50933765) else blank(gbx_replay_.GbxReplay.EditedClip) if (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id) == (50933772) else blank(gbx_replay_.GbxReplay.DrivenInputs) if (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id) == (50933773) else blank(gbx_replay_.GbxReplay.RaceEventBlock) if (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id) == (50933774) else blank(gbx_replay_.GbxReplay.RaceEventBlock) if (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id) == (50933776) else blank(gbx_replay_.GbxReplay.EmptyChunk) if (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id) == (50933777) else blank(gbx_replay_.GbxReplay.GhostList, has_version=(False)) if (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id) == (50933780) else blank(gbx_replay_.GbxReplay.EditedClip) if (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id) == (50933781) else blank(gbx_replay_.GbxReplay.SceneRecord) if (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id) == (50933796) else blank(gbx_replay_.GbxReplay.Skippable, key=(50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id))), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_skippable = {
    'key': Rule(lambda o: (0)),
    'magic': Rule(lambda o: b'PIKS'),
    'len_body': Rule(lambda o: 0),
    'body': Rule(lambda o: (blank(gbx_media_common_.GbxMediaCommon.UnknownInteger) if (o.key) == (50933767) else blank(gbx_replay_.GbxReplay.OldCutList) if (o.key) == (50933768) else blank(gbx_replay_.GbxReplay.ValidationContext) if (o.key) == (50933775) else blank(gbx_replay_.GbxReplay.TitleAndAuthor) if (o.key) == (50933784) else blank(gbx_replay_.GbxReplay.SceneryRecord) if (o.key) == (50933786) else blank(gbx_replay_.GbxReplay.InterestList) if (o.key) == (50933787) else blank(gbx_replay_.GbxReplay.ModeScript) if (o.key) == (50933788) else blank(gbx_replay_.GbxReplay.InterfaceScriptList) if (o.key) == (50933789) else blank(gbx_replay_.GbxReplay.Unknown021) if (o.key) == (50933793) else blank(gbx_replay_.GbxReplay.Unknown025) if (o.key) == (50933797) else blank(gbx_replay_.GbxReplay.EntityLinkList) if (o.key) == (50933798) else blank(gbx_replay_.GbxReplay.Unknown027) if (o.key) == (50933799) else blank(gbx_media_common_.GbxMediaCommon.UnknownInteger) if (o.key) == (50933800) else blank(gbx_replay_.GbxReplay.RaceParameters) if (o.key) == (50933801) else b'')),
}
rules_map_file = {
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob)),
}
rules_old_input_log = {
    'duration': Rule(lambda o: (0)),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.duration != 0)),
    'num_controls': Rule(lambda o: len(getattr(o, 'controls', ())), is_stored=lambda o: (o.duration != 0)),
    'controls': Rule(lambda o: [blank(gbx_replay_.GbxReplay.OldControl) for i in range((o.num_controls))], is_stored=lambda o: (o.duration != 0)),
    'slot_count': Rule(lambda o: (0), is_stored=lambda o: (o.duration != 0)),
    'events': Rule(lambda o: [blank(gbx_replay_.GbxReplay.OldInputEvent) for i in range((o.slot_count - 1))], is_stored=lambda o: (o.duration != 0)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.duration != 0)),
}
rules_old_control = {
    'is_analog': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: (0)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_old_input_event = {
    'time': Rule(lambda o: (0)),
    'control_index': Rule(lambda o: (0)),
    'value': Rule(lambda o: (0)),
}
rules_ghost_list = {
    'has_version': Rule(lambda o: False),
    'version': Rule(lambda o: (0), is_stored=lambda o: (o.has_version)),
    'list_version': Rule(lambda o: (0)),
    'num_ghosts': Rule(lambda o: len(getattr(o, 'ghosts', ()))),
    'ghosts': Rule(lambda o: [blank(gbx_ghost_.GbxGhost.Ref, has_index=(True)) for i in range((o.num_ghosts))]),
    'unknown_1': Rule(lambda o: (0)),
    'num_unknown_2': Rule(lambda o: len(getattr(o, 'unknown_2', ()))),
    'unknown_2': Rule(lambda o: [bytes((8)) for i in range((o.num_unknown_2))]),
}
rules_edited_clip = {
    'clip': Rule(lambda o: blank(gbx_media_clip_.GbxMediaClip.Ref)),
}
rules_driven_inputs = {
    'duration': Rule(lambda o: (0)),
    'inputs': Rule(lambda o: blank(gbx_ghost_validation_.GbxGhostValidation.InputLog), is_stored=lambda o: (o.duration != 0)),
}
rules_race_event_block = {
    'block': Rule(lambda o: blank(gbx_media_block_.GbxMediaBlock.Ref)),
}
rules_empty_chunk = {
}
rules_scene_record = {
    'version': Rule(lambda o: (1)),
    'tape': Rule(lambda o: blank(gbx_data_tape_.GbxDataTape.Ref)),
    'record': Rule(lambda o: blank(gbx_entity_record_.GbxEntityRecord.Ref, has_index=(True))),
}
rules_old_cut_list = {
    'exe_version': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'num_cuts': Rule(lambda o: len(getattr(o, 'cuts', ()))),
    'cuts': Rule(lambda o: [bytes((72)) for i in range((o.num_cuts))]),
}
rules_validation_context = {
    'game': Rule(lambda o: blank(gbx_ghost_validation_.GbxGhostValidation.GameBuild)),
    'race_settings': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_title_and_author = {
    'title_id': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
    'author': Rule(lambda o: blank(gbx_common_.GbxCommon.Account)),
}
rules_scenery_record = {
    'version': Rule(lambda o: (0)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_replay_.GbxReplay.VortexKey) for i in range((o.num_keys))]),
    'unknown': Rule(lambda o: float(0)),
    'tape': Rule(lambda o: blank(gbx_data_tape_.GbxDataTape.Ref)),
    'capturable_count': Rule(lambda o: (0)),
}
rules_vortex_key = {
    'time': Rule(lambda o: float(0)),
    'unknown': Rule(lambda o: [float(0) for i in range((3))]),
}
rules_interest_list = {
    'version': Rule(lambda o: (0)),
    'num_entries': Rule(lambda o: len(getattr(o, 'entries', ()))),
    'entries': Rule(lambda o: [blank(gbx_ghost_.GbxGhost.UnknownPair) for i in range((o.num_entries))]),
}
rules_mode_script = {
    'version': Rule(lambda o: (0)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_interface_script_list = {
    'version': Rule(lambda o: (0)),
    'num_scripts': Rule(lambda o: len(getattr(o, 'scripts', ()))),
    'scripts': Rule(lambda o: [blank(gbx_replay_.GbxReplay.InterfaceScript) for i in range((o.num_scripts))]),
}
rules_interface_script = {
    'num_pages': Rule(lambda o: len(getattr(o, 'pages', ()))),
    'pages': Rule(lambda o: [blank(gbx_common_.GbxCommon.Text) for i in range((o.num_pages))]),
    'unknown': Rule(lambda o: (0)),
}
rules_unknown_021 = {
    'version': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: (0)),
}
rules_unknown_025 = {
    'version': Rule(lambda o: (0)),
    'unknown_1': Rule(lambda o: float(0)),
    'unknown_2': Rule(lambda o: (0)),
}
rules_entity_link_list = {
    'version': Rule(lambda o: (1)),
    'num_links': Rule(lambda o: len(getattr(o, 'links', ()))),
    'links': Rule(lambda o: [blank(gbx_replay_.GbxReplay.EntityLink) for i in range((o.num_links))]),
    'unknown': Rule(lambda o: [(0) for i in range((member(o.links, 'size')))], is_stored=lambda o: (o.version >= 1)),
}
rules_entity_link = {
    'start_time': Rule(lambda o: (0)),
    'entity_id': Rule(lambda o: (0)),
    'ghost_index': Rule(lambda o: (0)),
}
rules_unknown_027 = {
    'version': Rule(lambda o: (1)),
    'num_names': Rule(lambda o: len(getattr(o, 'names', ()))),
    'names': Rule(lambda o: [blank(gbx_common_.GbxCommon.Text) for i in range((o.num_names))]),
    'num_files': Rule(lambda o: len(getattr(o, 'files', ()))),
    'files': Rule(lambda o: [blank(gbx_common_.GbxCommon.FileRef) for i in range((o.num_files))]),
}
rules_race_parameters = {
    'parameters': Rule(lambda o: blank(gbx_parameters_.GbxParameters.Ref)),
}

# Generated from gbx_ghost_validation.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_ghost_validation_ = Lazy(globals(), 'gbx_ghost_validation_', '..gbx_ghost_validation')

rules_root = {
}
rules_driven_map = {
    'map_uid': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
}
rules_old_run = {
    'has_seed': Rule(lambda o: False),
    'duration': Rule(lambda o: (0)),
    'inputs': Rule(lambda o: blank(gbx_ghost_validation_.GbxGhostValidation.InputLog), is_stored=lambda o: (o.duration != 0)),
    'game': Rule(lambda o: blank(gbx_ghost_validation_.GbxGhostValidation.GameBuild), is_stored=lambda o: (o.duration != 0)),
    'race_settings': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.duration != 0)),
    'seed': Rule(lambda o: (0), is_stored=lambda o: (o.has_seed) and (o.duration != 0)),
}
rules_run = {
    'version': Rule(lambda o: (1)),
    'duration': Rule(lambda o: (0)),
    'inputs': Rule(lambda o: blank(gbx_ghost_validation_.GbxGhostValidation.InputLog), is_stored=lambda o: (o.version >= 1 or o.duration != 0)),
    'game': Rule(lambda o: blank(gbx_ghost_validation_.GbxGhostValidation.GameBuild), is_stored=lambda o: (o.version >= 1 or o.duration != 0)),
    'race_settings': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 1 or o.duration != 0)),
    'seed': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 1 or o.duration != 0)),
    'has_wheel_sensitivity': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 1 or o.duration != 0)),
}
rules_input_log = {
    'unknown_1': Rule(lambda o: (0)),
    'num_controls': Rule(lambda o: len(getattr(o, 'controls', ()))),
    'controls': Rule(lambda o: [blank(gbx_common_.GbxCommon.OpeningId) for i in range((o.num_controls))]),
    'num_events': Rule(lambda o: len(getattr(o, 'events', ()))),
    'unknown_2': Rule(lambda o: (0)),
    'events': Rule(lambda o: [blank(gbx_ghost_validation_.GbxGhostValidation.InputEvent) for i in range((o.num_events))]),
}
rules_input_event = {
    'time': Rule(lambda o: (0)),
    'control_index': Rule(lambda o: (0)),
    'value': Rule(lambda o: (0)),
}
rules_game_build = {
    'exe_version': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'exe_checksum': Rule(lambda o: (0)),
    'os_kind': Rule(lambda o: (0)),
    'cpu_kind': Rule(lambda o: (0)),
}
rules_short_key = {
    'unknown': Rule(lambda o: (0)),
    'security_key': Rule(lambda o: bytes((16))),
}
rules_long_key = {
    'security_key': Rule(lambda o: bytes((32))),
}
rules_packed_input_list = {
    'version': Rule(lambda o: (4)),
    'num_packed_inputs': Rule(lambda o: len(getattr(o, 'packed_inputs', ()))),
    'packed_inputs': Rule(lambda o: [blank(gbx_ghost_validation_.GbxGhostValidation.PackedInput, version=(o.version)) for i in range((o.num_packed_inputs))]),
}
rules_packed_input = {
    'version': Rule(lambda o: (0)),
    'input_format': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: (0)),
    'start_offset': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 4)),
    'tick_count': Rule(lambda o: (0)),
    'bits': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob)),
    'bits_end': Rule(lambda o: blank(gbx_common_.GbxCommon.Place)),
}
rules_settings_list = {
    'version': Rule(lambda o: (4)),
    'num_old_settings': Rule(lambda o: len(getattr(o, 'old_settings', ())), is_stored=lambda o: (o.version <= 1)),
    'old_settings': Rule(lambda o: [blank(gbx_ghost_validation_.GbxGhostValidation.OldSettingsEntry) for i in range((o.num_old_settings))], is_stored=lambda o: (o.version <= 1)),
    'num_settings': Rule(lambda o: len(getattr(o, 'settings', ())), is_stored=lambda o: (o.version >= 2)),
    'settings': Rule(lambda o: [blank(gbx_ghost_validation_.GbxGhostValidation.SettingsEntry, version=(o.version)) for i in range((o.num_settings))], is_stored=lambda o: (o.version >= 2)),
}
rules_old_settings_entry = {
    'unknown': Rule(lambda o: [(0) for i in range((3))]),
}
rules_settings_entry = {
    'version': Rule(lambda o: (0)),
    'unknown_1': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: (0)),
    'unknown_3': Rule(lambda o: (0)),
    'unknown_4': Rule(lambda o: (0)),
    'unknown_5': Rule(lambda o: float(0)),
    'unknown_6': Rule(lambda o: (0)),
    'unknown_7': Rule(lambda o: float(0)),
    'num_unknown_8': Rule(lambda o: len(getattr(o, 'unknown_8', ()))),
    'unknown_8': Rule(lambda o: [float(0) for i in range((o.num_unknown_8))]),
    'unknown_9': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'unknown_10': Rule(lambda o: blank(gbx_common_.GbxCommon.Int3), is_stored=lambda o: (o.version >= 3)),
    'unknown_11': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 4)),
}
rules_anti_cheat = {
    'version': Rule(lambda o: (3)),
    'unknown_1': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'unknown_2': Rule(lambda o: (0)),
    'unknown_3': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'unknown_4': Rule(lambda o: [(0) for i in range((2))]),
    'unknown_5': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'unknown_6': Rule(lambda o: (0)),
    'unknown_7': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'unknown_8': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 2)),
    'unknown_9': Rule(lambda o: [(0) for i in range((2))], is_stored=lambda o: (o.version >= 2)),
    'unknown_10': Rule(lambda o: [(0) for i in range((2))], is_stored=lambda o: (o.version >= 3)),
}
rules_title = {
    'title_id': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_wanted=lambda o: False),
    'title_checksum': Rule(lambda o: bytes((32)), is_wanted=lambda o: False),
}
rules_wall_clock = {
    'version': Rule(lambda o: (1)),
    'started_at': Rule(lambda o: (0)),
    'ended_at': Rule(lambda o: (0)),
}
rules_run_context = {
    'has_inputs': Rule(lambda o: (0)),
    'inputs': Rule(lambda o: blank(gbx_ghost_validation_.GbxGhostValidation.InputLog), is_stored=lambda o: (o.has_inputs != 0)),
    'game': Rule(lambda o: blank(gbx_ghost_validation_.GbxGhostValidation.GameBuild)),
    'started_at': Rule(lambda o: (0)),
    'ended_at': Rule(lambda o: (0)),
    'title_id': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'title_checksum': Rule(lambda o: bytes((32))),
    'unknown_1': Rule(lambda o: [(0) for i in range((2))]),
    'seed': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: (0)),
    'race_settings': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}

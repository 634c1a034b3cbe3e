# Generated from gbx_ghost_validation.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_ghost_validation
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_GHOST_VALIDATION_0 = gbx_ghost_validation.GbxGhostValidation
DRIVEN_MAP_1 = gbx_ghost_validation.GbxGhostValidation.DrivenMap
OLD_RUN_2 = gbx_ghost_validation.GbxGhostValidation.OldRun
PACK_3 = Struct('<i').pack
S4_4 = packer('<i')
RUN_5 = gbx_ghost_validation.GbxGhostValidation.Run
PACK_6 = Struct('<Ii').pack
PACK_7 = Struct('<I').pack
U4_8 = packer('<I')
INPUT_LOG_9 = gbx_ghost_validation.GbxGhostValidation.InputLog
INPUT_EVENT_10 = gbx_ghost_validation.GbxGhostValidation.InputEvent
PACK_11 = Struct('<IBI').pack
GAME_BUILD_12 = gbx_ghost_validation.GbxGhostValidation.GameBuild
PACK_13 = Struct('<Iii').pack
SHORT_KEY_14 = gbx_ghost_validation.GbxGhostValidation.ShortKey
LONG_KEY_15 = gbx_ghost_validation.GbxGhostValidation.LongKey
PACKED_INPUT_LIST_16 = gbx_ghost_validation.GbxGhostValidation.PackedInputList
PACKED_INPUT_17 = gbx_ghost_validation.GbxGhostValidation.PackedInput
SETTINGS_LIST_18 = gbx_ghost_validation.GbxGhostValidation.SettingsList
OLD_SETTINGS_ENTRY_19 = gbx_ghost_validation.GbxGhostValidation.OldSettingsEntry
SETTINGS_ENTRY_20 = gbx_ghost_validation.GbxGhostValidation.SettingsEntry
PACK_21 = Struct('<IIBIfIf').pack
F4_22 = packer('<f')
ANTI_CHEAT_23 = gbx_ghost_validation.GbxGhostValidation.AntiCheat
PACK_24 = Struct('<B').pack
U1_25 = packer('<B')
TITLE_26 = gbx_ghost_validation.GbxGhostValidation.Title
WALL_CLOCK_27 = gbx_ghost_validation.GbxGhostValidation.WallClock
PACK_28 = Struct('<III').pack
RUN_CONTEXT_29 = gbx_ghost_validation.GbxGhostValidation.RunContext
PACK_30 = Struct('<II').pack
PACK_31 = Struct('<ii').pack

def write_root(o, out):
    if o.__class__ is not GBX_GHOST_VALIDATION_0: raise wrong_type(o, 'gbx_ghost_validation')
    try:
        pass
    except FAULTS as error:
        raise


def write_driven_map(o, out):
    if o.__class__ is not DRIVEN_MAP_1: raise wrong_type(o, 'gbx_ghost_validation::driven_map')
    try:
        f = 'map_uid'; i = None
        v = o.map_uid
        for_gbx_common.write_opening_id(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_run(o, out, p_has_seed):
    if o.__class__ is not OLD_RUN_2: raise wrong_type(o, 'gbx_ghost_validation::old_run')
    o.has_seed = p_has_seed
    try:
        try:
            out += PACK_3(o.duration)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['duration'])
        f = 'inputs'; i = None
        if (o.duration != 0):
            v = o.inputs
            write_input_log(v, out)
        elif getattr(o, 'inputs', None) is not None:
            raise Mismatch('is set, but is stored only if duration != 0')
        f = 'game'; i = None
        if (o.duration != 0):
            v = o.game
            write_game_build(v, out)
        elif getattr(o, 'game', None) is not None:
            raise Mismatch('is set, but is stored only if duration != 0')
        f = 'race_settings'; i = None
        if (o.duration != 0):
            v = o.race_settings
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'race_settings', None) is not None:
            raise Mismatch('is set, but is stored only if duration != 0')
        f = 'seed'; i = None
        if (o.has_seed and o.duration != 0):
            v = o.seed
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
        elif getattr(o, 'seed', None) is not None:
            raise Mismatch('is set, but is stored only if has_seed and duration != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_run(o, out):
    if o.__class__ is not RUN_5: raise wrong_type(o, 'gbx_ghost_validation::run')
    try:
        try:
            out += PACK_6(o.version, o.duration)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['version', 'duration'])
        f = 'inputs'; i = None
        if (o.version >= 1 or o.duration != 0):
            v = o.inputs
            write_input_log(v, out)
        elif getattr(o, 'inputs', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1 or duration != 0')
        f = 'game'; i = None
        if (o.version >= 1 or o.duration != 0):
            v = o.game
            write_game_build(v, out)
        elif getattr(o, 'game', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1 or duration != 0')
        f = 'race_settings'; i = None
        if (o.version >= 1 or o.duration != 0):
            v = o.race_settings
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'race_settings', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1 or duration != 0')
        f = 'seed'; i = None
        if (o.version >= 1 or o.duration != 0):
            v = o.seed
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
        elif getattr(o, 'seed', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1 or duration != 0')
        f = 'has_wheel_sensitivity'; i = None
        if (o.version >= 1 or o.duration != 0):
            v = o.has_wheel_sensitivity
            try: out += PACK_7(v)
            except FAULTS: out += U4_8(v)
        elif getattr(o, 'has_wheel_sensitivity', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1 or duration != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_input_log(o, out):
    if o.__class__ is not INPUT_LOG_9: raise wrong_type(o, 'gbx_ghost_validation::input_log')
    try:
        try:
            out += PACK_3(o.unknown_1)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown_1'])
        f = 'num_controls'; i = None
        f = 'controls'
        if getattr(o, 'controls', None) is not None:
            o.num_controls = len(o.controls)
        v = o.num_controls
        try: out += PACK_7(v)
        except FAULTS: out += U4_8(v)
        f = 'controls'; i = None
        if len(o.controls) != max(0, (o.num_controls)):
            raise wrong_amount(len(o.controls), (o.num_controls), 'entries', 'num_controls')
        for i, v in enumerate(o.controls):
            for_gbx_common.write_opening_id(v, out)
        f = 'num_events'; i = None
        f = 'events'
        if getattr(o, 'events', None) is not None:
            o.num_events = len(o.events)
        v = o.num_events
        try: out += PACK_7(v)
        except FAULTS: out += U4_8(v)
        try:
            out += PACK_3(o.unknown_2)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown_2'])
        f = 'events'; i = None
        if len(o.events) != max(0, (o.num_events)):
            raise wrong_amount(len(o.events), (o.num_events), 'entries', 'num_events')
        for i, v in enumerate(o.events):
            write_input_event(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_input_event(o, out):
    if o.__class__ is not INPUT_EVENT_10: raise wrong_type(o, 'gbx_ghost_validation::input_event')
    if hasattr(o, '_m_race_time'): del o._m_race_time
    if hasattr(o, '_m_position'): del o._m_position
    try:
        try:
            out += PACK_11(o.time, o.control_index, o.value)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IBI', ['time', 'control_index', 'value'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_game_build(o, out):
    if o.__class__ is not GAME_BUILD_12: raise wrong_type(o, 'gbx_ghost_validation::game_build')
    try:
        f = 'exe_version'; i = None
        v = o.exe_version
        for_gbx_common.write_text(v, out)
        try:
            out += PACK_13(o.exe_checksum, o.os_kind, o.cpu_kind)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Iii', ['exe_checksum', 'os_kind', 'cpu_kind'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_short_key(o, out):
    if o.__class__ is not SHORT_KEY_14: raise wrong_type(o, 'gbx_ghost_validation::short_key')
    try:
        try:
            out += PACK_7(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['unknown'])
        f = 'security_key'; i = None
        v = o.security_key
        start = len(out)
        out += v
        if len(out) - start != (16):
            raise wrong_amount(len(out) - start, (16), 'bytes', '16')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_long_key(o, out):
    if o.__class__ is not LONG_KEY_15: raise wrong_type(o, 'gbx_ghost_validation::long_key')
    try:
        f = 'security_key'; i = None
        v = o.security_key
        start = len(out)
        out += v
        if len(out) - start != (32):
            raise wrong_amount(len(out) - start, (32), 'bytes', '32')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_packed_input_list(o, out):
    if o.__class__ is not PACKED_INPUT_LIST_16: raise wrong_type(o, 'gbx_ghost_validation::packed_input_list')
    try:
        try:
            out += PACK_7(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_packed_inputs'; i = None
        f = 'packed_inputs'
        if getattr(o, 'packed_inputs', None) is not None:
            o.num_packed_inputs = len(o.packed_inputs)
        v = o.num_packed_inputs
        try: out += PACK_7(v)
        except FAULTS: out += U4_8(v)
        f = 'packed_inputs'; i = None
        if len(o.packed_inputs) != max(0, (o.num_packed_inputs)):
            raise wrong_amount(len(o.packed_inputs), (o.num_packed_inputs), 'entries', 'num_packed_inputs')
        for i, v in enumerate(o.packed_inputs):
            write_packed_input(v, out, (o.version))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_packed_input(o, out, p_version):
    if o.__class__ is not PACKED_INPUT_17: raise wrong_type(o, 'gbx_ghost_validation::packed_input')
    o.version = p_version
    try:
        try:
            out += PACK_6(o.input_format, o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['input_format', 'unknown'])
        f = 'start_offset'; i = None
        if (o.version >= 4):
            v = o.start_offset
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
        elif getattr(o, 'start_offset', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
        try:
            out += PACK_7(o.tick_count)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['tick_count'])
        f = 'bits'; i = None
        v = o.bits
        for_gbx_common.write_blob(v, out)
        f = 'bits_end'; i = None
        v = o.bits_end
        for_gbx_common.write_place(v, out, v.offset)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_settings_list(o, out):
    if o.__class__ is not SETTINGS_LIST_18: raise wrong_type(o, 'gbx_ghost_validation::settings_list')
    try:
        try:
            out += PACK_7(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_old_settings'; i = None
        if (o.version <= 1):
            f = 'old_settings'
            if getattr(o, 'old_settings', None) is not None:
                o.num_old_settings = len(o.old_settings)
            v = o.num_old_settings
            try: out += PACK_7(v)
            except FAULTS: out += U4_8(v)
        f = 'old_settings'; i = None
        if (o.version <= 1):
            if len(o.old_settings) != max(0, (o.num_old_settings)):
                raise wrong_amount(len(o.old_settings), (o.num_old_settings), 'entries', 'num_old_settings')
            for i, v in enumerate(o.old_settings):
                write_old_settings_entry(v, out)
        elif getattr(o, 'old_settings', None) is not None:
            raise Mismatch('is set, but is stored only if version <= 1')
        f = 'num_settings'; i = None
        if (o.version >= 2):
            f = 'settings'
            if getattr(o, 'settings', None) is not None:
                o.num_settings = len(o.settings)
            v = o.num_settings
            try: out += PACK_7(v)
            except FAULTS: out += U4_8(v)
        f = 'settings'; i = None
        if (o.version >= 2):
            if len(o.settings) != max(0, (o.num_settings)):
                raise wrong_amount(len(o.settings), (o.num_settings), 'entries', 'num_settings')
            for i, v in enumerate(o.settings):
                write_settings_entry(v, out, (o.version))
        elif getattr(o, 'settings', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_settings_entry(o, out):
    if o.__class__ is not OLD_SETTINGS_ENTRY_19: raise wrong_type(o, 'gbx_ghost_validation::old_settings_entry')
    try:
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (3)):
            raise wrong_amount(len(o.unknown), (3), 'entries', '3')
        packed = pack_all('<i', o.unknown)
        out += packed or b''
        for i, v in enumerate(o.unknown if packed is None else ()):
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_settings_entry(o, out, p_version):
    if o.__class__ is not SETTINGS_ENTRY_20: raise wrong_type(o, 'gbx_ghost_validation::settings_entry')
    o.version = p_version
    try:
        try:
            if (total := o.unknown_5 + o.unknown_7) != total: raise ValueError
            out += PACK_21(o.unknown_1, o.unknown_2, o.unknown_3, o.unknown_4, o.unknown_5, o.unknown_6, o.unknown_7)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IIBIfIf', ['unknown_1', 'unknown_2', 'unknown_3', 'unknown_4', 'unknown_5', 'unknown_6', 'unknown_7'])
        f = 'num_unknown_8'; i = None
        f = 'unknown_8'
        if getattr(o, 'unknown_8', None) is not None:
            o.num_unknown_8 = len(o.unknown_8)
        v = o.num_unknown_8
        try: out += PACK_7(v)
        except FAULTS: out += U4_8(v)
        f = 'unknown_8'; i = None
        if len(o.unknown_8) != max(0, (o.num_unknown_8)):
            raise wrong_amount(len(o.unknown_8), (o.num_unknown_8), 'entries', 'num_unknown_8')
        for i, v in enumerate(o.unknown_8):
            out += F4_22(v)
        f = 'unknown_9'; i = None
        v = o.unknown_9
        for_gbx_common.write_text(v, out)
        f = 'unknown_10'; i = None
        if (o.version >= 3):
            v = o.unknown_10
            for_gbx_common.write_int3(v, out)
        elif getattr(o, 'unknown_10', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'unknown_11'; i = None
        if (o.version >= 4):
            v = o.unknown_11
            out += F4_22(v)
        elif getattr(o, 'unknown_11', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_anti_cheat(o, out):
    if o.__class__ is not ANTI_CHEAT_23: raise wrong_type(o, 'gbx_ghost_validation::anti_cheat')
    try:
        try:
            out += PACK_7(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'unknown_1'; i = None
        v = o.unknown_1
        for_gbx_common.write_text(v, out)
        try:
            out += PACK_3(o.unknown_2)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown_2'])
        f = 'unknown_3'; i = None
        v = o.unknown_3
        for_gbx_common.write_text(v, out)
        f = 'unknown_4'; i = None
        if len(o.unknown_4) != max(0, (2)):
            raise wrong_amount(len(o.unknown_4), (2), 'entries', '2')
        packed = pack_all('<i', o.unknown_4)
        out += packed or b''
        for i, v in enumerate(o.unknown_4 if packed is None else ()):
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
        f = 'unknown_5'; i = None
        v = o.unknown_5
        for_gbx_common.write_text(v, out)
        try:
            out += PACK_3(o.unknown_6)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown_6'])
        f = 'unknown_7'; i = None
        v = o.unknown_7
        for_gbx_common.write_text(v, out)
        f = 'unknown_8'; i = None
        if (o.version >= 2):
            v = o.unknown_8
            try: out += PACK_24(v)
            except FAULTS: out += U1_25(v)
        elif getattr(o, 'unknown_8', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'unknown_9'; i = None
        if (o.version >= 2):
            if len(o.unknown_9) != max(0, (2)):
                raise wrong_amount(len(o.unknown_9), (2), 'entries', '2')
            packed = pack_all('<i', o.unknown_9)
            out += packed or b''
            for i, v in enumerate(o.unknown_9 if packed is None else ()):
                try: out += PACK_3(v)
                except FAULTS: out += S4_4(v)
        elif getattr(o, 'unknown_9', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'unknown_10'; i = None
        if (o.version >= 3):
            if len(o.unknown_10) != max(0, (2)):
                raise wrong_amount(len(o.unknown_10), (2), 'entries', '2')
            packed = pack_all('<B', o.unknown_10)
            out += packed or b''
            for i, v in enumerate(o.unknown_10 if packed is None else ()):
                try: out += PACK_24(v)
                except FAULTS: out += U1_25(v)
        elif getattr(o, 'unknown_10', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_title(o, out):
    if o.__class__ is not TITLE_26: raise wrong_type(o, 'gbx_ghost_validation::title')
    try:
        f = 'title_id'; i = None
        if getattr(o, 'title_id', None) is not None:
            v = o.title_id
            for_gbx_common.write_text(v, out)
        f = 'title_checksum'; i = None
        if getattr(o, 'title_checksum', None) is not None:
            v = o.title_checksum
            start = len(out)
            out += v
            if len(out) - start != (32):
                raise wrong_amount(len(out) - start, (32), 'bytes', '32')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_wall_clock(o, out):
    if o.__class__ is not WALL_CLOCK_27: raise wrong_type(o, 'gbx_ghost_validation::wall_clock')
    try:
        try:
            out += PACK_28(o.version, o.started_at, o.ended_at)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<III', ['version', 'started_at', 'ended_at'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_run_context(o, out):
    if o.__class__ is not RUN_CONTEXT_29: raise wrong_type(o, 'gbx_ghost_validation::run_context')
    try:
        try:
            out += PACK_7(o.has_inputs)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['has_inputs'])
        f = 'inputs'; i = None
        if (o.has_inputs != 0):
            v = o.inputs
            write_input_log(v, out)
        elif getattr(o, 'inputs', None) is not None:
            raise Mismatch('is set, but is stored only if has_inputs != 0')
        f = 'game'; i = None
        v = o.game
        write_game_build(v, out)
        try:
            out += PACK_30(o.started_at, o.ended_at)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<II', ['started_at', 'ended_at'])
        f = 'title_id'; i = None
        v = o.title_id
        for_gbx_common.write_text(v, out)
        f = 'title_checksum'; i = None
        v = o.title_checksum
        start = len(out)
        out += v
        if len(out) - start != (32):
            raise wrong_amount(len(out) - start, (32), 'bytes', '32')
        f = 'unknown_1'; i = None
        if len(o.unknown_1) != max(0, (2)):
            raise wrong_amount(len(o.unknown_1), (2), 'entries', '2')
        packed = pack_all('<i', o.unknown_1)
        out += packed or b''
        for i, v in enumerate(o.unknown_1 if packed is None else ()):
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
        try:
            out += PACK_31(o.seed, o.unknown_2)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['seed', 'unknown_2'])
        f = 'race_settings'; i = None
        v = o.race_settings
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None



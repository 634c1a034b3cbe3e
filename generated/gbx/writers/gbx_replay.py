# Generated from gbx_replay.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_replay
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_data_tape = Lazy(globals(), 'for_gbx_data_tape', '.gbx_data_tape')
for_gbx_entity_record = Lazy(globals(), 'for_gbx_entity_record', '.gbx_entity_record')
for_gbx_ghost = Lazy(globals(), 'for_gbx_ghost', '.gbx_ghost')
for_gbx_ghost_validation = Lazy(globals(), 'for_gbx_ghost_validation', '.gbx_ghost_validation')
for_gbx_media_block = Lazy(globals(), 'for_gbx_media_block', '.gbx_media_block')
for_gbx_media_clip = Lazy(globals(), 'for_gbx_media_clip', '.gbx_media_clip')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')
for_gbx_parameters = Lazy(globals(), 'for_gbx_parameters', '.gbx_parameters')

GBX_REPLAY_0 = gbx_replay.GbxReplay
CHUNK_1 = gbx_replay.GbxReplay.Chunk
PACK_2 = Struct('<I').pack
SKIPPABLE_3 = gbx_replay.GbxReplay.Skippable
U4_4 = packer('<I')
MAP_FILE_5 = gbx_replay.GbxReplay.MapFile
OLD_INPUT_LOG_6 = gbx_replay.GbxReplay.OldInputLog
PACK_7 = Struct('<i').pack
S4_8 = packer('<i')
OLD_CONTROL_9 = gbx_replay.GbxReplay.OldControl
PACK_10 = Struct('<II').pack
OLD_INPUT_EVENT_11 = gbx_replay.GbxReplay.OldInputEvent
PACK_12 = Struct('<iII').pack
GHOST_LIST_13 = gbx_replay.GbxReplay.GhostList
EDITED_CLIP_14 = gbx_replay.GbxReplay.EditedClip
DRIVEN_INPUTS_15 = gbx_replay.GbxReplay.DrivenInputs
RACE_EVENT_BLOCK_16 = gbx_replay.GbxReplay.RaceEventBlock
EMPTY_CHUNK_17 = gbx_replay.GbxReplay.EmptyChunk
SCENE_RECORD_18 = gbx_replay.GbxReplay.SceneRecord
OLD_CUT_LIST_19 = gbx_replay.GbxReplay.OldCutList
VALIDATION_CONTEXT_20 = gbx_replay.GbxReplay.ValidationContext
TITLE_AND_AUTHOR_21 = gbx_replay.GbxReplay.TitleAndAuthor
SCENERY_RECORD_22 = gbx_replay.GbxReplay.SceneryRecord
PACK_23 = Struct('<f').pack
VORTEX_KEY_24 = gbx_replay.GbxReplay.VortexKey
F4_25 = packer('<f')
INTEREST_LIST_26 = gbx_replay.GbxReplay.InterestList
MODE_SCRIPT_27 = gbx_replay.GbxReplay.ModeScript
INTERFACE_SCRIPT_LIST_28 = gbx_replay.GbxReplay.InterfaceScriptList
INTERFACE_SCRIPT_29 = gbx_replay.GbxReplay.InterfaceScript
UNKNOWN_021_30 = gbx_replay.GbxReplay.Unknown021
UNKNOWN_025_31 = gbx_replay.GbxReplay.Unknown025
PACK_32 = Struct('<Ifi').pack
ENTITY_LINK_LIST_33 = gbx_replay.GbxReplay.EntityLinkList
ENTITY_LINK_34 = gbx_replay.GbxReplay.EntityLink
PACK_35 = Struct('<iIi').pack
UNKNOWN_027_36 = gbx_replay.GbxReplay.Unknown027
RACE_PARAMETERS_37 = gbx_replay.GbxReplay.RaceParameters

def write_root(o, out):
    if o.__class__ is not GBX_REPLAY_0: raise wrong_type(o, 'gbx_replay')
    try:
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out):
    if o.__class__ is not CHUNK_1: raise wrong_type(o, 'gbx_replay::chunk')
    try:
        try:
            out += PACK_2(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id)
            if False: pass
            elif on == (50933762):
                write_map_file(v, out)
            elif on == (50933763):
                write_old_input_log(v, out)
            elif on == (50933764):
                write_ghost_list(v, out, (True))
            elif on == (50933765):
                for_gbx_media_common.write_unknown_integer(v, out)
            elif on == (50933772):
                write_edited_clip(v, out)
            elif on == (50933773):
                write_driven_inputs(v, out)
            elif on == (50933774):
                write_race_event_block(v, out)
            elif on == (50933776):
                write_race_event_block(v, out)
            elif on == (50933777):
                write_empty_chunk(v, out)
            elif on == (50933780):
                write_ghost_list(v, out, (False))
            elif on == (50933781):
                write_edited_clip(v, out)
            elif on == (50933796):
                write_scene_record(v, out)
            else:
                write_skippable(v, out, (50933760 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147519 or o.chunk_id >> 12 == 147582 else o.chunk_id))
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skippable(o, out, p_key):
    if o.__class__ is not SKIPPABLE_3: raise wrong_type(o, 'gbx_replay::skippable')
    o.key = p_key
    try:
        f = 'magic'; i = None
        o.magic = b'PIKS'
        out += o.magic
        f = 'len_body'; i = None
        at_len_body = len(out)
        o.len_body = getattr(o, 'len_body', 0)
        v = o.len_body
        try: out += PACK_2(v)
        except FAULTS: out += U4_4(v)
        f = 'body'; i = None
        v = o.body
        start = len(out)
        if isinstance(v, bytes): out += v
        else:
            on = (o.key)
            if False: pass
            elif on == (50933767):
                for_gbx_media_common.write_unknown_integer(v, out)
            elif on == (50933768):
                write_old_cut_list(v, out)
            elif on == (50933775):
                write_validation_context(v, out)
            elif on == (50933784):
                write_title_and_author(v, out)
            elif on == (50933786):
                write_scenery_record(v, out)
            elif on == (50933787):
                write_interest_list(v, out)
            elif on == (50933788):
                write_mode_script(v, out)
            elif on == (50933789):
                write_interface_script_list(v, out)
            elif on == (50933793):
                write_unknown_021(v, out)
            elif on == (50933797):
                write_unknown_025(v, out)
            elif on == (50933798):
                write_entity_link_list(v, out)
            elif on == (50933799):
                write_unknown_027(v, out)
            elif on == (50933800):
                for_gbx_media_common.write_unknown_integer(v, out)
            elif on == (50933801):
                write_race_parameters(v, out)
            else:
                out += v
        o.len_body = len(out) - start
        packed = U4_4(o.len_body)
        out[at_len_body:at_len_body + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_map_file(o, out):
    if o.__class__ is not MAP_FILE_5: raise wrong_type(o, 'gbx_replay::map_file')
    try:
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_blob(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_input_log(o, out):
    if o.__class__ is not OLD_INPUT_LOG_6: raise wrong_type(o, 'gbx_replay::old_input_log')
    try:
        try:
            out += PACK_7(o.duration)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['duration'])
        f = 'unknown_1'; i = None
        if (o.duration != 0):
            v = o.unknown_1
            try: out += PACK_7(v)
            except FAULTS: out += S4_8(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if duration != 0')
        f = 'num_controls'; i = None
        if (o.duration != 0):
            f = 'controls'
            if getattr(o, 'controls', None) is not None:
                o.num_controls = len(o.controls)
            v = o.num_controls
            try: out += PACK_2(v)
            except FAULTS: out += U4_4(v)
        f = 'controls'; i = None
        if (o.duration != 0):
            if len(o.controls) != max(0, (o.num_controls)):
                raise wrong_amount(len(o.controls), (o.num_controls), 'entries', 'num_controls')
            for i, v in enumerate(o.controls):
                write_old_control(v, out)
        elif getattr(o, 'controls', None) is not None:
            raise Mismatch('is set, but is stored only if duration != 0')
        f = 'slot_count'; i = None
        if (o.duration != 0):
            v = o.slot_count
            try: out += PACK_7(v)
            except FAULTS: out += S4_8(v)
        elif getattr(o, 'slot_count', None) is not None:
            raise Mismatch('is set, but is stored only if duration != 0')
        f = 'events'; i = None
        if (o.duration != 0):
            if len(o.events) != max(0, (o.slot_count - 1)):
                raise wrong_amount(len(o.events), (o.slot_count - 1), 'entries', 'slot_count - 1')
            for i, v in enumerate(o.events):
                start = len(out)
                write_old_input_event(v, out)
                if len(out) - start != (12):
                    raise wrong_amount(len(out) - start, (12), 'bytes', '12')
        elif getattr(o, 'events', None) is not None:
            raise Mismatch('is set, but is stored only if duration != 0')
        f = 'unknown_2'; i = None
        if (o.duration != 0):
            v = o.unknown_2
            try: out += PACK_7(v)
            except FAULTS: out += S4_8(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if duration != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_control(o, out):
    if o.__class__ is not OLD_CONTROL_9: raise wrong_type(o, 'gbx_replay::old_control')
    try:
        try:
            out += PACK_10(o.is_analog, o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<II', ['is_analog', 'unknown'])
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_input_event(o, out):
    if o.__class__ is not OLD_INPUT_EVENT_11: raise wrong_type(o, 'gbx_replay::old_input_event')
    origin = len(out)
    try:
        try:
            out += PACK_12(o.time, o.control_index, o.value)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iII', ['time', 'control_index', 'value'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ghost_list(o, out, p_has_version):
    if o.__class__ is not GHOST_LIST_13: raise wrong_type(o, 'gbx_replay::ghost_list')
    o.has_version = p_has_version
    try:
        f = 'version'; i = None
        if (o.has_version):
            v = o.version
            try: out += PACK_2(v)
            except FAULTS: out += U4_4(v)
        elif getattr(o, 'version', None) is not None:
            raise Mismatch('is set, but is stored only if has_version')
        try:
            out += PACK_2(o.list_version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['list_version'])
        f = 'num_ghosts'; i = None
        f = 'ghosts'
        if getattr(o, 'ghosts', None) is not None:
            o.num_ghosts = len(o.ghosts)
        v = o.num_ghosts
        try: out += PACK_2(v)
        except FAULTS: out += U4_4(v)
        f = 'ghosts'; i = None
        if len(o.ghosts) != max(0, (o.num_ghosts)):
            raise wrong_amount(len(o.ghosts), (o.num_ghosts), 'entries', 'num_ghosts')
        for i, v in enumerate(o.ghosts):
            for_gbx_ghost.write_ref(v, out, (True))
        try:
            out += PACK_7(o.unknown_1)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown_1'])
        f = 'num_unknown_2'; i = None
        f = 'unknown_2'
        if getattr(o, 'unknown_2', None) is not None:
            o.num_unknown_2 = len(o.unknown_2)
        v = o.num_unknown_2
        try: out += PACK_2(v)
        except FAULTS: out += U4_4(v)
        f = 'unknown_2'; i = None
        if len(o.unknown_2) != max(0, (o.num_unknown_2)):
            raise wrong_amount(len(o.unknown_2), (o.num_unknown_2), 'entries', 'num_unknown_2')
        for i, v in enumerate(o.unknown_2):
            start = len(out)
            out += v
            if len(out) - start != (8):
                raise wrong_amount(len(out) - start, (8), 'bytes', '8')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_edited_clip(o, out):
    if o.__class__ is not EDITED_CLIP_14: raise wrong_type(o, 'gbx_replay::edited_clip')
    try:
        f = 'clip'; i = None
        v = o.clip
        for_gbx_media_clip.write_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_driven_inputs(o, out):
    if o.__class__ is not DRIVEN_INPUTS_15: raise wrong_type(o, 'gbx_replay::driven_inputs')
    try:
        try:
            out += PACK_7(o.duration)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['duration'])
        f = 'inputs'; i = None
        if (o.duration != 0):
            v = o.inputs
            for_gbx_ghost_validation.write_input_log(v, out)
        elif getattr(o, 'inputs', None) is not None:
            raise Mismatch('is set, but is stored only if duration != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_race_event_block(o, out):
    if o.__class__ is not RACE_EVENT_BLOCK_16: raise wrong_type(o, 'gbx_replay::race_event_block')
    try:
        f = 'block'; i = None
        v = o.block
        for_gbx_media_block.write_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_empty_chunk(o, out):
    if o.__class__ is not EMPTY_CHUNK_17: raise wrong_type(o, 'gbx_replay::empty_chunk')
    try:
        pass
    except FAULTS as error:
        raise


def write_scene_record(o, out):
    if o.__class__ is not SCENE_RECORD_18: raise wrong_type(o, 'gbx_replay::scene_record')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'tape'; i = None
        v = o.tape
        for_gbx_data_tape.write_ref(v, out)
        f = 'record'; i = None
        v = o.record
        for_gbx_entity_record.write_ref(v, out, (True))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_cut_list(o, out):
    if o.__class__ is not OLD_CUT_LIST_19: raise wrong_type(o, 'gbx_replay::old_cut_list')
    origin = len(out)
    try:
        f = 'exe_version'; i = None
        v = o.exe_version
        for_gbx_common.write_text(v, out)
        f = 'num_cuts'; i = None
        f = 'cuts'
        if getattr(o, 'cuts', None) is not None:
            o.num_cuts = len(o.cuts)
        v = o.num_cuts
        try: out += PACK_2(v)
        except FAULTS: out += U4_4(v)
        f = 'cuts'; i = None
        if len(o.cuts) != max(0, (o.num_cuts)):
            raise wrong_amount(len(o.cuts), (o.num_cuts), 'entries', 'num_cuts')
        for i, v in enumerate(o.cuts):
            start = len(out)
            out += v
            if len(out) - start != (72):
                raise wrong_amount(len(out) - start, (72), 'bytes', '72')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_validation_context(o, out):
    if o.__class__ is not VALIDATION_CONTEXT_20: raise wrong_type(o, 'gbx_replay::validation_context')
    origin = len(out)
    try:
        f = 'game'; i = None
        v = o.game
        for_gbx_ghost_validation.write_game_build(v, out)
        f = 'race_settings'; i = None
        v = o.race_settings
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_title_and_author(o, out):
    if o.__class__ is not TITLE_AND_AUTHOR_21: raise wrong_type(o, 'gbx_replay::title_and_author')
    origin = len(out)
    try:
        f = 'title_id'; i = None
        v = o.title_id
        for_gbx_common.write_opening_id(v, out)
        f = 'author'; i = None
        v = o.author
        for_gbx_common.write_account(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_scenery_record(o, out):
    if o.__class__ is not SCENERY_RECORD_22: raise wrong_type(o, 'gbx_replay::scenery_record')
    origin = len(out)
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_4(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_vortex_key(v, out)
        try:
            if (total := o.unknown) != total: raise ValueError
            out += PACK_23(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['unknown'])
        f = 'tape'; i = None
        v = o.tape
        for_gbx_data_tape.write_ref(v, out)
        try:
            out += PACK_7(o.capturable_count)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['capturable_count'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_vortex_key(o, out):
    if o.__class__ is not VORTEX_KEY_24: raise wrong_type(o, 'gbx_replay::vortex_key')
    try:
        try:
            if (total := o.time) != total: raise ValueError
            out += PACK_23(o.time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['time'])
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (3)):
            raise wrong_amount(len(o.unknown), (3), 'entries', '3')
        for i, v in enumerate(o.unknown):
            out += F4_25(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_interest_list(o, out):
    if o.__class__ is not INTEREST_LIST_26: raise wrong_type(o, 'gbx_replay::interest_list')
    origin = len(out)
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_entries'; i = None
        f = 'entries'
        if getattr(o, 'entries', None) is not None:
            o.num_entries = len(o.entries)
        v = o.num_entries
        try: out += PACK_2(v)
        except FAULTS: out += U4_4(v)
        f = 'entries'; i = None
        if len(o.entries) != max(0, (o.num_entries)):
            raise wrong_amount(len(o.entries), (o.num_entries), 'entries', 'num_entries')
        for i, v in enumerate(o.entries):
            for_gbx_ghost.write_unknown_pair(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_mode_script(o, out):
    if o.__class__ is not MODE_SCRIPT_27: raise wrong_type(o, 'gbx_replay::mode_script')
    origin = len(out)
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_interface_script_list(o, out):
    if o.__class__ is not INTERFACE_SCRIPT_LIST_28: raise wrong_type(o, 'gbx_replay::interface_script_list')
    origin = len(out)
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_scripts'; i = None
        f = 'scripts'
        if getattr(o, 'scripts', None) is not None:
            o.num_scripts = len(o.scripts)
        v = o.num_scripts
        try: out += PACK_2(v)
        except FAULTS: out += U4_4(v)
        f = 'scripts'; i = None
        if len(o.scripts) != max(0, (o.num_scripts)):
            raise wrong_amount(len(o.scripts), (o.num_scripts), 'entries', 'num_scripts')
        for i, v in enumerate(o.scripts):
            write_interface_script(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_interface_script(o, out):
    if o.__class__ is not INTERFACE_SCRIPT_29: raise wrong_type(o, 'gbx_replay::interface_script')
    try:
        f = 'num_pages'; i = None
        f = 'pages'
        if getattr(o, 'pages', None) is not None:
            o.num_pages = len(o.pages)
        v = o.num_pages
        try: out += PACK_2(v)
        except FAULTS: out += U4_4(v)
        f = 'pages'; i = None
        if len(o.pages) != max(0, (o.num_pages)):
            raise wrong_amount(len(o.pages), (o.num_pages), 'entries', 'num_pages')
        for i, v in enumerate(o.pages):
            for_gbx_common.write_text(v, out)
        try:
            out += PACK_7(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_021(o, out):
    if o.__class__ is not UNKNOWN_021_30: raise wrong_type(o, 'gbx_replay::unknown_021')
    origin = len(out)
    try:
        try:
            out += PACK_10(o.version, o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<II', ['version', 'unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_025(o, out):
    if o.__class__ is not UNKNOWN_025_31: raise wrong_type(o, 'gbx_replay::unknown_025')
    origin = len(out)
    try:
        try:
            if (total := o.unknown_1) != total: raise ValueError
            out += PACK_32(o.version, o.unknown_1, o.unknown_2)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ifi', ['version', 'unknown_1', 'unknown_2'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_entity_link_list(o, out):
    if o.__class__ is not ENTITY_LINK_LIST_33: raise wrong_type(o, 'gbx_replay::entity_link_list')
    origin = len(out)
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_links'; i = None
        f = 'links'
        if getattr(o, 'links', None) is not None:
            o.num_links = len(o.links)
        v = o.num_links
        try: out += PACK_2(v)
        except FAULTS: out += U4_4(v)
        f = 'links'; i = None
        if len(o.links) != max(0, (o.num_links)):
            raise wrong_amount(len(o.links), (o.num_links), 'entries', 'num_links')
        for i, v in enumerate(o.links):
            write_entity_link(v, out)
        f = 'unknown'; i = None
        if (o.version >= 1):
            if len(o.unknown) != max(0, (member(o.links, 'size'))):
                raise wrong_amount(len(o.unknown), (member(o.links, 'size')), 'entries', 'links.size')
            packed = pack_all('<i', o.unknown)
            out += packed or b''
            for i, v in enumerate(o.unknown if packed is None else ()):
                try: out += PACK_7(v)
                except FAULTS: out += S4_8(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_entity_link(o, out):
    if o.__class__ is not ENTITY_LINK_34: raise wrong_type(o, 'gbx_replay::entity_link')
    try:
        try:
            out += PACK_35(o.start_time, o.entity_id, o.ghost_index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iIi', ['start_time', 'entity_id', 'ghost_index'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_027(o, out):
    if o.__class__ is not UNKNOWN_027_36: raise wrong_type(o, 'gbx_replay::unknown_027')
    origin = len(out)
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_names'; i = None
        f = 'names'
        if getattr(o, 'names', None) is not None:
            o.num_names = len(o.names)
        v = o.num_names
        try: out += PACK_2(v)
        except FAULTS: out += U4_4(v)
        f = 'names'; i = None
        if len(o.names) != max(0, (o.num_names)):
            raise wrong_amount(len(o.names), (o.num_names), 'entries', 'num_names')
        for i, v in enumerate(o.names):
            for_gbx_common.write_text(v, out)
        f = 'num_files'; i = None
        f = 'files'
        if getattr(o, 'files', None) is not None:
            o.num_files = len(o.files)
        v = o.num_files
        try: out += PACK_2(v)
        except FAULTS: out += U4_4(v)
        f = 'files'; i = None
        if len(o.files) != max(0, (o.num_files)):
            raise wrong_amount(len(o.files), (o.num_files), 'entries', 'num_files')
        for i, v in enumerate(o.files):
            for_gbx_common.write_file_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_race_parameters(o, out):
    if o.__class__ is not RACE_PARAMETERS_37: raise wrong_type(o, 'gbx_replay::race_parameters')
    origin = len(out)
    try:
        f = 'parameters'; i = None
        v = o.parameters
        for_gbx_parameters.write_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None



# Generated from gbx_ghost.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_ghost
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_entity_record = Lazy(globals(), 'for_gbx_entity_record', '.gbx_entity_record')
for_gbx_ghost_validation = Lazy(globals(), 'for_gbx_ghost_validation', '.gbx_ghost_validation')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

GBX_GHOST_0 = gbx_ghost.GbxGhost
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_ghost.GbxGhost.Ref
PACK_4 = Struct('<i').pack
S4_5 = packer('<i')
CHUNK_6 = gbx_ghost.GbxGhost.Chunk
SKIPPABLE_7 = gbx_ghost.GbxGhost.Skippable
PLAIN_SAMPLES_8 = gbx_ghost.GbxGhost.PlainSamples
PACK_9 = Struct('<IiI').pack
SAMPLE_CLASS_10 = gbx_ghost.GbxGhost.SampleClass
COMPRESSED_SAMPLES_11 = gbx_ghost.GbxGhost.CompressedSamples
APPEARANCE_12 = gbx_ghost.GbxGhost.Appearance
TEAM_BADGE_13 = gbx_ghost.GbxGhost.TeamBadge
STICKER_14 = gbx_ghost.GbxGhost.Sticker
OLD_APPEARANCE_15 = gbx_ghost.GbxGhost.OldAppearance
OLD_CHECKPOINT_LIST_16 = gbx_ghost.GbxGhost.OldCheckpointList
OLD_CHECKPOINT_17 = gbx_ghost.GbxGhost.OldCheckpoint
PACK_18 = Struct('<if').pack
FINISH_TIME_19 = gbx_ghost.GbxGhost.FinishTime
TRAIL_20 = gbx_ghost.GbxGhost.Trail
RESPAWN_COUNT_21 = gbx_ghost.GbxGhost.RespawnCount
STUNT_TOTAL_22 = gbx_ghost.GbxGhost.StuntTotal
CHECKPOINT_LIST_23 = gbx_ghost.GbxGhost.CheckpointList
CHECKPOINT_24 = gbx_ghost.GbxGhost.Checkpoint
PACK_25 = Struct('<ii').pack
SHORT_UID_26 = gbx_ghost.GbxGhost.ShortUid
PLAYER_LOGIN_27 = gbx_ghost.GbxGhost.PlayerLogin
UNKNOWN_PAIR_28 = gbx_ghost.GbxGhost.UnknownPair
VERSION_STAMP_29 = gbx_ghost.GbxGhost.VersionStamp
PLAYER_NAME_30 = gbx_ghost.GbxGhost.PlayerName
PROFILE_31 = gbx_ghost.GbxGhost.Profile
VEHICLE_32 = gbx_ghost.GbxGhost.Vehicle
CHECKPOINT_TOTAL_33 = gbx_ghost.GbxGhost.CheckpointTotal
SEPARATOR_LIST_34 = gbx_ghost.GbxGhost.SeparatorList
SEPARATOR_35 = gbx_ghost.GbxGhost.Separator
LONG_UID_36 = gbx_ghost.GbxGhost.LongUid
PIXEL_ARRAYS_37 = gbx_ghost.GbxGhost.PixelArrays
UNKNOWN_TEXTS_38 = gbx_ghost.GbxGhost.UnknownTexts
PACK_39 = Struct('<Ii').pack
UNKNOWN_TEXT_40 = gbx_ghost.GbxGhost.UnknownText

def write_root(o, out, p_has_index):
    if o.__class__ is not GBX_GHOST_0: raise wrong_type(o, 'gbx_ghost')
    o.has_index = p_has_index
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 50929664 or v == 604090368): raise invalid(v, '_ == (50929664) or _ == (604090368)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out, (o.has_index))
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out, p_has_index):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_ghost::ref')
    o.has_index = p_has_index
    try:
        f = 'index'; i = None
        if getattr(o, 'index', None) is not None:
            v = o.index
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        f = 'node'; i = None
        if getattr(o, 'node', None) is not None:
            v = o.node
            write_root(v, out, (o.has_index))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out, p_has_index):
    if o.__class__ is not CHUNK_6: raise wrong_type(o, 'gbx_ghost::chunk')
    o.has_index = p_has_index
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id)
            if False: pass
            elif on == (50589699):
                write_plain_samples(v, out)
            elif on == (50589700):
                write_sample_class(v, out)
            elif on == (50589701):
                write_compressed_samples(v, out, (False))
            elif on == (50589702):
                write_compressed_samples(v, out, (True))
            elif on == (50929667):
                write_old_appearance(v, out, (3))
            elif on == (50929670):
                write_old_appearance(v, out, (6))
            elif on == (50929671):
                write_trail(v, out)
            elif on == (50929676):
                for_gbx_media_common.write_unknown_integer(v, out)
            elif on == (50929677):
                write_old_appearance(v, out, (13))
            elif on == (50929678):
                write_short_uid(v, out)
            elif on == (50929679):
                write_player_login(v, out)
            elif on == (50929680):
                for_gbx_ghost_validation.write_driven_map(v, out)
            elif on == (50929681):
                for_gbx_ghost_validation.write_old_run(v, out, (False))
            elif on == (50929682):
                for_gbx_ghost_validation.write_short_key(v, out)
            elif on == (50929685):
                write_player_name(v, out)
            elif on == (50929688):
                write_vehicle(v, out)
            elif on == (50929689):
                for_gbx_ghost_validation.write_old_run(v, out, (True))
            elif on == (50929692):
                for_gbx_ghost_validation.write_long_key(v, out)
            else:
                write_skippable(v, out, (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id), (o.has_index))
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skippable(o, out, p_key, p_has_index):
    if o.__class__ is not SKIPPABLE_7: raise wrong_type(o, 'gbx_ghost::skippable')
    o.key = p_key
    o.has_index = p_has_index
    try:
        f = 'magic'; i = None
        o.magic = b'PIKS'
        out += o.magic
        f = 'len_body'; i = None
        at_len_body = len(out)
        o.len_body = getattr(o, 'len_body', 0)
        v = o.len_body
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'body'; i = None
        v = o.body
        start = len(out)
        if isinstance(v, bytes): out += v
        else:
            on = (o.key)
            if False: pass
            elif on == (50929664):
                write_appearance(v, out, (o.has_index))
            elif on == (50929668):
                write_old_checkpoint_list(v, out)
            elif on == (50929669):
                write_finish_time(v, out)
            elif on == (50929672):
                write_respawn_count(v, out)
            elif on == (50929673):
                write_trail(v, out)
            elif on == (50929674):
                write_stunt_total(v, out)
            elif on == (50929675):
                write_checkpoint_list(v, out)
            elif on == (50929683):
                write_unknown_pair(v, out)
            elif on == (50929684):
                write_version_stamp(v, out)
            elif on == (50929687):
                write_profile(v, out)
            elif on == (50929690):
                write_checkpoint_total(v, out)
            elif on == (50929693):
                for_gbx_ghost_validation.write_packed_input_list(v, out)
            elif on == (50929698):
                for_gbx_ghost_validation.write_settings_list(v, out)
            elif on == (50929699):
                for_gbx_ghost_validation.write_anti_cheat(v, out)
            elif on == (50929700):
                write_separator_list(v, out)
            elif on == (50929701):
                for_gbx_ghost_validation.write_run(v, out)
            elif on == (50929702):
                write_long_uid(v, out)
            elif on == (50929703):
                write_pixel_arrays(v, out)
            elif on == (50929704):
                for_gbx_ghost_validation.write_title(v, out)
            elif on == (50929705):
                write_unknown_texts(v, out)
            elif on == (50929706):
                write_unknown_pair(v, out)
            elif on == (50929708):
                for_gbx_ghost_validation.write_wall_clock(v, out)
            elif on == (50929709):
                for_gbx_ghost_validation.write_run_context(v, out)
            elif on == (50929710):
                write_unknown_text(v, out)
            else:
                out += v
        o.len_body = len(out) - start
        packed = U4_2(o.len_body)
        out[at_len_body:at_len_body + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_plain_samples(o, out):
    if o.__class__ is not PLAIN_SAMPLES_8: raise wrong_type(o, 'gbx_ghost::plain_samples')
    try:
        f = 'samples'; i = None
        v = o.samples
        for_gbx_common.write_blob(v, out)
        f = 'samples_end'; i = None
        v = o.samples_end
        for_gbx_common.write_place(v, out, v.offset)
        f = 'num_sample_offsets'; i = None
        f = 'sample_offsets'
        if getattr(o, 'sample_offsets', None) is not None:
            o.num_sample_offsets = len(o.sample_offsets)
        v = o.num_sample_offsets
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'sample_offsets'; i = None
        if len(o.sample_offsets) != max(0, (o.num_sample_offsets)):
            raise wrong_amount(len(o.sample_offsets), (o.num_sample_offsets), 'entries', 'num_sample_offsets')
        packed = pack_all('<I', o.sample_offsets)
        out += packed or b''
        for i, v in enumerate(o.sample_offsets if packed is None else ()):
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'num_sample_times'; i = None
        f = 'sample_times'
        if getattr(o, 'sample_times', None) is not None:
            o.num_sample_times = len(o.sample_times)
        v = o.num_sample_times
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'sample_times'; i = None
        if len(o.sample_times) != max(0, (o.num_sample_times)):
            raise wrong_amount(len(o.sample_times), (o.num_sample_times), 'entries', 'num_sample_times')
        packed = pack_all('<i', o.sample_times)
        out += packed or b''
        for i, v in enumerate(o.sample_times if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        try:
            out += PACK_9(o.has_fixed_period, o.sample_period, o.sample_format)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IiI', ['has_fixed_period', 'sample_period', 'sample_format'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sample_class(o, out):
    if o.__class__ is not SAMPLE_CLASS_10: raise wrong_type(o, 'gbx_ghost::sample_class')
    try:
        try:
            out += PACK_1(o.state_class_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['state_class_id'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_compressed_samples(o, out, p_has_flag):
    if o.__class__ is not COMPRESSED_SAMPLES_11: raise wrong_type(o, 'gbx_ghost::compressed_samples')
    o.has_flag = p_has_flag
    try:
        f = 'is_replaying'; i = None
        if (o.has_flag):
            v = o.is_replaying
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'is_replaying', None) is not None:
            raise Mismatch('is set, but is stored only if has_flag')
        f = 'samples'; i = None
        v = o.samples
        for_gbx_media_common.write_zlib_data(v, out)
        f = 'samples_end'; i = None
        v = o.samples_end
        for_gbx_common.write_place(v, out, v.offset)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_appearance(o, out, p_has_index):
    if o.__class__ is not APPEARANCE_12: raise wrong_type(o, 'gbx_ghost::appearance')
    o.has_index = p_has_index
    origin = len(out)
    try:
        try:
            out += PACK_1(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'appearance_version'; i = None
        if (o.version >= 9):
            v = o.appearance_version
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'appearance_version', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 9')
        f = 'model'; i = None
        v = o.model
        for_gbx_common.write_ident(v, out)
        f = 'trail_color'; i = None
        v = o.trail_color
        for_gbx_media_common.write_rgb(v, out)
        f = 'num_skins'; i = None
        f = 'skins'
        if getattr(o, 'skins', None) is not None:
            o.num_skins = len(o.skins)
        v = o.num_skins
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'skins'; i = None
        if len(o.skins) != max(0, (o.num_skins)):
            raise wrong_amount(len(o.skins), (o.num_skins), 'entries', 'num_skins')
        for i, v in enumerate(o.skins):
            for_gbx_common.write_file_ref(v, out)
        try:
            out += PACK_1(o.has_badge)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['has_badge'])
        f = 'badge'; i = None
        if (o.has_badge != 0):
            v = o.badge
            write_team_badge(v, out)
        elif getattr(o, 'badge', None) is not None:
            raise Mismatch('is set, but is stored only if has_badge != 0')
        f = 'unknown_1'; i = None
        if (o.version >= 9 and o.appearance_version >= 1):
            v = o.unknown_1
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 9 and appearance_version >= 1')
        f = 'nickname'; i = None
        v = o.nickname
        for_gbx_common.write_text(v, out)
        f = 'avatar'; i = None
        v = o.avatar
        for_gbx_common.write_text(v, out)
        f = 'recording_context'; i = None
        if (o.version >= 2):
            v = o.recording_context
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'recording_context', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'unknown_2'; i = None
        if (o.version >= 4):
            v = o.unknown_2
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
        f = 'record'; i = None
        if (o.version >= 5):
            v = o.record
            for_gbx_entity_record.write_ref(v, out, (o.has_index))
        elif getattr(o, 'record', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5')
        f = 'num_unknown_3'; i = None
        if (o.version >= 5):
            f = 'unknown_3'
            if getattr(o, 'unknown_3', None) is not None:
                o.num_unknown_3 = len(o.unknown_3)
            v = o.num_unknown_3
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'unknown_3'; i = None
        if (o.version >= 5):
            if len(o.unknown_3) != max(0, (o.num_unknown_3)):
                raise wrong_amount(len(o.unknown_3), (o.num_unknown_3), 'entries', 'num_unknown_3')
            packed = pack_all('<i', o.unknown_3)
            out += packed or b''
            for i, v in enumerate(o.unknown_3 if packed is None else ()):
                try: out += PACK_4(v)
                except FAULTS: out += S4_5(v)
        elif getattr(o, 'unknown_3', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5')
        f = 'trigram'; i = None
        if (o.version >= 6):
            v = o.trigram
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'trigram', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6')
        f = 'zone'; i = None
        if (o.version >= 7):
            v = o.zone
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'zone', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 7')
        f = 'club_tag'; i = None
        if (o.version >= 8):
            v = o.club_tag
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'club_tag', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 8')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_team_badge(o, out):
    if o.__class__ is not TEAM_BADGE_13: raise wrong_type(o, 'gbx_ghost::team_badge')
    try:
        try:
            out += PACK_1(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'color'; i = None
        v = o.color
        for_gbx_media_common.write_rgb(v, out)
        f = 'unknown_1'; i = None
        if (o.version == 0):
            v = o.unknown_1
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if version == 0')
        f = 'unknown_2'; i = None
        if (o.version == 0):
            v = o.unknown_2
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version == 0')
        f = 'num_stickers'; i = None
        f = 'stickers'
        if getattr(o, 'stickers', None) is not None:
            o.num_stickers = len(o.stickers)
        v = o.num_stickers
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'stickers'; i = None
        if len(o.stickers) != max(0, (o.num_stickers)):
            raise wrong_amount(len(o.stickers), (o.num_stickers), 'entries', 'num_stickers')
        for i, v in enumerate(o.stickers):
            write_sticker(v, out)
        f = 'num_layers'; i = None
        f = 'layers'
        if getattr(o, 'layers', None) is not None:
            o.num_layers = len(o.layers)
        v = o.num_layers
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'layers'; i = None
        if len(o.layers) != max(0, (o.num_layers)):
            raise wrong_amount(len(o.layers), (o.num_layers), 'entries', 'num_layers')
        for i, v in enumerate(o.layers):
            for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sticker(o, out):
    if o.__class__ is not STICKER_14: raise wrong_type(o, 'gbx_ghost::sticker')
    try:
        f = 'unknown_1'; i = None
        v = o.unknown_1
        for_gbx_common.write_text(v, out)
        f = 'unknown_2'; i = None
        v = o.unknown_2
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_appearance(o, out, p_revision):
    if o.__class__ is not OLD_APPEARANCE_15: raise wrong_type(o, 'gbx_ghost::old_appearance')
    o.revision = p_revision
    try:
        f = 'model'; i = None
        v = o.model
        for_gbx_common.write_ident(v, out)
        f = 'skin_path'; i = None
        v = o.skin_path
        for_gbx_common.write_text(v, out)
        f = 'unknown_1'; i = None
        if (o.revision == 6):
            v = o.unknown_1
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if revision == 0x6')
        f = 'unknown_2'; i = None
        if (o.revision == 13):
            v = o.unknown_2
            start = len(out)
            out += v
            if len(out) - start != (16):
                raise wrong_amount(len(out) - start, (16), 'bytes', '16')
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if revision == 0xd')
        f = 'nickname'; i = None
        v = o.nickname
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_checkpoint_list(o, out):
    if o.__class__ is not OLD_CHECKPOINT_LIST_16: raise wrong_type(o, 'gbx_ghost::old_checkpoint_list')
    origin = len(out)
    try:
        f = 'num_checkpoints'; i = None
        f = 'checkpoints'
        if getattr(o, 'checkpoints', None) is not None:
            o.num_checkpoints = len(o.checkpoints)
        v = o.num_checkpoints
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'checkpoints'; i = None
        if len(o.checkpoints) != max(0, (o.num_checkpoints)):
            raise wrong_amount(len(o.checkpoints), (o.num_checkpoints), 'entries', 'num_checkpoints')
        for i, v in enumerate(o.checkpoints):
            write_old_checkpoint(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_checkpoint(o, out):
    if o.__class__ is not OLD_CHECKPOINT_17: raise wrong_type(o, 'gbx_ghost::old_checkpoint')
    try:
        try:
            if (total := o.speed) != total: raise ValueError
            out += PACK_18(o.time, o.speed)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<if', ['time', 'speed'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_finish_time(o, out):
    if o.__class__ is not FINISH_TIME_19: raise wrong_type(o, 'gbx_ghost::finish_time')
    origin = len(out)
    try:
        try:
            out += PACK_4(o.race_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['race_time'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_trail(o, out):
    if o.__class__ is not TRAIL_20: raise wrong_type(o, 'gbx_ghost::trail')
    try:
        f = 'trail_color'; i = None
        v = o.trail_color
        for_gbx_media_common.write_rgb(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_respawn_count(o, out):
    if o.__class__ is not RESPAWN_COUNT_21: raise wrong_type(o, 'gbx_ghost::respawn_count')
    origin = len(out)
    try:
        try:
            out += PACK_4(o.respawns)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['respawns'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_stunt_total(o, out):
    if o.__class__ is not STUNT_TOTAL_22: raise wrong_type(o, 'gbx_ghost::stunt_total')
    origin = len(out)
    try:
        try:
            out += PACK_4(o.stunt_score)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['stunt_score'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_checkpoint_list(o, out):
    if o.__class__ is not CHECKPOINT_LIST_23: raise wrong_type(o, 'gbx_ghost::checkpoint_list')
    origin = len(out)
    try:
        f = 'num_checkpoints'; i = None
        f = 'checkpoints'
        if getattr(o, 'checkpoints', None) is not None:
            o.num_checkpoints = len(o.checkpoints)
        v = o.num_checkpoints
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'checkpoints'; i = None
        if len(o.checkpoints) != max(0, (o.num_checkpoints)):
            raise wrong_amount(len(o.checkpoints), (o.num_checkpoints), 'entries', 'num_checkpoints')
        for i, v in enumerate(o.checkpoints):
            write_checkpoint(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_checkpoint(o, out):
    if o.__class__ is not CHECKPOINT_24: raise wrong_type(o, 'gbx_ghost::checkpoint')
    try:
        try:
            out += PACK_25(o.time, o.stunt_score)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['time', 'stunt_score'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_short_uid(o, out):
    if o.__class__ is not SHORT_UID_26: raise wrong_type(o, 'gbx_ghost::short_uid')
    try:
        f = 'uid'; i = None
        v = o.uid
        for_gbx_common.write_opening_id(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_player_login(o, out):
    if o.__class__ is not PLAYER_LOGIN_27: raise wrong_type(o, 'gbx_ghost::player_login')
    try:
        f = 'login'; i = None
        v = o.login
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_pair(o, out):
    if o.__class__ is not UNKNOWN_PAIR_28: raise wrong_type(o, 'gbx_ghost::unknown_pair')
    origin = len(out)
    try:
        try:
            out += PACK_25(o.unknown_1, o.unknown_2)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['unknown_1', 'unknown_2'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_version_stamp(o, out):
    if o.__class__ is not VERSION_STAMP_29: raise wrong_type(o, 'gbx_ghost::version_stamp')
    origin = len(out)
    try:
        try:
            out += PACK_4(o.ghost_version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['ghost_version'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_player_name(o, out):
    if o.__class__ is not PLAYER_NAME_30: raise wrong_type(o, 'gbx_ghost::player_name')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_opening_id(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_profile(o, out):
    if o.__class__ is not PROFILE_31: raise wrong_type(o, 'gbx_ghost::profile')
    origin = len(out)
    try:
        f = 'num_skins'; i = None
        f = 'skins'
        if getattr(o, 'skins', None) is not None:
            o.num_skins = len(o.skins)
        v = o.num_skins
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'skins'; i = None
        if len(o.skins) != max(0, (o.num_skins)):
            raise wrong_amount(len(o.skins), (o.num_skins), 'entries', 'num_skins')
        for i, v in enumerate(o.skins):
            for_gbx_common.write_file_ref(v, out)
        f = 'nickname'; i = None
        v = o.nickname
        for_gbx_common.write_text(v, out)
        f = 'avatar'; i = None
        v = o.avatar
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_vehicle(o, out):
    if o.__class__ is not VEHICLE_32: raise wrong_type(o, 'gbx_ghost::vehicle')
    try:
        f = 'model'; i = None
        v = o.model
        for_gbx_common.write_ident(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_checkpoint_total(o, out):
    if o.__class__ is not CHECKPOINT_TOTAL_33: raise wrong_type(o, 'gbx_ghost::checkpoint_total')
    origin = len(out)
    try:
        try:
            out += PACK_4(o.checkpoint_count)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['checkpoint_count'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_separator_list(o, out):
    if o.__class__ is not SEPARATOR_LIST_34: raise wrong_type(o, 'gbx_ghost::separator_list')
    origin = len(out)
    try:
        try:
            out += PACK_1(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_separators'; i = None
        f = 'separators'
        if getattr(o, 'separators', None) is not None:
            o.num_separators = len(o.separators)
        v = o.num_separators
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'separators'; i = None
        if len(o.separators) != max(0, (o.num_separators)):
            raise wrong_amount(len(o.separators), (o.num_separators), 'entries', 'num_separators')
        for i, v in enumerate(o.separators):
            write_separator(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_separator(o, out):
    if o.__class__ is not SEPARATOR_35: raise wrong_type(o, 'gbx_ghost::separator')
    try:
        try:
            out += PACK_25(o.unknown_1, o.unknown_2)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['unknown_1', 'unknown_2'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_long_uid(o, out):
    if o.__class__ is not LONG_UID_36: raise wrong_type(o, 'gbx_ghost::long_uid')
    origin = len(out)
    try:
        f = 'uid_bytes'; i = None
        v = o.uid_bytes
        start = len(out)
        out += v
        if len(out) - start != (16):
            raise wrong_amount(len(out) - start, (16), 'bytes', '16')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_pixel_arrays(o, out):
    if o.__class__ is not PIXEL_ARRAYS_37: raise wrong_type(o, 'gbx_ghost::pixel_arrays')
    origin = len(out)
    try:
        try:
            out += PACK_1(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_first_arrays'; i = None
        f = 'first_arrays'
        if getattr(o, 'first_arrays', None) is not None:
            o.num_first_arrays = len(o.first_arrays)
        v = o.num_first_arrays
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'first_arrays'; i = None
        if len(o.first_arrays) != max(0, (o.num_first_arrays)):
            raise wrong_amount(len(o.first_arrays), (o.num_first_arrays), 'entries', 'num_first_arrays')
        for i, v in enumerate(o.first_arrays):
            for_gbx_common.write_null_ref(v, out)
        f = 'num_unknown'; i = None
        if (o.version >= 1):
            f = 'unknown'
            if getattr(o, 'unknown', None) is not None:
                o.num_unknown = len(o.unknown)
            v = o.num_unknown
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'unknown'; i = None
        if (o.version >= 1):
            if len(o.unknown) != max(0, (o.num_unknown)):
                raise wrong_amount(len(o.unknown), (o.num_unknown), 'entries', 'num_unknown')
            packed = pack_all('<i', o.unknown)
            out += packed or b''
            for i, v in enumerate(o.unknown if packed is None else ()):
                try: out += PACK_4(v)
                except FAULTS: out += S4_5(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'num_second_arrays'; i = None
        if (o.version >= 3):
            f = 'second_arrays'
            if getattr(o, 'second_arrays', None) is not None:
                o.num_second_arrays = len(o.second_arrays)
            v = o.num_second_arrays
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'second_arrays'; i = None
        if (o.version >= 3):
            if len(o.second_arrays) != max(0, (o.num_second_arrays)):
                raise wrong_amount(len(o.second_arrays), (o.num_second_arrays), 'entries', 'num_second_arrays')
            for i, v in enumerate(o.second_arrays):
                for_gbx_common.write_null_ref(v, out)
        elif getattr(o, 'second_arrays', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_texts(o, out):
    if o.__class__ is not UNKNOWN_TEXTS_38: raise wrong_type(o, 'gbx_ghost::unknown_texts')
    origin = len(out)
    try:
        try:
            out += PACK_39(o.version, o.unknown_1)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['version', 'unknown_1'])
        f = 'unknown_2'; i = None
        if len(o.unknown_2) != max(0, (3)):
            raise wrong_amount(len(o.unknown_2), (3), 'entries', '3')
        for i, v in enumerate(o.unknown_2):
            for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_text(o, out):
    if o.__class__ is not UNKNOWN_TEXT_40: raise wrong_type(o, 'gbx_ghost::unknown_text')
    origin = len(out)
    try:
        f = 'unknown'; i = None
        v = o.unknown
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None



# Generated from gbx_ghost.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_ghost
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_entity_record = Lazy(globals(), 'for_gbx_entity_record', '.gbx_entity_record')
for_gbx_ghost_validation = Lazy(globals(), 'for_gbx_ghost_validation', '.gbx_ghost_validation')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')
gbx_ghost_ = Lazy(globals(), 'gbx_ghost_', '..gbx_ghost')

GBX_GHOST_0 = gbx_ghost.GbxGhost
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_ghost.GbxGhost.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_ghost.GbxGhost.Chunk
SAMPLE_CLASS_5 = gbx_ghost.GbxGhost.SampleClass
SKIPPABLE_6 = gbx_ghost.GbxGhost.Skippable
FINISH_TIME_7 = gbx_ghost.GbxGhost.FinishTime
RESPAWN_COUNT_8 = gbx_ghost.GbxGhost.RespawnCount
STUNT_TOTAL_9 = gbx_ghost.GbxGhost.StuntTotal
UNKNOWN_PAIR_10 = gbx_ghost.GbxGhost.UnknownPair
UNPACK_11 = Struct('<ii').unpack_from
VERSION_STAMP_12 = gbx_ghost.GbxGhost.VersionStamp
CHECKPOINT_TOTAL_13 = gbx_ghost.GbxGhost.CheckpointTotal
LONG_UID_14 = gbx_ghost.GbxGhost.LongUid
PLAIN_SAMPLES_15 = gbx_ghost.GbxGhost.PlainSamples
BLOB_16 = gbx_common.GbxCommon.Blob
PLACE_17 = gbx_common.GbxCommon.Place
UNPACK_18 = Struct('<IiI').unpack_from
COMPRESSED_SAMPLES_19 = gbx_ghost.GbxGhost.CompressedSamples
APPEARANCE_20 = gbx_ghost.GbxGhost.Appearance
TEXT_21 = gbx_common.GbxCommon.Text
TEAM_BADGE_22 = gbx_ghost.GbxGhost.TeamBadge
STICKER_23 = gbx_ghost.GbxGhost.Sticker
OLD_APPEARANCE_24 = gbx_ghost.GbxGhost.OldAppearance
OLD_CHECKPOINT_LIST_25 = gbx_ghost.GbxGhost.OldCheckpointList
UNPACK_26 = Struct('<if').iter_unpack
TRAIL_27 = gbx_ghost.GbxGhost.Trail
CHECKPOINT_LIST_28 = gbx_ghost.GbxGhost.CheckpointList
UNPACK_29 = Struct('<ii').iter_unpack
SHORT_UID_30 = gbx_ghost.GbxGhost.ShortUid
PLAYER_LOGIN_31 = gbx_ghost.GbxGhost.PlayerLogin
PLAYER_NAME_32 = gbx_ghost.GbxGhost.PlayerName
PROFILE_33 = gbx_ghost.GbxGhost.Profile
VEHICLE_34 = gbx_ghost.GbxGhost.Vehicle
SEPARATOR_LIST_35 = gbx_ghost.GbxGhost.SeparatorList
UNPACK_36 = Struct('<II').unpack_from
PIXEL_ARRAYS_37 = gbx_ghost.GbxGhost.PixelArrays
UNKNOWN_TEXTS_38 = gbx_ghost.GbxGhost.UnknownTexts
UNPACK_39 = Struct('<Ii').unpack_from
UNKNOWN_TEXT_40 = gbx_ghost.GbxGhost.UnknownText

new = object.__new__


def read_root(r, data, pos, end, origin, root, p_has_index):
    o = new(GBX_GHOST_0)
    o.has_index = p_has_index
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 50929664 or o.class_id == 604090368): raise Irregular
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root, (p_has_index))
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    return o, pos


def read_ref(r, data, pos, end, origin, root, p_has_index):
    o = new(REF_2)
    place = len(r.links)
    o.has_index = p_has_index
    m_first_word_0 = UNPACK_1(data, pos if pos + 4 <= end else give_way())[0] if (not p_has_index) else None
    if (p_has_index or m_first_word_0 == 4294967295):
        o.index, = UNPACK_3(data, pos)
        pos += 4
    m_can_hold_node_0 = (p_has_index and o.index >= 0 and ((end - pos) >= 4))
    m_next_word_0 = UNPACK_1(data, pos if pos + 4 <= end else give_way())[0] if (m_can_hold_node_0) else None
    if (m_can_hold_node_0 and (m_next_word_0 == 50929664 or m_next_word_0 == 604090368) if p_has_index else m_first_word_0 != 4294967295):
        o.node, pos = read_root(r, data, pos, end, origin, root, (p_has_index))
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root, p_has_index):
    o = new(CHUNK_4)
    o.has_index = p_has_index
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id)
        if on == (50589699):
            o.body, pos = read_plain_samples(r, data, pos, end, origin, root)
        elif on == (50589700):
            node_0 = new(SAMPLE_CLASS_5)
            node_0.state_class_id, = UNPACK_1(data, pos)
            pos += 4
            o.body = node_0
        elif on == (50589701):
            o.body, pos = read_compressed_samples(r, data, pos, end, origin, root, (False))
        elif on == (50589702):
            o.body, pos = read_compressed_samples(r, data, pos, end, origin, root, (True))
        elif on == (50929667):
            o.body, pos = read_old_appearance(r, data, pos, end, origin, root, (3))
        elif on == (50929670):
            o.body, pos = read_old_appearance(r, data, pos, end, origin, root, (6))
        elif on == (50929671):
            o.body, pos = read_trail(r, data, pos, end, origin, root)
        elif on == (50929676):
            o.body, pos = for_gbx_media_common.read_unknown_integer(r, data, pos, end, origin, None)
        elif on == (50929677):
            o.body, pos = read_old_appearance(r, data, pos, end, origin, root, (13))
        elif on == (50929678):
            o.body, pos = read_short_uid(r, data, pos, end, origin, root)
        elif on == (50929679):
            o.body, pos = read_player_login(r, data, pos, end, origin, root)
        elif on == (50929680):
            o.body, pos = for_gbx_ghost_validation.read_driven_map(r, data, pos, end, origin, None)
        elif on == (50929681):
            o.body, pos = for_gbx_ghost_validation.read_old_run(r, data, pos, end, origin, None, (False))
        elif on == (50929682):
            o.body, pos = for_gbx_ghost_validation.read_short_key(r, data, pos, end, origin, None)
        elif on == (50929685):
            o.body, pos = read_player_name(r, data, pos, end, origin, root)
        elif on == (50929688):
            o.body, pos = read_vehicle(r, data, pos, end, origin, root)
        elif on == (50929689):
            o.body, pos = for_gbx_ghost_validation.read_old_run(r, data, pos, end, origin, None, (True))
        elif on == (50929692):
            o.body, pos = for_gbx_ghost_validation.read_long_key(r, data, pos, end, origin, None)
        elif True:
            o.body, pos = read_skippable(r, data, pos, end, origin, root, (50929664 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147483 else o.chunk_id), (p_has_index))
    return o, pos


def read_skippable(r, data, pos, end, origin, root, p_key, p_has_index):
    o = new(SKIPPABLE_6)
    o.key = p_key
    o.has_index = p_has_index
    if not data.startswith(b'PIKS', pos): raise Irregular
    o.magic = b'PIKS'
    pos += 4
    o.len_body, = UNPACK_1(data, pos)
    pos += 4
    end_0 = pos + (o.len_body)
    if not pos <= end_0 <= end: raise Irregular
    on = (p_key)
    if on == (50929664):
        origin_0 = pos
        node_0, pos = read_appearance(r, data, pos, end_0, origin_0, root, (p_has_index))
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929668):
        origin_0 = pos
        node_0, pos = read_old_checkpoint_list(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929669):
        origin_0 = pos
        node_0 = new(FINISH_TIME_7)
        node_0.race_time, = UNPACK_3(data, pos)
        pos += 4
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929672):
        origin_0 = pos
        node_0 = new(RESPAWN_COUNT_8)
        node_0.respawns, = UNPACK_3(data, pos)
        pos += 4
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929673):
        origin_0 = pos
        node_0, pos = read_trail(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929674):
        origin_0 = pos
        node_0 = new(STUNT_TOTAL_9)
        node_0.stunt_score, = UNPACK_3(data, pos)
        pos += 4
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929675):
        origin_0 = pos
        node_0, pos = read_checkpoint_list(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929683):
        origin_0 = pos
        node_0 = new(UNKNOWN_PAIR_10)
        node_0.unknown_1, node_0.unknown_2, = UNPACK_11(data, pos)
        pos += 8
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929684):
        origin_0 = pos
        node_0 = new(VERSION_STAMP_12)
        node_0.ghost_version, = UNPACK_3(data, pos)
        pos += 4
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929687):
        origin_0 = pos
        node_0, pos = read_profile(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929690):
        origin_0 = pos
        node_0 = new(CHECKPOINT_TOTAL_13)
        node_0.checkpoint_count, = UNPACK_3(data, pos)
        pos += 4
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929693):
        origin_0 = pos
        node_0, pos = for_gbx_ghost_validation.read_packed_input_list(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929698):
        origin_0 = pos
        node_0, pos = for_gbx_ghost_validation.read_settings_list(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929699):
        origin_0 = pos
        node_0, pos = for_gbx_ghost_validation.read_anti_cheat(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929700):
        origin_0 = pos
        node_0, pos = read_separator_list(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929701):
        origin_0 = pos
        node_0, pos = for_gbx_ghost_validation.read_run(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929702):
        origin_0 = pos
        node_0 = new(LONG_UID_14)
        end_1 = pos + (16)
        if not pos <= end_1 <= end_0: raise Irregular
        node_0.uid_bytes = data[pos:end_1]
        pos = end_1
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929703):
        origin_0 = pos
        node_0, pos = read_pixel_arrays(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929704):
        origin_0 = pos
        node_0, pos = for_gbx_ghost_validation.read_title(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929705):
        origin_0 = pos
        node_0, pos = read_unknown_texts(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929706):
        origin_0 = pos
        node_0 = new(UNKNOWN_PAIR_10)
        node_0.unknown_1, node_0.unknown_2, = UNPACK_11(data, pos)
        pos += 8
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929708):
        origin_0 = pos
        node_0, pos = for_gbx_ghost_validation.read_wall_clock(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929709):
        origin_0 = pos
        node_0, pos = for_gbx_ghost_validation.read_run_context(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50929710):
        origin_0 = pos
        node_0, pos = read_unknown_text(r, data, pos, end_0, origin_0, root)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif True:
        o.body = data[pos:end_0]
        pos = end_0
    return o, pos


def read_plain_samples(r, data, pos, end, origin, root):
    o = new(PLAIN_SAMPLES_15)
    o._span = r.io, origin, end
    node_0 = new(BLOB_16)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.samples = node_0
    node_0 = new(PLACE_17)
    node_0.offset = ((pos - origin))
    o.samples_end = node_0
    o.num_sample_offsets, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_sample_offsets)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.sample_offsets = [*unpack_from(f'<{times}I', data, pos)]
    pos += times * 4
    o.num_sample_times, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_sample_times)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.sample_times = [*unpack_from(f'<{times}i', data, pos)]
    pos += times * 4
    o.has_fixed_period, o.sample_period, o.sample_format, = UNPACK_18(data, pos)
    pos += 12
    return o, pos


def read_compressed_samples(r, data, pos, end, origin, root, p_has_flag):
    o = new(COMPRESSED_SAMPLES_19)
    o._span = r.io, origin, end
    o.has_flag = p_has_flag
    if (p_has_flag):
        o.is_replaying, = UNPACK_1(data, pos)
        pos += 4
    o.samples, pos = for_gbx_media_common.read_zlib_data(r, data, pos, end, origin, None)
    node_0 = new(PLACE_17)
    node_0.offset = ((pos - origin))
    o.samples_end = node_0
    return o, pos


def read_appearance(r, data, pos, end, origin, root, p_has_index):
    o = new(APPEARANCE_20)
    o.has_index = p_has_index
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 9: raise Irregular
    if (o.version >= 9):
        o.appearance_version, = UNPACK_1(data, pos)
        pos += 4
    o.model, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
    o.trail_color, pos = for_gbx_media_common.read_rgb(r, data, pos, end, origin, None)
    o.num_skins, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_skins)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.skins = []
    for index_0 in range(times):
        item_0, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
        items_0.append(item_0)
    o.has_badge, = UNPACK_1(data, pos)
    pos += 4
    if (o.has_badge != 0):
        o.badge, pos = read_team_badge(r, data, pos, end, origin, root)
    if (o.version >= 9 and o.appearance_version >= 1):
        node_0 = new(TEXT_21)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.unknown_1 = node_0
    node_0 = new(TEXT_21)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.nickname = node_0
    node_0 = new(TEXT_21)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.avatar = node_0
    if (o.version >= 2):
        node_0 = new(TEXT_21)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.recording_context = node_0
    if (o.version >= 4):
        o.unknown_2, = UNPACK_3(data, pos)
        pos += 4
    if (o.version >= 5):
        o.record, pos = for_gbx_entity_record.read_ref(r, data, pos, end, origin, None, (p_has_index))
        o.num_unknown_3, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_unknown_3)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_3 = [*unpack_from(f'<{times}i', data, pos)]
        pos += times * 4
    if (o.version >= 6):
        node_0 = new(TEXT_21)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.trigram = node_0
    if (o.version >= 7):
        node_0 = new(TEXT_21)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.zone = node_0
    if (o.version >= 8):
        node_0 = new(TEXT_21)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.club_tag = node_0
    return o, pos


def read_team_badge(r, data, pos, end, origin, root):
    o = new(TEAM_BADGE_22)
    o.version, = UNPACK_1(data, pos)
    pos += 4
    if o.version > 1: raise Irregular
    o.color, pos = for_gbx_media_common.read_rgb(r, data, pos, end, origin, None)
    if (o.version == 0):
        o.unknown_1, = UNPACK_3(data, pos)
        pos += 4
        node_0 = new(TEXT_21)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.unknown_2 = node_0
    o.num_stickers, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_stickers)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.stickers = []
    for index_0 in range(times):
        item_0, pos = read_sticker(r, data, pos, end, origin, root)
        items_0.append(item_0)
    o.num_layers, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_layers)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.layers = []
    for index_0 in range(times):
        node_0 = new(TEXT_21)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_sticker(r, data, pos, end, origin, root):
    o = new(STICKER_23)
    node_0 = new(TEXT_21)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown_1 = node_0
    node_0 = new(TEXT_21)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown_2 = node_0
    return o, pos


def read_old_appearance(r, data, pos, end, origin, root, p_revision):
    o = new(OLD_APPEARANCE_24)
    o.revision = p_revision
    o.model, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
    node_0 = new(TEXT_21)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.skin_path = node_0
    if (p_revision == 6):
        o.unknown_1, = UNPACK_3(data, pos)
        pos += 4
    if (p_revision == 13):
        end_0 = pos + (16)
        if not pos <= end_0 <= end: raise Irregular
        o.unknown_2 = data[pos:end_0]
        pos = end_0
    node_0 = new(TEXT_21)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.nickname = node_0
    return o, pos


def read_old_checkpoint_list(r, data, pos, end, origin, root):
    o = new(OLD_CHECKPOINT_LIST_25)
    o.num_checkpoints, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_checkpoints)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 8
    if pos > len(data): raise Irregular
    records = o.checkpoints = []
    for record, at, (record.time, record.speed,) in zip(map(new, [gbx_ghost_.GbxGhost.OldCheckpoint] * times), range(start, pos, 8), UNPACK_26(data[start:pos])):
        records.append(record)
        if (total := record.speed) != total:
            record.speed = unpack_f4('<', data, at + 4)
    return o, pos


def read_trail(r, data, pos, end, origin, root):
    o = new(TRAIL_27)
    o.trail_color, pos = for_gbx_media_common.read_rgb(r, data, pos, end, origin, None)
    return o, pos


def read_checkpoint_list(r, data, pos, end, origin, root):
    o = new(CHECKPOINT_LIST_28)
    o.num_checkpoints, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_checkpoints)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 8
    if pos > len(data): raise Irregular
    records = o.checkpoints = []
    for record, at, (record.time, record.stunt_score,) in zip(map(new, [gbx_ghost_.GbxGhost.Checkpoint] * times), range(start, pos, 8), UNPACK_29(data[start:pos])):
        records.append(record)
    return o, pos


def read_short_uid(r, data, pos, end, origin, root):
    o = new(SHORT_UID_30)
    word, = UNPACK_1(data, pos)
    if word + 4294967296 in r.slots:
        o.uid = r.slots[word + 4294967296]
        pos += 4
    else:
        o.uid, pos = for_gbx_common.read_opening_id(r, data, pos, end, origin, None)
    return o, pos


def read_player_login(r, data, pos, end, origin, root):
    o = new(PLAYER_LOGIN_31)
    node_0 = new(TEXT_21)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.login = node_0
    return o, pos


def read_unknown_pair(r, data, pos, end, origin, root):
    o = new(UNKNOWN_PAIR_10)
    o.unknown_1, o.unknown_2, = UNPACK_11(data, pos)
    pos += 8
    return o, pos


def read_player_name(r, data, pos, end, origin, root):
    o = new(PLAYER_NAME_32)
    word, = UNPACK_1(data, pos)
    if word + 4294967296 in r.slots:
        o.name = r.slots[word + 4294967296]
        pos += 4
    else:
        o.name, pos = for_gbx_common.read_opening_id(r, data, pos, end, origin, None)
    return o, pos


def read_profile(r, data, pos, end, origin, root):
    o = new(PROFILE_33)
    o.num_skins, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_skins)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.skins = []
    for index_0 in range(times):
        item_0, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
        items_0.append(item_0)
    node_0 = new(TEXT_21)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.nickname = node_0
    node_0 = new(TEXT_21)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.avatar = node_0
    return o, pos


def read_vehicle(r, data, pos, end, origin, root):
    o = new(VEHICLE_34)
    o.model, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
    return o, pos


def read_separator_list(r, data, pos, end, origin, root):
    o = new(SEPARATOR_LIST_35)
    o.version, o.num_separators, = UNPACK_36(data, pos)
    pos += 8
    if o.version > 0: raise Irregular
    times = (o.num_separators)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 8
    if pos > len(data): raise Irregular
    records = o.separators = []
    for record, at, (record.unknown_1, record.unknown_2,) in zip(map(new, [gbx_ghost_.GbxGhost.Separator] * times), range(start, pos, 8), UNPACK_29(data[start:pos])):
        records.append(record)
    return o, pos


def read_pixel_arrays(r, data, pos, end, origin, root):
    o = new(PIXEL_ARRAYS_37)
    o.version, o.num_first_arrays, = UNPACK_36(data, pos)
    pos += 8
    if o.version > 4: raise Irregular
    times = (o.num_first_arrays)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.first_arrays = []
    for index_0 in range(times):
        item_0, pos = for_gbx_common.read_null_ref(r, data, pos, end, origin, None)
        items_0.append(item_0)
    if (o.version >= 1):
        o.num_unknown, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_unknown)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown = [*unpack_from(f'<{times}i', data, pos)]
        pos += times * 4
    if (o.version >= 3):
        o.num_second_arrays, = UNPACK_1(data, pos)
        pos += 4
        times = (o.num_second_arrays)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.second_arrays = []
        for index_0 in range(times):
            item_0, pos = for_gbx_common.read_null_ref(r, data, pos, end, origin, None)
            items_0.append(item_0)
    return o, pos


def read_unknown_texts(r, data, pos, end, origin, root):
    o = new(UNKNOWN_TEXTS_38)
    o.version, o.unknown_1, = UNPACK_39(data, pos)
    pos += 8
    if o.version > 1: raise Irregular
    times = (3)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.unknown_2 = []
    for index_0 in range(times):
        node_0 = new(TEXT_21)
        node_0.len_data, = UNPACK_1(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_unknown_text(r, data, pos, end, origin, root):
    o = new(UNKNOWN_TEXT_40)
    node_0 = new(TEXT_21)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown = node_0
    return o, pos



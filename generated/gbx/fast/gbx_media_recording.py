# Generated from gbx_media_recording.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_media_recording
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_data_tape = Lazy(globals(), 'for_gbx_data_tape', '.gbx_data_tape')
for_gbx_entity_record = Lazy(globals(), 'for_gbx_entity_record', '.gbx_entity_record')
for_gbx_ghost = Lazy(globals(), 'for_gbx_ghost', '.gbx_ghost')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')
for_gbx_object_record = Lazy(globals(), 'for_gbx_object_record', '.gbx_object_record')
gbx_media_recording_ = Lazy(globals(), 'gbx_media_recording_', '..gbx_media_recording')

OLD_GHOST_PLAYBACK_0 = gbx_media_recording.GbxMediaRecording.OldGhostPlayback
UNPACK_1 = Struct('<ff').unpack_from
UNPACK_2 = Struct('<f').unpack_from
GHOST_PLAYBACK_3 = gbx_media_recording.GbxMediaRecording.GhostPlayback
UNPACK_4 = Struct('<I').unpack_from
UNPACK_5 = Struct('<ff').iter_unpack
UNPACK_6 = Struct('<fIII').unpack_from
ENTITY_BLOCK_7 = gbx_media_recording.GbxMediaRecording.EntityBlock
UNPACK_8 = Struct('<fI').unpack_from
UNPACK_9 = Struct('<IIII').unpack_from
UNPACK_10 = Struct('<i').unpack_from
VEC3_11 = gbx_common.GbxCommon.Vec3
UNPACK_12 = Struct('<fff').unpack_from
TEXT_13 = gbx_common.GbxCommon.Text
UNPACK_14 = Struct('<2i').unpack_from
ENTITY_KEY_15 = gbx_media_recording.GbxMediaRecording.EntityKey
UNPACK_16 = Struct('<fi').unpack_from
GBX_MEDIA_RECORDING_17 = gbx_media_recording.GbxMediaRecording
MEMBER_18 = {int(one): one for one in GBX_MEDIA_RECORDING_17.LightMode}.get
ENTITY_SKIN_19 = gbx_media_recording.GbxMediaRecording.EntitySkin
TAPE_PLAYBACK_20 = gbx_media_recording.GbxMediaRecording.TapePlayback
TURRET_21 = gbx_media_recording.GbxMediaRecording.Turret
OBJECT_PLAYBACK_22 = gbx_media_recording.GbxMediaRecording.ObjectPlayback
UNPACK_23 = Struct('<Iff').unpack_from
ITEM_STATE_24 = gbx_media_recording.GbxMediaRecording.ItemState
UNPACK_25 = Struct('<Ii').unpack_from
UNPACK_26 = Struct('<3f').unpack_from
SKELETON_27 = gbx_media_recording.GbxMediaRecording.Skeleton
UNPACK_28 = Struct('<II').unpack_from
UNPACK_29 = Struct('<4f').unpack_from
SKELETON_KEY_30 = gbx_media_recording.GbxMediaRecording.SkeletonKey
BONE_31 = gbx_media_recording.GbxMediaRecording.Bone

new = object.__new__


def read_old_ghost_playback(r, data, pos, end, origin, root):
    o = new(OLD_GHOST_PLAYBACK_0)
    o.start_time, o.end_time, = UNPACK_1(data, pos)
    pos += 8
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 8)
        o.end_time = unpack_f4('<', data, pos - 4)
    o.ghost, pos = for_gbx_ghost.read_ref(r, data, pos, end, origin, None, (True))
    o.start_offset, = UNPACK_2(data, pos)
    pos += 4
    if (total := o.start_offset) != total:
        o.start_offset = unpack_f4('<', data, pos - 4)
    return o, pos


def read_ghost_playback(r, data, pos, end, origin, root):
    o = new(GHOST_PLAYBACK_3)
    o.version, = UNPACK_4(data, pos)
    pos += 4
    if o.version > 3: raise Irregular
    if (o.version <= 2):
        o.start_time, o.end_time, = UNPACK_1(data, pos)
        pos += 8
        if (total := o.start_time + o.end_time) != total:
            o.start_time = unpack_f4('<', data, pos - 8)
            o.end_time = unpack_f4('<', data, pos - 4)
    if (o.version >= 3):
        o.num_keys, = UNPACK_4(data, pos)
        pos += 4
        times = (o.num_keys)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        start, pos = pos, pos + times * 8
        if pos > len(data): raise Irregular
        records = o.keys = []
        for record, at, (record.time, record.light_intensity,) in zip(map(new, [gbx_media_recording_.GbxMediaRecording.GhostKey] * times), range(start, pos, 8), UNPACK_5(data[start:pos])):
            records.append(record)
            if (total := record.time + record.light_intensity) != total:
                record.time = unpack_f4('<', data, at + 0)
                record.light_intensity = unpack_f4('<', data, at + 4)
    o.ghost, pos = for_gbx_ghost.read_ref(r, data, pos, end, origin, None, (True))
    o.start_offset, o.hides_damage, o.forces_light, o.forces_hue, = UNPACK_6(data, pos)
    pos += 16
    if (total := o.start_offset) != total:
        o.start_offset = unpack_f4('<', data, pos - 16)
    return o, pos


def read_entity_block(r, data, pos, end, origin, root):
    o = new(ENTITY_BLOCK_7)
    o.version, = UNPACK_4(data, pos)
    pos += 4
    if o.version > 11: raise Irregular
    o.record, pos = for_gbx_entity_record.read_ref(r, data, pos, end, origin, None, (True))
    if (o.version <= 3):
        o.start_time, o.end_time, = UNPACK_1(data, pos)
        pos += 8
        if (total := o.start_time + o.end_time) != total:
            o.start_time = unpack_f4('<', data, pos - 8)
            o.end_time = unpack_f4('<', data, pos - 4)
    o.start_offset, o.num_notice_records, = UNPACK_8(data, pos)
    pos += 8
    if (total := o.start_offset) != total:
        o.start_offset = unpack_f4('<', data, pos - 8)
    times = (o.num_notice_records)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.notice_records = [*unpack_from(f'<{times}i', data, pos)]
    pos += times * 4
    if (o.version >= 2):
        o.hides_damage, o.unknown_1, o.forces_light, o.forces_hue, = UNPACK_9(data, pos)
        pos += 16
    if (o.version >= 2 and o.version <= 5):
        o.trail_color, pos = for_gbx_media_common.read_rgb(r, data, pos, end, origin, None)
    if (o.version >= 11):
        o.unknown_2, = UNPACK_10(data, pos)
        pos += 4
    if (o.version >= 3):
        o.model, pos = for_gbx_common.read_ident(r, data, pos, end, origin, None)
        node_0 = new(VEC3_11)
        node_0.x, node_0.y, node_0.z, = UNPACK_12(data, pos)
        pos += 12
        if (total := node_0.x + node_0.y + node_0.z) != total:
            node_0.x = unpack_f4('<', data, pos - 12)
            node_0.y = unpack_f4('<', data, pos - 8)
            node_0.z = unpack_f4('<', data, pos - 4)
        o.unknown_3 = node_0
        o.num_skins, = UNPACK_4(data, pos)
        pos += 4
        times = (o.num_skins)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.skins = []
        for index_0 in range(times):
            item_0, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
            items_0.append(item_0)
        o.has_badge, = UNPACK_4(data, pos)
        pos += 4
    if (o.version >= 3 and o.has_badge != 0):
        o.badge, pos = for_gbx_ghost.read_team_badge(r, data, pos, end, origin, None)
    if (o.version >= 11):
        node_0 = new(TEXT_13)
        node_0.len_data, = UNPACK_4(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.skin_options = node_0
    if (o.version >= 4):
        o.num_keys, = UNPACK_4(data, pos)
        pos += 4
        times = (o.num_keys)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.keys = []
        for index_0 in range(times):
            item_0, pos = read_entity_key(r, data, pos, end, origin, root, (o.version))
            items_0.append(item_0)
    if (o.version == 5):
        o.unknown_4, = UNPACK_2(data, pos)
        pos += 4
        if (total := o.unknown_4) != total:
            o.unknown_4 = unpack_f4('<', data, pos - 4)
    if (o.version >= 7):
        node_0 = new(TEXT_13)
        node_0.len_data, = UNPACK_4(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.nickname = node_0
    if (o.version >= 8):
        o.race_time, = UNPACK_10(data, pos)
        pos += 4
    if (o.version >= 11):
        times = (2)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_5 = [*UNPACK_14(data, pos)]
        pos += times * 4
    return o, pos


def read_entity_key(r, data, pos, end, origin, root, p_version):
    o = new(ENTITY_KEY_15)
    o.version = p_version
    o.time, n_lights_0, = UNPACK_16(data, pos)
    pos += 8
    if (total := o.time) != total:
        o.time = unpack_f4('<', data, pos - 8)
    o.lights = MEMBER_18(n_lights_0, n_lights_0)
    if (p_version >= 6):
        o.unknown_1, = UNPACK_2(data, pos)
        pos += 4
        if (total := o.unknown_1) != total:
            o.unknown_1 = unpack_f4('<', data, pos - 4)
        times = (2)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_2 = [*UNPACK_14(data, pos)]
        pos += times * 4
        o.trail_intensity, = UNPACK_2(data, pos)
        pos += 4
        if (total := o.trail_intensity) != total:
            o.trail_intensity = unpack_f4('<', data, pos - 4)
    if (p_version >= 9):
        o.glow_intensity, = UNPACK_2(data, pos)
        pos += 4
        if (total := o.glow_intensity) != total:
            o.glow_intensity = unpack_f4('<', data, pos - 4)
    return o, pos


def read_entity_skin(r, data, pos, end, origin, root):
    o = new(ENTITY_SKIN_19)
    node_0 = new(TEXT_13)
    node_0.len_data, = UNPACK_4(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.skin_options = node_0
    return o, pos


def read_tape_playback(r, data, pos, end, origin, root):
    o = new(TAPE_PLAYBACK_20)
    o.start_time, o.end_time, = UNPACK_1(data, pos)
    pos += 8
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 8)
        o.end_time = unpack_f4('<', data, pos - 4)
    o.tape, pos = for_gbx_data_tape.read_ref(r, data, pos, end, origin, None)
    return o, pos


def read_turret(r, data, pos, end, origin, root):
    o = new(TURRET_21)
    o.version, = UNPACK_4(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    o.tape, pos = for_gbx_data_tape.read_ref(r, data, pos, end, origin, None)
    return o, pos


def read_object_playback(r, data, pos, end, origin, root):
    o = new(OBJECT_PLAYBACK_22)
    o.version, o.start_time, o.end_time, = UNPACK_23(data, pos)
    pos += 12
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 8)
        o.end_time = unpack_f4('<', data, pos - 4)
    if o.version > 1: raise Irregular
    if (o.version == 0):
        o.num_items, = UNPACK_4(data, pos)
        pos += 4
        times = (o.num_items)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.items = []
        for index_0 in range(times):
            node_0 = new(ITEM_STATE_24)
            node_0.unknown_1, node_0.unknown_2, = UNPACK_25(data, pos)
            pos += 8
            times = (3)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.unknown_3 = [*UNPACK_26(data, pos)]
            if (total := sum(node_0.unknown_3)) != total: node_0.unknown_3 = unpack_f4s('<', data, pos, times)
            pos += times * 4
            node_0.unknown_4, = UNPACK_10(data, pos)
            pos += 4
            item_0 = node_0
            items_0.append(item_0)
    if (o.version >= 1):
        o.record, pos = for_gbx_object_record.read_ref(r, data, pos, end, origin, None)
    return o, pos


def read_skeleton(r, data, pos, end, origin, root):
    o = new(SKELETON_27)
    o.version, o.num_keys, = UNPACK_28(data, pos)
    pos += 8
    if o.version > 4: raise Irregular
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for index_0 in range(times):
        item_0, pos = read_skeleton_key(r, data, pos, end, origin, root, (o.version))
        items_0.append(item_0)
    if (o.version >= 1):
        o.unknown_1, = UNPACK_10(data, pos)
        pos += 4
    if (o.version == 4):
        o.unknown_2, = UNPACK_10(data, pos)
        pos += 4
    if (o.version >= 3):
        times = (4)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_3 = [*UNPACK_29(data, pos)]
        if (total := sum(o.unknown_3)) != total: o.unknown_3 = unpack_f4s('<', data, pos, times)
        pos += times * 4
    if (o.version >= 4):
        o.unknown_4, = UNPACK_2(data, pos)
        pos += 4
        if (total := o.unknown_4) != total:
            o.unknown_4 = unpack_f4('<', data, pos - 4)
    return o, pos


def read_skeleton_key(r, data, pos, end, origin, root, p_version):
    o = new(SKELETON_KEY_30)
    o.version = p_version
    o.time, = UNPACK_2(data, pos)
    pos += 4
    if (total := o.time) != total:
        o.time = unpack_f4('<', data, pos - 4)
    if (p_version >= 2):
        times = (4)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown = [*UNPACK_29(data, pos)]
        if (total := sum(o.unknown)) != total: o.unknown = unpack_f4s('<', data, pos, times)
        pos += times * 4
    o.num_bones, = UNPACK_4(data, pos)
    pos += 4
    times = (o.num_bones)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.bones = []
    for index_0 in range(times):
        item_0, pos = read_bone(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_bone(r, data, pos, end, origin, root):
    o = new(BONE_31)
    node_0 = new(VEC3_11)
    node_0.x, node_0.y, node_0.z, = UNPACK_12(data, pos)
    pos += 12
    if (total := node_0.x + node_0.y + node_0.z) != total:
        node_0.x = unpack_f4('<', data, pos - 12)
        node_0.y = unpack_f4('<', data, pos - 8)
        node_0.z = unpack_f4('<', data, pos - 4)
    o.position = node_0
    o.rotation, pos = for_gbx_media_common.read_quaternion(r, data, pos, end, origin, None)
    return o, pos



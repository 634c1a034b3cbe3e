# Generated from gbx_media_recording.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_recording
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_data_tape = Lazy(globals(), 'for_gbx_data_tape', '.gbx_data_tape')
for_gbx_entity_record = Lazy(globals(), 'for_gbx_entity_record', '.gbx_entity_record')
for_gbx_ghost = Lazy(globals(), 'for_gbx_ghost', '.gbx_ghost')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')
for_gbx_object_record = Lazy(globals(), 'for_gbx_object_record', '.gbx_object_record')

GBX_MEDIA_RECORDING_0 = gbx_media_recording.GbxMediaRecording
OLD_GHOST_PLAYBACK_1 = gbx_media_recording.GbxMediaRecording.OldGhostPlayback
PACK_2 = Struct('<ff').pack
PACK_3 = Struct('<f').pack
GHOST_PLAYBACK_4 = gbx_media_recording.GbxMediaRecording.GhostPlayback
PACK_5 = Struct('<I').pack
F4_6 = packer('<f')
U4_7 = packer('<I')
PACK_8 = Struct('<fIII').pack
GHOST_KEY_9 = gbx_media_recording.GbxMediaRecording.GhostKey
ENTITY_BLOCK_10 = gbx_media_recording.GbxMediaRecording.EntityBlock
PACK_11 = Struct('<i').pack
S4_12 = packer('<i')
ENTITY_KEY_13 = gbx_media_recording.GbxMediaRecording.EntityKey
PACK_14 = Struct('<fi').pack
ENTITY_SKIN_15 = gbx_media_recording.GbxMediaRecording.EntitySkin
TAPE_PLAYBACK_16 = gbx_media_recording.GbxMediaRecording.TapePlayback
TURRET_17 = gbx_media_recording.GbxMediaRecording.Turret
OBJECT_PLAYBACK_18 = gbx_media_recording.GbxMediaRecording.ObjectPlayback
PACK_19 = Struct('<Iff').pack
ITEM_STATE_20 = gbx_media_recording.GbxMediaRecording.ItemState
PACK_21 = Struct('<Ii').pack
SKELETON_22 = gbx_media_recording.GbxMediaRecording.Skeleton
SKELETON_KEY_23 = gbx_media_recording.GbxMediaRecording.SkeletonKey
BONE_24 = gbx_media_recording.GbxMediaRecording.Bone

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_RECORDING_0: raise wrong_type(o, 'gbx_media_recording')
    try:
        pass
    except FAULTS as error:
        raise


def write_old_ghost_playback(o, out):
    if o.__class__ is not OLD_GHOST_PLAYBACK_1: raise wrong_type(o, 'gbx_media_recording::old_ghost_playback')
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_2(o.start_time, o.end_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['start_time', 'end_time'])
        f = 'ghost'; i = None
        v = o.ghost
        for_gbx_ghost.write_ref(v, out, (True))
        try:
            if (total := o.start_offset) != total: raise ValueError
            out += PACK_3(o.start_offset)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['start_offset'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ghost_playback(o, out):
    if o.__class__ is not GHOST_PLAYBACK_4: raise wrong_type(o, 'gbx_media_recording::ghost_playback')
    try:
        try:
            out += PACK_5(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'start_time'; i = None
        if (o.version <= 2):
            v = o.start_time
            out += F4_6(v)
        elif getattr(o, 'start_time', None) is not None:
            raise Mismatch('is set, but is stored only if version <= 2')
        f = 'end_time'; i = None
        if (o.version <= 2):
            v = o.end_time
            out += F4_6(v)
        elif getattr(o, 'end_time', None) is not None:
            raise Mismatch('is set, but is stored only if version <= 2')
        f = 'num_keys'; i = None
        if (o.version >= 3):
            f = 'keys'
            if getattr(o, 'keys', None) is not None:
                o.num_keys = len(o.keys)
            v = o.num_keys
            try: out += PACK_5(v)
            except FAULTS: out += U4_7(v)
        f = 'keys'; i = None
        if (o.version >= 3):
            if len(o.keys) != max(0, (o.num_keys)):
                raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
            for i, v in enumerate(o.keys):
                write_ghost_key(v, out)
        elif getattr(o, 'keys', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'ghost'; i = None
        v = o.ghost
        for_gbx_ghost.write_ref(v, out, (True))
        try:
            if (total := o.start_offset) != total: raise ValueError
            out += PACK_8(o.start_offset, o.hides_damage, o.forces_light, o.forces_hue)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fIII', ['start_offset', 'hides_damage', 'forces_light', 'forces_hue'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ghost_key(o, out):
    if o.__class__ is not GHOST_KEY_9: raise wrong_type(o, 'gbx_media_recording::ghost_key')
    try:
        try:
            if (total := o.time + o.light_intensity) != total: raise ValueError
            out += PACK_2(o.time, o.light_intensity)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['time', 'light_intensity'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_entity_block(o, out):
    if o.__class__ is not ENTITY_BLOCK_10: raise wrong_type(o, 'gbx_media_recording::entity_block')
    try:
        try:
            out += PACK_5(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'record'; i = None
        v = o.record
        for_gbx_entity_record.write_ref(v, out, (True))
        f = 'start_time'; i = None
        if (o.version <= 3):
            v = o.start_time
            out += F4_6(v)
        elif getattr(o, 'start_time', None) is not None:
            raise Mismatch('is set, but is stored only if version <= 3')
        f = 'end_time'; i = None
        if (o.version <= 3):
            v = o.end_time
            out += F4_6(v)
        elif getattr(o, 'end_time', None) is not None:
            raise Mismatch('is set, but is stored only if version <= 3')
        try:
            if (total := o.start_offset) != total: raise ValueError
            out += PACK_3(o.start_offset)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['start_offset'])
        f = 'num_notice_records'; i = None
        f = 'notice_records'
        if getattr(o, 'notice_records', None) is not None:
            o.num_notice_records = len(o.notice_records)
        v = o.num_notice_records
        try: out += PACK_5(v)
        except FAULTS: out += U4_7(v)
        f = 'notice_records'; i = None
        if len(o.notice_records) != max(0, (o.num_notice_records)):
            raise wrong_amount(len(o.notice_records), (o.num_notice_records), 'entries', 'num_notice_records')
        packed = pack_all('<i', o.notice_records)
        out += packed or b''
        for i, v in enumerate(o.notice_records if packed is None else ()):
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        f = 'hides_damage'; i = None
        if (o.version >= 2):
            v = o.hides_damage
            try: out += PACK_5(v)
            except FAULTS: out += U4_7(v)
        elif getattr(o, 'hides_damage', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'unknown_1'; i = None
        if (o.version >= 2):
            v = o.unknown_1
            try: out += PACK_5(v)
            except FAULTS: out += U4_7(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'forces_light'; i = None
        if (o.version >= 2):
            v = o.forces_light
            try: out += PACK_5(v)
            except FAULTS: out += U4_7(v)
        elif getattr(o, 'forces_light', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'forces_hue'; i = None
        if (o.version >= 2):
            v = o.forces_hue
            try: out += PACK_5(v)
            except FAULTS: out += U4_7(v)
        elif getattr(o, 'forces_hue', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'trail_color'; i = None
        if (o.version >= 2 and o.version <= 5):
            v = o.trail_color
            for_gbx_media_common.write_rgb(v, out)
        elif getattr(o, 'trail_color', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2 and version <= 5')
        f = 'unknown_2'; i = None
        if (o.version >= 11):
            v = o.unknown_2
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 11')
        f = 'model'; i = None
        if (o.version >= 3):
            v = o.model
            for_gbx_common.write_ident(v, out)
        elif getattr(o, 'model', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'unknown_3'; i = None
        if (o.version >= 3):
            v = o.unknown_3
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'unknown_3', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'num_skins'; i = None
        if (o.version >= 3):
            f = 'skins'
            if getattr(o, 'skins', None) is not None:
                o.num_skins = len(o.skins)
            v = o.num_skins
            try: out += PACK_5(v)
            except FAULTS: out += U4_7(v)
        f = 'skins'; i = None
        if (o.version >= 3):
            if len(o.skins) != max(0, (o.num_skins)):
                raise wrong_amount(len(o.skins), (o.num_skins), 'entries', 'num_skins')
            for i, v in enumerate(o.skins):
                for_gbx_common.write_file_ref(v, out)
        elif getattr(o, 'skins', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'has_badge'; i = None
        if (o.version >= 3):
            v = o.has_badge
            try: out += PACK_5(v)
            except FAULTS: out += U4_7(v)
        elif getattr(o, 'has_badge', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'badge'; i = None
        if (o.version >= 3 and o.has_badge != 0):
            v = o.badge
            for_gbx_ghost.write_team_badge(v, out)
        elif getattr(o, 'badge', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3 and has_badge != 0')
        f = 'skin_options'; i = None
        if (o.version >= 11):
            v = o.skin_options
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'skin_options', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 11')
        f = 'num_keys'; i = None
        if (o.version >= 4):
            f = 'keys'
            if getattr(o, 'keys', None) is not None:
                o.num_keys = len(o.keys)
            v = o.num_keys
            try: out += PACK_5(v)
            except FAULTS: out += U4_7(v)
        f = 'keys'; i = None
        if (o.version >= 4):
            if len(o.keys) != max(0, (o.num_keys)):
                raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
            for i, v in enumerate(o.keys):
                write_entity_key(v, out, (o.version))
        elif getattr(o, 'keys', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
        f = 'unknown_4'; i = None
        if (o.version == 5):
            v = o.unknown_4
            out += F4_6(v)
        elif getattr(o, 'unknown_4', None) is not None:
            raise Mismatch('is set, but is stored only if version == 5')
        f = 'nickname'; i = None
        if (o.version >= 7):
            v = o.nickname
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'nickname', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 7')
        f = 'race_time'; i = None
        if (o.version >= 8):
            v = o.race_time
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'race_time', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 8')
        f = 'unknown_5'; i = None
        if (o.version >= 11):
            if len(o.unknown_5) != max(0, (2)):
                raise wrong_amount(len(o.unknown_5), (2), 'entries', '2')
            packed = pack_all('<i', o.unknown_5)
            out += packed or b''
            for i, v in enumerate(o.unknown_5 if packed is None else ()):
                try: out += PACK_11(v)
                except FAULTS: out += S4_12(v)
        elif getattr(o, 'unknown_5', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 11')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_entity_key(o, out, p_version):
    if o.__class__ is not ENTITY_KEY_13: raise wrong_type(o, 'gbx_media_recording::entity_key')
    o.version = p_version
    try:
        try:
            if (total := o.time) != total: raise ValueError
            out += PACK_14(o.time, o.lights)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fi', ['time', 'lights'])
        f = 'unknown_1'; i = None
        if (o.version >= 6):
            v = o.unknown_1
            out += F4_6(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6')
        f = 'unknown_2'; i = None
        if (o.version >= 6):
            if len(o.unknown_2) != max(0, (2)):
                raise wrong_amount(len(o.unknown_2), (2), 'entries', '2')
            packed = pack_all('<i', o.unknown_2)
            out += packed or b''
            for i, v in enumerate(o.unknown_2 if packed is None else ()):
                try: out += PACK_11(v)
                except FAULTS: out += S4_12(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6')
        f = 'trail_intensity'; i = None
        if (o.version >= 6):
            v = o.trail_intensity
            out += F4_6(v)
        elif getattr(o, 'trail_intensity', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6')
        f = 'glow_intensity'; i = None
        if (o.version >= 9):
            v = o.glow_intensity
            out += F4_6(v)
        elif getattr(o, 'glow_intensity', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 9')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_entity_skin(o, out):
    if o.__class__ is not ENTITY_SKIN_15: raise wrong_type(o, 'gbx_media_recording::entity_skin')
    try:
        f = 'skin_options'; i = None
        v = o.skin_options
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_tape_playback(o, out):
    if o.__class__ is not TAPE_PLAYBACK_16: raise wrong_type(o, 'gbx_media_recording::tape_playback')
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_2(o.start_time, o.end_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['start_time', 'end_time'])
        f = 'tape'; i = None
        v = o.tape
        for_gbx_data_tape.write_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_turret(o, out):
    if o.__class__ is not TURRET_17: raise wrong_type(o, 'gbx_media_recording::turret')
    try:
        try:
            out += PACK_5(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'tape'; i = None
        v = o.tape
        for_gbx_data_tape.write_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_object_playback(o, out):
    if o.__class__ is not OBJECT_PLAYBACK_18: raise wrong_type(o, 'gbx_media_recording::object_playback')
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_19(o.version, o.start_time, o.end_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Iff', ['version', 'start_time', 'end_time'])
        f = 'num_items'; i = None
        if (o.version == 0):
            f = 'items'
            if getattr(o, 'items', None) is not None:
                o.num_items = len(o.items)
            v = o.num_items
            try: out += PACK_5(v)
            except FAULTS: out += U4_7(v)
        f = 'items'; i = None
        if (o.version == 0):
            if len(o.items) != max(0, (o.num_items)):
                raise wrong_amount(len(o.items), (o.num_items), 'entries', 'num_items')
            for i, v in enumerate(o.items):
                write_item_state(v, out)
        elif getattr(o, 'items', None) is not None:
            raise Mismatch('is set, but is stored only if version == 0')
        f = 'record'; i = None
        if (o.version >= 1):
            v = o.record
            for_gbx_object_record.write_ref(v, out)
        elif getattr(o, 'record', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_item_state(o, out):
    if o.__class__ is not ITEM_STATE_20: raise wrong_type(o, 'gbx_media_recording::item_state')
    try:
        try:
            out += PACK_21(o.unknown_1, o.unknown_2)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['unknown_1', 'unknown_2'])
        f = 'unknown_3'; i = None
        if len(o.unknown_3) != max(0, (3)):
            raise wrong_amount(len(o.unknown_3), (3), 'entries', '3')
        for i, v in enumerate(o.unknown_3):
            out += F4_6(v)
        try:
            out += PACK_11(o.unknown_4)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown_4'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skeleton(o, out):
    if o.__class__ is not SKELETON_22: raise wrong_type(o, 'gbx_media_recording::skeleton')
    try:
        try:
            out += PACK_5(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_5(v)
        except FAULTS: out += U4_7(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_skeleton_key(v, out, (o.version))
        f = 'unknown_1'; i = None
        if (o.version >= 1):
            v = o.unknown_1
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'unknown_2'; i = None
        if (o.version == 4):
            v = o.unknown_2
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version == 4')
        f = 'unknown_3'; i = None
        if (o.version >= 3):
            if len(o.unknown_3) != max(0, (4)):
                raise wrong_amount(len(o.unknown_3), (4), 'entries', '4')
            for i, v in enumerate(o.unknown_3):
                out += F4_6(v)
        elif getattr(o, 'unknown_3', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'unknown_4'; i = None
        if (o.version >= 4):
            v = o.unknown_4
            out += F4_6(v)
        elif getattr(o, 'unknown_4', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skeleton_key(o, out, p_version):
    if o.__class__ is not SKELETON_KEY_23: raise wrong_type(o, 'gbx_media_recording::skeleton_key')
    o.version = p_version
    try:
        try:
            if (total := o.time) != total: raise ValueError
            out += PACK_3(o.time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['time'])
        f = 'unknown'; i = None
        if (o.version >= 2):
            if len(o.unknown) != max(0, (4)):
                raise wrong_amount(len(o.unknown), (4), 'entries', '4')
            for i, v in enumerate(o.unknown):
                out += F4_6(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'num_bones'; i = None
        f = 'bones'
        if getattr(o, 'bones', None) is not None:
            o.num_bones = len(o.bones)
        v = o.num_bones
        try: out += PACK_5(v)
        except FAULTS: out += U4_7(v)
        f = 'bones'; i = None
        if len(o.bones) != max(0, (o.num_bones)):
            raise wrong_amount(len(o.bones), (o.num_bones), 'entries', 'num_bones')
        for i, v in enumerate(o.bones):
            write_bone(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_bone(o, out):
    if o.__class__ is not BONE_24: raise wrong_type(o, 'gbx_media_recording::bone')
    try:
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        for_gbx_media_common.write_quaternion(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None



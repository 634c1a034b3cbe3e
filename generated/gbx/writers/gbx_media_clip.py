# Generated from gbx_media_clip.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_clip
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')
for_gbx_media_track = Lazy(globals(), 'for_gbx_media_track', '.gbx_media_track')

GBX_MEDIA_CLIP_0 = gbx_media_clip.GbxMediaClip
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_media_clip.GbxMediaClip.Ref
PACK_4 = Struct('<i').pack
CHUNK_5 = gbx_media_clip.GbxMediaClip.Chunk
SKIPPABLE_6 = gbx_media_clip.GbxMediaClip.Skippable
TRACK_LIST_7 = gbx_media_clip.GbxMediaClip.TrackList
SCENE_8 = gbx_media_clip.GbxMediaClip.Scene
LOCAL_PLAYER_9 = gbx_media_clip.GbxMediaClip.LocalPlayer
UNKNOWN_TEXT_10 = gbx_media_clip.GbxMediaClip.UnknownText
LEAVE_RULE_11 = gbx_media_clip.GbxMediaClip.LeaveRule
CLIP_CONTENT_12 = gbx_media_clip.GbxMediaClip.ClipContent
PACK_13 = Struct('<II').pack
PACK_14 = Struct('<III').pack
PACK_15 = Struct('<fi').pack
UNKNOWN_SETTING_16 = gbx_media_clip.GbxMediaClip.UnknownSetting
PACK_17 = Struct('<Ii').pack

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_CLIP_0: raise wrong_type(o, 'gbx_media_clip')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 50827264 or v == 604463104): raise invalid(v, '_ == (50827264) or _ == (604463104)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_media_clip::ref')
    try:
        try:
            out += PACK_4(o.index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['index'])
        f = 'node'; i = None
        if getattr(o, 'node', None) is not None:
            v = o.node
            write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out):
    if o.__class__ is not CHUNK_5: raise wrong_type(o, 'gbx_media_clip::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id)
            if False: pass
            elif on == (50827266):
                write_track_list(v, out, (True))
            elif on == (50827267):
                write_track_list(v, out, (False))
            elif on == (50827268):
                write_scene(v, out)
            elif on == (50827269):
                write_track_list(v, out, (False))
            elif on == (50827271):
                write_local_player(v, out)
            elif on == (50827272):
                for_gbx_media_common.write_unknown_float(v, out)
            elif on == (50827273):
                write_unknown_text(v, out)
            elif on == (50827274):
                write_leave_rule(v, out)
            elif on == (50827275):
                for_gbx_media_common.write_unknown_integer(v, out)
            elif on == (50827276):
                for_gbx_media_common.write_unknown_integer(v, out)
            elif on == (50827277):
                write_clip_content(v, out)
            else:
                write_skippable(v, out, (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id))
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skippable(o, out, p_key):
    if o.__class__ is not SKIPPABLE_6: raise wrong_type(o, 'gbx_media_clip::skippable')
    o.key = p_key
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
            elif on == (50827278):
                write_unknown_setting(v, out)
            else:
                out += v
        o.len_body = len(out) - start
        packed = U4_2(o.len_body)
        out[at_len_body:at_len_body + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_track_list(o, out, p_has_flag):
    if o.__class__ is not TRACK_LIST_7: raise wrong_type(o, 'gbx_media_clip::track_list')
    o.has_flag = p_has_flag
    try:
        try:
            out += PACK_1(o.list_version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['list_version'])
        f = 'num_tracks'; i = None
        f = 'tracks'
        if getattr(o, 'tracks', None) is not None:
            o.num_tracks = len(o.tracks)
        v = o.num_tracks
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'tracks'; i = None
        if len(o.tracks) != max(0, (o.num_tracks)):
            raise wrong_amount(len(o.tracks), (o.num_tracks), 'entries', 'num_tracks')
        for i, v in enumerate(o.tracks):
            for_gbx_media_track.write_ref(v, out)
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
        f = 'unknown'; i = None
        if (o.has_flag):
            v = o.unknown
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if has_flag')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_scene(o, out):
    if o.__class__ is not SCENE_8: raise wrong_type(o, 'gbx_media_clip::scene')
    try:
        f = 'layout'; i = None
        v = o.layout
        for_gbx_common.write_null_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_local_player(o, out):
    if o.__class__ is not LOCAL_PLAYER_9: raise wrong_type(o, 'gbx_media_clip::local_player')
    try:
        try:
            out += PACK_4(o.local_player_entity)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['local_player_entity'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_text(o, out):
    if o.__class__ is not UNKNOWN_TEXT_10: raise wrong_type(o, 'gbx_media_clip::unknown_text')
    try:
        f = 'unknown'; i = None
        v = o.unknown
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_leave_rule(o, out):
    if o.__class__ is not LEAVE_RULE_11: raise wrong_type(o, 'gbx_media_clip::leave_rule')
    try:
        try:
            out += PACK_1(o.stops_on_leave)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['stops_on_leave'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_clip_content(o, out):
    if o.__class__ is not CLIP_CONTENT_12: raise wrong_type(o, 'gbx_media_clip::clip_content')
    try:
        try:
            out += PACK_13(o.version, o.list_version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<II', ['version', 'list_version'])
        f = 'num_tracks'; i = None
        f = 'tracks'
        if getattr(o, 'tracks', None) is not None:
            o.num_tracks = len(o.tracks)
        v = o.num_tracks
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'tracks'; i = None
        if len(o.tracks) != max(0, (o.num_tracks)):
            raise wrong_amount(len(o.tracks), (o.num_tracks), 'entries', 'num_tracks')
        for i, v in enumerate(o.tracks):
            for_gbx_media_track.write_ref(v, out)
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
        try:
            out += PACK_14(o.stops_on_leave, o.unknown_1, o.stops_on_respawn)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<III', ['stops_on_leave', 'unknown_1', 'stops_on_respawn'])
        f = 'unknown_2'; i = None
        v = o.unknown_2
        for_gbx_common.write_text(v, out)
        try:
            if (total := o.unknown_3) != total: raise ValueError
            out += PACK_15(o.unknown_3, o.local_player_entity)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fi', ['unknown_3', 'local_player_entity'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_setting(o, out):
    if o.__class__ is not UNKNOWN_SETTING_16: raise wrong_type(o, 'gbx_media_clip::unknown_setting')
    origin = len(out)
    try:
        try:
            out += PACK_17(o.version, o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['version', 'unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None



# Generated from gbx_media_clip.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_media_clip
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')
for_gbx_media_track = Lazy(globals(), 'for_gbx_media_track', '.gbx_media_track')

GBX_MEDIA_CLIP_0 = gbx_media_clip.GbxMediaClip
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_media_clip.GbxMediaClip.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_media_clip.GbxMediaClip.Chunk
LOCAL_PLAYER_5 = gbx_media_clip.GbxMediaClip.LocalPlayer
LEAVE_RULE_6 = gbx_media_clip.GbxMediaClip.LeaveRule
SKIPPABLE_7 = gbx_media_clip.GbxMediaClip.Skippable
UNKNOWN_SETTING_8 = gbx_media_clip.GbxMediaClip.UnknownSetting
UNPACK_9 = Struct('<Ii').unpack_from
TRACK_LIST_10 = gbx_media_clip.GbxMediaClip.TrackList
UNPACK_11 = Struct('<II').unpack_from
TEXT_12 = gbx_common.GbxCommon.Text
SCENE_13 = gbx_media_clip.GbxMediaClip.Scene
UNKNOWN_TEXT_14 = gbx_media_clip.GbxMediaClip.UnknownText
CLIP_CONTENT_15 = gbx_media_clip.GbxMediaClip.ClipContent
UNPACK_16 = Struct('<III').unpack_from
UNPACK_17 = Struct('<fi').unpack_from

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_MEDIA_CLIP_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 50827264 or o.class_id == 604463104): raise Irregular
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root)
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    return o, pos


def read_ref(r, data, pos, end, origin, root):
    o = new(REF_2)
    place = len(r.links)
    o.index, = UNPACK_3(data, pos)
    pos += 4
    m_can_hold_node_0 = (o.index >= 0 and (end - pos) >= 4)
    m_next_word_0 = UNPACK_1(data, pos if pos + 4 <= end else give_way())[0] if (m_can_hold_node_0) else None
    if (m_can_hold_node_0 and (m_next_word_0 == 50827264 or m_next_word_0 == 604463104)):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_4)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id)
        if on == (50827266):
            o.body, pos = read_track_list(r, data, pos, end, origin, root, (True))
        elif on == (50827267):
            o.body, pos = read_track_list(r, data, pos, end, origin, root, (False))
        elif on == (50827268):
            o.body, pos = read_scene(r, data, pos, end, origin, root)
        elif on == (50827269):
            o.body, pos = read_track_list(r, data, pos, end, origin, root, (False))
        elif on == (50827271):
            node_0 = new(LOCAL_PLAYER_5)
            node_0.local_player_entity, = UNPACK_3(data, pos)
            pos += 4
            o.body = node_0
        elif on == (50827272):
            o.body, pos = for_gbx_media_common.read_unknown_float(r, data, pos, end, origin, None)
        elif on == (50827273):
            o.body, pos = read_unknown_text(r, data, pos, end, origin, root)
        elif on == (50827274):
            node_0 = new(LEAVE_RULE_6)
            node_0.stops_on_leave, = UNPACK_1(data, pos)
            pos += 4
            o.body = node_0
        elif on == (50827275):
            o.body, pos = for_gbx_media_common.read_unknown_integer(r, data, pos, end, origin, None)
        elif on == (50827276):
            o.body, pos = for_gbx_media_common.read_unknown_integer(r, data, pos, end, origin, None)
        elif on == (50827277):
            o.body, pos = read_clip_content(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = read_skippable(r, data, pos, end, origin, root, (50827264 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147574 else o.chunk_id))
    return o, pos


def read_skippable(r, data, pos, end, origin, root, p_key):
    o = new(SKIPPABLE_7)
    o.key = p_key
    if not data.startswith(b'PIKS', pos): raise Irregular
    o.magic = b'PIKS'
    pos += 4
    o.len_body, = UNPACK_1(data, pos)
    pos += 4
    end_0 = pos + (o.len_body)
    if not pos <= end_0 <= end: raise Irregular
    on = (p_key)
    if on == (50827278):
        origin_0 = pos
        node_0 = new(UNKNOWN_SETTING_8)
        node_0.version, node_0.unknown, = UNPACK_9(data, pos)
        pos += 8
        if node_0.version > 1: raise Irregular
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif True:
        o.body = data[pos:end_0]
        pos = end_0
    return o, pos


def read_track_list(r, data, pos, end, origin, root, p_has_flag):
    o = new(TRACK_LIST_10)
    o.has_flag = p_has_flag
    o.list_version, o.num_tracks, = UNPACK_11(data, pos)
    pos += 8
    times = (o.num_tracks)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.tracks = []
    for index_0 in range(times):
        item_0, pos = for_gbx_media_track.read_ref(r, data, pos, end, origin, None)
        items_0.append(item_0)
    node_0 = new(TEXT_12)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.name = node_0
    if (p_has_flag):
        o.unknown, = UNPACK_1(data, pos)
        pos += 4
    return o, pos


def read_scene(r, data, pos, end, origin, root):
    o = new(SCENE_13)
    o.layout, pos = for_gbx_common.read_null_ref(r, data, pos, end, origin, None)
    return o, pos


def read_unknown_text(r, data, pos, end, origin, root):
    o = new(UNKNOWN_TEXT_14)
    node_0 = new(TEXT_12)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown = node_0
    return o, pos


def read_clip_content(r, data, pos, end, origin, root):
    o = new(CLIP_CONTENT_15)
    o.version, o.list_version, o.num_tracks, = UNPACK_16(data, pos)
    pos += 12
    if o.version > 1: raise Irregular
    times = (o.num_tracks)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.tracks = []
    for index_0 in range(times):
        item_0, pos = for_gbx_media_track.read_ref(r, data, pos, end, origin, None)
        items_0.append(item_0)
    node_0 = new(TEXT_12)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.name = node_0
    o.stops_on_leave, o.unknown_1, o.stops_on_respawn, = UNPACK_16(data, pos)
    pos += 12
    node_0 = new(TEXT_12)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.unknown_2 = node_0
    o.unknown_3, o.local_player_entity, = UNPACK_17(data, pos)
    pos += 8
    if (total := o.unknown_3) != total:
        o.unknown_3 = unpack_f4('<', data, pos - 8)
    return o, pos



# Generated from gbx_media_track.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_media_track
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_block = Lazy(globals(), 'for_gbx_media_block', '.gbx_media_block')

GBX_MEDIA_TRACK_0 = gbx_media_track.GbxMediaTrack
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_media_track.GbxMediaTrack.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_media_track.GbxMediaTrack.Chunk
KEEP_PLAYING_5 = gbx_media_track.GbxMediaTrack.KeepPlaying
LOCK_6 = gbx_media_track.GbxMediaTrack.Lock
FLAGS_7 = gbx_media_track.GbxMediaTrack.Flags
UNPACK_8 = Struct('<II').unpack_from
TRACK_BLOCKS_9 = gbx_media_track.GbxMediaTrack.TrackBlocks
TEXT_10 = gbx_common.GbxCommon.Text
PLAYBACK_11 = gbx_media_track.GbxMediaTrack.Playback
UNPACK_12 = Struct('<IIII').unpack_from
UNPACK_13 = Struct('<ff').unpack_from

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_MEDIA_TRACK_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 50823168 or o.class_id == 50835456 or o.class_id == 604377088 or (o.class_id == 604381184)): raise Irregular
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
    if (m_can_hold_node_0 and (m_next_word_0 == 50823168 or m_next_word_0 == 50835456 or m_next_word_0 == 604377088 or (m_next_word_0 == 604381184))):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_4)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (50823168 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12411 or o.chunk_id >> 12 == 147553 or o.chunk_id >> 12 == 147554 else o.chunk_id)
        if on == (50823169):
            o.body, pos = read_track_blocks(r, data, pos, end, origin, root)
        elif on == (50823170):
            node_0 = new(KEEP_PLAYING_5)
            node_0.keeps_playing, = UNPACK_1(data, pos)
            pos += 4
            o.body = node_0
        elif on == (50823171):
            node_0 = new(LOCK_6)
            node_0.is_read_only, = UNPACK_1(data, pos)
            pos += 4
            o.body = node_0
        elif on == (50823172):
            node_0 = new(FLAGS_7)
            node_0.keeps_playing, node_0.is_read_only, = UNPACK_8(data, pos)
            pos += 8
            o.body = node_0
        elif on == (50823173):
            o.body, pos = read_playback(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = for_gbx_common.read_skipped(r, data, pos, end, origin, None)
    return o, pos


def read_track_blocks(r, data, pos, end, origin, root):
    o = new(TRACK_BLOCKS_9)
    node_0 = new(TEXT_10)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.name = node_0
    o.list_version, o.num_blocks, = UNPACK_8(data, pos)
    pos += 8
    times = (o.num_blocks)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.blocks = []
    for index_0 in range(times):
        item_0, pos = for_gbx_media_block.read_ref(r, data, pos, end, origin, None)
        items_0.append(item_0)
    o.unknown, = UNPACK_3(data, pos)
    pos += 4
    return o, pos


def read_playback(r, data, pos, end, origin, root):
    o = new(PLAYBACK_11)
    o.version, o.keeps_playing, o.is_read_only, o.is_cycling, = UNPACK_12(data, pos)
    pos += 16
    if o.version > 1: raise Irregular
    if (o.version >= 1):
        o.cycle_start, o.cycle_end, = UNPACK_13(data, pos)
        pos += 8
        if (total := o.cycle_start + o.cycle_end) != total:
            o.cycle_start = unpack_f4('<', data, pos - 8)
            o.cycle_end = unpack_f4('<', data, pos - 4)
    return o, pos



# Generated from gbx_media_clip_group.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_clip_group
from mapksy._kaitai.packing import *

for_gbx_media_clip = Lazy(globals(), 'for_gbx_media_clip', '.gbx_media_clip')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

GBX_MEDIA_CLIP_GROUP_0 = gbx_media_clip_group.GbxMediaClipGroup
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_media_clip_group.GbxMediaClipGroup.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_media_clip_group.GbxMediaClipGroup.Chunk
SKIPPABLE_5 = gbx_media_clip_group.GbxMediaClipGroup.Skippable
CLIP_LIST_6 = gbx_media_clip_group.GbxMediaClipGroup.ClipList
UNPACK_7 = Struct('<II').unpack_from
TRIGGER_8 = gbx_media_clip_group.GbxMediaClipGroup.Trigger
UNPACK_9 = Struct('<4i').unpack_from
UNPACK_10 = Struct('<if').unpack_from
MEMBER_11 = {int(one): one for one in GBX_MEDIA_CLIP_GROUP_0.TriggerCondition}.get
UNPACK_12 = Struct('<iii').iter_unpack

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_MEDIA_CLIP_GROUP_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    if not (o.class_id == 50831360 or o.class_id == 604467200): raise Irregular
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
    if (m_can_hold_node_0 and (m_next_word_0 == 50831360 or m_next_word_0 == 604467200)):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_4)
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (50831360 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147575 else o.chunk_id)
        if on == (50831361):
            o.body, pos = read_clip_list(r, data, pos, end, origin, root, (1))
        elif on == (50831362):
            o.body, pos = read_clip_list(r, data, pos, end, origin, root, (2))
        elif on == (50831363):
            o.body, pos = read_clip_list(r, data, pos, end, origin, root, (3))
        elif True:
            o.body, pos = read_skippable(r, data, pos, end, origin, root, (50831360 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147575 else o.chunk_id))
    return o, pos


def read_skippable(r, data, pos, end, origin, root, p_key):
    o = new(SKIPPABLE_5)
    o.key = p_key
    if not data.startswith(b'PIKS', pos): raise Irregular
    o.magic = b'PIKS'
    pos += 4
    o.len_body, = UNPACK_1(data, pos)
    pos += 4
    end_0 = pos + (o.len_body)
    if not pos <= end_0 <= end: raise Irregular
    on = (p_key)
    if on == (50831364):
        origin_0 = pos
        node_0, pos = for_gbx_media_common.read_unknown_integer(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif True:
        o.body = data[pos:end_0]
        pos = end_0
    return o, pos


def read_clip_list(r, data, pos, end, origin, root, p_revision):
    o = new(CLIP_LIST_6)
    o.revision = p_revision
    o.list_version, o.num_clips, = UNPACK_7(data, pos)
    pos += 8
    times = (o.num_clips)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.clips = []
    for index_0 in range(times):
        item_0, pos = for_gbx_media_clip.read_ref(r, data, pos, end, origin, None)
        items_0.append(item_0)
    o.num_triggers, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_triggers)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.triggers = []
    for index_0 in range(times):
        item_0, pos = read_trigger(r, data, pos, end, origin, root, (p_revision))
        items_0.append(item_0)
    return o, pos


def read_trigger(r, data, pos, end, origin, root, p_revision):
    o = new(TRIGGER_8)
    o.revision = p_revision
    if (p_revision >= 3):
        times = (4)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_1 = [*UNPACK_9(data, pos)]
        pos += times * 4
        n_condition_0, o.condition_value, = UNPACK_10(data, pos)
        pos += 8
        if (total := o.condition_value) != total:
            o.condition_value = unpack_f4('<', data, pos - 4)
        o.condition = MEMBER_11(n_condition_0, n_condition_0)
    o.num_cells, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_cells)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 12
    if pos > len(data): raise Irregular
    records = o.cells = []
    for record, at, (record.x, record.y, record.z,) in zip(map(new, [gbx_common_.GbxCommon.Int3] * times), range(start, pos, 12), UNPACK_12(data[start:pos])):
        records.append(record)
    if (p_revision == 2):
        times = (4)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        o.unknown_2 = [*UNPACK_9(data, pos)]
        pos += times * 4
    return o, pos



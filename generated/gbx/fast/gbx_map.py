# Generated from gbx_map.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_map
from mapksy._kaitai.packing import *

for_gbx_block = Lazy(globals(), 'for_gbx_block', '.gbx_block')
for_gbx_car_marks = Lazy(globals(), 'for_gbx_car_marks', '.gbx_car_marks')
for_gbx_embedded = Lazy(globals(), 'for_gbx_embedded', '.gbx_embedded')
for_gbx_genealogy = Lazy(globals(), 'for_gbx_genealogy', '.gbx_genealogy')
for_gbx_item = Lazy(globals(), 'for_gbx_item', '.gbx_item')
for_gbx_lightmap = Lazy(globals(), 'for_gbx_lightmap', '.gbx_lightmap')
for_gbx_map_elements = Lazy(globals(), 'for_gbx_map_elements', '.gbx_map_elements')
for_gbx_map_info = Lazy(globals(), 'for_gbx_map_info', '.gbx_map_info')
for_gbx_map_other = Lazy(globals(), 'for_gbx_map_other', '.gbx_map_other')
for_gbx_map_scene = Lazy(globals(), 'for_gbx_map_scene', '.gbx_map_scene')
for_gbx_script_metadata = Lazy(globals(), 'for_gbx_script_metadata', '.gbx_script_metadata')
gbx_map_elements_ = Lazy(globals(), 'gbx_map_elements_', '..gbx_map_elements')
gbx_unlimiter_ = Lazy(globals(), 'gbx_unlimiter_', '..gbx_unlimiter')
gbx_unlimiter_legacy_ = Lazy(globals(), 'gbx_unlimiter_legacy_', '..gbx_unlimiter_legacy')
gbx_unlimiter_scrambled_ = Lazy(globals(), 'gbx_unlimiter_scrambled_', '..gbx_unlimiter_scrambled')

GBX_MAP_0 = gbx_map.GbxMap
CHUNK_1 = gbx_map.GbxMap.Chunk
UNPACK_2 = Struct('<I').unpack_from
SKIPPABLE_3 = gbx_map.GbxMap.Skippable
MACROBLOCKS_4 = gbx_map.GbxMap.Macroblocks
UNPACK_5 = Struct('<iI').iter_unpack
MARKER_OR_UNLIMITER_6 = gbx_map.GbxMap.MarkerOrUnlimiter

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_MAP_0)
    o._root = root = o
    r.linked.append(o)
    outer = r.links
    r.links = o._links = []
    slots = r.slots
    r.slots = {}
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root, (len(items_0)))
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    if r.links: outer.append(o)
    r.links = outer
    r.slots = slots
    return o, pos


def read_chunk(r, data, pos, end, origin, root, p_place):
    o = new(CHUNK_1)
    o._root = root
    r.linked.append(o)
    outer = r.links
    r.links = o._links = []
    o.place = p_place
    o.chunk_id, = UNPACK_2(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id)
        if on == (50606095):
            o.body, pos = for_gbx_block.read_node_layout(r, data, pos, end, origin, None)
        elif on == (50606099):
            o.body, pos = for_gbx_block.read_layout(r, data, pos, end, origin, None, (False))
        elif on == (50606111):
            o.body, pos = for_gbx_block.read_layout(r, data, pos, end, origin, None, (True))
        elif on == (50606093):
            o.body, pos = for_gbx_map_info.read_vehicle(r, data, pos, end, origin, None)
        elif on == (50606097):
            o.body, pos = for_gbx_map_info.read_parameters(r, data, pos, end, origin, None)
        elif on == (50606098):
            o.body, pos = for_gbx_map_info.read_map_name(r, data, pos, end, origin, None)
        elif on == (50606115):
            o.body, pos = for_gbx_map_info.read_origin(r, data, pos, end, origin, None, (False))
        elif on == (50606117):
            o.body, pos = for_gbx_map_info.read_origin(r, data, pos, end, origin, None, (True))
        elif on == (50606122):
            o.body, pos = for_gbx_map_info.read_simple_editor(r, data, pos, end, origin, None)
        elif on == (50606112):
            o.body, pos = for_gbx_map_scene.read_old_clips(r, data, pos, end, origin, None, (True))
        elif on == (50606113):
            o.body, pos = for_gbx_map_scene.read_old_clips(r, data, pos, end, origin, None, (False))
        elif on == (50606116):
            o.body, pos = for_gbx_map_scene.read_music(r, data, pos, end, origin, None)
        elif on == (50606118):
            o.body, pos = for_gbx_map_scene.read_global_clip(r, data, pos, end, origin, None)
        elif on == (50606119):
            o.body, pos = for_gbx_map_scene.read_old_thumbnail_camera(r, data, pos, end, origin, None, (False))
        elif on == (50606120):
            o.body, pos = for_gbx_map_scene.read_old_thumbnail_camera(r, data, pos, end, origin, None, (True))
        elif on == (50606153):
            o.body, pos = for_gbx_map_scene.read_clips(r, data, pos, end, origin, None)
        elif on == (50606106):
            o.body, pos = for_gbx_map_other.read_replay(r, data, pos, end, origin, None)
        elif on == (50606107):
            o.body, pos = for_gbx_map_other.read_unknown_01b(r, data, pos, end, origin, None)
        elif on == (50606109):
            o.body, pos = for_gbx_map_other.read_replay(r, data, pos, end, origin, None)
        elif on == (50606110):
            o.body, pos = for_gbx_map_other.read_replay(r, data, pos, end, origin, None)
        elif on == (50606114):
            o.body, pos = for_gbx_map_other.read_unknown_022(r, data, pos, end, origin, None)
        elif on == (50606165):
            o.body, pos = read_marker_or_unlimiter(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = read_skippable(r, data, pos, end, origin, root, (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id), (p_place))
    if r.links: outer.append(o)
    r.links = outer
    return o, pos


def read_skippable(r, data, pos, end, origin, root, p_key, p_place):
    o = new(SKIPPABLE_3)
    o._root = root
    r.linked.append(o)
    o.key = p_key
    o.place = p_place
    if not data.startswith(b'PIKS', pos): raise Irregular
    o.magic = b'PIKS'
    pos += 4
    o.len_body, = UNPACK_2(data, pos)
    pos += 4
    end_0 = pos + (o.len_body)
    if not pos <= end_0 <= end: raise Irregular
    on = (p_key)
    if on == (50606144):
        origin_0 = pos
        node_0, pos = for_gbx_item.read_items(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606147):
        origin_0 = pos
        node_0, pos = for_gbx_genealogy.read_root(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        o.body = node_0
    elif on == (50606152):
        origin_0 = pos
        node_0, pos = for_gbx_block.read_baked_blocks(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606164):
        origin_0 = pos
        node_0, pos = for_gbx_embedded.read_root(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606175):
        origin_0 = pos
        node_0, pos = for_gbx_block.read_free_blocks(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        o.body = node_0
    elif on == (50606178):
        origin_0 = pos
        node_0, pos = for_gbx_map_elements.read_colors(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606179):
        origin_0 = pos
        node_0, pos = for_gbx_map_elements.read_animation_offsets(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606181):
        origin_0 = pos
        node_0, pos = for_gbx_map_elements.read_foreground_skins(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606184):
        origin_0 = pos
        node_0, pos = for_gbx_map_elements.read_lightmap_qualities(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606185):
        origin_0 = pos
        node_0, pos = read_macroblocks(r, data, pos, end_0, origin_0, root, (p_place))
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606100):
        origin_0 = pos
        node_0, pos = for_gbx_map_info.read_password(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606103):
        origin_0 = pos
        node_0, pos = for_gbx_map_info.read_checkpoints(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606104):
        origin_0 = pos
        node_0, pos = for_gbx_map_info.read_laps(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606108):
        origin_0 = pos
        node_0, pos = for_gbx_map_info.read_play_mode(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606121):
        origin_0 = pos
        node_0, pos = for_gbx_map_info.read_password_hash(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606146):
        origin_0 = pos
        node_0, pos = for_gbx_map_info.read_author(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606148):
        origin_0 = pos
        node_0, pos = for_gbx_script_metadata.read_root(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606155):
        origin_0 = pos
        node_0, pos = for_gbx_map_info.read_objectives(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606160):
        origin_0 = pos
        node_0, pos = for_gbx_map_info.read_off_zones(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606161):
        origin_0 = pos
        node_0, pos = for_gbx_map_info.read_title(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606163):
        origin_0 = pos
        node_0, pos = for_gbx_map_info.read_bot_paths(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606105):
        origin_0 = pos
        node_0, pos = for_gbx_map_scene.read_texture_mod(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606125):
        origin_0 = pos
        node_0, pos = for_gbx_map_scene.read_thumbnail_camera(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606132):
        origin_0 = pos
        node_0, pos = for_gbx_map_scene.read_decals(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606134):
        origin_0 = pos
        node_0, pos = for_gbx_map_scene.read_thumbnail_camera(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606141):
        origin_0 = pos
        node_0, pos = for_gbx_lightmap.read_root(r, data, pos, end_0, origin_0, None, (False))
        if pos != end_0: raise Irregular
        o.body = node_0
    elif on == (50606142):
        origin_0 = pos
        node_0, pos = for_gbx_car_marks.read_root(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606162):
        origin_0 = pos
        node_0, pos = for_gbx_map_scene.read_decoration_height(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606166):
        origin_0 = pos
        node_0, pos = for_gbx_map_scene.read_daylight(r, data, pos, end_0, origin_0, None, (True))
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606169):
        origin_0 = pos
        node_0, pos = for_gbx_map_scene.read_world_distortion(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606171):
        origin_0 = pos
        node_0, pos = for_gbx_lightmap.read_root(r, data, pos, end_0, origin_0, None, (True))
        if pos != end_0: raise Irregular
        o.body = node_0
    elif on == (50606187):
        origin_0 = pos
        node_0, pos = for_gbx_map_scene.read_daylight(r, data, pos, end_0, origin_0, None, (False))
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606188):
        origin_0 = pos
        node_0, pos = for_gbx_map_scene.read_color_palette(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606102):
        origin_0 = pos
        node_0, pos = for_gbx_map_other.read_unknown_016(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606136):
        origin_0 = pos
        node_0, pos = for_gbx_map_other.read_card_events(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606151):
        origin_0 = pos
        node_0, pos = for_gbx_map_other.read_unknown_047(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606159):
        origin_0 = pos
        node_0, pos = for_gbx_map_other.read_unknown_04f(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606168):
        origin_0 = pos
        node_0, pos = for_gbx_map_other.read_sub_maps(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (50606170):
        origin_0 = pos
        node_0, pos = for_gbx_map_other.read_unknown_05a(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (1056968704):
        origin_0 = pos
        node_0, pos = r.hand_over(gbx_unlimiter_scrambled_.GbxUnlimiterScrambled, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (1056968705):
        origin_0 = pos
        node_0, pos = r.hand_over(gbx_unlimiter_.GbxUnlimiter, pos, end_0, origin_0, None)
        r.links.append(node_0)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (1056968706):
        origin_0 = pos
        node_0, pos = r.hand_over(gbx_unlimiter_.GbxUnlimiter, pos, end_0, origin_0, None)
        r.links.append(node_0)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif on == (1056968707):
        origin_0 = pos
        node_0, pos = r.hand_over(gbx_unlimiter_.GbxUnlimiter, pos, end_0, origin_0, None)
        r.links.append(node_0)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif True:
        o.body = data[pos:end_0]
        pos = end_0
    return o, pos


def read_macroblocks(r, data, pos, end, origin, root, p_place):
    o = new(MACROBLOCKS_4)
    o._root = root
    r.linked.append(o)
    o.place = p_place
    o.version, = UNPACK_2(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    times = (0 if p_place == 0 else root.chunks[p_place - 1].block_count)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.block_macroblocks = [*unpack_from(f'<{times}i', data, pos)]
    pos += times * 4
    times = (0 if p_place == 0 else root.chunks[p_place - 1].item_count)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.item_macroblocks = [*unpack_from(f'<{times}i', data, pos)]
    pos += times * 4
    o.num_macroblocks, = UNPACK_2(data, pos)
    pos += 4
    times = (o.num_macroblocks)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 8
    if pos > len(data): raise Irregular
    records = o.macroblocks = []
    for record, at, (record.number, record.flags,) in zip(map(new, [gbx_map_elements_.GbxMapElements.Macroblock] * times), range(start, pos, 8), UNPACK_5(data[start:pos])):
        records.append(record)
    return o, pos


def read_marker_or_unlimiter(r, data, pos, end, origin, root):
    o = new(MARKER_OR_UNLIMITER_6)
    m_next_word_0 = UNPACK_2(data, pos if pos + 4 <= end else give_way())[0]
    if (m_next_word_0 == 1397442896):
        if not data.startswith(b'PIKS', pos): raise Irregular
        o.magic = b'PIKS'
        pos += 4
    if (m_next_word_0 == 1397442896):
        o.len_body, = UNPACK_2(data, pos)
        pos += 4
    if (m_next_word_0 == 1397442896):
        end_0 = pos + (o.len_body)
        if not pos <= end_0 <= end: raise Irregular
        o.body = data[pos:end_0]
        pos = end_0
    if (m_next_word_0 != 1397442896):
        node_0, pos = r.hand_over(gbx_unlimiter_legacy_.GbxUnlimiterLegacy, pos, end, origin, None)
        r.links.append(node_0)
        o.unlimiter = node_0
    return o, pos



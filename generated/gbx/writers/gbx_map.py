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
for_gbx_unlimiter = Lazy(globals(), 'for_gbx_unlimiter', '.gbx_unlimiter')
for_gbx_unlimiter_legacy = Lazy(globals(), 'for_gbx_unlimiter_legacy', '.gbx_unlimiter_legacy')
for_gbx_unlimiter_scrambled = Lazy(globals(), 'for_gbx_unlimiter_scrambled', '.gbx_unlimiter_scrambled')

GBX_MAP_0 = gbx_map.GbxMap
CHUNK_1 = gbx_map.GbxMap.Chunk
PACK_2 = Struct('<I').pack
SKIPPABLE_3 = gbx_map.GbxMap.Skippable
U4_4 = packer('<I')
MACROBLOCKS_5 = gbx_map.GbxMap.Macroblocks
PACK_6 = Struct('<i').pack
S4_7 = packer('<i')
MARKER_OR_UNLIMITER_8 = gbx_map.GbxMap.MarkerOrUnlimiter

def write_root(o, out):
    if o.__class__ is not GBX_MAP_0: raise wrong_type(o, 'gbx_map')
    lend(o, o)
    try:
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            if v.__class__ is CHUNK_1: lend(o._root, v)
            write_chunk(v, out, (i))
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None
    finally: take_back(o)


def write_chunk(o, out, p_place):
    if o.__class__ is not CHUNK_1: raise wrong_type(o, 'gbx_map::chunk')
    o.place = p_place
    if hasattr(o, '_m_block_count'): del o._m_block_count
    if hasattr(o, '_m_item_count'): del o._m_item_count
    try:
        try:
            out += PACK_2(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id)
            if False: pass
            elif on == (50606095):
                for_gbx_block.write_node_layout(v, out)
            elif on == (50606099):
                for_gbx_block.write_layout(v, out, (False))
            elif on == (50606111):
                for_gbx_block.write_layout(v, out, (True))
            elif on == (50606093):
                for_gbx_map_info.write_vehicle(v, out)
            elif on == (50606097):
                for_gbx_map_info.write_parameters(v, out)
            elif on == (50606098):
                for_gbx_map_info.write_map_name(v, out)
            elif on == (50606115):
                for_gbx_map_info.write_origin(v, out, (False))
            elif on == (50606117):
                for_gbx_map_info.write_origin(v, out, (True))
            elif on == (50606122):
                for_gbx_map_info.write_simple_editor(v, out)
            elif on == (50606112):
                for_gbx_map_scene.write_old_clips(v, out, (True))
            elif on == (50606113):
                for_gbx_map_scene.write_old_clips(v, out, (False))
            elif on == (50606116):
                for_gbx_map_scene.write_music(v, out)
            elif on == (50606118):
                for_gbx_map_scene.write_global_clip(v, out)
            elif on == (50606119):
                for_gbx_map_scene.write_old_thumbnail_camera(v, out, (False))
            elif on == (50606120):
                for_gbx_map_scene.write_old_thumbnail_camera(v, out, (True))
            elif on == (50606153):
                for_gbx_map_scene.write_clips(v, out)
            elif on == (50606106):
                for_gbx_map_other.write_replay(v, out)
            elif on == (50606107):
                for_gbx_map_other.write_unknown_01b(v, out)
            elif on == (50606109):
                for_gbx_map_other.write_replay(v, out)
            elif on == (50606110):
                for_gbx_map_other.write_replay(v, out)
            elif on == (50606114):
                for_gbx_map_other.write_unknown_022(v, out)
            elif on == (50606165):
                write_marker_or_unlimiter(v, out)
            else:
                if v.__class__ is SKIPPABLE_3: lend(o._root, v)
                write_skippable(v, out, (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id), (o.place))
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skippable(o, out, p_key, p_place):
    if o.__class__ is not SKIPPABLE_3: raise wrong_type(o, 'gbx_map::skippable')
    o.key = p_key
    o.place = p_place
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
            elif on == (50606144):
                for_gbx_item.write_items(v, out)
            elif on == (50606147):
                for_gbx_genealogy.write_root(v, out)
            elif on == (50606152):
                for_gbx_block.write_baked_blocks(v, out)
            elif on == (50606164):
                for_gbx_embedded.write_root(v, out)
            elif on == (50606175):
                for_gbx_block.write_free_blocks(v, out)
            elif on == (50606178):
                for_gbx_map_elements.write_colors(v, out)
            elif on == (50606179):
                for_gbx_map_elements.write_animation_offsets(v, out)
            elif on == (50606181):
                for_gbx_map_elements.write_foreground_skins(v, out)
            elif on == (50606184):
                for_gbx_map_elements.write_lightmap_qualities(v, out)
            elif on == (50606185):
                if v.__class__ is MACROBLOCKS_5: lend(o._root, v)
                write_macroblocks(v, out, (o.place))
            elif on == (50606100):
                for_gbx_map_info.write_password(v, out)
            elif on == (50606103):
                for_gbx_map_info.write_checkpoints(v, out)
            elif on == (50606104):
                for_gbx_map_info.write_laps(v, out)
            elif on == (50606108):
                for_gbx_map_info.write_play_mode(v, out)
            elif on == (50606121):
                for_gbx_map_info.write_password_hash(v, out)
            elif on == (50606146):
                for_gbx_map_info.write_author(v, out)
            elif on == (50606148):
                for_gbx_script_metadata.write_root(v, out)
            elif on == (50606155):
                for_gbx_map_info.write_objectives(v, out)
            elif on == (50606160):
                for_gbx_map_info.write_off_zones(v, out)
            elif on == (50606161):
                for_gbx_map_info.write_title(v, out)
            elif on == (50606163):
                for_gbx_map_info.write_bot_paths(v, out)
            elif on == (50606105):
                for_gbx_map_scene.write_texture_mod(v, out)
            elif on == (50606125):
                for_gbx_map_scene.write_thumbnail_camera(v, out)
            elif on == (50606132):
                for_gbx_map_scene.write_decals(v, out)
            elif on == (50606134):
                for_gbx_map_scene.write_thumbnail_camera(v, out)
            elif on == (50606141):
                for_gbx_lightmap.write_root(v, out, (False))
            elif on == (50606142):
                for_gbx_car_marks.write_root(v, out)
            elif on == (50606162):
                for_gbx_map_scene.write_decoration_height(v, out)
            elif on == (50606166):
                for_gbx_map_scene.write_daylight(v, out, (True))
            elif on == (50606169):
                for_gbx_map_scene.write_world_distortion(v, out)
            elif on == (50606171):
                for_gbx_lightmap.write_root(v, out, (True))
            elif on == (50606187):
                for_gbx_map_scene.write_daylight(v, out, (False))
            elif on == (50606188):
                for_gbx_map_scene.write_color_palette(v, out)
            elif on == (50606102):
                for_gbx_map_other.write_unknown_016(v, out)
            elif on == (50606136):
                for_gbx_map_other.write_card_events(v, out)
            elif on == (50606151):
                for_gbx_map_other.write_unknown_047(v, out)
            elif on == (50606159):
                for_gbx_map_other.write_unknown_04f(v, out)
            elif on == (50606168):
                for_gbx_map_other.write_sub_maps(v, out)
            elif on == (50606170):
                for_gbx_map_other.write_unknown_05a(v, out)
            elif on == (1056968704):
                for_gbx_unlimiter_scrambled.write_root(v, out)
            elif on == (1056968705):
                for_gbx_unlimiter.write_root(v, out)
            elif on == (1056968706):
                for_gbx_unlimiter.write_root(v, out)
            elif on == (1056968707):
                for_gbx_unlimiter.write_root(v, out)
            else:
                out += v
        o.len_body = len(out) - start
        packed = U4_4(o.len_body)
        out[at_len_body:at_len_body + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_macroblocks(o, out, p_place):
    if o.__class__ is not MACROBLOCKS_5: raise wrong_type(o, 'gbx_map::macroblocks')
    o.place = p_place
    if hasattr(o, '_m_block_count'): del o._m_block_count
    if hasattr(o, '_m_item_count'): del o._m_item_count
    origin = len(out)
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'block_macroblocks'; i = None
        if len(o.block_macroblocks) != max(0, (0 if o.place == 0 else o._root.chunks[o.place - 1].block_count)):
            raise wrong_amount(len(o.block_macroblocks), (0 if o.place == 0 else o._root.chunks[o.place - 1].block_count), 'entries', 'block_count')
        packed = pack_all('<i', o.block_macroblocks)
        out += packed or b''
        for i, v in enumerate(o.block_macroblocks if packed is None else ()):
            try: out += PACK_6(v)
            except FAULTS: out += S4_7(v)
        f = 'item_macroblocks'; i = None
        if len(o.item_macroblocks) != max(0, (0 if o.place == 0 else o._root.chunks[o.place - 1].item_count)):
            raise wrong_amount(len(o.item_macroblocks), (0 if o.place == 0 else o._root.chunks[o.place - 1].item_count), 'entries', 'item_count')
        packed = pack_all('<i', o.item_macroblocks)
        out += packed or b''
        for i, v in enumerate(o.item_macroblocks if packed is None else ()):
            try: out += PACK_6(v)
            except FAULTS: out += S4_7(v)
        f = 'num_macroblocks'; i = None
        f = 'macroblocks'
        if getattr(o, 'macroblocks', None) is not None:
            o.num_macroblocks = len(o.macroblocks)
        v = o.num_macroblocks
        try: out += PACK_2(v)
        except FAULTS: out += U4_4(v)
        f = 'macroblocks'; i = None
        if len(o.macroblocks) != max(0, (o.num_macroblocks)):
            raise wrong_amount(len(o.macroblocks), (o.num_macroblocks), 'entries', 'num_macroblocks')
        for i, v in enumerate(o.macroblocks):
            for_gbx_map_elements.write_macroblock(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_marker_or_unlimiter(o, out):
    if o.__class__ is not MARKER_OR_UNLIMITER_8: raise wrong_type(o, 'gbx_map::marker_or_unlimiter')
    try:
        f = 'magic'; i = None
        if getattr(o, 'magic', None) is not None:
            o.magic = b'PIKS'
            out += o.magic
        f = 'len_body'; i = None
        if getattr(o, 'body', None) is not None:
            f = 'body'
            if getattr(o, 'body', None) is not None:
                o.len_body = len(o.body)
            v = o.len_body
            try: out += PACK_2(v)
            except FAULTS: out += U4_4(v)
        f = 'body'; i = None
        if getattr(o, 'body', None) is not None:
            v = o.body
            start = len(out)
            out += v
        f = 'unlimiter'; i = None
        if getattr(o, 'unlimiter', None) is not None:
            v = o.unlimiter
            for_gbx_unlimiter_legacy.write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None



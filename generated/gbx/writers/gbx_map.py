# Generated from gbx_map.ksy by `make generate`. Do not edit.
# type: ignore

from . import gbx_block as write_gbx_block_
from . import gbx_car_marks as write_gbx_car_marks_
from . import gbx_embedded as write_gbx_embedded_
from . import gbx_genealogy as write_gbx_genealogy_
from . import gbx_item as write_gbx_item_
from . import gbx_lightmap as write_gbx_lightmap_
from . import gbx_map_elements as write_gbx_map_elements_
from . import gbx_map_info as write_gbx_map_info_
from . import gbx_map_other as write_gbx_map_other_
from . import gbx_map_scene as write_gbx_map_scene_
from . import gbx_script_metadata as write_gbx_script_metadata_
from . import gbx_unlimiter as write_gbx_unlimiter_
from . import gbx_unlimiter_legacy as write_gbx_unlimiter_legacy_
from . import gbx_unlimiter_scrambled as write_gbx_unlimiter_scrambled_
from .. import gbx_map
from mapksy._kaitai.packing import *

GBX_MAP_0 = gbx_map.GbxMap
CHUNK_1 = gbx_map.GbxMap.Chunk
U4_2 = packer('<I')
SKIPPABLE_3 = gbx_map.GbxMap.Skippable
MACROBLOCKS_4 = gbx_map.GbxMap.Macroblocks
S4_5 = packer('<i')
MARKER_OR_UNLIMITER_6 = gbx_map.GbxMap.MarkerOrUnlimiter

def write_root(o, out):
    if o.__class__ is not GBX_MAP_0: raise wrong_type(o, 'gbx_map')
    o._root = o
    try:
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            if v.__class__ is CHUNK_1: v._root = o._root
            write_chunk(v, out, (i))
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out, p_place):
    if o.__class__ is not CHUNK_1: raise wrong_type(o, 'gbx_map::chunk')
    o.place = p_place
    if hasattr(o, '_m_key'): del o._m_key
    if hasattr(o, '_m_block_count'): del o._m_block_count
    if hasattr(o, '_m_item_count'): del o._m_item_count
    try:
        f = 'chunk_id'; i = None
        v = o.chunk_id
        out += U4_2(v)
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id)
            if False: pass
            elif on == (50606095):
                write_gbx_block_.write_node_layout(v, out)
            elif on == (50606099):
                write_gbx_block_.write_layout(v, out, (False))
            elif on == (50606111):
                write_gbx_block_.write_layout(v, out, (True))
            elif on == (50606093):
                write_gbx_map_info_.write_vehicle(v, out)
            elif on == (50606097):
                write_gbx_map_info_.write_parameters(v, out)
            elif on == (50606098):
                write_gbx_map_info_.write_map_name(v, out)
            elif on == (50606115):
                write_gbx_map_info_.write_origin(v, out, (False))
            elif on == (50606117):
                write_gbx_map_info_.write_origin(v, out, (True))
            elif on == (50606122):
                write_gbx_map_info_.write_simple_editor(v, out)
            elif on == (50606112):
                write_gbx_map_scene_.write_old_clips(v, out, (True))
            elif on == (50606113):
                write_gbx_map_scene_.write_old_clips(v, out, (False))
            elif on == (50606116):
                write_gbx_map_scene_.write_music(v, out)
            elif on == (50606118):
                write_gbx_map_scene_.write_global_clip(v, out)
            elif on == (50606119):
                write_gbx_map_scene_.write_old_thumbnail_camera(v, out, (False))
            elif on == (50606120):
                write_gbx_map_scene_.write_old_thumbnail_camera(v, out, (True))
            elif on == (50606153):
                write_gbx_map_scene_.write_clips(v, out)
            elif on == (50606106):
                write_gbx_map_other_.write_replay(v, out)
            elif on == (50606107):
                write_gbx_map_other_.write_unknown_01b(v, out)
            elif on == (50606109):
                write_gbx_map_other_.write_replay(v, out)
            elif on == (50606110):
                write_gbx_map_other_.write_replay(v, out)
            elif on == (50606114):
                write_gbx_map_other_.write_unknown_022(v, out)
            elif on == (50606165):
                write_marker_or_unlimiter(v, out)
            else:
                if v.__class__ is SKIPPABLE_3: v._root = o._root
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
        out += U4_2(v)
        f = 'body'; i = None
        v = o.body
        start = len(out)
        if isinstance(v, bytes): out += v
        else:
            on = (o.key)
            if False: pass
            elif on == (50606144):
                write_gbx_item_.write_items(v, out)
            elif on == (50606147):
                write_gbx_genealogy_.write_root(v, out)
            elif on == (50606152):
                write_gbx_block_.write_baked_blocks(v, out)
            elif on == (50606164):
                write_gbx_embedded_.write_root(v, out)
            elif on == (50606175):
                write_gbx_block_.write_free_blocks(v, out)
            elif on == (50606178):
                write_gbx_map_elements_.write_colors(v, out)
            elif on == (50606179):
                write_gbx_map_elements_.write_animation_offsets(v, out)
            elif on == (50606181):
                write_gbx_map_elements_.write_foreground_skins(v, out)
            elif on == (50606184):
                write_gbx_map_elements_.write_lightmap_qualities(v, out)
            elif on == (50606185):
                if v.__class__ is MACROBLOCKS_4: v._root = o._root
                write_macroblocks(v, out, (o.place))
            elif on == (50606100):
                write_gbx_map_info_.write_password(v, out)
            elif on == (50606103):
                write_gbx_map_info_.write_checkpoints(v, out)
            elif on == (50606104):
                write_gbx_map_info_.write_laps(v, out)
            elif on == (50606108):
                write_gbx_map_info_.write_play_mode(v, out)
            elif on == (50606121):
                write_gbx_map_info_.write_password_hash(v, out)
            elif on == (50606146):
                write_gbx_map_info_.write_author(v, out)
            elif on == (50606148):
                write_gbx_script_metadata_.write_root(v, out)
            elif on == (50606155):
                write_gbx_map_info_.write_objectives(v, out)
            elif on == (50606160):
                write_gbx_map_info_.write_off_zones(v, out)
            elif on == (50606161):
                write_gbx_map_info_.write_title(v, out)
            elif on == (50606163):
                write_gbx_map_info_.write_bot_paths(v, out)
            elif on == (50606105):
                write_gbx_map_scene_.write_texture_mod(v, out)
            elif on == (50606125):
                write_gbx_map_scene_.write_thumbnail_camera(v, out)
            elif on == (50606132):
                write_gbx_map_scene_.write_decals(v, out)
            elif on == (50606134):
                write_gbx_map_scene_.write_thumbnail_camera(v, out)
            elif on == (50606141):
                write_gbx_lightmap_.write_root(v, out, (False))
            elif on == (50606142):
                write_gbx_car_marks_.write_root(v, out)
            elif on == (50606162):
                write_gbx_map_scene_.write_decoration_height(v, out)
            elif on == (50606166):
                write_gbx_map_scene_.write_daylight(v, out, (True))
            elif on == (50606169):
                write_gbx_map_scene_.write_world_distortion(v, out)
            elif on == (50606171):
                write_gbx_lightmap_.write_root(v, out, (True))
            elif on == (50606187):
                write_gbx_map_scene_.write_daylight(v, out, (False))
            elif on == (50606188):
                write_gbx_map_scene_.write_color_palette(v, out)
            elif on == (50606102):
                write_gbx_map_other_.write_unknown_016(v, out)
            elif on == (50606136):
                write_gbx_map_other_.write_card_events(v, out)
            elif on == (50606151):
                write_gbx_map_other_.write_unknown_047(v, out)
            elif on == (50606159):
                write_gbx_map_other_.write_unknown_04f(v, out)
            elif on == (50606168):
                write_gbx_map_other_.write_sub_maps(v, out)
            elif on == (50606170):
                write_gbx_map_other_.write_unknown_05a(v, out)
            elif on == (1056968704):
                write_gbx_unlimiter_scrambled_.write_root(v, out)
            elif on == (1056968705):
                write_gbx_unlimiter_.write_root(v, out)
            elif on == (1056968706):
                write_gbx_unlimiter_.write_root(v, out)
            elif on == (1056968707):
                write_gbx_unlimiter_.write_root(v, out)
            else:
                out += v
        o.len_body = len(out) - start
        packed = U4_2(o.len_body)
        out[at_len_body:at_len_body + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_macroblocks(o, out, p_place):
    if o.__class__ is not MACROBLOCKS_4: raise wrong_type(o, 'gbx_map::macroblocks')
    o.place = p_place
    if hasattr(o, '_m_block_count'): del o._m_block_count
    if hasattr(o, '_m_item_count'): del o._m_item_count
    origin = len(out)
    try:
        f = 'version'; i = None
        v = o.version
        out += U4_2(v)
        f = 'block_macroblocks'; i = None
        if len(o.block_macroblocks) != max(0, (0 if o.place == 0 else o._root.chunks[o.place - 1].block_count)):
            raise wrong_amount(len(o.block_macroblocks), (0 if o.place == 0 else o._root.chunks[o.place - 1].block_count), 'entries', 'block_count')
        for i, v in enumerate(o.block_macroblocks):
            out += S4_5(v)
        f = 'item_macroblocks'; i = None
        if len(o.item_macroblocks) != max(0, (0 if o.place == 0 else o._root.chunks[o.place - 1].item_count)):
            raise wrong_amount(len(o.item_macroblocks), (0 if o.place == 0 else o._root.chunks[o.place - 1].item_count), 'entries', 'item_count')
        for i, v in enumerate(o.item_macroblocks):
            out += S4_5(v)
        f = 'num_macroblocks'; i = None
        f = 'macroblocks'
        if getattr(o, 'macroblocks', None) is not None:
            o.num_macroblocks = len(o.macroblocks)
        v = o.num_macroblocks
        out += U4_2(v)
        f = 'macroblocks'; i = None
        if len(o.macroblocks) != max(0, (o.num_macroblocks)):
            raise wrong_amount(len(o.macroblocks), (o.num_macroblocks), 'entries', 'num_macroblocks')
        for i, v in enumerate(o.macroblocks):
            write_gbx_map_elements_.write_macroblock(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_marker_or_unlimiter(o, out):
    if o.__class__ is not MARKER_OR_UNLIMITER_6: raise wrong_type(o, 'gbx_map::marker_or_unlimiter')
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
            out += U4_2(v)
        f = 'body'; i = None
        if getattr(o, 'body', None) is not None:
            v = o.body
            start = len(out)
            out += v
        f = 'unlimiter'; i = None
        if getattr(o, 'unlimiter', None) is not None:
            v = o.unlimiter
            write_gbx_unlimiter_legacy_.write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None



# Generated from gbx_media_block.ksy by `make generate`. Do not edit.
# type: ignore

from . import gbx_media_audio as write_gbx_media_audio_
from . import gbx_media_camera as write_gbx_media_camera_
from . import gbx_media_common as write_gbx_media_common_
from . import gbx_media_effect as write_gbx_media_effect_
from . import gbx_media_event as write_gbx_media_event_
from . import gbx_media_overlay as write_gbx_media_overlay_
from . import gbx_media_recording as write_gbx_media_recording_
from . import gbx_media_scene as write_gbx_media_scene_
from .. import gbx_media_block
from mapksy._kaitai.packing import *

GBX_MEDIA_BLOCK_0 = gbx_media_block.GbxMediaBlock
U4_1 = packer('<I')
REF_2 = gbx_media_block.GbxMediaBlock.Ref
S4_3 = packer('<i')
CHUNK_4 = gbx_media_block.GbxMediaBlock.Chunk
SKIPPABLE_5 = gbx_media_block.GbxMediaBlock.Skippable

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_BLOCK_0: raise wrong_type(o, 'gbx_media_block')
    if hasattr(o, '_m_modern_class_id'): del o._m_modern_class_id
    if hasattr(o, '_m_kind'): del o._m_kind
    try:
        f = 'class_id'; i = None
        v = o.class_id
        out += U4_1(v)
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out, (o.class_id), (o.class_id if o.class_id >> 24 != 36 else 50855936 if o.class_id == 604348416 else 50860032 if o.class_id == 604368896 else 50876416 if o.class_id == 604397568 else 50995200 if o.class_id == 604401664 else 51019776 if o.class_id == 604405760 else 50864128 if o.class_id == 604418048 else 50872320 if o.class_id == 604426240 else 51015680 if o.class_id == 604434432 else 50987008 if o.class_id == 604438528 else 51023872 if o.class_id == 604459008 else 50991104 if o.class_id == 604479488 else 51007488 if o.class_id == 604508160 else 51032064 if o.class_id == 604516352 else 51003392 if o.class_id == 604536832 else 51011584 if o.class_id == 604540928 else 50982912 if o.class_id == 604549120 else 50843648 if o.class_id == 604573696 else 50868224 if o.class_id == 604827648 else o.class_id))
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_2: raise wrong_type(o, 'gbx_media_block::ref')
    try:
        f = 'index'; i = None
        v = o.index
        out += S4_3(v)
        f = 'node'; i = None
        if getattr(o, 'node', None) is not None:
            v = o.node
            write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out, p_class_id, p_modern_class_id):
    if o.__class__ is not CHUNK_4: raise wrong_type(o, 'gbx_media_block::chunk')
    o.class_id = p_class_id
    o.modern_class_id = p_modern_class_id
    if hasattr(o, '_m_key'): del o._m_key
    try:
        f = 'chunk_id'; i = None
        v = o.chunk_id
        out += U4_1(v)
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (o.modern_class_id + (o.chunk_id & 4095) if o.chunk_id >> 12 == o.class_id >> 12 or (o.modern_class_id == 50982912 and (o.chunk_id >> 12 == 12449 or o.chunk_id >> 12 == 147578)) or (o.modern_class_id == 51548160 and o.chunk_id == 50876416) else 50843648 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147601 else o.chunk_id)
            if False: pass
            elif on == (50872320):
                write_gbx_media_camera_.write_numbered_game_camera(v, out, (0))
            elif on == (50872321):
                write_gbx_media_camera_.write_numbered_game_camera(v, out, (1))
            elif on == (50872323):
                write_gbx_media_camera_.write_named_game_camera(v, out, (3))
            elif on == (50872324):
                write_gbx_media_camera_.write_named_game_camera(v, out, (4))
            elif on == (50872325):
                write_gbx_media_camera_.write_named_game_camera(v, out, (5))
            elif on == (50872326):
                write_gbx_media_camera_.write_named_game_camera(v, out, (6))
            elif on == (50872327):
                write_gbx_media_camera_.write_game_camera(v, out)
            elif on == (50982912):
                write_gbx_media_camera_.write_old_simple_camera(v, out)
            elif on == (50982913):
                write_gbx_media_common_.write_unknown_integer(v, out)
            elif on == (50982914):
                write_gbx_media_camera_.write_simple_camera(v, out)
            elif on == (50987008):
                write_gbx_media_camera_.write_old_orbital_camera(v, out)
            elif on == (50987009):
                write_gbx_media_camera_.write_orbital_camera(v, out)
            elif on == (50991104):
                write_gbx_media_camera_.write_old_path_camera(v, out)
            elif on == (50991105):
                write_gbx_media_camera_.write_old_path_camera(v, out)
            elif on == (50991106):
                write_gbx_media_camera_.write_old_path_camera(v, out)
            elif on == (50991107):
                write_gbx_media_camera_.write_path_camera(v, out)
            elif on == (50995201):
                write_gbx_media_camera_.write_old_custom_camera(v, out, (1))
            elif on == (50995202):
                write_gbx_media_camera_.write_old_custom_camera(v, out, (2))
            elif on == (50995205):
                write_gbx_media_camera_.write_old_custom_camera(v, out, (5))
            elif on == (50995206):
                write_gbx_media_camera_.write_custom_camera(v, out)
            elif on == (50479104):
                write_gbx_media_effect_.write_stereo_3d(v, out)
            elif on == (50855936):
                write_gbx_media_effect_.write_colors_block(v, out)
            elif on == (50855937):
                write_gbx_media_effect_.write_colors_block(v, out)
            elif on == (50855938):
                write_gbx_media_effect_.write_colors_block(v, out)
            elif on == (50855939):
                write_gbx_media_effect_.write_colors_block(v, out)
            elif on == (50860033):
                write_gbx_media_effect_.write_depth_blur(v, out)
            elif on == (50864128):
                write_gbx_media_common_.write_span(v, out)
            elif on == (50868225):
                write_gbx_media_effect_.write_bloom(v, out)
            elif on == (51003392):
                write_gbx_media_effect_.write_camera_shake(v, out)
            elif on == (51032064):
                write_gbx_media_effect_.write_fade(v, out)
            elif on == (51535872):
                write_gbx_media_effect_.write_depth_of_field(v, out, (0))
            elif on == (51535873):
                write_gbx_media_effect_.write_depth_of_field(v, out, (1))
            elif on == (51535874):
                write_gbx_media_effect_.write_depth_of_field(v, out, (2))
            elif on == (51539968):
                write_gbx_media_effect_.write_tone_mapping(v, out)
            elif on == (51539969):
                write_gbx_media_effect_.write_tone_mapping(v, out)
            elif on == (51539970):
                write_gbx_media_effect_.write_tone_mapping(v, out)
            elif on == (51539971):
                write_gbx_media_effect_.write_tone_mapping(v, out)
            elif on == (51539972):
                write_gbx_media_effect_.write_tone_mapping(v, out)
            elif on == (51544064):
                write_gbx_media_effect_.write_hdr_bloom(v, out)
            elif on == (51544065):
                write_gbx_media_effect_.write_hdr_bloom(v, out)
            elif on == (51544066):
                write_gbx_media_effect_.write_hdr_bloom(v, out)
            elif on == (51613696):
                write_gbx_media_common_.write_span(v, out)
            elif on == (51613697):
                write_gbx_media_effect_.write_camera_map(v, out)
            elif on == (51777536):
                write_gbx_media_effect_.write_camera_script(v, out)
            elif on == (51793920):
                write_gbx_media_effect_.write_dirty_lens(v, out)
            elif on == (51798016):
                write_gbx_media_effect_.write_inertial_tracking(v, out)
            elif on == (51826688):
                write_gbx_media_effect_.write_camera_blend(v, out)
            elif on == (51929088):
                write_gbx_media_effect_.write_grading_table(v, out)
            elif on == (51929089):
                write_gbx_media_effect_.write_grading_keys(v, out)
            elif on == (51011584):
                write_gbx_media_audio_.write_volumes(v, out, (0))
            elif on == (51011585):
                write_gbx_media_audio_.write_volumes(v, out, (1))
            elif on == (51015681):
                write_gbx_media_audio_.write_old_sound(v, out)
            elif on == (51015682):
                write_gbx_media_audio_.write_old_playback(v, out)
            elif on == (51015683):
                write_gbx_media_audio_.write_playback(v, out)
            elif on == (51015684):
                write_gbx_media_audio_.write_sound(v, out)
            elif on == (50499585):
                write_gbx_media_overlay_.write_mesh(v, out)
            elif on == (50843648):
                write_gbx_media_overlay_.write_user_interface(v, out)
            elif on == (50843649):
                write_gbx_media_common_.write_span(v, out)
            elif on == (51007488):
                write_gbx_media_overlay_.write_picture(v, out)
            elif on == (51007489):
                write_gbx_media_common_.write_unknown_float(v, out)
            elif on == (51019777):
                write_gbx_media_overlay_.write_caption(v, out)
            elif on == (51019778):
                write_gbx_media_overlay_.write_caption_color(v, out)
            elif on == (51019779):
                write_gbx_media_common_.write_unknown_float(v, out)
            elif on == (51552257):
                write_gbx_media_overlay_.write_manialink_page(v, out)
            elif on == (51990528):
                write_gbx_media_overlay_.write_game_interface(v, out)
            elif on == (50876416):
                write_gbx_media_scene_.write_time_remap(v, out)
            elif on == (51023872):
                write_gbx_media_common_.write_span(v, out)
            elif on == (51118080):
                write_gbx_media_scene_.write_lightmap_block(v, out)
            elif on == (51294208):
                write_gbx_media_scene_.write_spectators(v, out)
            elif on == (51548160):
                write_gbx_media_scene_.write_time_speed(v, out)
            elif on == (51589120):
                write_gbx_media_common_.write_span(v, out)
            elif on == (51589121):
                write_gbx_media_scene_.write_vehicle_light(v, out)
            elif on == (51662848):
                write_gbx_media_common_.write_span(v, out)
            elif on == (51822592):
                write_gbx_media_scene_.write_capturable_coloring(v, out)
            elif on == (51847168):
                write_gbx_media_scene_.write_base_coloring(v, out)
            elif on == (51937280):
                write_gbx_media_scene_.write_scenery(v, out)
            elif on == (51937281):
                write_gbx_media_scene_.write_scenery_tape(v, out)
            elif on == (52006912):
                write_gbx_media_scene_.write_fog(v, out)
            elif on == (52076544):
                write_gbx_media_scene_.write_decal_list(v, out)
            elif on == (54046720):
                write_gbx_media_common_.write_span(v, out)
            elif on == (54046721):
                write_gbx_media_scene_.write_opponent_visibility(v, out)
            elif on == (51269633):
                write_gbx_media_recording_.write_old_ghost_playback(v, out)
            elif on == (51269634):
                write_gbx_media_recording_.write_ghost_playback(v, out)
            elif on == (51683328):
                write_gbx_media_recording_.write_skeleton(v, out)
            elif on == (51810304):
                write_gbx_media_recording_.write_tape_playback(v, out)
            elif on == (51814400):
                write_gbx_media_recording_.write_tape_playback(v, out)
            elif on == (51994624):
                write_gbx_media_recording_.write_object_playback(v, out)
            elif on == (52813824):
                write_gbx_media_recording_.write_tape_playback(v, out)
            elif on == (53035008):
                write_gbx_media_recording_.write_turret(v, out)
            elif on == (53080064):
                write_gbx_media_recording_.write_entity_block(v, out)
            elif on == (53080066):
                write_gbx_media_recording_.write_entity_skin(v, out)
            elif on == (604499968):
                write_gbx_media_event_.write_stunt_list(v, out)
            elif on == (604499971):
                write_gbx_media_event_.write_event_list(v, out)
            elif on == (604577792):
                write_gbx_media_event_.write_display_rule(v, out)
            elif on == (604577793):
                write_gbx_media_event_.write_display_filter(v, out)
            elif on == (604577794):
                write_gbx_media_event_.write_display_switch(v, out)
            else:
                write_skippable(v, out, (o.modern_class_id + (o.chunk_id & 4095) if o.chunk_id >> 12 == o.class_id >> 12 or (o.modern_class_id == 50982912 and (o.chunk_id >> 12 == 12449 or o.chunk_id >> 12 == 147578)) or (o.modern_class_id == 51548160 and o.chunk_id == 50876416) else 50843648 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147601 else o.chunk_id))
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skippable(o, out, p_key):
    if o.__class__ is not SKIPPABLE_5: raise wrong_type(o, 'gbx_media_block::skippable')
    o.key = p_key
    try:
        f = 'magic'; i = None
        o.magic = b'PIKS'
        out += o.magic
        f = 'len_body'; i = None
        at_len_body = len(out)
        o.len_body = getattr(o, 'len_body', 0)
        v = o.len_body
        out += U4_1(v)
        f = 'body'; i = None
        v = o.body
        start = len(out)
        if isinstance(v, bytes): out += v
        else:
            on = (o.key)
            if False: pass
            elif on == (50499586):
                write_gbx_media_common_.write_unknown_integer(v, out)
            else:
                out += v
        o.len_body = len(out) - start
        packed = U4_1(o.len_body)
        out[at_len_body:at_len_body + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None



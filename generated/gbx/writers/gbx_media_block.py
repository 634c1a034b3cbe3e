# Generated from gbx_media_block.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_block
from mapksy._kaitai.packing import *

for_gbx_media_audio = Lazy(globals(), 'for_gbx_media_audio', '.gbx_media_audio')
for_gbx_media_camera = Lazy(globals(), 'for_gbx_media_camera', '.gbx_media_camera')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')
for_gbx_media_effect = Lazy(globals(), 'for_gbx_media_effect', '.gbx_media_effect')
for_gbx_media_event = Lazy(globals(), 'for_gbx_media_event', '.gbx_media_event')
for_gbx_media_overlay = Lazy(globals(), 'for_gbx_media_overlay', '.gbx_media_overlay')
for_gbx_media_recording = Lazy(globals(), 'for_gbx_media_recording', '.gbx_media_recording')
for_gbx_media_scene = Lazy(globals(), 'for_gbx_media_scene', '.gbx_media_scene')

GBX_MEDIA_BLOCK_0 = gbx_media_block.GbxMediaBlock
PACK_1 = Struct('<I').pack
REF_2 = gbx_media_block.GbxMediaBlock.Ref
PACK_3 = Struct('<i').pack
CHUNK_4 = gbx_media_block.GbxMediaBlock.Chunk
SKIPPABLE_5 = gbx_media_block.GbxMediaBlock.Skippable
U4_6 = packer('<I')

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_BLOCK_0: raise wrong_type(o, 'gbx_media_block')
    if hasattr(o, '_m_kind'): del o._m_kind
    try:
        try:
            out += PACK_1(o.class_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['class_id'])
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
        try:
            out += PACK_3(o.index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['index'])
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
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (o.modern_class_id + (o.chunk_id & 4095) if o.chunk_id >> 12 == o.class_id >> 12 or (o.modern_class_id == 50982912 and (o.chunk_id >> 12 == 12449 or o.chunk_id >> 12 == 147578)) or (o.modern_class_id == 51548160 and o.chunk_id == 50876416) else 50843648 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147601 else o.chunk_id)
            if False: pass
            elif on == (50872320):
                for_gbx_media_camera.write_numbered_game_camera(v, out, (0))
            elif on == (50872321):
                for_gbx_media_camera.write_numbered_game_camera(v, out, (1))
            elif on == (50872323):
                for_gbx_media_camera.write_named_game_camera(v, out, (3))
            elif on == (50872324):
                for_gbx_media_camera.write_named_game_camera(v, out, (4))
            elif on == (50872325):
                for_gbx_media_camera.write_named_game_camera(v, out, (5))
            elif on == (50872326):
                for_gbx_media_camera.write_named_game_camera(v, out, (6))
            elif on == (50872327):
                for_gbx_media_camera.write_game_camera(v, out)
            elif on == (50982912):
                for_gbx_media_camera.write_old_simple_camera(v, out)
            elif on == (50982913):
                for_gbx_media_common.write_unknown_integer(v, out)
            elif on == (50982914):
                for_gbx_media_camera.write_simple_camera(v, out)
            elif on == (50987008):
                for_gbx_media_camera.write_old_orbital_camera(v, out)
            elif on == (50987009):
                for_gbx_media_camera.write_orbital_camera(v, out)
            elif on == (50991104):
                for_gbx_media_camera.write_old_path_camera(v, out)
            elif on == (50991105):
                for_gbx_media_camera.write_old_path_camera(v, out)
            elif on == (50991106):
                for_gbx_media_camera.write_old_path_camera(v, out)
            elif on == (50991107):
                for_gbx_media_camera.write_path_camera(v, out)
            elif on == (50995201):
                for_gbx_media_camera.write_old_custom_camera(v, out, (1))
            elif on == (50995202):
                for_gbx_media_camera.write_old_custom_camera(v, out, (2))
            elif on == (50995205):
                for_gbx_media_camera.write_old_custom_camera(v, out, (5))
            elif on == (50995206):
                for_gbx_media_camera.write_custom_camera(v, out)
            elif on == (50479104):
                for_gbx_media_effect.write_stereo_3d(v, out)
            elif on == (50855936):
                for_gbx_media_effect.write_colors_block(v, out)
            elif on == (50855937):
                for_gbx_media_effect.write_colors_block(v, out)
            elif on == (50855938):
                for_gbx_media_effect.write_colors_block(v, out)
            elif on == (50855939):
                for_gbx_media_effect.write_colors_block(v, out)
            elif on == (50860033):
                for_gbx_media_effect.write_depth_blur(v, out)
            elif on == (50864128):
                for_gbx_media_common.write_span(v, out)
            elif on == (50868225):
                for_gbx_media_effect.write_bloom(v, out)
            elif on == (51003392):
                for_gbx_media_effect.write_camera_shake(v, out)
            elif on == (51032064):
                for_gbx_media_effect.write_fade(v, out)
            elif on == (51535872):
                for_gbx_media_effect.write_depth_of_field(v, out, (0))
            elif on == (51535873):
                for_gbx_media_effect.write_depth_of_field(v, out, (1))
            elif on == (51535874):
                for_gbx_media_effect.write_depth_of_field(v, out, (2))
            elif on == (51539968):
                for_gbx_media_effect.write_tone_mapping(v, out)
            elif on == (51539969):
                for_gbx_media_effect.write_tone_mapping(v, out)
            elif on == (51539970):
                for_gbx_media_effect.write_tone_mapping(v, out)
            elif on == (51539971):
                for_gbx_media_effect.write_tone_mapping(v, out)
            elif on == (51539972):
                for_gbx_media_effect.write_tone_mapping(v, out)
            elif on == (51544064):
                for_gbx_media_effect.write_hdr_bloom(v, out)
            elif on == (51544065):
                for_gbx_media_effect.write_hdr_bloom(v, out)
            elif on == (51544066):
                for_gbx_media_effect.write_hdr_bloom(v, out)
            elif on == (51613696):
                for_gbx_media_common.write_span(v, out)
            elif on == (51613697):
                for_gbx_media_effect.write_camera_map(v, out)
            elif on == (51777536):
                for_gbx_media_effect.write_camera_script(v, out)
            elif on == (51793920):
                for_gbx_media_effect.write_dirty_lens(v, out)
            elif on == (51798016):
                for_gbx_media_effect.write_inertial_tracking(v, out)
            elif on == (51826688):
                for_gbx_media_effect.write_camera_blend(v, out)
            elif on == (51929088):
                for_gbx_media_effect.write_grading_table(v, out)
            elif on == (51929089):
                for_gbx_media_effect.write_grading_keys(v, out)
            elif on == (51011584):
                for_gbx_media_audio.write_volumes(v, out, (0))
            elif on == (51011585):
                for_gbx_media_audio.write_volumes(v, out, (1))
            elif on == (51015681):
                for_gbx_media_audio.write_old_sound(v, out)
            elif on == (51015682):
                for_gbx_media_audio.write_old_playback(v, out)
            elif on == (51015683):
                for_gbx_media_audio.write_playback(v, out)
            elif on == (51015684):
                for_gbx_media_audio.write_sound(v, out)
            elif on == (50499585):
                for_gbx_media_overlay.write_mesh(v, out)
            elif on == (50843648):
                for_gbx_media_overlay.write_user_interface(v, out)
            elif on == (50843649):
                for_gbx_media_common.write_span(v, out)
            elif on == (51007488):
                for_gbx_media_overlay.write_picture(v, out)
            elif on == (51007489):
                for_gbx_media_common.write_unknown_float(v, out)
            elif on == (51019777):
                for_gbx_media_overlay.write_caption(v, out)
            elif on == (51019778):
                for_gbx_media_overlay.write_caption_color(v, out)
            elif on == (51019779):
                for_gbx_media_common.write_unknown_float(v, out)
            elif on == (51552257):
                for_gbx_media_overlay.write_manialink_page(v, out)
            elif on == (51990528):
                for_gbx_media_overlay.write_game_interface(v, out)
            elif on == (50876416):
                for_gbx_media_scene.write_time_remap(v, out)
            elif on == (51023872):
                for_gbx_media_common.write_span(v, out)
            elif on == (51118080):
                for_gbx_media_scene.write_lightmap_block(v, out)
            elif on == (51294208):
                for_gbx_media_scene.write_spectators(v, out)
            elif on == (51548160):
                for_gbx_media_scene.write_time_speed(v, out)
            elif on == (51589120):
                for_gbx_media_common.write_span(v, out)
            elif on == (51589121):
                for_gbx_media_scene.write_vehicle_light(v, out)
            elif on == (51662848):
                for_gbx_media_common.write_span(v, out)
            elif on == (51822592):
                for_gbx_media_scene.write_capturable_coloring(v, out)
            elif on == (51847168):
                for_gbx_media_scene.write_base_coloring(v, out)
            elif on == (51937280):
                for_gbx_media_scene.write_scenery(v, out)
            elif on == (51937281):
                for_gbx_media_scene.write_scenery_tape(v, out)
            elif on == (52006912):
                for_gbx_media_scene.write_fog(v, out)
            elif on == (52076544):
                for_gbx_media_scene.write_decal_list(v, out)
            elif on == (54046720):
                for_gbx_media_common.write_span(v, out)
            elif on == (54046721):
                for_gbx_media_scene.write_opponent_visibility(v, out)
            elif on == (51269633):
                for_gbx_media_recording.write_old_ghost_playback(v, out)
            elif on == (51269634):
                for_gbx_media_recording.write_ghost_playback(v, out)
            elif on == (51683328):
                for_gbx_media_recording.write_skeleton(v, out)
            elif on == (51810304):
                for_gbx_media_recording.write_tape_playback(v, out)
            elif on == (51814400):
                for_gbx_media_recording.write_tape_playback(v, out)
            elif on == (51994624):
                for_gbx_media_recording.write_object_playback(v, out)
            elif on == (52813824):
                for_gbx_media_recording.write_tape_playback(v, out)
            elif on == (53035008):
                for_gbx_media_recording.write_turret(v, out)
            elif on == (53080064):
                for_gbx_media_recording.write_entity_block(v, out)
            elif on == (53080066):
                for_gbx_media_recording.write_entity_skin(v, out)
            elif on == (604499968):
                for_gbx_media_event.write_stunt_list(v, out)
            elif on == (604499971):
                for_gbx_media_event.write_event_list(v, out)
            elif on == (604577792):
                for_gbx_media_event.write_display_rule(v, out)
            elif on == (604577793):
                for_gbx_media_event.write_display_filter(v, out)
            elif on == (604577794):
                for_gbx_media_event.write_display_switch(v, out)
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
        try: out += PACK_1(v)
        except FAULTS: out += U4_6(v)
        f = 'body'; i = None
        v = o.body
        start = len(out)
        if isinstance(v, bytes): out += v
        else:
            on = (o.key)
            if False: pass
            elif on == (50499586):
                for_gbx_media_common.write_unknown_integer(v, out)
            else:
                out += v
        o.len_body = len(out) - start
        packed = U4_6(o.len_body)
        out[at_len_body:at_len_body + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None



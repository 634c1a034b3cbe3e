# Generated from gbx_media_block.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_block
from .. import gbx_media_event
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
UNPACK_1 = Struct('<I').unpack_from
REF_2 = gbx_media_block.GbxMediaBlock.Ref
UNPACK_3 = Struct('<i').unpack_from
CHUNK_4 = gbx_media_block.GbxMediaBlock.Chunk
DISPLAY_RULE_5 = gbx_media_event.GbxMediaEvent.DisplayRule
GBX_MEDIA_EVENT_6 = gbx_media_event.GbxMediaEvent
MEMBER_7 = {int(one): one for one in GBX_MEDIA_EVENT_6.DisplayMode}.get
DISPLAY_FILTER_8 = gbx_media_event.GbxMediaEvent.DisplayFilter
UNPACK_9 = Struct('<IIIII').unpack_from
DISPLAY_SWITCH_10 = gbx_media_event.GbxMediaEvent.DisplaySwitch
SKIPPABLE_11 = gbx_media_block.GbxMediaBlock.Skippable

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_MEDIA_BLOCK_0)
    o.class_id, = UNPACK_1(data, pos)
    pos += 4
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root, (o.class_id), (o.class_id if o.class_id >> 24 != 36 else 50855936 if o.class_id == 604348416 else 50860032 if o.class_id == 604368896 else 50876416 if o.class_id == 604397568 else 50995200 if o.class_id == 604401664 else 51019776 if o.class_id == 604405760 else 50864128 if o.class_id == 604418048 else 50872320 if o.class_id == 604426240 else 51015680 if o.class_id == 604434432 else 50987008 if o.class_id == 604438528 else 51023872 if o.class_id == 604459008 else 50991104 if o.class_id == 604479488 else 51007488 if o.class_id == 604508160 else 51032064 if o.class_id == 604516352 else 51003392 if o.class_id == 604536832 else 51011584 if o.class_id == 604540928 else 50982912 if o.class_id == 604549120 else 50843648 if o.class_id == 604573696 else 50868224 if o.class_id == 604827648 else o.class_id))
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
    if (m_can_hold_node_0 and m_next_word_0 & 4095 == 0 and (m_next_word_0 >> 24 == 3 or m_next_word_0 >> 24 == 36)):
        o.node, pos = read_root(r, data, pos, end, origin, root)
    if getattr(o, 'index', -1) != -1: r.links.insert(place, o)
    return o, pos


def read_chunk(r, data, pos, end, origin, root, p_class_id, p_modern_class_id):
    o = new(CHUNK_4)
    o.class_id = p_class_id
    o.modern_class_id = p_modern_class_id
    o.chunk_id, = UNPACK_1(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (p_modern_class_id + (o.chunk_id & 4095) if o.chunk_id >> 12 == p_class_id >> 12 or (p_modern_class_id == 50982912 and (o.chunk_id >> 12 == 12449 or o.chunk_id >> 12 == 147578)) or (p_modern_class_id == 51548160 and o.chunk_id == 50876416) else 50843648 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147601 else o.chunk_id)
        if on == (50872320):
            o.body, pos = for_gbx_media_camera.read_numbered_game_camera(r, data, pos, end, origin, None, (0))
        elif on == (50872321):
            o.body, pos = for_gbx_media_camera.read_numbered_game_camera(r, data, pos, end, origin, None, (1))
        elif on == (50872323):
            o.body, pos = for_gbx_media_camera.read_named_game_camera(r, data, pos, end, origin, None, (3))
        elif on == (50872324):
            o.body, pos = for_gbx_media_camera.read_named_game_camera(r, data, pos, end, origin, None, (4))
        elif on == (50872325):
            o.body, pos = for_gbx_media_camera.read_named_game_camera(r, data, pos, end, origin, None, (5))
        elif on == (50872326):
            o.body, pos = for_gbx_media_camera.read_named_game_camera(r, data, pos, end, origin, None, (6))
        elif on == (50872327):
            o.body, pos = for_gbx_media_camera.read_game_camera(r, data, pos, end, origin, None)
        elif on == (50982912):
            o.body, pos = for_gbx_media_camera.read_old_simple_camera(r, data, pos, end, origin, None)
        elif on == (50982913):
            o.body, pos = for_gbx_media_common.read_unknown_integer(r, data, pos, end, origin, None)
        elif on == (50982914):
            o.body, pos = for_gbx_media_camera.read_simple_camera(r, data, pos, end, origin, None)
        elif on == (50987008):
            o.body, pos = for_gbx_media_camera.read_old_orbital_camera(r, data, pos, end, origin, None)
        elif on == (50987009):
            o.body, pos = for_gbx_media_camera.read_orbital_camera(r, data, pos, end, origin, None)
        elif on == (50991104):
            o.body, pos = for_gbx_media_camera.read_old_path_camera(r, data, pos, end, origin, None)
        elif on == (50991105):
            o.body, pos = for_gbx_media_camera.read_old_path_camera(r, data, pos, end, origin, None)
        elif on == (50991106):
            o.body, pos = for_gbx_media_camera.read_old_path_camera(r, data, pos, end, origin, None)
        elif on == (50991107):
            o.body, pos = for_gbx_media_camera.read_path_camera(r, data, pos, end, origin, None)
        elif on == (50995201):
            o.body, pos = for_gbx_media_camera.read_old_custom_camera(r, data, pos, end, origin, None, (1))
        elif on == (50995202):
            o.body, pos = for_gbx_media_camera.read_old_custom_camera(r, data, pos, end, origin, None, (2))
        elif on == (50995205):
            o.body, pos = for_gbx_media_camera.read_old_custom_camera(r, data, pos, end, origin, None, (5))
        elif on == (50995206):
            o.body, pos = for_gbx_media_camera.read_custom_camera(r, data, pos, end, origin, None)
        elif on == (50479104):
            o.body, pos = for_gbx_media_effect.read_stereo_3d(r, data, pos, end, origin, None)
        elif on == (50855936):
            o.body, pos = for_gbx_media_effect.read_colors_block(r, data, pos, end, origin, None)
        elif on == (50855937):
            o.body, pos = for_gbx_media_effect.read_colors_block(r, data, pos, end, origin, None)
        elif on == (50855938):
            o.body, pos = for_gbx_media_effect.read_colors_block(r, data, pos, end, origin, None)
        elif on == (50855939):
            o.body, pos = for_gbx_media_effect.read_colors_block(r, data, pos, end, origin, None)
        elif on == (50860033):
            o.body, pos = for_gbx_media_effect.read_depth_blur(r, data, pos, end, origin, None)
        elif on == (50864128):
            o.body, pos = for_gbx_media_common.read_span(r, data, pos, end, origin, None)
        elif on == (50868225):
            o.body, pos = for_gbx_media_effect.read_bloom(r, data, pos, end, origin, None)
        elif on == (51003392):
            o.body, pos = for_gbx_media_effect.read_camera_shake(r, data, pos, end, origin, None)
        elif on == (51032064):
            o.body, pos = for_gbx_media_effect.read_fade(r, data, pos, end, origin, None)
        elif on == (51535872):
            o.body, pos = for_gbx_media_effect.read_depth_of_field(r, data, pos, end, origin, None, (0))
        elif on == (51535873):
            o.body, pos = for_gbx_media_effect.read_depth_of_field(r, data, pos, end, origin, None, (1))
        elif on == (51535874):
            o.body, pos = for_gbx_media_effect.read_depth_of_field(r, data, pos, end, origin, None, (2))
        elif on == (51539968):
            o.body, pos = for_gbx_media_effect.read_tone_mapping(r, data, pos, end, origin, None)
        elif on == (51539969):
            o.body, pos = for_gbx_media_effect.read_tone_mapping(r, data, pos, end, origin, None)
        elif on == (51539970):
            o.body, pos = for_gbx_media_effect.read_tone_mapping(r, data, pos, end, origin, None)
        elif on == (51539971):
            o.body, pos = for_gbx_media_effect.read_tone_mapping(r, data, pos, end, origin, None)
        elif on == (51539972):
            o.body, pos = for_gbx_media_effect.read_tone_mapping(r, data, pos, end, origin, None)
        elif on == (51544064):
            o.body, pos = for_gbx_media_effect.read_hdr_bloom(r, data, pos, end, origin, None)
        elif on == (51544065):
            o.body, pos = for_gbx_media_effect.read_hdr_bloom(r, data, pos, end, origin, None)
        elif on == (51544066):
            o.body, pos = for_gbx_media_effect.read_hdr_bloom(r, data, pos, end, origin, None)
        elif on == (51613696):
            o.body, pos = for_gbx_media_common.read_span(r, data, pos, end, origin, None)
        elif on == (51613697):
            o.body, pos = for_gbx_media_effect.read_camera_map(r, data, pos, end, origin, None)
        elif on == (51777536):
            o.body, pos = for_gbx_media_effect.read_camera_script(r, data, pos, end, origin, None)
        elif on == (51793920):
            o.body, pos = for_gbx_media_effect.read_dirty_lens(r, data, pos, end, origin, None)
        elif on == (51798016):
            o.body, pos = for_gbx_media_effect.read_inertial_tracking(r, data, pos, end, origin, None)
        elif on == (51826688):
            o.body, pos = for_gbx_media_effect.read_camera_blend(r, data, pos, end, origin, None)
        elif on == (51929088):
            o.body, pos = for_gbx_media_effect.read_grading_table(r, data, pos, end, origin, None)
        elif on == (51929089):
            o.body, pos = for_gbx_media_effect.read_grading_keys(r, data, pos, end, origin, None)
        elif on == (51011584):
            o.body, pos = for_gbx_media_audio.read_volumes(r, data, pos, end, origin, None, (0))
        elif on == (51011585):
            o.body, pos = for_gbx_media_audio.read_volumes(r, data, pos, end, origin, None, (1))
        elif on == (51015681):
            o.body, pos = for_gbx_media_audio.read_old_sound(r, data, pos, end, origin, None)
        elif on == (51015682):
            o.body, pos = for_gbx_media_audio.read_old_playback(r, data, pos, end, origin, None)
        elif on == (51015683):
            o.body, pos = for_gbx_media_audio.read_playback(r, data, pos, end, origin, None)
        elif on == (51015684):
            o.body, pos = for_gbx_media_audio.read_sound(r, data, pos, end, origin, None)
        elif on == (50499585):
            o.body, pos = for_gbx_media_overlay.read_mesh(r, data, pos, end, origin, None)
        elif on == (50843648):
            o.body, pos = for_gbx_media_overlay.read_user_interface(r, data, pos, end, origin, None)
        elif on == (50843649):
            o.body, pos = for_gbx_media_common.read_span(r, data, pos, end, origin, None)
        elif on == (51007488):
            o.body, pos = for_gbx_media_overlay.read_picture(r, data, pos, end, origin, None)
        elif on == (51007489):
            o.body, pos = for_gbx_media_common.read_unknown_float(r, data, pos, end, origin, None)
        elif on == (51019777):
            o.body, pos = for_gbx_media_overlay.read_caption(r, data, pos, end, origin, None)
        elif on == (51019778):
            o.body, pos = for_gbx_media_overlay.read_caption_color(r, data, pos, end, origin, None)
        elif on == (51019779):
            o.body, pos = for_gbx_media_common.read_unknown_float(r, data, pos, end, origin, None)
        elif on == (51552257):
            o.body, pos = for_gbx_media_overlay.read_manialink_page(r, data, pos, end, origin, None)
        elif on == (51990528):
            o.body, pos = for_gbx_media_overlay.read_game_interface(r, data, pos, end, origin, None)
        elif on == (50876416):
            o.body, pos = for_gbx_media_scene.read_time_remap(r, data, pos, end, origin, None)
        elif on == (51023872):
            o.body, pos = for_gbx_media_common.read_span(r, data, pos, end, origin, None)
        elif on == (51118080):
            o.body, pos = for_gbx_media_scene.read_lightmap_block(r, data, pos, end, origin, None)
        elif on == (51294208):
            o.body, pos = for_gbx_media_scene.read_spectators(r, data, pos, end, origin, None)
        elif on == (51548160):
            o.body, pos = for_gbx_media_scene.read_time_speed(r, data, pos, end, origin, None)
        elif on == (51589120):
            o.body, pos = for_gbx_media_common.read_span(r, data, pos, end, origin, None)
        elif on == (51589121):
            o.body, pos = for_gbx_media_scene.read_vehicle_light(r, data, pos, end, origin, None)
        elif on == (51662848):
            o.body, pos = for_gbx_media_common.read_span(r, data, pos, end, origin, None)
        elif on == (51822592):
            o.body, pos = for_gbx_media_scene.read_capturable_coloring(r, data, pos, end, origin, None)
        elif on == (51847168):
            o.body, pos = for_gbx_media_scene.read_base_coloring(r, data, pos, end, origin, None)
        elif on == (51937280):
            o.body, pos = for_gbx_media_scene.read_scenery(r, data, pos, end, origin, None)
        elif on == (51937281):
            o.body, pos = for_gbx_media_scene.read_scenery_tape(r, data, pos, end, origin, None)
        elif on == (52006912):
            o.body, pos = for_gbx_media_scene.read_fog(r, data, pos, end, origin, None)
        elif on == (52076544):
            o.body, pos = for_gbx_media_scene.read_decal_list(r, data, pos, end, origin, None)
        elif on == (54046720):
            o.body, pos = for_gbx_media_common.read_span(r, data, pos, end, origin, None)
        elif on == (54046721):
            o.body, pos = for_gbx_media_scene.read_opponent_visibility(r, data, pos, end, origin, None)
        elif on == (51269633):
            o.body, pos = for_gbx_media_recording.read_old_ghost_playback(r, data, pos, end, origin, None)
        elif on == (51269634):
            o.body, pos = for_gbx_media_recording.read_ghost_playback(r, data, pos, end, origin, None)
        elif on == (51683328):
            o.body, pos = for_gbx_media_recording.read_skeleton(r, data, pos, end, origin, None)
        elif on == (51810304):
            o.body, pos = for_gbx_media_recording.read_tape_playback(r, data, pos, end, origin, None)
        elif on == (51814400):
            o.body, pos = for_gbx_media_recording.read_tape_playback(r, data, pos, end, origin, None)
        elif on == (51994624):
            o.body, pos = for_gbx_media_recording.read_object_playback(r, data, pos, end, origin, None)
        elif on == (52813824):
            o.body, pos = for_gbx_media_recording.read_tape_playback(r, data, pos, end, origin, None)
        elif on == (53035008):
            o.body, pos = for_gbx_media_recording.read_turret(r, data, pos, end, origin, None)
        elif on == (53080064):
            o.body, pos = for_gbx_media_recording.read_entity_block(r, data, pos, end, origin, None)
        elif on == (53080066):
            o.body, pos = for_gbx_media_recording.read_entity_skin(r, data, pos, end, origin, None)
        elif on == (604499968):
            o.body, pos = for_gbx_media_event.read_stunt_list(r, data, pos, end, origin, None)
        elif on == (604499971):
            o.body, pos = for_gbx_media_event.read_event_list(r, data, pos, end, origin, None)
        elif on == (604577792):
            node_0 = new(DISPLAY_RULE_5)
            n_mode_1, = UNPACK_3(data, pos)
            pos += 4
            node_0.mode = MEMBER_7(n_mode_1, n_mode_1)
            o.body = node_0
        elif on == (604577793):
            node_0 = new(DISPLAY_FILTER_8)
            node_0.shows_stunts, node_0.shows_checkpoints, node_0.shows_end_of_race, node_0.shows_end_of_lap, node_0.shows_ghost_names, = UNPACK_9(data, pos)
            pos += 20
            o.body = node_0
        elif on == (604577794):
            node_0 = new(DISPLAY_SWITCH_10)
            node_0.is_hidden, = UNPACK_1(data, pos)
            pos += 4
            o.body = node_0
        elif True:
            o.body, pos = read_skippable(r, data, pos, end, origin, root, (p_modern_class_id + (o.chunk_id & 4095) if o.chunk_id >> 12 == p_class_id >> 12 or (p_modern_class_id == 50982912 and (o.chunk_id >> 12 == 12449 or o.chunk_id >> 12 == 147578)) or (p_modern_class_id == 51548160 and o.chunk_id == 50876416) else 50843648 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147601 else o.chunk_id))
    return o, pos


def read_skippable(r, data, pos, end, origin, root, p_key):
    o = new(SKIPPABLE_11)
    o.key = p_key
    if not data.startswith(b'PIKS', pos): raise Irregular
    o.magic = b'PIKS'
    pos += 4
    o.len_body, = UNPACK_1(data, pos)
    pos += 4
    end_0 = pos + (o.len_body)
    if not pos <= end_0 <= end: raise Irregular
    on = (p_key)
    if on == (50499586):
        origin_0 = pos
        node_0, pos = for_gbx_media_common.read_unknown_integer(r, data, pos, end_0, origin_0, None)
        if pos != end_0: raise Irregular
        node_0._span = r.io, origin_0, end_0
        o.body = node_0
    elif True:
        o.body = data[pos:end_0]
        pos = end_0
    return o, pos



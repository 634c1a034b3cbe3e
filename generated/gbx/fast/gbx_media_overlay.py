# Generated from gbx_media_overlay.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_media_overlay
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_control_effect = Lazy(globals(), 'for_gbx_control_effect', '.gbx_control_effect')
for_gbx_control_list = Lazy(globals(), 'for_gbx_control_list', '.gbx_control_list')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_media_overlay_ = Lazy(globals(), 'gbx_media_overlay_', '..gbx_media_overlay')

MESH_0 = gbx_media_overlay.GbxMediaOverlay.Mesh
UNPACK_1 = Struct('<I').unpack_from
UNPACK_2 = Struct('<f').iter_unpack
UNPACK_3 = Struct('<II').unpack_from
UNPACK_4 = Struct('<ffff').iter_unpack
UNPACK_5 = Struct('<III').iter_unpack
VERTEX_FRAME_6 = gbx_media_overlay.GbxMediaOverlay.VertexFrame
UNPACK_7 = Struct('<fff').iter_unpack
USER_INTERFACE_8 = gbx_media_overlay.GbxMediaOverlay.UserInterface
UNPACK_9 = Struct('<ff').unpack_from
PICTURE_10 = gbx_media_overlay.GbxMediaOverlay.Picture
CAPTION_11 = gbx_media_overlay.GbxMediaOverlay.Caption
TEXT_12 = gbx_common.GbxCommon.Text
CAPTION_COLOR_13 = gbx_media_overlay.GbxMediaOverlay.CaptionColor
MANIALINK_PAGE_14 = gbx_media_overlay.GbxMediaOverlay.ManialinkPage
UNPACK_15 = Struct('<Iff').unpack_from
GAME_INTERFACE_16 = gbx_media_overlay.GbxMediaOverlay.GameInterface
UNPACK_17 = Struct('<IffI').unpack_from

new = object.__new__


def read_mesh(r, data, pos, end, origin, root):
    o = new(MESH_0)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 4
    if pos > len(data): raise Irregular
    records = o.keys = []
    for record, at, (record.time,) in zip(map(new, [gbx_media_overlay_.GbxMediaOverlay.MeshKey] * times), range(start, pos, 4), UNPACK_2(data[start:pos])):
        records.append(record)
        if (total := record.time) != total:
            record.time = unpack_f4('<', data, at + 0)
    o.num_frames, o.vertices_per_frame, = UNPACK_3(data, pos)
    pos += 8
    if not (o.num_frames <= o.num_keys): raise Irregular
    times = (o.num_frames)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.frames = []
    for index_0 in range(times):
        item_0, pos = read_vertex_frame(r, data, pos, end, origin, root, (o.vertices_per_frame))
        items_0.append(item_0)
    o.num_vertex_colors, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_vertex_colors)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 16
    if pos > len(data): raise Irregular
    records = o.vertex_colors = []
    for record, at, (record.red, record.green, record.blue, record.alpha,) in zip(map(new, [gbx_media_overlay_.GbxMediaOverlay.Rgba] * times), range(start, pos, 16), UNPACK_4(data[start:pos])):
        records.append(record)
        if (total := record.red + record.green + record.blue + record.alpha) != total:
            record.red = unpack_f4('<', data, at + 0)
            record.green = unpack_f4('<', data, at + 4)
            record.blue = unpack_f4('<', data, at + 8)
            record.alpha = unpack_f4('<', data, at + 12)
    o.num_triangles, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_triangles)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 12
    if pos > len(data): raise Irregular
    records = o.triangles = []
    for record, at, (record.a, record.b, record.c,) in zip(map(new, [gbx_media_overlay_.GbxMediaOverlay.Triangle] * times), range(start, pos, 12), UNPACK_5(data[start:pos])):
        records.append(record)
    end_0 = pos + (28)
    if not pos <= end_0 <= end: raise Irregular
    o.unknown = data[pos:end_0]
    pos = end_0
    return o, pos


def read_vertex_frame(r, data, pos, end, origin, root, p_num_positions):
    o = new(VERTEX_FRAME_6)
    o.num_positions = p_num_positions
    times = (p_num_positions)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    start, pos = pos, pos + times * 12
    if pos > len(data): raise Irregular
    records = o.positions = []
    for record, at, (record.x, record.y, record.z,) in zip(map(new, [gbx_common_.GbxCommon.Vec3] * times), range(start, pos, 12), UNPACK_7(data[start:pos])):
        records.append(record)
        if (total := record.x + record.y + record.z) != total:
            record.x = unpack_f4('<', data, at + 0)
            record.y = unpack_f4('<', data, at + 4)
            record.z = unpack_f4('<', data, at + 8)
    return o, pos


def read_user_interface(r, data, pos, end, origin, root):
    o = new(USER_INTERFACE_8)
    o.controls, pos = for_gbx_control_list.read_ref(r, data, pos, end, origin, None)
    o.start_time, o.end_time, = UNPACK_9(data, pos)
    pos += 8
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 8)
        o.end_time = unpack_f4('<', data, pos - 4)
    return o, pos


def read_picture(r, data, pos, end, origin, root):
    o = new(PICTURE_10)
    o.effect, pos = for_gbx_control_effect.read_ref(r, data, pos, end, origin, None)
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    return o, pos


def read_caption(r, data, pos, end, origin, root):
    o = new(CAPTION_11)
    node_0 = new(TEXT_12)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.text = node_0
    o.effect, pos = for_gbx_control_effect.read_ref(r, data, pos, end, origin, None)
    return o, pos


def read_caption_color(r, data, pos, end, origin, root):
    o = new(CAPTION_COLOR_13)
    o.color, pos = for_gbx_media_common.read_rgb(r, data, pos, end, origin, None)
    return o, pos


def read_manialink_page(r, data, pos, end, origin, root):
    o = new(MANIALINK_PAGE_14)
    o.version, o.start_time, o.end_time, = UNPACK_15(data, pos)
    pos += 12
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 8)
        o.end_time = unpack_f4('<', data, pos - 4)
    if o.version > 0: raise Irregular
    node_0 = new(TEXT_12)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.url = node_0
    return o, pos


def read_game_interface(r, data, pos, end, origin, root):
    o = new(GAME_INTERFACE_16)
    o.version, o.start_time, o.end_time, o.shows_interface, = UNPACK_17(data, pos)
    pos += 16
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 12)
        o.end_time = unpack_f4('<', data, pos - 8)
    if o.version > 0: raise Irregular
    node_0 = new(TEXT_12)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.manialink = node_0
    return o, pos



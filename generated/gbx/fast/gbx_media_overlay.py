# Generated from gbx_media_overlay.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_media_overlay
from mapksy._kaitai.packing import *
from mapksy._kaitai.streams import Window

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_control_effect = Lazy(globals(), 'for_gbx_control_effect', '.gbx_control_effect')
for_gbx_control_list = Lazy(globals(), 'for_gbx_control_list', '.gbx_control_list')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

MESH_0 = gbx_media_overlay.GbxMediaOverlay.Mesh
UNPACK_1 = Struct('<I').unpack_from
MESH_KEY_2 = gbx_media_overlay.GbxMediaOverlay.MeshKey
UNPACK_3 = Struct('<f').unpack_from
UNPACK_4 = Struct('<II').unpack_from
RGBA_5 = gbx_media_overlay.GbxMediaOverlay.Rgba
UNPACK_6 = Struct('<ffff').unpack_from
TRIANGLE_7 = gbx_media_overlay.GbxMediaOverlay.Triangle
UNPACK_8 = Struct('<III').unpack_from
VERTEX_FRAME_9 = gbx_media_overlay.GbxMediaOverlay.VertexFrame
VEC3_10 = gbx_common.GbxCommon.Vec3
UNPACK_11 = Struct('<fff').unpack_from
USER_INTERFACE_12 = gbx_media_overlay.GbxMediaOverlay.UserInterface
UNPACK_13 = Struct('<ff').unpack_from
PICTURE_14 = gbx_media_overlay.GbxMediaOverlay.Picture
CAPTION_15 = gbx_media_overlay.GbxMediaOverlay.Caption
TEXT_16 = gbx_common.GbxCommon.Text
CAPTION_COLOR_17 = gbx_media_overlay.GbxMediaOverlay.CaptionColor
MANIALINK_PAGE_18 = gbx_media_overlay.GbxMediaOverlay.ManialinkPage
UNPACK_19 = Struct('<Iff').unpack_from
GAME_INTERFACE_20 = gbx_media_overlay.GbxMediaOverlay.GameInterface
UNPACK_21 = Struct('<IffI').unpack_from

new = object.__new__


def read_mesh(r, data, pos, end, origin, root):
    o = new(MESH_0)
    o.num_keys, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_keys)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.keys = []
    for _ in range(times):
        node_0 = new(MESH_KEY_2)
        node_0.time, = UNPACK_3(data, pos)
        pos += 4
        if (total := node_0.time) != total:
            node_0.time = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    o.num_frames, o.vertices_per_frame, = UNPACK_4(data, pos)
    pos += 8
    if not (o.num_frames <= o.num_keys): raise Irregular
    times = (o.num_frames)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.frames = []
    for _ in range(times):
        item_0, pos = read_vertex_frame(r, data, pos, end, origin, root, (o.vertices_per_frame))
        items_0.append(item_0)
    o.num_vertex_colors, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_vertex_colors)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.vertex_colors = []
    for _ in range(times):
        node_0 = new(RGBA_5)
        node_0.red, node_0.green, node_0.blue, node_0.alpha, = UNPACK_6(data, pos)
        pos += 16
        if (total := node_0.red + node_0.green + node_0.blue + node_0.alpha) != total:
            node_0.red = unpack_f4('<', data, pos - 16)
            node_0.green = unpack_f4('<', data, pos - 12)
            node_0.blue = unpack_f4('<', data, pos - 8)
            node_0.alpha = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    o.num_triangles, = UNPACK_1(data, pos)
    pos += 4
    times = (o.num_triangles)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.triangles = []
    for _ in range(times):
        node_0 = new(TRIANGLE_7)
        node_0.a, node_0.b, node_0.c, = UNPACK_8(data, pos)
        pos += 12
        item_0 = node_0
        items_0.append(item_0)
    end_0 = pos + (28)
    if not pos <= end_0 <= end: raise Irregular
    o.unknown = data[pos:end_0]
    pos = end_0
    return o, pos


def read_vertex_frame(r, data, pos, end, origin, root, p_num_positions):
    o = new(VERTEX_FRAME_9)
    o.num_positions = p_num_positions
    times = (o.num_positions)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.positions = []
    for _ in range(times):
        node_0 = new(VEC3_10)
        node_0.x, node_0.y, node_0.z, = UNPACK_11(data, pos)
        pos += 12
        if (total := node_0.x + node_0.y + node_0.z) != total:
            node_0.x = unpack_f4('<', data, pos - 12)
            node_0.y = unpack_f4('<', data, pos - 8)
            node_0.z = unpack_f4('<', data, pos - 4)
        item_0 = node_0
        items_0.append(item_0)
    return o, pos


def read_user_interface(r, data, pos, end, origin, root):
    o = new(USER_INTERFACE_12)
    o.controls, pos = for_gbx_control_list.read_ref(r, data, pos, end, origin, None)
    o.start_time, o.end_time, = UNPACK_13(data, pos)
    pos += 8
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 8)
        o.end_time = unpack_f4('<', data, pos - 4)
    return o, pos


def read_picture(r, data, pos, end, origin, root):
    o = new(PICTURE_14)
    o.effect, pos = for_gbx_control_effect.read_ref(r, data, pos, end, origin, None)
    o.file, pos = for_gbx_common.read_file_ref(r, data, pos, end, origin, None)
    return o, pos


def read_caption(r, data, pos, end, origin, root):
    o = new(CAPTION_15)
    node_0 = new(TEXT_16)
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
    o = new(CAPTION_COLOR_17)
    o.color, pos = for_gbx_media_common.read_rgb(r, data, pos, end, origin, None)
    return o, pos


def read_manialink_page(r, data, pos, end, origin, root):
    o = new(MANIALINK_PAGE_18)
    o.version, o.start_time, o.end_time, = UNPACK_19(data, pos)
    pos += 12
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 8)
        o.end_time = unpack_f4('<', data, pos - 4)
    if o.version > 0: raise Irregular
    node_0 = new(TEXT_16)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.url = node_0
    return o, pos


def read_game_interface(r, data, pos, end, origin, root):
    o = new(GAME_INTERFACE_20)
    o.version, o.start_time, o.end_time, o.shows_interface, = UNPACK_21(data, pos)
    pos += 16
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 12)
        o.end_time = unpack_f4('<', data, pos - 8)
    if o.version > 0: raise Irregular
    node_0 = new(TEXT_16)
    node_0.len_data, = UNPACK_1(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.manialink = node_0
    return o, pos



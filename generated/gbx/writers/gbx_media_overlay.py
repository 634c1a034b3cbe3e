# Generated from gbx_media_overlay.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_overlay
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_control_effect = Lazy(globals(), 'for_gbx_control_effect', '.gbx_control_effect')
for_gbx_control_list = Lazy(globals(), 'for_gbx_control_list', '.gbx_control_list')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

GBX_MEDIA_OVERLAY_0 = gbx_media_overlay.GbxMediaOverlay
MESH_1 = gbx_media_overlay.GbxMediaOverlay.Mesh
PACK_2 = Struct('<I').pack
U4_3 = packer('<I')
MESH_KEY_4 = gbx_media_overlay.GbxMediaOverlay.MeshKey
PACK_5 = Struct('<f').pack
VERTEX_FRAME_6 = gbx_media_overlay.GbxMediaOverlay.VertexFrame
RGBA_7 = gbx_media_overlay.GbxMediaOverlay.Rgba
PACK_8 = Struct('<ffff').pack
TRIANGLE_9 = gbx_media_overlay.GbxMediaOverlay.Triangle
PACK_10 = Struct('<III').pack
USER_INTERFACE_11 = gbx_media_overlay.GbxMediaOverlay.UserInterface
PACK_12 = Struct('<ff').pack
PICTURE_13 = gbx_media_overlay.GbxMediaOverlay.Picture
CAPTION_14 = gbx_media_overlay.GbxMediaOverlay.Caption
CAPTION_COLOR_15 = gbx_media_overlay.GbxMediaOverlay.CaptionColor
MANIALINK_PAGE_16 = gbx_media_overlay.GbxMediaOverlay.ManialinkPage
PACK_17 = Struct('<Iff').pack
GAME_INTERFACE_18 = gbx_media_overlay.GbxMediaOverlay.GameInterface
PACK_19 = Struct('<IffI').pack

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_OVERLAY_0: raise wrong_type(o, 'gbx_media_overlay')
    try:
        pass
    except FAULTS as error:
        raise


def write_mesh(o, out):
    if o.__class__ is not MESH_1: raise wrong_type(o, 'gbx_media_overlay::mesh')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_mesh_key(v, out)
        f = 'num_frames'; i = None
        f = 'frames'
        if getattr(o, 'frames', None) is not None:
            o.num_frames = len(o.frames)
        v = o.num_frames
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        if not (v <= o.num_keys): raise invalid(v, '_ <= (num_keys)')
        try:
            out += PACK_2(o.vertices_per_frame)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['vertices_per_frame'])
        f = 'frames'; i = None
        if len(o.frames) != max(0, (o.num_frames)):
            raise wrong_amount(len(o.frames), (o.num_frames), 'entries', 'num_frames')
        for i, v in enumerate(o.frames):
            write_vertex_frame(v, out, (o.vertices_per_frame))
        f = 'num_vertex_colors'; i = None
        f = 'vertex_colors'
        if getattr(o, 'vertex_colors', None) is not None:
            o.num_vertex_colors = len(o.vertex_colors)
        v = o.num_vertex_colors
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'vertex_colors'; i = None
        if len(o.vertex_colors) != max(0, (o.num_vertex_colors)):
            raise wrong_amount(len(o.vertex_colors), (o.num_vertex_colors), 'entries', 'num_vertex_colors')
        for i, v in enumerate(o.vertex_colors):
            write_rgba(v, out)
        f = 'num_triangles'; i = None
        f = 'triangles'
        if getattr(o, 'triangles', None) is not None:
            o.num_triangles = len(o.triangles)
        v = o.num_triangles
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'triangles'; i = None
        if len(o.triangles) != max(0, (o.num_triangles)):
            raise wrong_amount(len(o.triangles), (o.num_triangles), 'entries', 'num_triangles')
        for i, v in enumerate(o.triangles):
            write_triangle(v, out)
        f = 'unknown'; i = None
        v = o.unknown
        start = len(out)
        out += v
        if len(out) - start != (28):
            raise wrong_amount(len(out) - start, (28), 'bytes', '28')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_mesh_key(o, out):
    if o.__class__ is not MESH_KEY_4: raise wrong_type(o, 'gbx_media_overlay::mesh_key')
    try:
        try:
            if (total := o.time) != total: raise ValueError
            out += PACK_5(o.time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['time'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_vertex_frame(o, out, p_num_positions):
    if o.__class__ is not VERTEX_FRAME_6: raise wrong_type(o, 'gbx_media_overlay::vertex_frame')
    o.num_positions = p_num_positions
    try:
        f = 'positions'; i = None
        if len(o.positions) != max(0, (o.num_positions)):
            raise wrong_amount(len(o.positions), (o.num_positions), 'entries', 'num_positions')
        for i, v in enumerate(o.positions):
            for_gbx_common.write_vec3(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_rgba(o, out):
    if o.__class__ is not RGBA_7: raise wrong_type(o, 'gbx_media_overlay::rgba')
    try:
        try:
            if (total := o.red + o.green + o.blue + o.alpha) != total: raise ValueError
            out += PACK_8(o.red, o.green, o.blue, o.alpha)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffff', ['red', 'green', 'blue', 'alpha'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_triangle(o, out):
    if o.__class__ is not TRIANGLE_9: raise wrong_type(o, 'gbx_media_overlay::triangle')
    try:
        try:
            out += PACK_10(o.a, o.b, o.c)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<III', ['a', 'b', 'c'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_user_interface(o, out):
    if o.__class__ is not USER_INTERFACE_11: raise wrong_type(o, 'gbx_media_overlay::user_interface')
    try:
        f = 'controls'; i = None
        v = o.controls
        for_gbx_control_list.write_ref(v, out)
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_12(o.start_time, o.end_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['start_time', 'end_time'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_picture(o, out):
    if o.__class__ is not PICTURE_13: raise wrong_type(o, 'gbx_media_overlay::picture')
    try:
        f = 'effect'; i = None
        v = o.effect
        for_gbx_control_effect.write_ref(v, out)
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_file_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_caption(o, out):
    if o.__class__ is not CAPTION_14: raise wrong_type(o, 'gbx_media_overlay::caption')
    try:
        f = 'text'; i = None
        v = o.text
        for_gbx_common.write_text(v, out)
        f = 'effect'; i = None
        v = o.effect
        for_gbx_control_effect.write_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_caption_color(o, out):
    if o.__class__ is not CAPTION_COLOR_15: raise wrong_type(o, 'gbx_media_overlay::caption_color')
    try:
        f = 'color'; i = None
        v = o.color
        for_gbx_media_common.write_rgb(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_manialink_page(o, out):
    if o.__class__ is not MANIALINK_PAGE_16: raise wrong_type(o, 'gbx_media_overlay::manialink_page')
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_17(o.version, o.start_time, o.end_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Iff', ['version', 'start_time', 'end_time'])
        f = 'url'; i = None
        v = o.url
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_game_interface(o, out):
    if o.__class__ is not GAME_INTERFACE_18: raise wrong_type(o, 'gbx_media_overlay::game_interface')
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_19(o.version, o.start_time, o.end_time, o.shows_interface)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IffI', ['version', 'start_time', 'end_time', 'shows_interface'])
        f = 'manialink'; i = None
        v = o.manialink
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None



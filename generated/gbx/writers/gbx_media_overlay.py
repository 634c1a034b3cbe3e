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
F4_5 = packer('<f')
VERTEX_FRAME_6 = gbx_media_overlay.GbxMediaOverlay.VertexFrame
RGBA_7 = gbx_media_overlay.GbxMediaOverlay.Rgba
TRIANGLE_8 = gbx_media_overlay.GbxMediaOverlay.Triangle
USER_INTERFACE_9 = gbx_media_overlay.GbxMediaOverlay.UserInterface
PICTURE_10 = gbx_media_overlay.GbxMediaOverlay.Picture
CAPTION_11 = gbx_media_overlay.GbxMediaOverlay.Caption
CAPTION_COLOR_12 = gbx_media_overlay.GbxMediaOverlay.CaptionColor
MANIALINK_PAGE_13 = gbx_media_overlay.GbxMediaOverlay.ManialinkPage
GAME_INTERFACE_14 = gbx_media_overlay.GbxMediaOverlay.GameInterface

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
        f = 'vertices_per_frame'; i = None
        v = o.vertices_per_frame
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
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
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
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
        f = 'red'; i = None
        v = o.red
        out += F4_5(v)
        f = 'green'; i = None
        v = o.green
        out += F4_5(v)
        f = 'blue'; i = None
        v = o.blue
        out += F4_5(v)
        f = 'alpha'; i = None
        v = o.alpha
        out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_triangle(o, out):
    if o.__class__ is not TRIANGLE_8: raise wrong_type(o, 'gbx_media_overlay::triangle')
    try:
        f = 'a'; i = None
        v = o.a
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'b'; i = None
        v = o.b
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'c'; i = None
        v = o.c
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_user_interface(o, out):
    if o.__class__ is not USER_INTERFACE_9: raise wrong_type(o, 'gbx_media_overlay::user_interface')
    try:
        f = 'controls'; i = None
        v = o.controls
        for_gbx_control_list.write_ref(v, out)
        f = 'start_time'; i = None
        v = o.start_time
        out += F4_5(v)
        f = 'end_time'; i = None
        v = o.end_time
        out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_picture(o, out):
    if o.__class__ is not PICTURE_10: raise wrong_type(o, 'gbx_media_overlay::picture')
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
    if o.__class__ is not CAPTION_11: raise wrong_type(o, 'gbx_media_overlay::caption')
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
    if o.__class__ is not CAPTION_COLOR_12: raise wrong_type(o, 'gbx_media_overlay::caption_color')
    try:
        f = 'color'; i = None
        v = o.color
        for_gbx_media_common.write_rgb(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_manialink_page(o, out):
    if o.__class__ is not MANIALINK_PAGE_13: raise wrong_type(o, 'gbx_media_overlay::manialink_page')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'start_time'; i = None
        v = o.start_time
        out += F4_5(v)
        f = 'end_time'; i = None
        v = o.end_time
        out += F4_5(v)
        f = 'url'; i = None
        v = o.url
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_game_interface(o, out):
    if o.__class__ is not GAME_INTERFACE_14: raise wrong_type(o, 'gbx_media_overlay::game_interface')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'start_time'; i = None
        v = o.start_time
        out += F4_5(v)
        f = 'end_time'; i = None
        v = o.end_time
        out += F4_5(v)
        f = 'shows_interface'; i = None
        v = o.shows_interface
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'manialink'; i = None
        v = o.manialink
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None



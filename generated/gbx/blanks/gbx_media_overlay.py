# Generated from gbx_media_overlay.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_control_effect_ = Lazy(globals(), 'gbx_control_effect_', '..gbx_control_effect')
gbx_control_list_ = Lazy(globals(), 'gbx_control_list_', '..gbx_control_list')
gbx_media_common_ = Lazy(globals(), 'gbx_media_common_', '..gbx_media_common')
gbx_media_overlay_ = Lazy(globals(), 'gbx_media_overlay_', '..gbx_media_overlay')

rules_root = {
}
rules_mesh = {
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_media_overlay_.GbxMediaOverlay.MeshKey) for i in range((o.num_keys))]),
    'num_frames': Rule(lambda o: len(getattr(o, 'frames', ()))),
    'vertices_per_frame': Rule(lambda o: (0)),
    'frames': Rule(lambda o: [blank(gbx_media_overlay_.GbxMediaOverlay.VertexFrame, num_positions=(o.vertices_per_frame)) for i in range((o.num_frames))]),
    'num_vertex_colors': Rule(lambda o: len(getattr(o, 'vertex_colors', ()))),
    'vertex_colors': Rule(lambda o: [blank(gbx_media_overlay_.GbxMediaOverlay.Rgba) for i in range((o.num_vertex_colors))]),
    'num_triangles': Rule(lambda o: len(getattr(o, 'triangles', ()))),
    'triangles': Rule(lambda o: [blank(gbx_media_overlay_.GbxMediaOverlay.Triangle) for i in range((o.num_triangles))]),
    'unknown': Rule(lambda o: bytes((28))),
}
rules_mesh_key = {
    'time': Rule(lambda o: float(0)),
}
rules_vertex_frame = {
    'num_positions': Rule(lambda o: (0)),
    'positions': Rule(lambda o: [blank(gbx_common_.GbxCommon.Vec3) for i in range((o.num_positions))]),
}
rules_rgba = {
    'red': Rule(lambda o: float(0)),
    'green': Rule(lambda o: float(0)),
    'blue': Rule(lambda o: float(0)),
    'alpha': Rule(lambda o: float(0)),
}
rules_triangle = {
    'a': Rule(lambda o: (0)),
    'b': Rule(lambda o: (0)),
    'c': Rule(lambda o: (0)),
}
rules_user_interface = {
    'controls': Rule(lambda o: blank(gbx_control_list_.GbxControlList.Ref)),
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
}
rules_picture = {
    'effect': Rule(lambda o: blank(gbx_control_effect_.GbxControlEffect.Ref)),
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef)),
}
rules_caption = {
    'text': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'effect': Rule(lambda o: blank(gbx_control_effect_.GbxControlEffect.Ref)),
}
rules_caption_color = {
    'color': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.Rgb)),
}
rules_manialink_page = {
    'version': Rule(lambda o: (0)),
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'url': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_game_interface = {
    'version': Rule(lambda o: (0)),
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
    'shows_interface': Rule(lambda o: (0)),
    'manialink': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}

# Generated from gbx_lightmap.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_lightmap_ = Lazy(globals(), 'gbx_lightmap_', '..gbx_lightmap')

rules_root = {
    'has_version': Rule(lambda o: False),
    'data': Rule(lambda o: b''),
}
rules_content = {
    'has_version': Rule(lambda o: False),
    'version': Rule(lambda o: (0), is_stored=lambda o: (o.has_version)),
    'has_lightmap': Rule(lambda o: (0)),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.has_version)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.has_version)),
    'lightmap': Rule(lambda o: blank(gbx_lightmap_.GbxLightmap.Lightmap), is_stored=lambda o: (o.has_lightmap != 0)),
}
rules_lightmap = {
    'version': Rule(lambda o: (10)),
    'cache_node': Rule(lambda o: b'', is_stored=lambda o: (o.version < 2)),
    'num_frames': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 5)),
    'frames': Rule(lambda o: [blank(gbx_lightmap_.GbxLightmap.Frame, version=(o.version)) for i in range((o.num_frames if o.version >= 5 else 1 if o.version >= 2 else 0))]),
    'cache': Rule(lambda o: blank(gbx_lightmap_.GbxLightmap.Cache, version=(o.version), frame_count=(member(o.frames, 'size'))), is_wanted=lambda o: False),
}
rules_frame = {
    'version': Rule(lambda o: (0)),
    'images': Rule(lambda o: [blank(gbx_common_.GbxCommon.Blob) for i in range((3 if o.version >= 6 else 2 if o.version >= 3 else 1))]),
}
rules_cache = {
    'version': Rule(lambda o: (0)),
    'frame_count': Rule(lambda o: (0)),
    'uncompressed_size': Rule(lambda o: (0)),
    'len_data': Rule(lambda o: len(getattr(o, 'data', ()))),
    'data': Rule(lambda o: bytes((o.len_data))),
    'data_end': Rule(lambda o: blank(gbx_common_.GbxCommon.Place)),
}

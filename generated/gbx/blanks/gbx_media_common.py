# Generated from gbx_media_common.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

rules_root = {
}
rules_span = {
    'start_time': Rule(lambda o: float(0)),
    'end_time': Rule(lambda o: float(0)),
}
rules_rgb = {
    'red': Rule(lambda o: float(0)),
    'green': Rule(lambda o: float(0)),
    'blue': Rule(lambda o: float(0)),
}
rules_quaternion = {
    'x': Rule(lambda o: float(0)),
    'y': Rule(lambda o: float(0)),
    'z': Rule(lambda o: float(0)),
    'w': Rule(lambda o: float(0)),
}
rules_transform = {
    'rotation': Rule(lambda o: [blank(gbx_common_.GbxCommon.Vec3) for i in range((3))]),
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
}
rules_intensity_key = {
    'time': Rule(lambda o: float(0)),
    'intensity': Rule(lambda o: float(0)),
}
rules_zlib_data = {
    'uncompressed_size': Rule(lambda o: (0)),
    'len_data': Rule(lambda o: len(getattr(o, 'data', ()))),
    'data': Rule(lambda o: bytes((o.len_data))),
}
rules_unknown_float = {
    'unknown': Rule(lambda o: float(0)),
}
rules_unknown_integer = {
    'unknown': Rule(lambda o: (0)),
}

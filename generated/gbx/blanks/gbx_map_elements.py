# Generated from gbx_map_elements.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

rules_root = {
}
rules_colors = {
    'version': Rule(lambda o: (0)),
    'values': Rule(lambda o: b''),
}
rules_animation_offsets = {
    'version': Rule(lambda o: (0)),
    'values': Rule(lambda o: b''),
}
rules_foreground_skins = {
    'version': Rule(lambda o: (0)),
    'skins': Rule(lambda o: []),
}
rules_foreground_skin = {
    'has_file': Rule(lambda o: (0)),
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef), is_stored=lambda o: (o.has_file != 0)),
}
rules_lightmap_qualities = {
    'version': Rule(lambda o: (1)),
    'values': Rule(lambda o: b''),
}
rules_macroblock = {
    'number': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
}

# Generated from teeworlds_layer.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_layer
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

teeworlds_common_ = Lazy(globals(), 'teeworlds_common_', '..teeworlds_common')
teeworlds_layer_ = Lazy(globals(), 'teeworlds_layer_', '..teeworlds_layer')

TEEWORLDS_LAYER_0 = teeworlds_layer.TeeworldsLayer
MEMBER_1 = {int(one): one for one in TEEWORLDS_LAYER_0.LayerType}
MEMBER_2 = {int(one): one for one in TEEWORLDS_LAYER_0.Shape}

rules_root = {
    'blocks': Rule(lambda o: []),
    'reserved': Rule(lambda o: (0)),
    'type': Rule(lambda o: MEMBER_1.get((0), (0))),
    'flags': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(teeworlds_layer_.TeeworldsLayer.TileLayer, blocks=(o.blocks)) if (o.type) == (2) else blank(teeworlds_layer_.TeeworldsLayer.QuadLayer, blocks=(o.blocks)) if (o.type) == (3) else blank(teeworlds_layer_.TeeworldsLayer.SoundLayer, blocks=(o.blocks), is_old=(True)) if (o.type) == (9) else blank(teeworlds_layer_.TeeworldsLayer.SoundLayer, blocks=(o.blocks), is_old=(False)) if (o.type) == (10) else b'')),
}
rules_tile_layer = {
    'blocks': Rule(lambda o: []),
    'version': Rule(lambda o: (3)),
    'width': Rule(lambda o: (0)),
    'height': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
    'color': Rule(lambda o: blank(teeworlds_common_.TeeworldsCommon.Color)),
    'color_envelope': Rule(lambda o: (-1)),
    'color_offset': Rule(lambda o: (0)),
    'image': Rule(lambda o: (-1)),
    'tiles_block': Rule(lambda o: (0)),
    'name': Rule(lambda o: blank(teeworlds_common_.TeeworldsCommon.Name), is_stored=lambda o: (o.version >= 3)),
    'tele_block': Rule(lambda o: (0), is_wanted=lambda o: False),
    'speedup_block': Rule(lambda o: (0), is_wanted=lambda o: False),
    'front_block': Rule(lambda o: (0), is_wanted=lambda o: False),
    'switch_block': Rule(lambda o: (0), is_wanted=lambda o: False),
    'tune_block': Rule(lambda o: (0), is_wanted=lambda o: False),
    'unknown_tail': Rule(lambda o: b''),
}
rules_tile = {
    'index': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
    'skip': Rule(lambda o: (0)),
    'reserved': Rule(lambda o: (0)),
}
rules_numbered_tile = {
    'number': Rule(lambda o: (0)),
    'index': Rule(lambda o: (0)),
}
rules_speedup_tile = {
    'force': Rule(lambda o: (0)),
    'max_speed': Rule(lambda o: (0)),
    'index': Rule(lambda o: (0)),
    'reserved': Rule(lambda o: (0)),
    'angle': Rule(lambda o: (0)),
}
rules_old_speedup_tile = {
    'force': Rule(lambda o: (0)),
    'max_speed': Rule(lambda o: (0)),
    'angle': Rule(lambda o: (0)),
}
rules_old_switch_tile = {
    'number': Rule(lambda o: (0)),
    'index': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
}
rules_switch_tile = {
    'number': Rule(lambda o: (0)),
    'index': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
    'delay': Rule(lambda o: (0)),
}
rules_quad_layer = {
    'blocks': Rule(lambda o: []),
    'version': Rule(lambda o: (2)),
    'num_quads': Rule(lambda o: (0)),
    'quads_block': Rule(lambda o: (0)),
    'image': Rule(lambda o: (-1)),
    'name': Rule(lambda o: blank(teeworlds_common_.TeeworldsCommon.Name), is_stored=lambda o: (o.version >= 2)),
    'unknown_tail': Rule(lambda o: b''),
}
rules_quad = {
    'corners': Rule(lambda o: [blank(teeworlds_common_.TeeworldsCommon.FixedPoint) for i in range((4))]),
    'pivot': Rule(lambda o: blank(teeworlds_common_.TeeworldsCommon.FixedPoint)),
    'colors': Rule(lambda o: [blank(teeworlds_common_.TeeworldsCommon.Color) for i in range((4))]),
    'texture': Rule(lambda o: [blank(teeworlds_common_.TeeworldsCommon.FixedPoint) for i in range((4))]),
    'position_envelope': Rule(lambda o: (0)),
    'position_offset': Rule(lambda o: (0)),
    'color_envelope': Rule(lambda o: (0)),
    'color_offset': Rule(lambda o: (0)),
}
rules_sound_layer = {
    'blocks': Rule(lambda o: []),
    'is_old': Rule(lambda o: False),
    'version': Rule(lambda o: (2)),
    'num_sources': Rule(lambda o: (0)),
    'sources_block': Rule(lambda o: (0)),
    'sound': Rule(lambda o: (-1)),
    'name': Rule(lambda o: blank(teeworlds_common_.TeeworldsCommon.Name)),
    'unknown_tail': Rule(lambda o: b''),
}
rules_source = {
    'position': Rule(lambda o: blank(teeworlds_common_.TeeworldsCommon.FixedPoint)),
    'is_looped': Rule(lambda o: (0)),
    'is_panned': Rule(lambda o: (0)),
    'delay': Rule(lambda o: (0)),
    'falloff': Rule(lambda o: (0)),
    'position_envelope': Rule(lambda o: (0)),
    'position_offset': Rule(lambda o: (0)),
    'sound_envelope': Rule(lambda o: (0)),
    'sound_offset': Rule(lambda o: (0)),
    'shape': Rule(lambda o: MEMBER_2.get((0), (0))),
    'width': Rule(lambda o: (0)),
    'height': Rule(lambda o: (0)),
}
rules_old_source = {
    'position': Rule(lambda o: blank(teeworlds_common_.TeeworldsCommon.FixedPoint)),
    'is_looped': Rule(lambda o: (0)),
    'delay': Rule(lambda o: (0)),
    'radius': Rule(lambda o: (0)),
    'position_envelope': Rule(lambda o: (0)),
    'position_offset': Rule(lambda o: (0)),
    'sound_envelope': Rule(lambda o: (0)),
    'sound_offset': Rule(lambda o: (0)),
}

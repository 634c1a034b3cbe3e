# Generated from teeworlds_items.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_items
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

teeworlds_common_ = Lazy(globals(), 'teeworlds_common_', '..teeworlds_common')
teeworlds_items_ = Lazy(globals(), 'teeworlds_items_', '..teeworlds_items')

TEEWORLDS_ITEMS_0 = teeworlds_items.TeeworldsItems
MEMBER_1 = {int(one): one for one in TEEWORLDS_ITEMS_0.PixelFormat}

rules_root = {
}
rules_version = {
    'version': Rule(lambda o: (1)),
    'unknown_tail': Rule(lambda o: b''),
}
rules_info = {
    'blocks': Rule(lambda o: []),
    'version': Rule(lambda o: (1)),
    'author_block': Rule(lambda o: (-1)),
    'map_version_block': Rule(lambda o: (-1)),
    'credits_block': Rule(lambda o: (-1)),
    'license_block': Rule(lambda o: (-1)),
    'settings_block': Rule(lambda o: (0), is_wanted=lambda o: False),
    'unknown_tail': Rule(lambda o: b''),
}
rules_image = {
    'blocks': Rule(lambda o: []),
    'version': Rule(lambda o: (1)),
    'width': Rule(lambda o: (1024)),
    'height': Rule(lambda o: (1024)),
    'is_external': Rule(lambda o: (0)),
    'name_block': Rule(lambda o: (-1)),
    'pixels_block': Rule(lambda o: (-1)),
    'format': Rule(lambda o: MEMBER_1.get((1), (1)), is_stored=lambda o: (o.version >= 2)),
    'unknown_tail': Rule(lambda o: b''),
}
rules_sound = {
    'blocks': Rule(lambda o: []),
    'version': Rule(lambda o: (1)),
    'is_external': Rule(lambda o: (0)),
    'name_block': Rule(lambda o: (-1)),
    'data_block': Rule(lambda o: (-1)),
    'stated_size': Rule(lambda o: (0)),
    'unknown_tail': Rule(lambda o: b''),
}
rules_group = {
    'version': Rule(lambda o: (3)),
    'offset_x': Rule(lambda o: (0)),
    'offset_y': Rule(lambda o: (0)),
    'parallax_x': Rule(lambda o: (100)),
    'parallax_y': Rule(lambda o: (100)),
    'first': Rule(lambda o: (0)),
    'count': Rule(lambda o: (0)),
    'clip': Rule(lambda o: blank(teeworlds_items_.TeeworldsItems.Clip), is_stored=lambda o: (o.version >= 2)),
    'name': Rule(lambda o: blank(teeworlds_common_.TeeworldsCommon.Name), is_stored=lambda o: (o.version >= 3)),
    'unknown_tail': Rule(lambda o: b''),
}
rules_clip = {
    'is_used': Rule(lambda o: (0)),
    'x': Rule(lambda o: (0)),
    'y': Rule(lambda o: (0)),
    'width': Rule(lambda o: (0)),
    'height': Rule(lambda o: (0)),
}
rules_uuid_type = {
    'words': Rule(lambda o: [*((984938573) for i in [0]), *((3654040696) for i in [1]), *((3045395820) for i in [2]), *((3451052636) for i in [3])]),
    'unknown_tail': Rule(lambda o: b''),
}
rules_automapper = {
    'reserved': Rule(lambda o: (0)),
    'group': Rule(lambda o: (0)),
    'layer': Rule(lambda o: (0)),
    'config': Rule(lambda o: (0)),
    'seed': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
    'unknown_tail': Rule(lambda o: b''),
}
rules_group_extension = {
    'version': Rule(lambda o: (1)),
    'parallax_zoom': Rule(lambda o: (0)),
    'unknown_tail': Rule(lambda o: b''),
}

# Generated from gbx_map_other.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

rules_root = {
}
rules_unknown_016 = {
    'unknown': Rule(lambda o: (0)),
}
rules_replay = {
    'replay': Rule(lambda o: blank(gbx_common_.GbxCommon.NullRef)),
}
rules_unknown_01b = {
    'count': Rule(lambda o: (0)),
}
rules_unknown_022 = {
    'unknown': Rule(lambda o: (1)),
}
rules_card_events = {
    'num_events': Rule(lambda o: len(getattr(o, 'events', ()))),
    'events': Rule(lambda o: [blank(gbx_common_.GbxCommon.CardEvent, is_on_block=(False)) for i in range((o.num_events))]),
}
rules_unknown_047 = {
    'version': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_unknown_04f = {
    'version': Rule(lambda o: (3)),
    'reserved': Rule(lambda o: (0), is_stored=lambda o: (o.version < 2)),
    'unknown_1': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob), is_stored=lambda o: (o.version < 2)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.version == 2)),
    'unknown_3': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 3)),
}
rules_sub_maps = {
    'version': Rule(lambda o: (1)),
    'count': Rule(lambda o: (0)),
}
rules_unknown_05a = {
    'unknown_1': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: (0)),
}

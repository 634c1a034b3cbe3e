# Generated from teeworlds_map.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_items
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

teeworlds_datafile_ = Lazy(globals(), 'teeworlds_datafile_', '..teeworlds_datafile')

TEEWORLDS_ITEMS_0 = teeworlds_items.TeeworldsItems
MEMBER_1 = {int(one): one for one in TEEWORLDS_ITEMS_0.Kind}

rules_root = {
    'datafile': Rule(lambda o: blank(teeworlds_datafile_.TeeworldsDatafile)),
}
rules_section = {
    'range': Rule(lambda o: blank(teeworlds_datafile_.TeeworldsDatafile.ItemType)),
}
rules_entry = {
    'item': Rule(lambda o: blank(teeworlds_datafile_.TeeworldsDatafile.Item)),
    'kind': Rule(lambda o: MEMBER_1.get((0), (0))),
}
rules_survey = {
    'item': Rule(lambda o: blank(teeworlds_datafile_.TeeworldsDatafile.Item)),
    'was_map': Rule(lambda o: False),
    'was_wide': Rule(lambda o: False),
    'earlier_automapper_type': Rule(lambda o: (0)),
    'earlier_handles_type': Rule(lambda o: (0)),
    'earlier_group_extension_type': Rule(lambda o: (0)),
}

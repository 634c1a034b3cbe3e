# Generated from teeworlds_map.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_map
from mapksy._kaitai.packing import *

for_teeworlds_datafile = Lazy(globals(), 'for_teeworlds_datafile', '.teeworlds_datafile')

TEEWORLDS_MAP_0 = teeworlds_map.TeeworldsMap
SECTION_1 = teeworlds_map.TeeworldsMap.Section
ENTRY_2 = teeworlds_map.TeeworldsMap.Entry
SURVEY_3 = teeworlds_map.TeeworldsMap.Survey

def write_root(o, out):
    if o.__class__ is not TEEWORLDS_MAP_0: raise wrong_type(o, 'teeworlds_map')
    if hasattr(o, '_m_first_uuid'): del o._m_first_uuid
    try:
        f = 'datafile'; i = None
        v = o.datafile
        for_teeworlds_datafile.write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_section(o, out, p_range):
    if o.__class__ is not SECTION_1: raise wrong_type(o, 'teeworlds_map::section')
    o.range = p_range
    if hasattr(o, '_m_kind'): del o._m_kind
    try:
        pass
    except FAULTS as error:
        raise


def write_entry(o, out, p_item, p_kind):
    if o.__class__ is not ENTRY_2: raise wrong_type(o, 'teeworlds_map::entry')
    o.item = p_item
    o.kind = p_kind
    try:
        pass
    except FAULTS as error:
        raise


def write_survey(o, out, p_item, p_was_map, p_was_wide, p_earlier_automapper_type, p_earlier_handles_type, p_earlier_group_extension_type):
    if o.__class__ is not SURVEY_3: raise wrong_type(o, 'teeworlds_map::survey')
    o.item = p_item
    o.was_map = p_was_map
    o.was_wide = p_was_wide
    o.earlier_automapper_type = p_earlier_automapper_type
    o.earlier_handles_type = p_earlier_handles_type
    o.earlier_group_extension_type = p_earlier_group_extension_type
    if hasattr(o, '_m_is_envelope'): del o._m_is_envelope
    if hasattr(o, '_m_is_uuid'): del o._m_is_uuid
    if hasattr(o, '_m_is_map'): del o._m_is_map
    try:
        pass
    except FAULTS as error:
        raise



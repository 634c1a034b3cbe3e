# Generated from gbx_collector.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_collector
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_COLLECTOR_0 = gbx_collector.GbxCollector
OPENING_CHUNK_1 = gbx_collector.GbxCollector.OpeningChunk
PACK_2 = Struct('<I').pack
MODEL_NAME_3 = gbx_collector.GbxCollector.ModelName
SKIN_RULE_4 = gbx_collector.GbxCollector.SkinRule
PACK_5 = Struct('<i').pack
AVAILABILITY_6 = gbx_collector.GbxCollector.Availability
PACK_7 = Struct('<IIiiii').pack
INVENTORY_PAGE_8 = gbx_collector.GbxCollector.InventoryPage
S4_9 = packer('<i')
UNKNOWN_NAME_10 = gbx_collector.GbxCollector.UnknownName
DISPLAY_NAME_11 = gbx_collector.GbxCollector.DisplayName
DESCRIPTION_TEXT_12 = gbx_collector.GbxCollector.DescriptionText
WAYPOINT_CHUNK_13 = gbx_collector.GbxCollector.WaypointChunk
U4_14 = packer('<I')
CATALOG_CHUNK_15 = gbx_collector.GbxCollector.CatalogChunk
CATALOG_ENTRY_16 = gbx_collector.GbxCollector.CatalogEntry
PACK_17 = Struct('<h').pack
S2_18 = packer('<h')
PACK_19 = Struct('<B').pack
U1_20 = packer('<B')
ICON_CHUNK_21 = gbx_collector.GbxCollector.IconChunk
ICON_22 = gbx_collector.GbxCollector.Icon
PACK_23 = Struct('<HH').pack
PACK_24 = Struct('<H').pack
U2_25 = packer('<H')

def write_root(o, out):
    if o.__class__ is not GBX_COLLECTOR_0: raise wrong_type(o, 'gbx_collector')
    try:
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where not _.is_known')
        for i, v in enumerate(o.chunks):
            write_opening_chunk(v, out)
            if not (bool(not v.is_known) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have not _.is_known')
        f = 'rest'; i = None
        v = o.rest
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_opening_chunk(o, out):
    if o.__class__ is not OPENING_CHUNK_1: raise wrong_type(o, 'gbx_collector::opening_chunk')
    if hasattr(o, '_m_is_known'): del o._m_is_known
    try:
        try:
            out += PACK_2(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if ((771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) == 771756034 or ((771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) >= 771756038 and (771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) <= 771756045 and ((771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) != 771756040))):
            v = getattr(o, 'body', None)
            on = (771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id)
            if False: pass
            elif on == (771756034):
                write_model_name(v, out)
            elif on == (771756038):
                write_skin_rule(v, out)
            elif on == (771756039):
                write_availability(v, out)
            elif on == (771756041):
                write_inventory_page(v, out)
            elif on == (771756042):
                write_unknown_name(v, out)
            elif on == (771756043):
                write_model_name(v, out)
            elif on == (771756044):
                write_display_name(v, out)
            elif on == (771756045):
                write_description_text(v, out)
            elif v is not None:
                raise Mismatch('is set, but no layout is known for this key')
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if is_known')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_model_name(o, out):
    if o.__class__ is not MODEL_NAME_3: raise wrong_type(o, 'gbx_collector::model_name')
    try:
        f = 'ident'; i = None
        v = o.ident
        for_gbx_common.write_ident(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skin_rule(o, out):
    if o.__class__ is not SKIN_RULE_4: raise wrong_type(o, 'gbx_collector::skin_rule')
    try:
        try:
            out += PACK_5(o.skin_kind)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['skin_kind'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_availability(o, out):
    if o.__class__ is not AVAILABILITY_6: raise wrong_type(o, 'gbx_collector::availability')
    try:
        try:
            out += PACK_7(o.is_internal, o.needs_unlock, o.catalog_position, o.least_available, o.cost, o.most_available)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IIiiii', ['is_internal', 'needs_unlock', 'catalog_position', 'least_available', 'cost', 'most_available'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_inventory_page(o, out):
    if o.__class__ is not INVENTORY_PAGE_8: raise wrong_type(o, 'gbx_collector::inventory_page')
    try:
        f = 'page'; i = None
        v = o.page
        for_gbx_common.write_text(v, out)
        try:
            out += PACK_2(o.has_icon_file)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['has_icon_file'])
        f = 'icon_file_index'; i = None
        if (o.has_icon_file != 0):
            v = o.icon_file_index
            try: out += PACK_5(v)
            except FAULTS: out += S4_9(v)
        elif getattr(o, 'icon_file_index', None) is not None:
            raise Mismatch('is set, but is stored only if has_icon_file != 0')
        f = 'parent_name'; i = None
        v = o.parent_name
        for_gbx_common.write_opening_id(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_name(o, out):
    if o.__class__ is not UNKNOWN_NAME_10: raise wrong_type(o, 'gbx_collector::unknown_name')
    try:
        f = 'unknown'; i = None
        v = o.unknown
        for_gbx_common.write_opening_id(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_display_name(o, out):
    if o.__class__ is not DISPLAY_NAME_11: raise wrong_type(o, 'gbx_collector::display_name')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_description_text(o, out):
    if o.__class__ is not DESCRIPTION_TEXT_12: raise wrong_type(o, 'gbx_collector::description_text')
    try:
        f = 'description'; i = None
        v = o.description
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_waypoint_chunk(o, out):
    if o.__class__ is not WAYPOINT_CHUNK_13: raise wrong_type(o, 'gbx_collector::waypoint_chunk')
    try:
        f = 'chunk_id'; i = None
        v = o.chunk_id
        try: out += PACK_2(v)
        except FAULTS: out += U4_14(v)
        if not (v == 771760159): raise invalid(v, '_ == (771760159)')
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'waypoint_type'; i = None
        if (o.version >= 7):
            v = o.waypoint_type
            try: out += PACK_2(v)
            except FAULTS: out += U4_14(v)
        elif getattr(o, 'waypoint_type', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 7')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_catalog_chunk(o, out):
    if o.__class__ is not CATALOG_CHUNK_15: raise wrong_type(o, 'gbx_collector::catalog_chunk')
    try:
        f = 'data'; i = None
        v = o.data
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_catalog_entry(o, out):
    if o.__class__ is not CATALOG_ENTRY_16: raise wrong_type(o, 'gbx_collector::catalog_entry')
    try:
        f = 'ident'; i = None
        v = o.ident
        for_gbx_common.write_ident(v, out)
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'page'; i = None
        v = o.page
        for_gbx_common.write_text(v, out)
        f = 'unknown'; i = None
        if (o.version == 5):
            v = o.unknown
            for_gbx_common.write_id(v, out)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version == 5')
        f = 'parent_name'; i = None
        if (o.version >= 4):
            v = o.parent_name
            for_gbx_common.write_id(v, out)
        elif getattr(o, 'parent_name', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
        f = 'flags'; i = None
        if (o.version >= 3):
            v = o.flags
            try: out += PACK_2(v)
            except FAULTS: out += U4_14(v)
        elif getattr(o, 'flags', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'catalog_position'; i = None
        if (o.version >= 3):
            v = o.catalog_position
            try: out += PACK_17(v)
            except FAULTS: out += S2_18(v)
        elif getattr(o, 'catalog_position', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'least_available'; i = None
        if (o.version >= 3 and o.version <= 5):
            v = o.least_available
            try: out += PACK_19(v)
            except FAULTS: out += U1_20(v)
        elif getattr(o, 'least_available', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3 and version <= 5')
        f = 'cost'; i = None
        if (o.version >= 3 and o.version <= 5):
            v = o.cost
            try: out += PACK_5(v)
            except FAULTS: out += S4_9(v)
        elif getattr(o, 'cost', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3 and version <= 5')
        f = 'most_available'; i = None
        if (o.version >= 3 and o.version <= 5):
            v = o.most_available
            try: out += PACK_17(v)
            except FAULTS: out += S2_18(v)
        elif getattr(o, 'most_available', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3 and version <= 5')
        f = 'name'; i = None
        if (o.version >= 7):
            v = o.name
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'name', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 7')
        f = 'production_state'; i = None
        if (o.version >= 8):
            v = o.production_state
            try: out += PACK_19(v)
            except FAULTS: out += U1_20(v)
        elif getattr(o, 'production_state', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 8')
        f = 'trailing'; i = None
        v = o.trailing
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_icon_chunk(o, out):
    if o.__class__ is not ICON_CHUNK_21: raise wrong_type(o, 'gbx_collector::icon_chunk')
    try:
        f = 'data'; i = None
        v = o.data
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_icon(o, out):
    if o.__class__ is not ICON_22: raise wrong_type(o, 'gbx_collector::icon')
    try:
        try:
            out += PACK_23(o.width_word, o.height_word)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<HH', ['width_word', 'height_word'])
        f = 'unknown'; i = None
        if (o.width_word >> 15 != 0):
            v = o.unknown
            try: out += PACK_24(v)
            except FAULTS: out += U2_25(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if is_webp')
        f = 'webp'; i = None
        if (o.width_word >> 15 != 0):
            v = o.webp
            for_gbx_common.write_blob(v, out)
        elif getattr(o, 'webp', None) is not None:
            raise Mismatch('is set, but is stored only if is_webp')
        f = 'pixels'; i = None
        if (not o.width_word >> 15 != 0):
            v = o.pixels
            start = len(out)
            out += v
            if len(out) - start != ((o.width_word & 32767) * (o.height_word & 32767) * 4):
                raise wrong_amount(len(out) - start, ((o.width_word & 32767) * (o.height_word & 32767) * 4), 'bytes', 'width * height * 4')
        elif getattr(o, 'pixels', None) is not None:
            raise Mismatch('is set, but is stored only if not is_webp')
        f = 'trailing'; i = None
        v = o.trailing
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None



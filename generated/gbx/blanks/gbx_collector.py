# Generated from gbx_collector.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_collector
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_collector_ = Lazy(globals(), 'gbx_collector_', '..gbx_collector')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

GBX_COLLECTOR_0 = gbx_collector.GbxCollector
MEMBER_1 = {int(one): one for one in GBX_COLLECTOR_0.WaypointType}

rules_root = {
    'chunks': Rule(lambda o: [blank(gbx_collector_.GbxCollector.OpeningChunk) for i in range(1)]),
    'rest': Rule(lambda o: b''),
}
rules_opening_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_collector_.GbxCollector.ModelName) if (771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) == (771756034) else blank(gbx_collector_.GbxCollector.SkinRule) if (771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) == (771756038) else blank(gbx_collector_.GbxCollector.Availability) if (771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) == (771756039) else blank(gbx_collector_.GbxCollector.InventoryPage) if (771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) == (771756041) else blank(gbx_collector_.GbxCollector.UnknownName) if (771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) == (771756042) else blank(gbx_collector_.GbxCollector.ModelName) if (771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) == (771756043) else blank(gbx_collector_.GbxCollector.DisplayName) if (771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) == (771756044) else blank(gbx_collector_.GbxCollector.DescriptionText) if (771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) == (771756045) else None), is_stored=lambda o: ((771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) == 771756034 or ((771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) >= 771756038 and (771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) <= 771756045 and ((771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) != 771756040))) and (771756032 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147466 or o.chunk_id >> 12 == 12314 else o.chunk_id) in ((771756034), (771756038), (771756039), (771756041), (771756042), (771756043), (771756044), (771756045),)),
}
rules_model_name = {
    'ident': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident)),
}
rules_skin_rule = {
    'skin_kind': Rule(lambda o: (0)),
}
rules_availability = {
    'is_internal': Rule(lambda o: (0)),
    'needs_unlock': Rule(lambda o: (0)),
    'catalog_position': Rule(lambda o: (0)),
    'least_available': Rule(lambda o: (0)),
    'cost': Rule(lambda o: (0)),
    'most_available': Rule(lambda o: (0)),
}
rules_inventory_page = {
    'page': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'has_icon_file': Rule(lambda o: (0)),
    'icon_file_index': Rule(lambda o: (0), is_stored=lambda o: (o.has_icon_file != 0)),
    'parent_name': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
}
rules_unknown_name = {
    'unknown': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
}
rules_display_name = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_description_text = {
    'description': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_waypoint_chunk = {
    'chunk_id': Rule(lambda o: (771760159)),
    'version': Rule(lambda o: (0)),
    'waypoint_type': Rule(lambda o: MEMBER_1.get((0), (0)), is_stored=lambda o: (o.version >= 7)),
}
rules_catalog_chunk = {
    'data': Rule(lambda o: b''),
}
rules_catalog_entry = {
    'ident': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident)),
    'version': Rule(lambda o: (8)),
    'page': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'unknown': Rule(lambda o: blank(gbx_common_.GbxCommon.Id), is_stored=lambda o: (o.version == 5)),
    'parent_name': Rule(lambda o: blank(gbx_common_.GbxCommon.Id), is_stored=lambda o: (o.version >= 4)),
    'flags': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 3)),
    'catalog_position': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 3)),
    'least_available': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 3) and (o.version <= 5)),
    'cost': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 3) and (o.version <= 5)),
    'most_available': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 3) and (o.version <= 5)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 7)),
    'production_state': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 8)),
    'trailing': Rule(lambda o: b''),
}
rules_icon_chunk = {
    'data': Rule(lambda o: b''),
}
rules_icon = {
    'width_word': Rule(lambda o: (0)),
    'height_word': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: (0), is_stored=lambda o: (o.width_word >> 15 != 0)),
    'webp': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob), is_stored=lambda o: (o.width_word >> 15 != 0)),
    'pixels': Rule(lambda o: bytes(((o.width_word & 32767) * (o.height_word & 32767) * 4)), is_stored=lambda o: (not o.width_word >> 15 != 0)),
    'trailing': Rule(lambda o: b''),
}

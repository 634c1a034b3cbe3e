# Generated from gbx_collector_list.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_collector_list_ = Lazy(globals(), 'gbx_collector_list_', '..gbx_collector_list')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

rules_root = {
    'class_id': Rule(lambda o: (50442240)),
    'chunks': Rule(lambda o: [blank(gbx_collector_list_.GbxCollectorList.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_collector_list_.GbxCollectorList), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_collector_list_.GbxCollectorList.Stock) if (50442240 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147516 else o.chunk_id) == (50442240) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_stock = {
    'num_pieces': Rule(lambda o: len(getattr(o, 'pieces', ()))),
    'pieces': Rule(lambda o: [blank(gbx_collector_list_.GbxCollectorList.Piece) for i in range((o.num_pieces))]),
}
rules_piece = {
    'model': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident)),
    'count': Rule(lambda o: (0)),
}

# Generated from gbx_genealogy.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_genealogy_ = Lazy(globals(), 'gbx_genealogy_', '..gbx_genealogy')

rules_root = {
    'data': Rule(lambda o: b''),
}
rules_content = {
    'reserved': Rule(lambda o: (0)),
    'len_terrain': Rule(lambda o: 0),
    'terrain': Rule(lambda o: blank(gbx_genealogy_.GbxGenealogy.Terrain)),
}
rules_terrain = {
    'num_columns': Rule(lambda o: len(getattr(o, 'columns', ()))),
    'columns': Rule(lambda o: [blank(gbx_genealogy_.GbxGenealogy.Column) for i in range((o.num_columns))]),
}
rules_column = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1, is_wanted=lambda o: not hasattr(o, 'node')),
    'node': Rule(lambda o: blank(gbx_genealogy_.GbxGenealogy.Genealogy), is_wanted=lambda o: False),
}
rules_genealogy = {
    'class_id': Rule(lambda o: (51499008)),
    'chunks': Rule(lambda o: [blank(gbx_genealogy_.GbxGenealogy.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_genealogy_.GbxGenealogy.Selection) if (o.chunk_id) == (51499009) else blank(gbx_genealogy_.GbxGenealogy.Zones) if (o.chunk_id) == (51499010) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_selection = {
    'current_index': Rule(lambda o: (0)),
    'direction': Rule(lambda o: (0)),
}
rules_zones = {
    'num_zones': Rule(lambda o: len(getattr(o, 'zones', ()))),
    'zones': Rule(lambda o: [blank(gbx_common_.GbxCommon.OpeningId) for i in range((o.num_zones))]),
    'current_index': Rule(lambda o: (0)),
    'direction': Rule(lambda o: (0)),
    'current_zone': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
}

# Generated from gbx_parameters.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_ghost_ = Lazy(globals(), 'gbx_ghost_', '..gbx_ghost')
gbx_parameters_ = Lazy(globals(), 'gbx_parameters_', '..gbx_parameters')

rules_root = {
    'class_id': Rule(lambda o: (50704384)),
    'chunks': Rule(lambda o: [blank(gbx_parameters_.GbxParameters.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_parameters_.GbxParameters), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_parameters_.GbxParameters.Unknown000) if (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id) == (50704384) else blank(gbx_parameters_.GbxParameters.Tips) if (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id) == (50704385) else blank(gbx_parameters_.GbxParameters.Unknown002) if (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id) == (50704386) else blank(gbx_parameters_.GbxParameters.Unknown003) if (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id) == (50704387) else blank(gbx_parameters_.GbxParameters.Medals) if (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id) == (50704388) else blank(gbx_parameters_.GbxParameters.Unknown005) if (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id) == (50704389) else blank(gbx_parameters_.GbxParameters.Unknown006) if (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id) == (50704390) else blank(gbx_parameters_.GbxParameters.Unknown007) if (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id) == (50704391) else blank(gbx_parameters_.GbxParameters.Stunts) if (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id) == (50704392) else blank(gbx_parameters_.GbxParameters.Validation) if (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id) == (50704397) else blank(gbx_parameters_.GbxParameters.Skippable, key=(50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id))), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_skippable = {
    'key': Rule(lambda o: (0)),
    'magic': Rule(lambda o: b'PIKS'),
    'len_body': Rule(lambda o: 0),
    'body': Rule(lambda o: (blank(gbx_parameters_.GbxParameters.Goals) if (o.key) == (50704394) else blank(gbx_parameters_.GbxParameters.MapType) if (o.key) == (50704398) else blank(gbx_parameters_.GbxParameters.WrappedValidation) if (o.key) == (50704399) else b'')),
}
rules_unknown_000 = {
    'unknown': Rule(lambda o: [(0) for i in range((8))]),
}
rules_tips = {
    'tips': Rule(lambda o: [blank(gbx_common_.GbxCommon.Text) for i in range((4))]),
}
rules_unknown_002 = {
    'unknown_1': Rule(lambda o: [(0) for i in range((3))]),
    'unknown_2': Rule(lambda o: [float(0) for i in range((3))]),
    'unknown_3': Rule(lambda o: [(0) for i in range((10))]),
}
rules_unknown_003 = {
    'unknown_1': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: float(0)),
    'unknown_3': Rule(lambda o: [(0) for i in range((4))]),
}
rules_medals = {
    'bronze_time': Rule(lambda o: (-1)),
    'silver_time': Rule(lambda o: (-1)),
    'gold_time': Rule(lambda o: (-1)),
    'author_time': Rule(lambda o: (-1)),
    'unknown': Rule(lambda o: (0)),
}
rules_unknown_005 = {
    'unknown': Rule(lambda o: [(0) for i in range((3))]),
}
rules_unknown_006 = {
    'num_unknowns': Rule(lambda o: len(getattr(o, 'unknowns', ()))),
    'unknowns': Rule(lambda o: [(0) for i in range((o.num_unknowns))]),
}
rules_unknown_007 = {
    'unknown': Rule(lambda o: (0)),
}
rules_stunts = {
    'time_limit': Rule(lambda o: (60000)),
    'author_score': Rule(lambda o: (0)),
}
rules_goals = {
    'tip': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'bronze_time': Rule(lambda o: (-1)),
    'silver_time': Rule(lambda o: (-1)),
    'gold_time': Rule(lambda o: (-1)),
    'author_time': Rule(lambda o: (-1)),
    'time_limit': Rule(lambda o: (60000)),
    'author_score': Rule(lambda o: (0)),
}
rules_validation = {
    'ghost': Rule(lambda o: blank(gbx_ghost_.GbxGhost.Ref, has_index=(True))),
}
rules_map_type = {
    'map_type': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'map_style': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'is_validated': Rule(lambda o: (0)),
}
rules_wrapped_validation = {
    'reserved': Rule(lambda o: (0)),
    'len_content': Rule(lambda o: 0),
    'content': Rule(lambda o: blank(gbx_parameters_.GbxParameters.ValidationContent)),
}
rules_validation_content = {
    'ghost': Rule(lambda o: blank(gbx_ghost_.GbxGhost.Ref, has_index=(False))),
}

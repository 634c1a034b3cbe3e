# Generated from gbx_data_tape.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_data_tape_ = Lazy(globals(), 'gbx_data_tape_', '..gbx_data_tape')

rules_root = {
    'class_id': Rule(lambda o: (151838720)),
    'chunks': Rule(lambda o: [blank(gbx_data_tape_.GbxDataTape.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_data_tape_.GbxDataTape), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_data_tape_.GbxDataTape.Content) if (o.chunk_id) == (151838721) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_content = {
    'version': Rule(lambda o: (0)),
    'unknown_1': Rule(lambda o: (0)),
    'num_unknown_2': Rule(lambda o: len(getattr(o, 'unknown_2', ()))),
    'unknown_2': Rule(lambda o: [(0) for i in range((o.num_unknown_2))]),
    'num_unknown_3': Rule(lambda o: len(getattr(o, 'unknown_3', ()))),
    'unknown_3': Rule(lambda o: [(0) for i in range((o.num_unknown_3))]),
    'unknown_4': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob)),
    'unknown_5': Rule(lambda o: (0)),
    'unknown_6': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob)),
}

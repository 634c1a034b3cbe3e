# Generated from gbx_object_record.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_object_record_ = Lazy(globals(), 'gbx_object_record_', '..gbx_object_record')

rules_root = {
    'class_id': Rule(lambda o: (52068352)),
    'chunks': Rule(lambda o: [blank(gbx_object_record_.GbxObjectRecord.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_object_record_.GbxObjectRecord), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_object_record_.GbxObjectRecord.Content) if (o.chunk_id) == (52068352) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_content = {
    'version': Rule(lambda o: (0)),
    'num_samples': Rule(lambda o: len(getattr(o, 'samples', ()))),
    'samples': Rule(lambda o: [blank(gbx_object_record_.GbxObjectRecord.ObjectSample) for i in range((o.num_samples))]),
    'num_objects': Rule(lambda o: len(getattr(o, 'objects', ()))),
    'objects': Rule(lambda o: [blank(gbx_object_record_.GbxObjectRecord.RecordedObject) for i in range((o.num_objects))]),
}
rules_object_sample = {
    'unknown': Rule(lambda o: [(0) for i in range((10))]),
}
rules_recorded_object = {
    'unknown': Rule(lambda o: [(0) for i in range((5))]),
}

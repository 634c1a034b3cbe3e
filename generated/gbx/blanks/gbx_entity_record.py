# Generated from gbx_entity_record.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_entity_record_ = Lazy(globals(), 'gbx_entity_record_', '..gbx_entity_record')
gbx_media_common_ = Lazy(globals(), 'gbx_media_common_', '..gbx_media_common')

rules_root = {
    'class_id': Rule(lambda o: (152170496)),
    'chunks': Rule(lambda o: [blank(gbx_entity_record_.GbxEntityRecord.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'has_index': Rule(lambda o: False),
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1, is_wanted=lambda o: not hasattr(o, 'node')),
    'node': Rule(lambda o: blank(gbx_entity_record_.GbxEntityRecord), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_entity_record_.GbxEntityRecord.Content) if (o.chunk_id) == (152170496) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_content = {
    'version': Rule(lambda o: (11)),
    'plain': Rule(lambda o: blank(gbx_entity_record_.GbxEntityRecord.Timeline, version=(o.version)), is_stored=lambda o: (o.version <= 4)),
    'compressed': Rule(lambda o: blank(gbx_media_common_.GbxMediaCommon.ZlibData), is_stored=lambda o: (o.version >= 5)),
    'compressed_end': Rule(lambda o: blank(gbx_common_.GbxCommon.Place)),
}
rules_timeline = {
    'version': Rule(lambda o: (0)),
    'start_time': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 1)),
    'end_time': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 1)),
    'num_entity_types': Rule(lambda o: len(getattr(o, 'entity_types', ()))),
    'entity_types': Rule(lambda o: [blank(gbx_entity_record_.GbxEntityRecord.EntityType) for i in range((o.num_entity_types))]),
    'num_notice_types': Rule(lambda o: len(getattr(o, 'notice_types', ())), is_stored=lambda o: (o.version >= 2)),
    'notice_types': Rule(lambda o: [blank(gbx_entity_record_.GbxEntityRecord.NoticeType, version=(o.version)) for i in range((o.num_notice_types))], is_stored=lambda o: (o.version >= 2)),
    'has_entities': Rule(lambda o: (0)),
    'entities': Rule(lambda o: [blank(gbx_entity_record_.GbxEntityRecord.Entity, version=(o.version), has_next=(0)) for i in range(1)], is_stored=lambda o: (o.has_entities != 0)),
    'notices': Rule(lambda o: [blank(gbx_entity_record_.GbxEntityRecord.Notice, is_present=(0)) for i in range(1)], is_stored=lambda o: (o.version >= 3)),
}
rules_entity_type = {
    'state_class_id': Rule(lambda o: (0)),
    'unknown_1': Rule(lambda o: [(0) for i in range((3))]),
    'unknown_2': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob)),
    'unknown_3': Rule(lambda o: (0)),
}
rules_notice_type = {
    'version': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: [(0) for i in range((2))]),
    'state_class_id': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 4)),
}
rules_entity = {
    'version': Rule(lambda o: (0)),
    'type_index': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: [(0) for i in range((3))]),
    'samples': Rule(lambda o: [blank(gbx_entity_record_.GbxEntityRecord.Sample, is_present=(0)) for i in range(1)]),
    'has_next': Rule(lambda o: (0)),
    'events': Rule(lambda o: [blank(gbx_entity_record_.GbxEntityRecord.EntityEvent, is_present=(0)) for i in range(1)], is_stored=lambda o: (o.version >= 2)),
}
rules_sample = {
    'is_present': Rule(lambda o: (0)),
    'time': Rule(lambda o: (0), is_stored=lambda o: (o.is_present != 0)),
    'state': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob), is_stored=lambda o: (o.is_present != 0)),
}
rules_entity_event = {
    'is_present': Rule(lambda o: (0)),
    'type_index': Rule(lambda o: (0), is_stored=lambda o: (o.is_present != 0)),
    'time': Rule(lambda o: (0), is_stored=lambda o: (o.is_present != 0)),
    'state': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob), is_stored=lambda o: (o.is_present != 0)),
}
rules_notice = {
    'is_present': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: [(0) for i in range((2))], is_stored=lambda o: (o.is_present != 0)),
    'state': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob), is_stored=lambda o: (o.is_present != 0)),
}
rules_recording_head = {
    'version': Rule(lambda o: (0)),
    'start_time': Rule(lambda o: (0)),
    'end_time': Rule(lambda o: (0)),
    'num_entity_types': Rule(lambda o: len(getattr(o, 'entity_types', ()))),
    'entity_types': Rule(lambda o: [blank(gbx_entity_record_.GbxEntityRecord.EntityType) for i in range((o.num_entity_types))]),
    'num_notice_types': Rule(lambda o: len(getattr(o, 'notice_types', ()))),
    'notice_types': Rule(lambda o: [blank(gbx_entity_record_.GbxEntityRecord.NoticeType, version=(o.version)) for i in range((o.num_notice_types))]),
    'has_entities': Rule(lambda o: (0)),
}
rules_entity_head = {
    'version': Rule(lambda o: (0)),
    'type_index': Rule(lambda o: (0)),
    'entity_id': Rule(lambda o: (0)),
    'start_time': Rule(lambda o: (0)),
    'end_time': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 6)),
}
rules_state_stamp = {
    'time': Rule(lambda o: (0)),
    'state_size': Rule(lambda o: (0)),
}
rules_state_columns = {
    'state_count': Rule(lambda o: (0)),
    'state_size': Rule(lambda o: (0), is_stored=lambda o: (o.state_count > 0)),
    'time_steps': Rule(lambda o: bytes((o.state_count * 4)), is_stored=lambda o: (o.state_count > 0)),
    'differences': Rule(lambda o: [bytes((o.state_count)) for i in range((o.state_size))], is_stored=lambda o: (o.state_count > 0)),
}
rules_entity_tail = {
    'has_next': Rule(lambda o: (0)),
    'events': Rule(lambda o: [blank(gbx_entity_record_.GbxEntityRecord.EntityEvent, is_present=(0)) for i in range(1)]),
}
rules_module_record = {
    'version': Rule(lambda o: (0)),
    'states': Rule(lambda o: [blank(gbx_entity_record_.GbxEntityRecord.ModuleState, version=(o.version), is_present=(0)) for i in range(1)]),
    'period': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 10)),
}
rules_module_state = {
    'version': Rule(lambda o: (0)),
    'is_present': Rule(lambda o: (0)),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.is_present != 0)),
    'state': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob), is_stored=lambda o: (o.is_present != 0)),
    'unknown_2': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob), is_stored=lambda o: (o.is_present != 0) and (o.version >= 9)),
}

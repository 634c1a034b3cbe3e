# Generated from gbx_script_metadata.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_script_metadata
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_script_metadata_ = Lazy(globals(), 'gbx_script_metadata_', '..gbx_script_metadata')

GBX_SCRIPT_METADATA_0 = gbx_script_metadata.GbxScriptMetadata
MEMBER_1 = {int(one): one for one in GBX_SCRIPT_METADATA_0.TypeKind}

rules_root = {
    'reserved': Rule(lambda o: (0)),
    'len_node': Rule(lambda o: 0),
    'node': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Node)),
}
rules_node = {
    'chunks': Rule(lambda o: [blank(gbx_script_metadata_.GbxScriptMetadata.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_script_metadata_.GbxScriptMetadata.OwnedMetadata) if (o.chunk_id) == (285216768) else blank(gbx_script_metadata_.GbxScriptMetadata.Metadata) if (o.chunk_id) == (285220864) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_metadata = {
    'version': Rule(lambda o: (6)),
    'scope': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Scope, layout=(o.version))),
}
rules_owned_metadata = {
    'version': Rule(lambda o: (5)),
    'num_owners': Rule(lambda o: len(getattr(o, 'owners', ()))),
    'owners': Rule(lambda o: [blank(gbx_script_metadata_.GbxScriptMetadata.Owner, layout=(o.version + 1)) for i in range((o.num_owners))]),
}
rules_owner = {
    'layout': Rule(lambda o: (0)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'scope': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Scope, layout=(o.layout))),
}
rules_scope = {
    'layout': Rule(lambda o: (0)),
    'num_data_types': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Count, layout=(o.layout)), is_stored=lambda o: (o.layout >= 5)),
    'data_types': Rule(lambda o: [blank(gbx_script_metadata_.GbxScriptMetadata.DataType, layout=(o.layout)) for i in range((o.num_data_types.value if o.layout >= 5 else 0))]),
    'num_variables': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Count, layout=(o.layout))),
    'variables': Rule(lambda o: [blank(gbx_script_metadata_.GbxScriptMetadata.Variable, layout=(o.layout), data_types=(o.data_types)) for i in range((o.num_variables.value))]),
}
rules_variable = {
    'layout': Rule(lambda o: (0)),
    'data_types': Rule(lambda o: []),
    'name': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.ShortText, layout=(o.layout))),
    'inline_type': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.DataType, layout=(o.layout)), is_stored=lambda o: (o.layout < 5)),
    'type_index': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Count, layout=(o.layout)), is_stored=lambda o: (o.layout >= 5)),
    'type_not_in_table': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Refusal), is_stored=lambda o: (o.layout >= 5) and (o.type_index.value >= member(o.data_types, 'size'))),
    'value': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Value, layout=(o.layout), data_type=(o.data_types[o.type_index.value] if o.layout >= 5 else o.inline_type))),
}
rules_data_type = {
    'layout': Rule(lambda o: (0)),
    'kind': Rule(lambda o: MEMBER_1.get((0), (0))),
    'reserved': Rule(lambda o: b'\x00\x00\x00', is_stored=lambda o: (o.layout < 3)),
    'key_type': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.DataType, layout=(o.layout)), is_stored=lambda o: (o.kind == 7)),
    'element_type': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.DataType, layout=(o.layout)), is_stored=lambda o: (o.kind == 7)),
    'num_members': Rule(lambda o: len(getattr(o, 'members', ())), is_stored=lambda o: (o.kind == 15)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.kind == 15)),
    'members': Rule(lambda o: [blank(gbx_script_metadata_.GbxScriptMetadata.Member, layout=(o.layout)) for i in range((o.num_members))], is_stored=lambda o: (o.kind == 15)),
}
rules_member = {
    'layout': Rule(lambda o: (0)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'data_type': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.DataType, layout=(o.layout), kind=MEMBER_1.get((2), (2)))),
    'member_is_empty': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Refusal), is_stored=lambda o: (o.data_type.kind == 0)),
    'default_value': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Value, layout=(o.layout), data_type=(o.data_type)), is_stored=lambda o: (o.layout < 6)),
}
rules_value = {
    'layout': Rule(lambda o: (0)),
    'data_type': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.DataType)),
    'flag': Rule(lambda o: ((0) if (o.layout) == (2) else (0)), is_stored=lambda o: (o.data_type.kind == 1)),
    'integer': Rule(lambda o: (0), is_stored=lambda o: (o.data_type.kind == 2)),
    'real': Rule(lambda o: float(0), is_stored=lambda o: (o.data_type.kind == 3)),
    'text': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.ShortText, layout=(o.layout)), is_stored=lambda o: (o.data_type.kind == 5)),
    'vec2': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec2), is_stored=lambda o: (o.data_type.kind == 9)),
    'vec3': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.data_type.kind == 10)),
    'int2': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Int2), is_stored=lambda o: (o.data_type.kind == 14)),
    'int3': Rule(lambda o: blank(gbx_common_.GbxCommon.Int3), is_stored=lambda o: (o.data_type.kind == 11)),
    'num_entries': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Count, layout=(o.layout)), is_stored=lambda o: (o.data_type.kind == 7)),
    'too_many_empty_entries': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Refusal), is_stored=lambda o: (o.data_type.kind == 7) and (o.num_entries.value > 16) and (o.data_type.key_type.is_empty) and (o.data_type.element_type.is_empty)),
    'entries': Rule(lambda o: [blank(gbx_script_metadata_.GbxScriptMetadata.Entry, layout=(o.layout), array_type=(o.data_type)) for i in range((o.num_entries.value))], is_stored=lambda o: (o.data_type.kind == 7)),
    'members': Rule(lambda o: [blank(gbx_script_metadata_.GbxScriptMetadata.Value, layout=(o.layout), data_type=(o.data_type.members[i].data_type)) for i in range((member(o.data_type.members, 'size')))], is_stored=lambda o: (o.data_type.kind == 15)),
    'kind_not_storable': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Refusal), is_stored=lambda o: (not o.data_type.is_storable)),
}
rules_entry = {
    'layout': Rule(lambda o: (0)),
    'array_type': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.DataType, kind=MEMBER_1.get((7), (7)))),
    'key': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Value, layout=(o.layout), data_type=(o.array_type.key_type)), is_stored=lambda o: (o.array_type.key_type.kind != 0)),
    'value': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Value, layout=(o.layout), data_type=(o.array_type.element_type))),
}
rules_count = {
    'layout': Rule(lambda o: (0)),
    'low': Rule(lambda o: ((0) if (o.layout) == (2) else (0))),
    'high': Rule(lambda o: (0), is_stored=lambda o: (o.layout >= 3 and o.low >= 128)),
}
rules_short_text = {
    'layout': Rule(lambda o: (0)),
    'len_data': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata.Count, layout=(o.layout))),
    'data': Rule(lambda o: bytes((o.len_data.value))),
}
rules_refusal = {
    'never': Rule(lambda o: (1)),
}
rules_int2 = {
    'x': Rule(lambda o: (0)),
    'y': Rule(lambda o: (0)),
}

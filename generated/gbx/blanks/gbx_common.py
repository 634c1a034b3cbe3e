# Generated from gbx_common.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

rules_root = {
}
rules_text = {
    'len_data': Rule(lambda o: len(getattr(o, 'data', ()))),
    'data': Rule(lambda o: bytes((o.len_data))),
}
rules_blob = {
    'len_data': Rule(lambda o: len(getattr(o, 'data', ()))),
    'data': Rule(lambda o: bytes((o.len_data))),
}
rules_id = {
    'word': Rule(lambda o: (4294967295)),
    'text': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.word == 1073741824 or o.word == 2147483648)),
}
rules_opening_id = {
    'version': Rule(lambda o: (0), is_wanted=lambda o: False),
    'word': Rule(lambda o: (4294967295)),
    'text': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.word == 1073741824 or o.word == 2147483648)),
}
rules_ident = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
    'collection': Rule(lambda o: blank(gbx_common_.GbxCommon.Id)),
    'author': Rule(lambda o: blank(gbx_common_.GbxCommon.Id)),
}
rules_file_ref = {
    'version': Rule(lambda o: (0)),
    'checksum': Rule(lambda o: bytes((32)), is_stored=lambda o: (o.version >= 3)),
    'path': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'url': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 3 or (o.version >= 1 and o.path.len_data > 0))),
}
rules_vec2 = {
    'x': Rule(lambda o: float(0)),
    'y': Rule(lambda o: float(0)),
}
rules_vec3 = {
    'x': Rule(lambda o: float(0)),
    'y': Rule(lambda o: float(0)),
    'z': Rule(lambda o: float(0)),
}
rules_int3 = {
    'x': Rule(lambda o: (0)),
    'y': Rule(lambda o: (0)),
    'z': Rule(lambda o: (0)),
}
rules_skipped = {
    'magic': Rule(lambda o: b'PIKS'),
    'len_body': Rule(lambda o: len(getattr(o, 'body', ()))),
    'body': Rule(lambda o: bytes((o.len_body))),
}
rules_place = {
    'offset': Rule(lambda o: (0)),
}
rules_null_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
}
rules_account = {
    'version': Rule(lambda o: (0)),
    'login': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'nickname': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'zone': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'extra_info': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_card_event = {
    'is_on_block': Rule(lambda o: False),
    'unknown_1': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.is_on_block)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Id), is_stored=lambda o: (not o.is_on_block)),
    'num_models': Rule(lambda o: len(getattr(o, 'models', ()))),
    'models': Rule(lambda o: [blank(gbx_common_.GbxCommon.Ident) for i in range((o.num_models))]),
}

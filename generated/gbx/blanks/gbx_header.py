# Generated from gbx_header.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_header
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_collector_ = Lazy(globals(), 'gbx_collector_', '..gbx_collector')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_header_ = Lazy(globals(), 'gbx_header_', '..gbx_header')

GBX_HEADER_0 = gbx_header.GbxHeader
MEMBER_1 = {int(one): one for one in GBX_HEADER_0.Storage}
MEMBER_2 = {int(one): one for one in GBX_HEADER_0.Compression}
GBX_COMMON_3 = gbx_common.GbxCommon
MEMBER_4 = {int(one): one for one in GBX_COMMON_3.PlayMode}
MEMBER_5 = {int(one): one for one in GBX_COMMON_3.MapKind}

rules_root = {
    'magic': Rule(lambda o: b'GBX'),
    'version': Rule(lambda o: (6)),
    'format': Rule(lambda o: MEMBER_1.get((66), (66))),
    'reference_table_compression': Rule(lambda o: MEMBER_2.get((85), (85))),
    'body_compression': Rule(lambda o: MEMBER_2.get((67), (67))),
    'unknown': Rule(lambda o: (82), is_stored=lambda o: (o.version >= 4)),
    'class_id': Rule(lambda o: (0)),
    'len_user_data': Rule(lambda o: 0, is_stored=lambda o: (o.version >= 6)),
    'user_data': Rule(lambda o: blank(gbx_header_.GbxHeader.ChunkTable), is_stored=lambda o: (o.version >= 6), is_wanted=lambda o: False),
}
rules_chunk_table = {
    'num_entries': Rule(lambda o: len(getattr(o, 'entries', ()))),
    'entries': Rule(lambda o: [blank(gbx_header_.GbxHeader.ChunkEntry) for i in range((o.num_entries))]),
    'chunks': Rule(lambda o: [(blank(gbx_header_.GbxHeader.Description) if (o.entries[i].key) == (50606082) else blank(gbx_header_.GbxHeader.Identity) if (o.entries[i].key) == (50606083) else blank(gbx_header_.GbxHeader.MapVersion) if (o.entries[i].key) == (50606084) else blank(gbx_header_.GbxHeader.Xml) if (o.entries[i].key) == (50606085) else blank(gbx_header_.GbxHeader.Thumbnail) if (o.entries[i].key) == (50606087) else blank(gbx_header_.GbxHeader.Author) if (o.entries[i].key) == (50606088) else blank(gbx_header_.GbxHeader.ReplaySummary) if (o.entries[i].key) == (50933760) else blank(gbx_header_.GbxHeader.Xml) if (o.entries[i].key) == (50933761) else blank(gbx_header_.GbxHeader.Author) if (o.entries[i].key) == (50933762) else blank(gbx_collector_.GbxCollector.CatalogChunk) if (o.entries[i].key) == (771756035) else blank(gbx_collector_.GbxCollector.IconChunk) if (o.entries[i].key) == (771756036) else blank(gbx_header_.GbxHeader.UnknownChunk)) for i in range((member(o.entries, 'size')))]),
    'trailing': Rule(lambda o: b''),
}
rules_chunk_entry = {
    'chunk_id': Rule(lambda o: (0)),
    'size_word': Rule(lambda o: (0)),
}
rules_description = {
    'version': Rule(lambda o: (13)),
    'ident': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident), is_stored=lambda o: (o.version < 3)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version < 3)),
    'needs_unlock': Rule(lambda o: (0)),
    'bronze_time': Rule(lambda o: (-1), is_stored=lambda o: (o.version >= 1)),
    'silver_time': Rule(lambda o: (-1), is_stored=lambda o: (o.version >= 1)),
    'gold_time': Rule(lambda o: (-1), is_stored=lambda o: (o.version >= 1)),
    'author_time': Rule(lambda o: (-1), is_stored=lambda o: (o.version >= 1)),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.version == 2)),
    'cost': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 4)),
    'is_lap_race': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 5)),
    'is_multilap': Rule(lambda o: (0), is_stored=lambda o: (o.version == 6)),
    'mode': Rule(lambda o: MEMBER_4.get((0), (0)), is_stored=lambda o: (o.version >= 7)),
    'has_clones': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 9)),
    'author_score': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 10)),
    'editor_flags': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 11)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 12)),
    'checkpoint_count': Rule(lambda o: (1), is_stored=lambda o: (o.version >= 13)),
    'lap_count': Rule(lambda o: (1), is_stored=lambda o: (o.version >= 13)),
    'trailing': Rule(lambda o: b''),
}
rules_identity = {
    'version': Rule(lambda o: (11)),
    'ident': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'kind': Rule(lambda o: MEMBER_5.get((6), (6))),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 1)),
    'password': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 1)),
    'decoration': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident), is_stored=lambda o: (o.version >= 2)),
    'origin': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec2), is_stored=lambda o: (o.version >= 3)),
    'target': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec2), is_stored=lambda o: (o.version >= 4)),
    'pack_mask': Rule(lambda o: bytes((16)), is_stored=lambda o: (o.version >= 5)),
    'map_type': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 6)),
    'map_style': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 6)),
    'unknown_2': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 6) and (o.version < 9)),
    'lightmap_cache_uid': Rule(lambda o: bytes((8)), is_stored=lambda o: (o.version >= 8)),
    'lightmap_version': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 9)),
    'title_id': Rule(lambda o: blank(gbx_common_.GbxCommon.Id), is_stored=lambda o: (o.version >= 11)),
    'trailing': Rule(lambda o: b''),
}
rules_map_version = {
    'revision': Rule(lambda o: (6)),
    'trailing': Rule(lambda o: b''),
}
rules_xml = {
    'text': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'trailing': Rule(lambda o: b''),
}
rules_thumbnail = {
    'version': Rule(lambda o: (1)),
    'len_jpeg': Rule(lambda o: len(getattr(o, 'jpeg', ())), is_stored=lambda o: (o.version >= 1)),
    'magic_jpeg_start': Rule(lambda o: b'<Thumbnail.jpg>', is_stored=lambda o: (o.version >= 1)),
    'jpeg': Rule(lambda o: bytes((o.len_jpeg)), is_stored=lambda o: (o.version >= 1)),
    'magic_jpeg_end': Rule(lambda o: b'</Thumbnail.jpg>', is_stored=lambda o: (o.version >= 1)),
    'magic_comments_start': Rule(lambda o: b'<Comments>', is_stored=lambda o: (o.version >= 1)),
    'comments': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 1)),
    'magic_comments_end': Rule(lambda o: b'</Comments>', is_stored=lambda o: (o.version >= 1)),
    'trailing': Rule(lambda o: b''),
}
rules_author = {
    'version': Rule(lambda o: (1)),
    'author': Rule(lambda o: blank(gbx_common_.GbxCommon.Account)),
    'trailing': Rule(lambda o: b''),
}
rules_replay_summary = {
    'version': Rule(lambda o: (0)),
    'ident': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident), is_stored=lambda o: (o.version >= 4 and o.version != 9999)),
    'time': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 4 and o.version != 9999)),
    'nickname': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 4 and o.version != 9999)),
    'login': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 4 and o.version != 9999) and (o.version >= 6)),
    'unknown': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 8) and (o.version < 9999)),
    'title_id': Rule(lambda o: blank(gbx_common_.GbxCommon.Id), is_stored=lambda o: (o.version >= 8) and (o.version < 9999)),
    'trailing': Rule(lambda o: b''),
}
rules_unknown_chunk = {
    'data': Rule(lambda o: b''),
}

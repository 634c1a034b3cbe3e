# Generated from gbx_media_clip_group.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_clip_group
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_media_clip_ = Lazy(globals(), 'gbx_media_clip_', '..gbx_media_clip')
gbx_media_clip_group_ = Lazy(globals(), 'gbx_media_clip_group_', '..gbx_media_clip_group')
gbx_media_common_ = Lazy(globals(), 'gbx_media_common_', '..gbx_media_common')

GBX_MEDIA_CLIP_GROUP_0 = gbx_media_clip_group.GbxMediaClipGroup
MEMBER_1 = {int(one): one for one in GBX_MEDIA_CLIP_GROUP_0.TriggerCondition}

rules_root = {
    'class_id': Rule(lambda o: (50831360)),
    'chunks': Rule(lambda o: [blank(gbx_media_clip_group_.GbxMediaClipGroup.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_media_clip_group_.GbxMediaClipGroup), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_media_clip_group_.GbxMediaClipGroup.ClipList, revision=(1)) if (50831360 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147575 else o.chunk_id) == (50831361) else blank(gbx_media_clip_group_.GbxMediaClipGroup.ClipList, revision=(2)) if (50831360 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147575 else o.chunk_id) == (50831362) else blank(gbx_media_clip_group_.GbxMediaClipGroup.ClipList, revision=(3)) if (50831360 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147575 else o.chunk_id) == (50831363) else blank(gbx_media_clip_group_.GbxMediaClipGroup.Skippable, key=(50831360 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147575 else o.chunk_id))), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_skippable = {
    'key': Rule(lambda o: (0)),
    'magic': Rule(lambda o: b'PIKS'),
    'len_body': Rule(lambda o: 0),
    'body': Rule(lambda o: (blank(gbx_media_common_.GbxMediaCommon.UnknownInteger) if (o.key) == (50831364) else b'')),
}
rules_clip_list = {
    'revision': Rule(lambda o: (0)),
    'list_version': Rule(lambda o: (10)),
    'num_clips': Rule(lambda o: len(getattr(o, 'clips', ()))),
    'clips': Rule(lambda o: [blank(gbx_media_clip_.GbxMediaClip.Ref) for i in range((o.num_clips))]),
    'num_triggers': Rule(lambda o: len(getattr(o, 'triggers', ()))),
    'triggers': Rule(lambda o: [blank(gbx_media_clip_group_.GbxMediaClipGroup.Trigger, revision=(o.revision)) for i in range((o.num_triggers))]),
}
rules_trigger = {
    'revision': Rule(lambda o: (0)),
    'unknown_1': Rule(lambda o: [*((-1) for i in [0]), *((-1) for i in [1]), *((-1) for i in [2]), *((0) for i in [3])], is_stored=lambda o: (o.revision >= 3)),
    'condition': Rule(lambda o: MEMBER_1.get((0), (0)), is_stored=lambda o: (o.revision >= 3)),
    'condition_value': Rule(lambda o: float(0), is_stored=lambda o: (o.revision >= 3)),
    'num_cells': Rule(lambda o: len(getattr(o, 'cells', ()))),
    'cells': Rule(lambda o: [blank(gbx_common_.GbxCommon.Int3) for i in range((o.num_cells))]),
    'unknown_2': Rule(lambda o: [*((-1) for i in [0]), *((-1) for i in [1]), *((-1) for i in [2]), *((0) for i in [3])], is_stored=lambda o: (o.revision == 2)),
}

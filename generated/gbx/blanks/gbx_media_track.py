# Generated from gbx_media_track.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_media_block_ = Lazy(globals(), 'gbx_media_block_', '..gbx_media_block')
gbx_media_track_ = Lazy(globals(), 'gbx_media_track_', '..gbx_media_track')

rules_root = {
    'class_id': Rule(lambda o: (50823168)),
    'chunks': Rule(lambda o: [blank(gbx_media_track_.GbxMediaTrack.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_media_track_.GbxMediaTrack), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_media_track_.GbxMediaTrack.TrackBlocks) if (50823168 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12411 or o.chunk_id >> 12 == 147553 or o.chunk_id >> 12 == 147554 else o.chunk_id) == (50823169) else blank(gbx_media_track_.GbxMediaTrack.KeepPlaying) if (50823168 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12411 or o.chunk_id >> 12 == 147553 or o.chunk_id >> 12 == 147554 else o.chunk_id) == (50823170) else blank(gbx_media_track_.GbxMediaTrack.Lock) if (50823168 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12411 or o.chunk_id >> 12 == 147553 or o.chunk_id >> 12 == 147554 else o.chunk_id) == (50823171) else blank(gbx_media_track_.GbxMediaTrack.Flags) if (50823168 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12411 or o.chunk_id >> 12 == 147553 or o.chunk_id >> 12 == 147554 else o.chunk_id) == (50823172) else blank(gbx_media_track_.GbxMediaTrack.Playback) if (50823168 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12411 or o.chunk_id >> 12 == 147553 or o.chunk_id >> 12 == 147554 else o.chunk_id) == (50823173) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_track_blocks = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'list_version': Rule(lambda o: (0)),
    'num_blocks': Rule(lambda o: len(getattr(o, 'blocks', ()))),
    'blocks': Rule(lambda o: [blank(gbx_media_block_.GbxMediaBlock.Ref) for i in range((o.num_blocks))]),
    'unknown': Rule(lambda o: (0)),
}
rules_keep_playing = {
    'keeps_playing': Rule(lambda o: (0)),
}
rules_lock = {
    'is_read_only': Rule(lambda o: (0)),
}
rules_flags = {
    'keeps_playing': Rule(lambda o: (0)),
    'is_read_only': Rule(lambda o: (0)),
}
rules_playback = {
    'version': Rule(lambda o: (1)),
    'keeps_playing': Rule(lambda o: (0)),
    'is_read_only': Rule(lambda o: (0)),
    'is_cycling': Rule(lambda o: (0)),
    'cycle_start': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 1)),
    'cycle_end': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 1)),
}

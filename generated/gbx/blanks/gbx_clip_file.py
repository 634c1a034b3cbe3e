# Generated from gbx_clip_file.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_media_clip_ = Lazy(globals(), 'gbx_media_clip_', '..gbx_media_clip')

rules_root = {
    'chunks': Rule(lambda o: [blank(gbx_media_clip_.GbxMediaClip.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}

# Generated from gbx_clip_file.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_clip
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import member

rules_root = {
    'chunks': Rule(lambda o: [blank(gbx_media_clip.GbxMediaClip.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}

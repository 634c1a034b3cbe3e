# Generated from gbx_ghost_file.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_ghost
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import member

rules_root = {
    'chunks': Rule(lambda o: [blank(gbx_ghost.GbxGhost.Chunk, has_index=(True), chunk_id=(4207599105)) for i in range(1)]),
}

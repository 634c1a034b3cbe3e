# Generated from gbx_ghost_file.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_ghost_ = Lazy(globals(), 'gbx_ghost_', '..gbx_ghost')

rules_root = {
    'chunks': Rule(lambda o: [blank(gbx_ghost_.GbxGhost.Chunk, has_index=(True), chunk_id=(4207599105)) for i in range(1)]),
}

# Generated from gbx_ghost_file.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_ghost_file
from mapksy._kaitai.packing import *

for_gbx_ghost = Lazy(globals(), 'for_gbx_ghost', '.gbx_ghost')

GBX_GHOST_FILE_0 = gbx_ghost_file.GbxGhostFile

def write_root(o, out):
    if o.__class__ is not GBX_GHOST_FILE_0: raise wrong_type(o, 'gbx_ghost_file')
    try:
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            for_gbx_ghost.write_chunk(v, out, (True))
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None



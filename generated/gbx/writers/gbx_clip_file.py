# Generated from gbx_clip_file.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_clip_file
from mapksy._kaitai.packing import *

for_gbx_media_clip = Lazy(globals(), 'for_gbx_media_clip', '.gbx_media_clip')

GBX_CLIP_FILE_0 = gbx_clip_file.GbxClipFile

def write_root(o, out):
    if o.__class__ is not GBX_CLIP_FILE_0: raise wrong_type(o, 'gbx_clip_file')
    try:
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            for_gbx_media_clip.write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None



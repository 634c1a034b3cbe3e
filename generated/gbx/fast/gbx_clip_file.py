# Generated from gbx_clip_file.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_clip_file
from mapksy._kaitai.packing import *

for_gbx_media_clip = Lazy(globals(), 'for_gbx_media_clip', '.gbx_media_clip')

GBX_CLIP_FILE_0 = gbx_clip_file.GbxClipFile

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_CLIP_FILE_0)
    outer = r.links
    r.links = o._links = []
    slots = r.slots
    r.slots = {}
    items_0 = o.chunks = []
    while True:
        item_0, pos = for_gbx_media_clip.read_chunk(r, data, pos, end, origin, None)
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    if r.links: outer.append(o)
    r.links = outer
    r.slots = slots
    return o, pos



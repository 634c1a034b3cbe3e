# Generated from gbx_lightmap.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_lightmap
from mapksy._kaitai.packing import *

GBX_LIGHTMAP_0 = gbx_lightmap.GbxLightmap

new = object.__new__


def read_root(r, data, pos, end, origin, root, p_has_version):
    o = new(GBX_LIGHTMAP_0)
    o._span = r.io, origin, end
    o.has_version = p_has_version
    if pos > end: raise Irregular
    o.data = data[pos:end]
    pos = end
    return o, pos



# Generated from gbx_light_cache.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.packing import *

# Generated from gbx_map_elements.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_map_elements
from mapksy._core.packing import *

UNPACK_0 = Struct('<I').unpack_from
FOREGROUND_SKIN_1 = gbx_map_elements.GbxMapElements.ForegroundSkin
FILE_REF_2 = gbx_common.GbxCommon.FileRef
TEXT_3 = gbx_common.GbxCommon.Text

def read_foreground_skins(o, io):
    data = io.data
    pos = io.pos()
    end = len(data)
    new = object.__new__
    allowed = budget = io.context.limits.max_count - io.context.count
    links = []
    o.version, = UNPACK_0(data, pos)
    pos += 4
    if o.version > 0: raise Irregular
    skins_0 = o.skins = []
    while pos < end:
        foreground_skin_2 = new(FOREGROUND_SKIN_1)
        foreground_skin_2.has_file = data[pos]
        pos += 1
        if (foreground_skin_2.has_file != 0):
            file_ref_3 = new(FILE_REF_2)
            file_ref_3.version = data[pos]
            pos += 1
            if (file_ref_3.version >= 3):
                end_4 = pos + (32)
                if not pos <= end_4 <= end: raise Irregular
                file_ref_3.checksum = data[pos:end_4]
                pos = end_4
            text_5 = new(TEXT_3)
            text_5.len_data, = UNPACK_0(data, pos)
            pos += 4
            end_6 = pos + (text_5.len_data)
            if not pos <= end_6 <= end: raise Irregular
            text_5.data = data[pos:end_6]
            pos = end_6
            file_ref_3.path = text_5
            if (file_ref_3.version >= 3 or (file_ref_3.version >= 1 and file_ref_3.path.len_data > 0)):
                text_7 = new(TEXT_3)
                text_7.len_data, = UNPACK_0(data, pos)
                pos += 4
                end_8 = pos + (text_7.len_data)
                if not pos <= end_8 <= end: raise Irregular
                text_7.data = data[pos:end_8]
                pos = end_8
                file_ref_3.url = text_7
            foreground_skin_2.file = file_ref_3
        item_1 = foreground_skin_2
        skins_0.append(item_1)
        if (budget := budget - 1) < 0: raise Irregular
    if pos > end: raise Irregular
    io.seek(pos)
    io.context.spend(allowed - budget)
    o._links = links



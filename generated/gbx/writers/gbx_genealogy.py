# Generated from gbx_genealogy.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_genealogy
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_GENEALOGY_0 = gbx_genealogy.GbxGenealogy
CONTENT_1 = gbx_genealogy.GbxGenealogy.Content
PACK_2 = Struct('<I').pack
U4_3 = packer('<I')
TERRAIN_4 = gbx_genealogy.GbxGenealogy.Terrain
COLUMN_5 = gbx_genealogy.GbxGenealogy.Column
PACK_6 = Struct('<i').pack
S4_7 = packer('<i')
GENEALOGY_8 = gbx_genealogy.GbxGenealogy.Genealogy
CHUNK_9 = gbx_genealogy.GbxGenealogy.Chunk
SELECTION_10 = gbx_genealogy.GbxGenealogy.Selection
PACK_11 = Struct('<iI').pack
ZONES_12 = gbx_genealogy.GbxGenealogy.Zones

def write_root(o, out):
    if o.__class__ is not GBX_GENEALOGY_0: raise wrong_type(o, 'gbx_genealogy')
    try:
        f = 'data'; i = None
        v = o.data
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_content(o, out):
    if o.__class__ is not CONTENT_1: raise wrong_type(o, 'gbx_genealogy::content')
    try:
        try:
            out += PACK_2(o.reserved)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['reserved'])
        f = 'len_terrain'; i = None
        at_len_terrain = len(out)
        o.len_terrain = getattr(o, 'len_terrain', 0)
        v = o.len_terrain
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'terrain'; i = None
        v = o.terrain
        start = len(out)
        write_terrain(v, out)
        o.len_terrain = len(out) - start
        packed = U4_3(o.len_terrain)
        out[at_len_terrain:at_len_terrain + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_terrain(o, out):
    if o.__class__ is not TERRAIN_4: raise wrong_type(o, 'gbx_genealogy::terrain')
    origin = len(out)
    try:
        f = 'num_columns'; i = None
        f = 'columns'
        if getattr(o, 'columns', None) is not None:
            o.num_columns = len(o.columns)
        v = o.num_columns
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'columns'; i = None
        if len(o.columns) != max(0, (o.num_columns)):
            raise wrong_amount(len(o.columns), (o.num_columns), 'entries', 'num_columns')
        for i, v in enumerate(o.columns):
            write_column(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_column(o, out):
    if o.__class__ is not COLUMN_5: raise wrong_type(o, 'gbx_genealogy::column')
    try:
        f = 'index'; i = None
        if getattr(o, 'index', None) is not None:
            v = o.index
            try: out += PACK_6(v)
            except FAULTS: out += S4_7(v)
            if not (v == -1): raise invalid(v, '_ == (-1)')
        f = 'node'; i = None
        if getattr(o, 'node', None) is not None:
            v = o.node
            write_genealogy(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_genealogy(o, out):
    if o.__class__ is not GENEALOGY_8: raise wrong_type(o, 'gbx_genealogy::genealogy')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        if not (v == 51499008): raise invalid(v, '_ == (51499008)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out):
    if o.__class__ is not CHUNK_9: raise wrong_type(o, 'gbx_genealogy::chunk')
    try:
        try:
            out += PACK_2(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (o.chunk_id)
            if False: pass
            elif on == (51499009):
                write_selection(v, out)
            elif on == (51499010):
                write_zones(v, out)
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_selection(o, out):
    if o.__class__ is not SELECTION_10: raise wrong_type(o, 'gbx_genealogy::selection')
    try:
        try:
            out += PACK_11(o.current_index, o.direction)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iI', ['current_index', 'direction'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_zones(o, out):
    if o.__class__ is not ZONES_12: raise wrong_type(o, 'gbx_genealogy::zones')
    try:
        f = 'num_zones'; i = None
        f = 'zones'
        if getattr(o, 'zones', None) is not None:
            o.num_zones = len(o.zones)
        v = o.num_zones
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'zones'; i = None
        if len(o.zones) != max(0, (o.num_zones)):
            raise wrong_amount(len(o.zones), (o.num_zones), 'entries', 'num_zones')
        for i, v in enumerate(o.zones):
            for_gbx_common.write_opening_id(v, out)
        try:
            out += PACK_11(o.current_index, o.direction)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iI', ['current_index', 'direction'])
        f = 'current_zone'; i = None
        v = o.current_zone
        for_gbx_common.write_opening_id(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None



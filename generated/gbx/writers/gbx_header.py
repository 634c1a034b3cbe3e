# Generated from gbx_header.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_header
from mapksy._kaitai.packing import *

for_gbx_collector = Lazy(globals(), 'for_gbx_collector', '.gbx_collector')
for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_HEADER_0 = gbx_header.GbxHeader
PACK_1 = Struct('<H').pack
U2_2 = packer('<H')
PACK_3 = Struct('<B').pack
U1_4 = packer('<B')
PACK_5 = Struct('<I').pack
U4_6 = packer('<I')
CHUNK_TABLE_7 = gbx_header.GbxHeader.ChunkTable
CHUNK_ENTRY_8 = gbx_header.GbxHeader.ChunkEntry
PACK_9 = Struct('<II').pack
DESCRIPTION_10 = gbx_header.GbxHeader.Description
PACK_11 = Struct('<i').pack
S4_12 = packer('<i')
IDENTITY_13 = gbx_header.GbxHeader.Identity
MAP_VERSION_14 = gbx_header.GbxHeader.MapVersion
XML_15 = gbx_header.GbxHeader.Xml
THUMBNAIL_16 = gbx_header.GbxHeader.Thumbnail
AUTHOR_17 = gbx_header.GbxHeader.Author
REPLAY_SUMMARY_18 = gbx_header.GbxHeader.ReplaySummary
UNKNOWN_CHUNK_19 = gbx_header.GbxHeader.UnknownChunk

def write_root(o, out):
    if o.__class__ is not GBX_HEADER_0: raise wrong_type(o, 'gbx_header')
    if hasattr(o, '_m_modern_class_id'): del o._m_modern_class_id
    if hasattr(o, '_m_root_class'): del o._m_root_class
    if hasattr(o, '_m_is_replay'): del o._m_is_replay
    if hasattr(o, '_m_is_ghost'): del o._m_is_ghost
    if hasattr(o, '_m_is_clip'): del o._m_is_clip
    try:
        f = 'magic'; i = None
        o.magic = b'GBX'
        out += o.magic
        f = 'version'; i = None
        v = o.version
        try: out += PACK_1(v)
        except FAULTS: out += U2_2(v)
        if not (v >= 3): raise invalid(v, '_ >= (3)')
        f = 'format'; i = None
        v = o.format
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        if not (v == 66): raise invalid(v, '_ == (storage::binary)')
        f = 'reference_table_compression'; i = None
        v = o.reference_table_compression
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        if not (v == 85): raise invalid(v, '_ == (compression::uncompressed)')
        f = 'body_compression'; i = None
        v = o.body_compression
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        if not (v == 67 or v == 85): raise invalid(v, '_ == (compression::compressed) or _ == (compression::uncompressed)')
        f = 'unknown'; i = None
        if (o.version >= 4):
            v = o.unknown
            try: out += PACK_3(v)
            except FAULTS: out += U1_4(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
        try:
            out += PACK_5(o.class_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['class_id'])
        f = 'len_user_data'; i = None
        if (o.version >= 6):
            at_len_user_data = len(out)
            o.len_user_data = getattr(o, 'len_user_data', 0)
            v = o.len_user_data
            try: out += PACK_5(v)
            except FAULTS: out += U4_6(v)
        f = 'user_data'; i = None
        if getattr(o, 'user_data', None) is not None:
            if not (o.version >= 6): raise Mismatch('is set, but is stored only if version >= 6')
            v = o.user_data
            start = len(out)
            write_chunk_table(v, out)
            o.len_user_data = len(out) - start
            packed = U4_6(o.len_user_data)
            out[at_len_user_data:at_len_user_data + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk_table(o, out):
    if o.__class__ is not CHUNK_TABLE_7: raise wrong_type(o, 'gbx_header::chunk_table')
    origin = len(out)
    try:
        f = 'num_entries'; i = None
        f = 'entries'
        if getattr(o, 'entries', None) is not None:
            o.num_entries = len(o.entries)
        v = o.num_entries
        try: out += PACK_5(v)
        except FAULTS: out += U4_6(v)
        f = 'entries'; i = None
        if len(o.entries) != max(0, (o.num_entries)):
            raise wrong_amount(len(o.entries), (o.num_entries), 'entries', 'num_entries')
        for i, v in enumerate(o.entries):
            write_chunk_entry(v, out)
        f = 'chunks'; i = None
        if len(o.chunks) != max(0, (member(o.entries, 'size'))):
            raise wrong_amount(len(o.chunks), (member(o.entries, 'size')), 'entries', 'entries.size')
        for i, v in enumerate(o.chunks):
            start = len(out)
            on = (o.entries[i].key)
            if False: pass
            elif on == (50606082):
                write_description(v, out)
            elif on == (50606083):
                write_identity(v, out)
            elif on == (50606084):
                write_map_version(v, out)
            elif on == (50606085):
                write_xml(v, out)
            elif on == (50606087):
                write_thumbnail(v, out)
            elif on == (50606088):
                write_author(v, out)
            elif on == (50933760):
                write_replay_summary(v, out)
            elif on == (50933761):
                write_xml(v, out)
            elif on == (50933762):
                write_author(v, out)
            elif on == (771756035):
                for_gbx_collector.write_catalog_chunk(v, out)
            elif on == (771756036):
                for_gbx_collector.write_icon_chunk(v, out)
            else:
                write_unknown_chunk(v, out)
            if len(out) - start != (o.entries[i].chunk_size):
                raise wrong_amount(len(out) - start, (o.entries[i].chunk_size), 'bytes', 'entries[_index].chunk_size')
        f = 'trailing'; i = None
        v = o.trailing
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk_entry(o, out):
    if o.__class__ is not CHUNK_ENTRY_8: raise wrong_type(o, 'gbx_header::chunk_entry')
    try:
        try:
            out += PACK_9(o.chunk_id, o.size_word)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<II', ['chunk_id', 'size_word'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_description(o, out):
    if o.__class__ is not DESCRIPTION_10: raise wrong_type(o, 'gbx_header::description')
    if hasattr(o, '_m_has_ghost_blocks'): del o._m_has_ghost_blocks
    origin = len(out)
    try:
        try:
            out += PACK_3(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['version'])
        f = 'ident'; i = None
        if (o.version < 3):
            v = o.ident
            for_gbx_common.write_ident(v, out)
        elif getattr(o, 'ident', None) is not None:
            raise Mismatch('is set, but is stored only if version < 3')
        f = 'name'; i = None
        if (o.version < 3):
            v = o.name
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'name', None) is not None:
            raise Mismatch('is set, but is stored only if version < 3')
        try:
            out += PACK_5(o.needs_unlock)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['needs_unlock'])
        f = 'bronze_time'; i = None
        if (o.version >= 1):
            v = o.bronze_time
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'bronze_time', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'silver_time'; i = None
        if (o.version >= 1):
            v = o.silver_time
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'silver_time', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'gold_time'; i = None
        if (o.version >= 1):
            v = o.gold_time
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'gold_time', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'author_time'; i = None
        if (o.version >= 1):
            v = o.author_time
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'author_time', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'unknown_1'; i = None
        if (o.version == 2):
            v = o.unknown_1
            try: out += PACK_3(v)
            except FAULTS: out += U1_4(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if version == 2')
        f = 'cost'; i = None
        if (o.version >= 4):
            v = o.cost
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'cost', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
        f = 'is_lap_race'; i = None
        if (o.version >= 5):
            v = o.is_lap_race
            try: out += PACK_5(v)
            except FAULTS: out += U4_6(v)
        elif getattr(o, 'is_lap_race', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5')
        f = 'is_multilap'; i = None
        if (o.version == 6):
            v = o.is_multilap
            try: out += PACK_5(v)
            except FAULTS: out += U4_6(v)
        elif getattr(o, 'is_multilap', None) is not None:
            raise Mismatch('is set, but is stored only if version == 6')
        f = 'mode'; i = None
        if (o.version >= 7):
            v = o.mode
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'mode', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 7')
        f = 'has_clones'; i = None
        if (o.version >= 9):
            v = o.has_clones
            try: out += PACK_5(v)
            except FAULTS: out += U4_6(v)
        elif getattr(o, 'has_clones', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 9')
        f = 'author_score'; i = None
        if (o.version >= 10):
            v = o.author_score
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'author_score', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 10')
        f = 'editor_flags'; i = None
        if (o.version >= 11):
            v = o.editor_flags
            try: out += PACK_5(v)
            except FAULTS: out += U4_6(v)
        elif getattr(o, 'editor_flags', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 11')
        f = 'unknown_2'; i = None
        if (o.version >= 12):
            v = o.unknown_2
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 12')
        f = 'checkpoint_count'; i = None
        if (o.version >= 13):
            v = o.checkpoint_count
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'checkpoint_count', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 13')
        f = 'lap_count'; i = None
        if (o.version >= 13):
            v = o.lap_count
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'lap_count', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 13')
        f = 'trailing'; i = None
        v = o.trailing
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_identity(o, out):
    if o.__class__ is not IDENTITY_13: raise wrong_type(o, 'gbx_header::identity')
    origin = len(out)
    try:
        try:
            out += PACK_3(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['version'])
        f = 'ident'; i = None
        v = o.ident
        for_gbx_common.write_ident(v, out)
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
        try:
            out += PACK_3(o.kind)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['kind'])
        f = 'unknown_1'; i = None
        if (o.version >= 1):
            v = o.unknown_1
            try: out += PACK_5(v)
            except FAULTS: out += U4_6(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'password'; i = None
        if (o.version >= 1):
            v = o.password
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'password', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'decoration'; i = None
        if (o.version >= 2):
            v = o.decoration
            for_gbx_common.write_ident(v, out)
        elif getattr(o, 'decoration', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'origin'; i = None
        if (o.version >= 3):
            v = o.origin
            for_gbx_common.write_vec2(v, out)
        elif getattr(o, 'origin', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'target'; i = None
        if (o.version >= 4):
            v = o.target
            for_gbx_common.write_vec2(v, out)
        elif getattr(o, 'target', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
        f = 'pack_mask'; i = None
        if (o.version >= 5):
            v = o.pack_mask
            start = len(out)
            out += v
            if len(out) - start != (16):
                raise wrong_amount(len(out) - start, (16), 'bytes', '16')
        elif getattr(o, 'pack_mask', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5')
        f = 'map_type'; i = None
        if (o.version >= 6):
            v = o.map_type
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'map_type', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6')
        f = 'map_style'; i = None
        if (o.version >= 6):
            v = o.map_style
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'map_style', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6')
        f = 'unknown_2'; i = None
        if (o.version >= 6 and o.version < 9):
            v = o.unknown_2
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6 and version < 9')
        f = 'lightmap_cache_uid'; i = None
        if (o.version >= 8):
            v = o.lightmap_cache_uid
            start = len(out)
            out += v
            if len(out) - start != (8):
                raise wrong_amount(len(out) - start, (8), 'bytes', '8')
        elif getattr(o, 'lightmap_cache_uid', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 8')
        f = 'lightmap_version'; i = None
        if (o.version >= 9):
            v = o.lightmap_version
            try: out += PACK_3(v)
            except FAULTS: out += U1_4(v)
        elif getattr(o, 'lightmap_version', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 9')
        f = 'title_id'; i = None
        if (o.version >= 11):
            v = o.title_id
            for_gbx_common.write_id(v, out)
        elif getattr(o, 'title_id', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 11')
        f = 'trailing'; i = None
        v = o.trailing
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_map_version(o, out):
    if o.__class__ is not MAP_VERSION_14: raise wrong_type(o, 'gbx_header::map_version')
    origin = len(out)
    try:
        try:
            out += PACK_5(o.revision)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['revision'])
        f = 'trailing'; i = None
        v = o.trailing
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_xml(o, out):
    if o.__class__ is not XML_15: raise wrong_type(o, 'gbx_header::xml')
    origin = len(out)
    try:
        f = 'text'; i = None
        v = o.text
        for_gbx_common.write_text(v, out)
        f = 'trailing'; i = None
        v = o.trailing
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_thumbnail(o, out):
    if o.__class__ is not THUMBNAIL_16: raise wrong_type(o, 'gbx_header::thumbnail')
    origin = len(out)
    try:
        try:
            out += PACK_5(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'len_jpeg'; i = None
        if (o.version >= 1):
            f = 'jpeg'
            if getattr(o, 'jpeg', None) is not None:
                o.len_jpeg = len(o.jpeg)
            v = o.len_jpeg
            try: out += PACK_5(v)
            except FAULTS: out += U4_6(v)
        f = 'magic_jpeg_start'; i = None
        if (o.version >= 1):
            o.magic_jpeg_start = b'<Thumbnail.jpg>'
            out += o.magic_jpeg_start
        f = 'jpeg'; i = None
        if (o.version >= 1):
            v = o.jpeg
            start = len(out)
            out += v
        elif getattr(o, 'jpeg', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'magic_jpeg_end'; i = None
        if (o.version >= 1):
            o.magic_jpeg_end = b'</Thumbnail.jpg>'
            out += o.magic_jpeg_end
        f = 'magic_comments_start'; i = None
        if (o.version >= 1):
            o.magic_comments_start = b'<Comments>'
            out += o.magic_comments_start
        f = 'comments'; i = None
        if (o.version >= 1):
            v = o.comments
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'comments', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'magic_comments_end'; i = None
        if (o.version >= 1):
            o.magic_comments_end = b'</Comments>'
            out += o.magic_comments_end
        f = 'trailing'; i = None
        v = o.trailing
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_author(o, out):
    if o.__class__ is not AUTHOR_17: raise wrong_type(o, 'gbx_header::author')
    origin = len(out)
    try:
        try:
            out += PACK_5(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'author'; i = None
        v = o.author
        for_gbx_common.write_account(v, out)
        f = 'trailing'; i = None
        v = o.trailing
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_replay_summary(o, out):
    if o.__class__ is not REPLAY_SUMMARY_18: raise wrong_type(o, 'gbx_header::replay_summary')
    origin = len(out)
    try:
        try:
            out += PACK_5(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'ident'; i = None
        if (o.version >= 4 and o.version != 9999):
            v = o.ident
            for_gbx_common.write_ident(v, out)
        elif getattr(o, 'ident', None) is not None:
            raise Mismatch('is set, but is stored only if has_run')
        f = 'time'; i = None
        if (o.version >= 4 and o.version != 9999):
            v = o.time
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'time', None) is not None:
            raise Mismatch('is set, but is stored only if has_run')
        f = 'nickname'; i = None
        if (o.version >= 4 and o.version != 9999):
            v = o.nickname
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'nickname', None) is not None:
            raise Mismatch('is set, but is stored only if has_run')
        f = 'login'; i = None
        if ((o.version >= 4 and o.version != 9999) and o.version >= 6):
            v = o.login
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'login', None) is not None:
            raise Mismatch('is set, but is stored only if has_run and version >= 6')
        f = 'unknown'; i = None
        if (o.version >= 8 and o.version < 9999):
            v = o.unknown
            try: out += PACK_3(v)
            except FAULTS: out += U1_4(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 8 and version < 9999')
        f = 'title_id'; i = None
        if (o.version >= 8 and o.version < 9999):
            v = o.title_id
            for_gbx_common.write_id(v, out)
        elif getattr(o, 'title_id', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 8 and version < 9999')
        f = 'trailing'; i = None
        v = o.trailing
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_chunk(o, out):
    if o.__class__ is not UNKNOWN_CHUNK_19: raise wrong_type(o, 'gbx_header::unknown_chunk')
    origin = len(out)
    try:
        f = 'data'; i = None
        v = o.data
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None



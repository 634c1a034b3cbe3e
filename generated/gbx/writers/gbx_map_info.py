# Generated from gbx_map_info.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_map_info
from mapksy._kaitai.packing import *

for_gbx_collector_list = Lazy(globals(), 'for_gbx_collector_list', '.gbx_collector_list')
for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_parameters = Lazy(globals(), 'for_gbx_parameters', '.gbx_parameters')
for_gbx_waypoint = Lazy(globals(), 'for_gbx_waypoint', '.gbx_waypoint')

GBX_MAP_INFO_0 = gbx_map_info.GbxMapInfo
VEHICLE_1 = gbx_map_info.GbxMapInfo.Vehicle
PARAMETERS_2 = gbx_map_info.GbxMapInfo.Parameters
PACK_3 = Struct('<i').pack
MAP_NAME_4 = gbx_map_info.GbxMapInfo.MapName
PASSWORD_5 = gbx_map_info.GbxMapInfo.Password
PACK_6 = Struct('<I').pack
CHECKPOINTS_7 = gbx_map_info.GbxMapInfo.Checkpoints
U4_8 = packer('<I')
LAPS_9 = gbx_map_info.GbxMapInfo.Laps
PACK_10 = Struct('<Ii').pack
PLAY_MODE_11 = gbx_map_info.GbxMapInfo.PlayMode
ORIGIN_12 = gbx_map_info.GbxMapInfo.Origin
PASSWORD_HASH_13 = gbx_map_info.GbxMapInfo.PasswordHash
SIMPLE_EDITOR_14 = gbx_map_info.GbxMapInfo.SimpleEditor
AUTHOR_15 = gbx_map_info.GbxMapInfo.Author
OBJECTIVES_16 = gbx_map_info.GbxMapInfo.Objectives
OFF_ZONES_17 = gbx_map_info.GbxMapInfo.OffZones
OFF_ZONE_18 = gbx_map_info.GbxMapInfo.OffZone
TITLE_19 = gbx_map_info.GbxMapInfo.Title
BOT_PATHS_20 = gbx_map_info.GbxMapInfo.BotPaths
BOT_PATH_21 = gbx_map_info.GbxMapInfo.BotPath

def write_root(o, out):
    if o.__class__ is not GBX_MAP_INFO_0: raise wrong_type(o, 'gbx_map_info')
    try:
        pass
    except FAULTS as error:
        raise


def write_vehicle(o, out):
    if o.__class__ is not VEHICLE_1: raise wrong_type(o, 'gbx_map_info::vehicle')
    try:
        f = 'model'; i = None
        v = o.model
        for_gbx_common.write_ident(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_parameters(o, out):
    if o.__class__ is not PARAMETERS_2: raise wrong_type(o, 'gbx_map_info::parameters')
    try:
        f = 'block_stock'; i = None
        v = o.block_stock
        for_gbx_collector_list.write_ref(v, out)
        f = 'parameters'; i = None
        v = o.parameters
        for_gbx_parameters.write_ref(v, out)
        try:
            out += PACK_3(o.kind)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['kind'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_map_name(o, out):
    if o.__class__ is not MAP_NAME_4: raise wrong_type(o, 'gbx_map_info::map_name')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_password(o, out):
    if o.__class__ is not PASSWORD_5: raise wrong_type(o, 'gbx_map_info::password')
    try:
        try:
            out += PACK_6(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['unknown'])
        f = 'password'; i = None
        v = o.password
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_checkpoints(o, out):
    if o.__class__ is not CHECKPOINTS_7: raise wrong_type(o, 'gbx_map_info::checkpoints')
    try:
        f = 'num_cells'; i = None
        f = 'cells'
        if getattr(o, 'cells', None) is not None:
            o.num_cells = len(o.cells)
        v = o.num_cells
        try: out += PACK_6(v)
        except FAULTS: out += U4_8(v)
        f = 'cells'; i = None
        if len(o.cells) != max(0, (o.num_cells)):
            raise wrong_amount(len(o.cells), (o.num_cells), 'entries', 'num_cells')
        for i, v in enumerate(o.cells):
            for_gbx_common.write_int3(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_laps(o, out):
    if o.__class__ is not LAPS_9: raise wrong_type(o, 'gbx_map_info::laps')
    try:
        try:
            out += PACK_10(o.is_lap_race, o.lap_count)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['is_lap_race', 'lap_count'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_play_mode(o, out):
    if o.__class__ is not PLAY_MODE_11: raise wrong_type(o, 'gbx_map_info::play_mode')
    try:
        try:
            out += PACK_3(o.mode)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['mode'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_origin(o, out, p_has_target):
    if o.__class__ is not ORIGIN_12: raise wrong_type(o, 'gbx_map_info::origin')
    o.has_target = p_has_target
    try:
        f = 'origin'; i = None
        v = o.origin
        for_gbx_common.write_vec2(v, out)
        f = 'target'; i = None
        if (o.has_target):
            v = o.target
            for_gbx_common.write_vec2(v, out)
        elif getattr(o, 'target', None) is not None:
            raise Mismatch('is set, but is stored only if has_target')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_password_hash(o, out):
    if o.__class__ is not PASSWORD_HASH_13: raise wrong_type(o, 'gbx_map_info::password_hash')
    try:
        f = 'hash'; i = None
        v = o.hash
        start = len(out)
        out += v
        if len(out) - start != (16):
            raise wrong_amount(len(out) - start, (16), 'bytes', '16')
        try:
            out += PACK_6(o.checksum)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['checksum'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_simple_editor(o, out):
    if o.__class__ is not SIMPLE_EDITOR_14: raise wrong_type(o, 'gbx_map_info::simple_editor')
    try:
        try:
            out += PACK_6(o.is_simple)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['is_simple'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_author(o, out):
    if o.__class__ is not AUTHOR_15: raise wrong_type(o, 'gbx_map_info::author')
    try:
        try:
            out += PACK_6(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'author'; i = None
        v = o.author
        for_gbx_common.write_account(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_objectives(o, out):
    if o.__class__ is not OBJECTIVES_16: raise wrong_type(o, 'gbx_map_info::objectives')
    try:
        f = 'author'; i = None
        v = o.author
        for_gbx_common.write_text(v, out)
        f = 'gold'; i = None
        v = o.gold
        for_gbx_common.write_text(v, out)
        f = 'silver'; i = None
        v = o.silver
        for_gbx_common.write_text(v, out)
        f = 'bronze'; i = None
        v = o.bronze
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_off_zones(o, out):
    if o.__class__ is not OFF_ZONES_17: raise wrong_type(o, 'gbx_map_info::off_zones')
    try:
        try:
            out += PACK_6(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'trigger_size'; i = None
        v = o.trigger_size
        for_gbx_common.write_int3(v, out)
        f = 'num_zones'; i = None
        f = 'zones'
        if getattr(o, 'zones', None) is not None:
            o.num_zones = len(o.zones)
        v = o.num_zones
        try: out += PACK_6(v)
        except FAULTS: out += U4_8(v)
        f = 'zones'; i = None
        if len(o.zones) != max(0, (o.num_zones)):
            raise wrong_amount(len(o.zones), (o.num_zones), 'entries', 'num_zones')
        for i, v in enumerate(o.zones):
            write_off_zone(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_off_zone(o, out):
    if o.__class__ is not OFF_ZONE_18: raise wrong_type(o, 'gbx_map_info::off_zone')
    try:
        f = 'first_corner'; i = None
        v = o.first_corner
        for_gbx_common.write_int3(v, out)
        f = 'last_corner'; i = None
        v = o.last_corner
        for_gbx_common.write_int3(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_title(o, out):
    if o.__class__ is not TITLE_19: raise wrong_type(o, 'gbx_map_info::title')
    try:
        try:
            out += PACK_6(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'title_id'; i = None
        v = o.title_id
        for_gbx_common.write_opening_id(v, out)
        f = 'build_version'; i = None
        v = o.build_version
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_bot_paths(o, out):
    if o.__class__ is not BOT_PATHS_20: raise wrong_type(o, 'gbx_map_info::bot_paths')
    try:
        try:
            out += PACK_6(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_paths'; i = None
        f = 'paths'
        if getattr(o, 'paths', None) is not None:
            o.num_paths = len(o.paths)
        v = o.num_paths
        try: out += PACK_6(v)
        except FAULTS: out += U4_8(v)
        f = 'paths'; i = None
        if len(o.paths) != max(0, (o.num_paths)):
            raise wrong_amount(len(o.paths), (o.num_paths), 'entries', 'num_paths')
        for i, v in enumerate(o.paths):
            write_bot_path(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_bot_path(o, out):
    if o.__class__ is not BOT_PATH_21: raise wrong_type(o, 'gbx_map_info::bot_path')
    try:
        try:
            out += PACK_3(o.clan)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['clan'])
        f = 'num_points'; i = None
        f = 'points'
        if getattr(o, 'points', None) is not None:
            o.num_points = len(o.points)
        v = o.num_points
        try: out += PACK_6(v)
        except FAULTS: out += U4_8(v)
        f = 'points'; i = None
        if len(o.points) != max(0, (o.num_points)):
            raise wrong_amount(len(o.points), (o.num_points), 'entries', 'num_points')
        for i, v in enumerate(o.points):
            for_gbx_common.write_vec3(v, out)
        try:
            out += PACK_6(o.is_flying)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['is_flying'])
        f = 'waypoint'; i = None
        v = o.waypoint
        for_gbx_waypoint.write_ref(v, out)
        try:
            out += PACK_6(o.is_autonomous)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['is_autonomous'])
    except FAULTS as error:
        raise within(error, f, i) from None



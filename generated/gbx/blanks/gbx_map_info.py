# Generated from gbx_map_info.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_collector_list_ = Lazy(globals(), 'gbx_collector_list_', '..gbx_collector_list')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_map_info_ = Lazy(globals(), 'gbx_map_info_', '..gbx_map_info')
gbx_parameters_ = Lazy(globals(), 'gbx_parameters_', '..gbx_parameters')
gbx_waypoint_ = Lazy(globals(), 'gbx_waypoint_', '..gbx_waypoint')

GBX_COMMON_0 = gbx_common.GbxCommon
MEMBER_1 = {int(one): one for one in GBX_COMMON_0.MapKind}
MEMBER_2 = {int(one): one for one in GBX_COMMON_0.PlayMode}

rules_root = {
}
rules_vehicle = {
    'model': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident)),
}
rules_parameters = {
    'block_stock': Rule(lambda o: blank(gbx_collector_list_.GbxCollectorList.Ref)),
    'parameters': Rule(lambda o: blank(gbx_parameters_.GbxParameters.Ref)),
    'kind': Rule(lambda o: MEMBER_1.get((6), (6))),
}
rules_map_name = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_password = {
    'unknown': Rule(lambda o: (0)),
    'password': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_checkpoints = {
    'num_cells': Rule(lambda o: len(getattr(o, 'cells', ()))),
    'cells': Rule(lambda o: [blank(gbx_common_.GbxCommon.Int3) for i in range((o.num_cells))]),
}
rules_laps = {
    'is_lap_race': Rule(lambda o: (0)),
    'lap_count': Rule(lambda o: (3)),
}
rules_play_mode = {
    'mode': Rule(lambda o: MEMBER_2.get((0), (0))),
}
rules_origin = {
    'has_target': Rule(lambda o: True),
    'origin': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec2)),
    'target': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec2), is_stored=lambda o: (o.has_target)),
}
rules_password_hash = {
    'hash': Rule(lambda o: bytes((16))),
    'checksum': Rule(lambda o: (0)),
}
rules_simple_editor = {
    'is_simple': Rule(lambda o: (0)),
}
rules_author = {
    'version': Rule(lambda o: (1)),
    'author': Rule(lambda o: blank(gbx_common_.GbxCommon.Account)),
}
rules_objectives = {
    'author': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'gold': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'silver': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'bronze': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_off_zones = {
    'version': Rule(lambda o: (0)),
    'trigger_size': Rule(lambda o: blank(gbx_common_.GbxCommon.Int3, x=(3), y=(1), z=(3))),
    'num_zones': Rule(lambda o: len(getattr(o, 'zones', ()))),
    'zones': Rule(lambda o: [blank(gbx_map_info_.GbxMapInfo.OffZone) for i in range((o.num_zones))]),
}
rules_off_zone = {
    'first_corner': Rule(lambda o: blank(gbx_common_.GbxCommon.Int3)),
    'last_corner': Rule(lambda o: blank(gbx_common_.GbxCommon.Int3)),
}
rules_title = {
    'version': Rule(lambda o: (0)),
    'title_id': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
    'build_version': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_bot_paths = {
    'version': Rule(lambda o: (3)),
    'num_paths': Rule(lambda o: len(getattr(o, 'paths', ()))),
    'paths': Rule(lambda o: [blank(gbx_map_info_.GbxMapInfo.BotPath) for i in range((o.num_paths))]),
}
rules_bot_path = {
    'clan': Rule(lambda o: (0)),
    'num_points': Rule(lambda o: len(getattr(o, 'points', ()))),
    'points': Rule(lambda o: [blank(gbx_common_.GbxCommon.Vec3) for i in range((o.num_points))]),
    'is_flying': Rule(lambda o: (0)),
    'waypoint': Rule(lambda o: blank(gbx_waypoint_.GbxWaypoint.Ref)),
    'is_autonomous': Rule(lambda o: (0)),
}

# Generated from gbx_map_info.ksy by `make generate`. Do not edit.

from . import gbx_collector_list as _gbx_collector_list
from . import gbx_common as _gbx_common
from . import gbx_parameters as _gbx_parameters
from . import gbx_waypoint as _gbx_waypoint
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMapInfo(nodes.AnyNode):
    class Vehicle(nodes.AnyNode):
        model: _gbx_common.GbxCommon.Ident
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Parameters(nodes.AnyNode):
        block_stock: _gbx_collector_list.GbxCollectorList.Ref
        parameters: _gbx_parameters.GbxParameters.Ref
        kind: _gbx_common.GbxCommon.MapKind | int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class MapName(nodes.AnyNode):
        name: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Password(nodes.AnyNode):
        unknown: int
        password: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Checkpoints(nodes.AnyNode):
        num_cells: int
        cells: list[_gbx_common.GbxCommon.Int3]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Laps(nodes.AnyNode):
        is_lap_race: int
        lap_count: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PlayMode(nodes.AnyNode):
        mode: _gbx_common.GbxCommon.PlayMode | int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Origin(nodes.AnyNode):
        has_target: bool
        origin: _gbx_common.GbxCommon.Vec2
        target: _gbx_common.GbxCommon.Vec2
        def __init__(self, has_target: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PasswordHash(nodes.AnyNode):
        hash: bytes
        checksum: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SimpleEditor(nodes.AnyNode):
        is_simple: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Author(nodes.AnyNode):
        version: int
        author: _gbx_common.GbxCommon.Account
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Objectives(nodes.AnyNode):
        author: _gbx_common.GbxCommon.Text
        gold: _gbx_common.GbxCommon.Text
        silver: _gbx_common.GbxCommon.Text
        bronze: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OffZones(nodes.AnyNode):
        version: int
        trigger_size: _gbx_common.GbxCommon.Int3
        num_zones: int
        zones: list[GbxMapInfo.OffZone]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OffZone(nodes.AnyNode):
        first_corner: _gbx_common.GbxCommon.Int3
        last_corner: _gbx_common.GbxCommon.Int3
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Title(nodes.AnyNode):
        version: int
        title_id: _gbx_common.GbxCommon.OpeningId
        build_version: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class BotPaths(nodes.AnyNode):
        version: int
        num_paths: int
        paths: list[GbxMapInfo.BotPath]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class BotPath(nodes.AnyNode):
        clan: int
        num_points: int
        points: list[_gbx_common.GbxCommon.Vec3]
        is_flying: int
        waypoint: _gbx_waypoint.GbxWaypoint.Ref
        is_autonomous: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...

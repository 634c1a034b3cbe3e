# Generated from gbx_ghost_validation.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_input_ticks as _gbx_input_ticks
from mapksy._kaitai import nodes
import builtins
import enum

class GbxGhostValidation(nodes.AnyNode):
    class DrivenMap(nodes.AnyNode):
        map_uid: _gbx_common.GbxCommon.OpeningId
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldRun(nodes.AnyNode):
        has_seed: bool
        duration: int
        inputs: GbxGhostValidation.InputLog
        game: GbxGhostValidation.GameBuild
        race_settings: _gbx_common.GbxCommon.Text
        seed: int
        def __init__(self, has_seed: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Run(nodes.AnyNode):
        version: int
        duration: int
        inputs: GbxGhostValidation.InputLog
        game: GbxGhostValidation.GameBuild
        race_settings: _gbx_common.GbxCommon.Text
        seed: int
        has_wheel_sensitivity: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class InputLog(nodes.AnyNode):
        unknown_1: int
        num_controls: int
        controls: list[_gbx_common.GbxCommon.OpeningId]
        num_events: int
        unknown_2: int
        events: list[GbxGhostValidation.InputEvent]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class InputEvent(nodes.AnyNode):
        time: int
        control_index: int
        value: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def race_time(self) -> int: ...
        @property
        def position(self) -> int: ...
    class GameBuild(nodes.AnyNode):
        exe_version: _gbx_common.GbxCommon.Text
        exe_checksum: int
        os_kind: int
        cpu_kind: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ShortKey(nodes.AnyNode):
        unknown: int
        security_key: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class LongKey(nodes.AnyNode):
        security_key: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PackedInputList(nodes.AnyNode):
        version: int
        num_packed_inputs: int
        packed_inputs: list[GbxGhostValidation.PackedInput]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PackedInput(nodes.AnyNode):
        version: int
        input_format: int
        unknown: int
        start_offset: int
        tick_count: int
        bits: _gbx_common.GbxCommon.Blob
        bits_end: _gbx_common.GbxCommon.Place
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_trackmania(self) -> bool: ...
        @property
        def unpacked(self) -> _gbx_input_ticks.GbxInputTicks: ...
    class SettingsList(nodes.AnyNode):
        version: int
        num_old_settings: int
        old_settings: list[GbxGhostValidation.OldSettingsEntry]
        num_settings: int
        settings: list[GbxGhostValidation.SettingsEntry]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldSettingsEntry(nodes.AnyNode):
        unknown: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SettingsEntry(nodes.AnyNode):
        version: int
        unknown_1: int
        unknown_2: int
        unknown_3: int
        unknown_4: int
        unknown_5: float
        unknown_6: int
        unknown_7: float
        num_unknown_8: int
        unknown_8: list[float]
        unknown_9: _gbx_common.GbxCommon.Text
        unknown_10: _gbx_common.GbxCommon.Int3
        unknown_11: float
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class AntiCheat(nodes.AnyNode):
        version: int
        unknown_1: _gbx_common.GbxCommon.Text
        unknown_2: int
        unknown_3: _gbx_common.GbxCommon.Text
        unknown_4: list[int]
        unknown_5: _gbx_common.GbxCommon.Text
        unknown_6: int
        unknown_7: _gbx_common.GbxCommon.Text
        unknown_8: int
        unknown_9: list[int]
        unknown_10: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Title(nodes.AnyNode):
        title_id: _gbx_common.GbxCommon.Text
        title_checksum: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class WallClock(nodes.AnyNode):
        version: int
        started_at: int
        ended_at: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class RunContext(nodes.AnyNode):
        has_inputs: int
        inputs: GbxGhostValidation.InputLog
        game: GbxGhostValidation.GameBuild
        started_at: int
        ended_at: int
        title_id: _gbx_common.GbxCommon.Text
        title_checksum: bytes
        unknown_1: list[int]
        seed: int
        unknown_2: int
        race_settings: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...

# Generated from gbx_ghost.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_entity_record as _gbx_entity_record
from . import gbx_ghost_samples as _gbx_ghost_samples
from . import gbx_ghost_validation as _gbx_ghost_validation
from . import gbx_media_common as _gbx_media_common
from . import gbx_vehicle_state as _gbx_vehicle_state
from mapksy._kaitai import nodes
import builtins
import enum

class GbxGhost(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        has_index: bool
        index: int
        node: GbxGhost
        target: GbxGhost
        def __init__(self, has_index: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def first_word(self) -> int | None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        has_index: bool
        chunk_id: int
        body: GbxGhost.PlainSamples | GbxGhost.SampleClass | GbxGhost.CompressedSamples | GbxGhost.OldAppearance | GbxGhost.Trail | _gbx_media_common.GbxMediaCommon.UnknownInteger | GbxGhost.ShortUid | GbxGhost.PlayerLogin | _gbx_ghost_validation.GbxGhostValidation.DrivenMap | _gbx_ghost_validation.GbxGhostValidation.OldRun | _gbx_ghost_validation.GbxGhostValidation.ShortKey | GbxGhost.PlayerName | GbxGhost.Vehicle | _gbx_ghost_validation.GbxGhostValidation.LongKey | GbxGhost.Skippable
        def __init__(self, has_index: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
    class Skippable(nodes.AnyNode):
        key: int
        has_index: bool
        magic: bytes
        len_body: int
        body: GbxGhost.Appearance | GbxGhost.OldCheckpointList | GbxGhost.FinishTime | GbxGhost.RespawnCount | GbxGhost.Trail | GbxGhost.StuntTotal | GbxGhost.CheckpointList | GbxGhost.UnknownPair | GbxGhost.VersionStamp | GbxGhost.Profile | GbxGhost.CheckpointTotal | _gbx_ghost_validation.GbxGhostValidation.PackedInputList | _gbx_ghost_validation.GbxGhostValidation.SettingsList | _gbx_ghost_validation.GbxGhostValidation.AntiCheat | GbxGhost.SeparatorList | _gbx_ghost_validation.GbxGhostValidation.Run | GbxGhost.LongUid | GbxGhost.PixelArrays | _gbx_ghost_validation.GbxGhostValidation.Title | GbxGhost.UnknownTexts | _gbx_ghost_validation.GbxGhostValidation.WallClock | _gbx_ghost_validation.GbxGhostValidation.RunContext | GbxGhost.UnknownText | bytes
        def __init__(self, key: int, has_index: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PlainSamples(nodes.AnyNode):
        samples: _gbx_common.GbxCommon.Blob
        samples_end: _gbx_common.GbxCommon.Place
        num_sample_offsets: int
        sample_offsets: list[int]
        num_sample_times: int
        sample_times: list[int]
        has_fixed_period: int
        sample_period: int
        sample_format: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def cars(self) -> list[_gbx_vehicle_state.GbxVehicleState.CarState] | None: ...
    class SampleClass(nodes.AnyNode):
        state_class_id: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CompressedSamples(nodes.AnyNode):
        has_flag: bool
        is_replaying: int
        samples: _gbx_media_common.GbxMediaCommon.ZlibData
        samples_end: _gbx_common.GbxCommon.Place
        def __init__(self, has_flag: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def inflated(self) -> _gbx_ghost_samples.GbxGhostSamples | None: ...
    class Appearance(nodes.AnyNode):
        has_index: bool
        version: int
        appearance_version: int
        model: _gbx_common.GbxCommon.Ident
        trail_color: _gbx_media_common.GbxMediaCommon.Rgb
        num_skins: int
        skins: list[_gbx_common.GbxCommon.FileRef]
        has_badge: int
        badge: GbxGhost.TeamBadge
        unknown_1: _gbx_common.GbxCommon.Text
        nickname: _gbx_common.GbxCommon.Text
        avatar: _gbx_common.GbxCommon.Text
        recording_context: _gbx_common.GbxCommon.Text
        unknown_2: int
        record: _gbx_entity_record.GbxEntityRecord.Ref
        num_unknown_3: int
        unknown_3: list[int]
        trigram: _gbx_common.GbxCommon.Text
        zone: _gbx_common.GbxCommon.Text
        club_tag: _gbx_common.GbxCommon.Text
        def __init__(self, has_index: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class TeamBadge(nodes.AnyNode):
        version: int
        color: _gbx_media_common.GbxMediaCommon.Rgb
        unknown_1: int
        unknown_2: _gbx_common.GbxCommon.Text
        num_stickers: int
        stickers: list[GbxGhost.Sticker]
        num_layers: int
        layers: list[_gbx_common.GbxCommon.Text]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Sticker(nodes.AnyNode):
        unknown_1: _gbx_common.GbxCommon.Text
        unknown_2: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldAppearance(nodes.AnyNode):
        revision: int
        model: _gbx_common.GbxCommon.Ident
        skin_path: _gbx_common.GbxCommon.Text
        unknown_1: int
        unknown_2: bytes
        nickname: _gbx_common.GbxCommon.Text
        def __init__(self, revision: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldCheckpointList(nodes.AnyNode):
        num_checkpoints: int
        checkpoints: list[GbxGhost.OldCheckpoint]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldCheckpoint(nodes.AnyNode):
        time: int
        speed: float
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class FinishTime(nodes.AnyNode):
        race_time: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Trail(nodes.AnyNode):
        trail_color: _gbx_media_common.GbxMediaCommon.Rgb
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class RespawnCount(nodes.AnyNode):
        respawns: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class StuntTotal(nodes.AnyNode):
        stunt_score: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CheckpointList(nodes.AnyNode):
        num_checkpoints: int
        checkpoints: list[GbxGhost.Checkpoint]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Checkpoint(nodes.AnyNode):
        time: int
        stunt_score: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ShortUid(nodes.AnyNode):
        uid: _gbx_common.GbxCommon.OpeningId
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PlayerLogin(nodes.AnyNode):
        login: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UnknownPair(nodes.AnyNode):
        unknown_1: int
        unknown_2: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class VersionStamp(nodes.AnyNode):
        ghost_version: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PlayerName(nodes.AnyNode):
        name: _gbx_common.GbxCommon.OpeningId
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Profile(nodes.AnyNode):
        num_skins: int
        skins: list[_gbx_common.GbxCommon.FileRef]
        nickname: _gbx_common.GbxCommon.Text
        avatar: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Vehicle(nodes.AnyNode):
        model: _gbx_common.GbxCommon.Ident
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CheckpointTotal(nodes.AnyNode):
        checkpoint_count: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SeparatorList(nodes.AnyNode):
        version: int
        num_separators: int
        separators: list[GbxGhost.Separator]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Separator(nodes.AnyNode):
        unknown_1: int
        unknown_2: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class LongUid(nodes.AnyNode):
        uid_bytes: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PixelArrays(nodes.AnyNode):
        version: int
        num_first_arrays: int
        first_arrays: list[_gbx_common.GbxCommon.NullRef]
        num_unknown: int
        unknown: list[int]
        num_second_arrays: int
        second_arrays: list[_gbx_common.GbxCommon.NullRef]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UnknownTexts(nodes.AnyNode):
        version: int
        unknown_1: int
        unknown_2: list[_gbx_common.GbxCommon.Text]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class UnknownText(nodes.AnyNode):
        unknown: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    has_index: bool
    class_id: int
    chunks: list[GbxGhost.Chunk]
    def __init__(self, has_index: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...

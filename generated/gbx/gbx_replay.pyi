# Generated from gbx_replay.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from . import gbx_data_tape as _gbx_data_tape
from . import gbx_entity_record as _gbx_entity_record
from . import gbx_ghost as _gbx_ghost
from . import gbx_ghost_validation as _gbx_ghost_validation
from . import gbx_media_block as _gbx_media_block
from . import gbx_media_clip as _gbx_media_clip
from . import gbx_media_common as _gbx_media_common
from . import gbx_parameters as _gbx_parameters
from mapksy._kaitai import nodes
import builtins
import enum

class GbxReplay(nodes.AnyNode):
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxReplay.MapFile | GbxReplay.OldInputLog | GbxReplay.GhostList | _gbx_media_common.GbxMediaCommon.UnknownInteger | GbxReplay.EditedClip | GbxReplay.DrivenInputs | GbxReplay.RaceEventBlock | GbxReplay.EmptyChunk | GbxReplay.SceneRecord | GbxReplay.Skippable
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
    class Skippable(nodes.AnyNode):
        key: int
        magic: bytes
        len_body: int
        body: _gbx_media_common.GbxMediaCommon.UnknownInteger | GbxReplay.OldCutList | GbxReplay.ValidationContext | GbxReplay.TitleAndAuthor | GbxReplay.SceneryRecord | GbxReplay.InterestList | GbxReplay.ModeScript | GbxReplay.InterfaceScriptList | GbxReplay.Unknown021 | GbxReplay.Unknown025 | GbxReplay.EntityLinkList | GbxReplay.Unknown027 | GbxReplay.RaceParameters | bytes
        def __init__(self, key: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class MapFile(nodes.AnyNode):
        file: _gbx_common.GbxCommon.Blob
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldInputLog(nodes.AnyNode):
        duration: int
        unknown_1: int
        num_controls: int
        controls: list[GbxReplay.OldControl]
        slot_count: int
        events: list[GbxReplay.OldInputEvent]
        unknown_2: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldControl(nodes.AnyNode):
        is_analog: int
        unknown: int
        name: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldInputEvent(nodes.AnyNode):
        time: int
        control_index: int
        value: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def race_time(self) -> int: ...
        @property
        def position(self) -> float: ...
    class GhostList(nodes.AnyNode):
        has_version: bool
        version: int
        list_version: int
        num_ghosts: int
        ghosts: list[_gbx_ghost.GbxGhost.Ref]
        unknown_1: int
        num_unknown_2: int
        unknown_2: list[bytes]
        def __init__(self, has_version: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EditedClip(nodes.AnyNode):
        clip: _gbx_media_clip.GbxMediaClip.Ref
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DrivenInputs(nodes.AnyNode):
        duration: int
        inputs: _gbx_ghost_validation.GbxGhostValidation.InputLog
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class RaceEventBlock(nodes.AnyNode):
        block: _gbx_media_block.GbxMediaBlock.Ref
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EmptyChunk(nodes.AnyNode):
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SceneRecord(nodes.AnyNode):
        version: int
        tape: _gbx_data_tape.GbxDataTape.Ref
        record: _gbx_entity_record.GbxEntityRecord.Ref
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class OldCutList(nodes.AnyNode):
        exe_version: _gbx_common.GbxCommon.Text
        num_cuts: int
        cuts: list[bytes]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ValidationContext(nodes.AnyNode):
        game: _gbx_ghost_validation.GbxGhostValidation.GameBuild
        race_settings: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class TitleAndAuthor(nodes.AnyNode):
        title_id: _gbx_common.GbxCommon.OpeningId
        author: _gbx_common.GbxCommon.Account
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SceneryRecord(nodes.AnyNode):
        version: int
        num_keys: int
        keys: list[GbxReplay.VortexKey]
        unknown: float
        tape: _gbx_data_tape.GbxDataTape.Ref
        capturable_count: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class VortexKey(nodes.AnyNode):
        time: float
        unknown: list[float]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class InterestList(nodes.AnyNode):
        version: int
        num_entries: int
        entries: list[_gbx_ghost.GbxGhost.UnknownPair]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ModeScript(nodes.AnyNode):
        version: int
        name: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class InterfaceScriptList(nodes.AnyNode):
        version: int
        num_scripts: int
        scripts: list[GbxReplay.InterfaceScript]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class InterfaceScript(nodes.AnyNode):
        num_pages: int
        pages: list[_gbx_common.GbxCommon.Text]
        unknown: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown021(nodes.AnyNode):
        version: int
        unknown: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown025(nodes.AnyNode):
        version: int
        unknown_1: float
        unknown_2: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EntityLinkList(nodes.AnyNode):
        version: int
        num_links: int
        links: list[GbxReplay.EntityLink]
        unknown: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EntityLink(nodes.AnyNode):
        start_time: int
        entity_id: int
        ghost_index: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Unknown027(nodes.AnyNode):
        version: int
        num_names: int
        names: list[_gbx_common.GbxCommon.Text]
        num_files: int
        files: list[_gbx_common.GbxCommon.FileRef]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class RaceParameters(nodes.AnyNode):
        parameters: _gbx_parameters.GbxParameters.Ref
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    chunks: list[GbxReplay.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...

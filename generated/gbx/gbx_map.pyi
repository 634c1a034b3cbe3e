# Generated from gbx_map.ksy by `make generate`. Do not edit.

from . import gbx_block as _gbx_block
from . import gbx_car_marks as _gbx_car_marks
from . import gbx_embedded as _gbx_embedded
from . import gbx_genealogy as _gbx_genealogy
from . import gbx_item as _gbx_item
from . import gbx_lightmap as _gbx_lightmap
from . import gbx_map_elements as _gbx_map_elements
from . import gbx_map_info as _gbx_map_info
from . import gbx_map_other as _gbx_map_other
from . import gbx_map_scene as _gbx_map_scene
from . import gbx_script_metadata as _gbx_script_metadata
from . import gbx_unlimiter as _gbx_unlimiter
from . import gbx_unlimiter_legacy as _gbx_unlimiter_legacy
from . import gbx_unlimiter_scrambled as _gbx_unlimiter_scrambled
from mapksy._kaitai import nodes
import builtins
import enum

class GbxMap(nodes.AnyNode):
    class IgnoredChunk(enum.IntEnum):
        chunk_038 = 50606136
        chunk_03a = 50606138
        chunk_041 = 50606145
        chunk_04d = 50606157
        chunk_04e = 50606158
        chunk_057 = 50606167
        chunk_05c = 50606172
        chunk_05d = 50606173
        chunk_05e = 50606174
        chunk_060 = 50606176
        chunk_061 = 50606177
        chunk_064 = 50606180
        chunk_067 = 50606183
    class Chunk(nodes.AnyNode):
        place: int
        chunk_id: int
        body: _gbx_block.GbxBlock.NodeLayout | _gbx_block.GbxBlock.Layout | _gbx_map_info.GbxMapInfo.Vehicle | _gbx_map_info.GbxMapInfo.Parameters | _gbx_map_info.GbxMapInfo.MapName | _gbx_map_info.GbxMapInfo.Origin | _gbx_map_info.GbxMapInfo.SimpleEditor | _gbx_map_scene.GbxMapScene.OldClips | _gbx_map_scene.GbxMapScene.Music | _gbx_map_scene.GbxMapScene.GlobalClip | _gbx_map_scene.GbxMapScene.OldThumbnailCamera | _gbx_map_scene.GbxMapScene.Clips | _gbx_map_other.GbxMapOther.Replay | _gbx_map_other.GbxMapOther.Unknown01b | _gbx_map_other.GbxMapOther.Unknown022 | GbxMap.MarkerOrUnlimiter | GbxMap.Skippable
        def __init__(self, place: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
        @property
        def block_count(self) -> int: ...
        @property
        def item_count(self) -> int: ...
    class Skippable(nodes.AnyNode):
        key: int
        place: int
        magic: bytes
        len_body: int
        body: _gbx_item.GbxItem.Items | _gbx_genealogy.GbxGenealogy | _gbx_block.GbxBlock.BakedBlocks | _gbx_embedded.GbxEmbedded | _gbx_block.GbxBlock.FreeBlocks | _gbx_map_elements.GbxMapElements.Colors | _gbx_map_elements.GbxMapElements.AnimationOffsets | _gbx_map_elements.GbxMapElements.ForegroundSkins | _gbx_map_elements.GbxMapElements.LightmapQualities | GbxMap.Macroblocks | _gbx_map_info.GbxMapInfo.Password | _gbx_map_info.GbxMapInfo.Checkpoints | _gbx_map_info.GbxMapInfo.Laps | _gbx_map_info.GbxMapInfo.PlayMode | _gbx_map_info.GbxMapInfo.PasswordHash | _gbx_map_info.GbxMapInfo.Author | _gbx_script_metadata.GbxScriptMetadata | _gbx_map_info.GbxMapInfo.Objectives | _gbx_map_info.GbxMapInfo.OffZones | _gbx_map_info.GbxMapInfo.Title | _gbx_map_info.GbxMapInfo.BotPaths | _gbx_map_scene.GbxMapScene.TextureMod | _gbx_map_scene.GbxMapScene.ThumbnailCamera | _gbx_map_scene.GbxMapScene.Decals | _gbx_lightmap.GbxLightmap | _gbx_car_marks.GbxCarMarks | _gbx_map_scene.GbxMapScene.DecorationHeight | _gbx_map_scene.GbxMapScene.Daylight | _gbx_map_scene.GbxMapScene.WorldDistortion | _gbx_map_scene.GbxMapScene.ColorPalette | _gbx_map_other.GbxMapOther.Unknown016 | _gbx_map_other.GbxMapOther.CardEvents | _gbx_map_other.GbxMapOther.Unknown047 | _gbx_map_other.GbxMapOther.Unknown04f | _gbx_map_other.GbxMapOther.SubMaps | _gbx_map_other.GbxMapOther.Unknown05a | _gbx_unlimiter_scrambled.GbxUnlimiterScrambled | _gbx_unlimiter.GbxUnlimiter | bytes
        def __init__(self, key: int, place: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Macroblocks(nodes.AnyNode):
        place: int
        version: int
        block_macroblocks: list[int]
        item_macroblocks: list[int]
        num_macroblocks: int
        macroblocks: list[_gbx_map_elements.GbxMapElements.Macroblock]
        def __init__(self, place: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def block_count(self) -> int: ...
        @property
        def item_count(self) -> int: ...
    class MarkerOrUnlimiter(nodes.AnyNode):
        magic: bytes
        len_body: int
        body: bytes
        unlimiter: _gbx_unlimiter_legacy.GbxUnlimiterLegacy
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def next_word(self) -> int: ...
    chunks: list[GbxMap.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...

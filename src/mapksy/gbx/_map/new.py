"""Builds empty Stadium maps, with the chunks and versions that each game's editor saves."""

from __future__ import annotations

import math
from functools import cache
from typing import Any, Literal, NamedTuple

from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.spec_constants import bits, keys_for
from mapksy._kaitai.tree import node, serialize
from mapksy.gbx._file.chunks import find_all, insert
from mapksy.gbx._file.columns import twin
from mapksy.gbx._file.header_chunks import insert_in_header, size_header_chunks
from mapksy.gbx._file.string_and_node_tables import Renumberer, Resolver, new_id
from mapksy.gbx._file.text import new_file_ref, new_text
from mapksy.gbx._map.elements.attachments import new_node
from mapksy.gbx._map.map_file import MAP
from mapksy.gbx._map.scene import write_terrain
from mapksy.gbx._map.values import Int3, new_point
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_car_marks import GbxCarMarks
from mapksy.generated.gbx.gbx_collector_list import GbxCollectorList
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_embedded import GbxEmbedded
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_genealogy import GbxGenealogy
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_item import GbxItem
from mapksy.generated.gbx.gbx_lightmap import GbxLightmap
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.gbx.gbx_map_elements import GbxMapElements
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_other import GbxMapOther
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene
from mapksy.generated.gbx.gbx_parameters import GbxParameters
from mapksy.generated.gbx.gbx_script_metadata import GbxScriptMetadata

GameName = Literal["tmf", "mp4", "tm2020"]
_Types = tuple[type[AnyNode], ...]
_GROUND = 9


class _Game(NamedTuple):
    collection: str | int
    decoration: str
    size: Int3
    build: str
    header: _Types
    parameters: _Types
    body: _Types
    """The chunk types of the body. A type that has several ids takes the highest."""
    older: _Types
    """More chunks of the body, which take their type's lowest id."""
    versions: dict[type, int]
    """The versions that are not the newest which the specs know."""
    script: str
    grass: str
    unknown: dict[int, str]
    """The chunks whose layout is not known, in hex. Every real map that does not use them has these bytes."""


_Info, _Scene, _Each, _Other = GbxMapInfo, GbxMapScene, GbxMapElements, GbxMapOther
_HEADER = (
    GbxHeader.Description,
    GbxHeader.Identity,
    GbxHeader.MapVersion,
    GbxHeader.Xml,
    GbxHeader.Thumbnail,
)
_PARAMETERS = (GbxParameters.Tips, GbxParameters.Medals, GbxParameters.Stunts)
_MODERN_PARAMETERS = (*_PARAMETERS, GbxParameters.Goals, GbxParameters.Validation, GbxParameters.MapType)
_ALWAYS: _Types = (
    _Info.Vehicle,
    _Info.Parameters,
    _Info.Laps,
    _Info.Origin,
    _Info.PasswordHash,
    _Info.SimpleEditor,
)
_ALWAYS += (_Scene.TextureMod, _Scene.Music, GbxBlock.Layout, _Other.Unknown022)
_BEFORE_2020 = (_Scene.GlobalClip, _Scene.OldThumbnailCamera)
_MODERN: _Types = (*_ALWAYS, _Info.Author, _Info.Objectives, _Info.OffZones, _Info.Title, _Info.BotPaths)
_MODERN += (
    _Scene.Decals,
    _Scene.ThumbnailCamera,
    _Scene.Clips,
    _Scene.DecorationHeight,
    _Scene.WorldDistortion,
)
_MODERN += (GbxItem.Items, GbxBlock.BakedBlocks, GbxMap.MarkerOrUnlimiter, _Other.Unknown04f)
_MODERN += (GbxCarMarks, GbxGenealogy, GbxScriptMetadata, GbxEmbedded)
_FROM_2020: _Types = (_Each.Colors, _Each.AnimationOffsets, _Each.ForegroundSkins, _Each.LightmapQualities)
_FROM_2020 += (GbxBlock.FreeBlocks, GbxMap.Macroblocks, _Scene.ColorPalette, _Other.Unknown05a)
_GAMES = {
    "tmf": _Game(
        collection="Stadium",
        decoration="Day",
        size=Int3(32, 32, 32),
        build="2.11.26",
        header=_HEADER,
        parameters=_PARAMETERS,
        body=(*_ALWAYS, *_BEFORE_2020, _Info.Checkpoints, _Info.PlayMode, _Scene.OldClips),
        older=(),
        versions={GbxHeader.Description: 11, GbxHeader.Identity: 5, GbxBlock.Layout: 1, GbxCommon.FileRef: 2},
        script="",
        grass="",
        unknown={},
    ),
    "mp4": _Game(
        collection="Stadium",
        decoration="Day",
        size=Int3(32, 40, 32),
        build="date=2019-11-19_18_50 Svn=98046 GameVersion=3.3.0",
        header=(*_HEADER, GbxHeader.Author),
        parameters=_MODERN_PARAMETERS,
        body=(*_MODERN, *_BEFORE_2020, _Other.CardEvents, _Other.SubMaps),
        older=(_Scene.Daylight, GbxLightmap),
        versions={GbxItem.Items: 4, GbxScriptMetadata.Metadata: 5, GbxMapScene.WorldDistortion: 2},
        script="Race",
        grass="StadiumGrass",
        unknown={0x57: "0300000000000000"},
    ),
    "tm2020": _Game(
        collection=int(GbxCommon.CollectionId.stadium_2020),
        decoration="48x48Screen155Day",
        size=Int3(48, 40, 48),
        build="date=2024-12-12_15_15 git=127322-0e952939855 GameVersion=3.3.0",
        header=(*_HEADER, GbxHeader.Author),
        parameters=_MODERN_PARAMETERS,
        body=(*_MODERN, *_FROM_2020, _Scene.Daylight, GbxLightmap),
        older=(_Scene.Daylight,),
        versions={},
        script="TrackMania\\TM_Race",
        grass="Grass",
        unknown={
            0x57: "05000000 00000000",
            0x5D: "01000000 00000000",
            0x5E: "01000000 00000000 08000000 00000000 00000000",
            0x60: "00000000 00000000",
            0x61: "01000000 00000000 00000000 00000000 00000000",
            0x64: "00000000 00000000 04000000 00000000",
            0x67: "00000000 00000000 04000000 ffffffff",
        },
    ),
}
_XML = (
    '<header type="map" exever="3.3.0" exebuild="{build:.16}" title="TMStadium" lightmap="0">'
    '<ident uid="" name="" author="" authorzone=""/>'
    '<desc envir="Stadium" mood="Day" type="Race" maptype="{script}" mapstyle="" validated="0" nblaps="0"'
    ' displaycost="0" mod="" hasghostblocks="0" /><playermodel id=""/>'
    '<times bronze="-1" silver="-1" gold="-1" authortime="-1" authorscore="0"/><deps></deps></header>'
)
_OLD_XML = (
    '<header type="challenge" version="TMc.6" exever="{build}"><ident uid="" name="" author=""/>'
    '<desc envir="Stadium" mood="Day" type="Race" nblaps="0" price="0" />'
    '<times bronze="-1" silver="-1" gold="-1" authortime="-1" authorscore="0"/><deps></deps></header>'
)


def _ident(game: _Game, name: str, author: str) -> GbxCommon.Ident:
    slot = new_id(name, cls=GbxCommon.OpeningId)
    return node(GbxCommon.Ident, name=slot, collection=new_id(game.collection), author=new_id(author))


def _terrain(game: _Game) -> bytes:
    bottom, top = (new_id(name, cls=GbxCommon.OpeningId) for name in ("VoidToGrass", "Grass"))
    zones = blank(GbxGenealogy.Zones, zones=[bottom], current_zone=top)
    (key,), genealogy = keys_for(GbxGenealogy.Chunk, type(zones)), blank(GbxGenealogy.Genealogy)
    genealogy.chunks.insert(0, node(GbxGenealogy.Chunk, chunk_id=key, body=zones))
    columns = [None] * (game.size.x * game.size.z)
    return write_terrain(blank(GbxGenealogy.Content), columns, node(GbxGenealogy.Column, node=genealogy))


def _grass(game: _Game) -> list[GbxBlock.Block]:
    """The baked grass block for each cell of the ground. ManiaPlanet gives every block a decal."""
    fields: dict[str, Any] = {"name": new_id(game.grass), "flags": bits(GbxBlock.Block, "is_ground").mask}
    if game.collection == "Stadium":
        fields["flags"] |= bits(GbxBlock.Block, "decal").mask
        fields |= {"decal": new_id("Unassigned1"), "decal_intensity": 1, "decal_variant": -1}
    cells = ((x + 1, z + 1) for x in range(game.size.x) for z in range(game.size.z))
    grass = node(GbxBlock.Block, direction=0, x=0, y=_GROUND, z=0, **fields)
    return [twin(grass, x=x, z=z) for x, z in cells]


def _parameters(game: _Game) -> dict[str, Any]:
    owner = new_node(GbxParameters, [_part(game, cls) for cls in game.parameters])
    stock = new_node(GbxCollectorList, [blank(GbxCollectorList.Stock)])
    return {
        "block_stock": blank(GbxCollectorList.Ref, node=stock),
        "parameters": blank(GbxParameters.Ref, node=owner),
    }


def _fields(game: _Game, cls: Any) -> dict[str, Any]:
    """The fields of a chunk that differ from the defaults in the specs."""
    idents = {"ident": _ident(game, "", ""), "decoration": _ident(game, game.decoration, "Nadeo")}
    title, script = new_id("TMStadium", cls=GbxCommon.OpeningId), new_text(game.script)
    is_2020, cells = game.collection != "Stadium", game.size.x * game.size.z
    match cls:
        case GbxHeader.Identity:
            modern = {"map_type": script, "title_id": new_id(title.value)} if game.script else {}
            return idents | modern | {"pack_mask": (b"" if is_2020 else b"\x40").ljust(16, b"\0")}
        case GbxHeader.Xml:
            text = _XML if game.script else _OLD_XML
            return {"text": new_text(text.format(build=game.build.removeprefix("date="), script=game.script))}
        case GbxBlock.Layout:
            return idents | {"has_version": True, "size": new_point(GbxCommon.Int3, game.size)}
        case GbxMapInfo.Parameters:
            return _parameters(game)
        case GbxParameters.MapType:
            return {"map_type": script}
        case GbxMapInfo.Title:
            return {"title_id": title, "build_version": new_text(game.build)}
        case GbxMapScene.TextureMod | GbxMapScene.Music:
            return {"file": new_file_ref(None, game.versions.get(GbxCommon.FileRef, 3))}
        case GbxMapScene.ThumbnailCamera:
            position = new_point(GbxCommon.Vec3, (game.size.x * 12.8, 217, game.size.z * 12.8))
            return {"position": position, "pitch": math.pi / 4, "yaw": math.pi / 4}
        case GbxMap.MarkerOrUnlimiter:
            return {"magic": b"PIKS", "body": b""}
        case GbxMapElements.Colors | GbxMapElements.LightmapQualities:
            return {"values": bytes(cells)}
        case GbxBlock.BakedBlocks:
            return {"block_list": node(GbxBlock.BlockList, blocks=_grass(game))}
    if cls is GbxGenealogy:
        return {"data": _terrain(game)}
    if cls is GbxLightmap:
        return {"has_version": is_2020, "data": serialize(blank(GbxLightmap.Content, has_version=is_2020))}
    if cls is GbxScriptMetadata:
        chunk = node(cls.Chunk, chunk_id=keys_for(cls.Chunk, cls.Metadata)[0], body=_part(game, cls.Metadata))
        return {"node": node(cls.Node, chunks=[chunk, *blank(cls.Node).chunks])}
    return {}


def _part(game: _Game, cls: Any) -> Any:
    version = {"version": game.versions[cls]} if cls in game.versions else {}
    return (node if cls is GbxMap.MarkerOrUnlimiter else blank)(cls, **version, **_fields(game, cls))


def _body(game: _Game) -> GbxMap:
    body = blank(GbxMap)
    for cls in game.body:
        insert(body, _part(game, cls), MAP)
    for cls in game.older:
        insert(body, _part(game, cls), MAP, min(keys_for(GbxMap.Skippable, cls)))
    for at, part in enumerate(find_all(body, GbxMapScene.Daylight)):
        part.has_version = at == 0
        conform(part)
    for number, words in game.unknown.items():
        insert(body, bytes.fromhex(words), MAP, MAP + number)
    return body


@cache
def empty_file(name: GameName) -> bytes:
    """The bytes of an empty map for this game. It has no uid, name or author yet."""
    if name not in _GAMES:
        raise ValueError(f"unknown game {name!r}; choose from {', '.join(_GAMES)}")
    game = _GAMES[name]
    header = blank(GbxHeader, class_id=MAP, body_compression=GbxHeader.Compression.uncompressed)
    for cls in game.header:
        insert_in_header(header, _part(game, cls), keys_for(GbxHeader.ChunkTable, cls)[0])
    file = blank(GbxFile, header=header, body=_body(game))
    (numbers := Renumberer(Resolver(), 1)).visit(file)
    file.node_count = numbers.node_count
    size_header_chunks(header)
    return serialize(file)

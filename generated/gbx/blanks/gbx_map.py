# Generated from gbx_map.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_block
from .. import gbx_car_marks
from .. import gbx_embedded
from .. import gbx_genealogy
from .. import gbx_item
from .. import gbx_lightmap
from .. import gbx_map
from .. import gbx_map_elements
from .. import gbx_map_info
from .. import gbx_map_other
from .. import gbx_map_scene
from .. import gbx_script_metadata
from .. import gbx_unlimiter
from .. import gbx_unlimiter_legacy
from .. import gbx_unlimiter_scrambled
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import member

rules_root = {
    'chunks': Rule(lambda o: [blank(gbx_map.GbxMap.Chunk, place=(i), chunk_id=(4207599105)) for i in range(1)]),
}
rules_chunk = {
    'place': Rule(lambda o: (0)),
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_block.GbxBlock.NodeLayout) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606095) else blank(gbx_block.GbxBlock.Layout, has_version=(False)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606099) else blank(gbx_block.GbxBlock.Layout, has_version=(True)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606111) else blank(gbx_map_info.GbxMapInfo.Vehicle) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606093) else blank(gbx_map_info.GbxMapInfo.Parameters) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606097) else blank(gbx_map_info.GbxMapInfo.MapName) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606098) else blank(gbx_map_info.GbxMapInfo.Origin, has_target=(False)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606115) else blank(gbx_map_info.GbxMapInfo.Origin, has_target=(True)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606117) else blank(gbx_map_info.GbxMapInfo.SimpleEditor) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606122) else blank(gbx_map_scene.GbxMapScene.OldClips, has_extra_slots=(True)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606112) else blank(gbx_map_scene.GbxMapScene.OldClips, has_extra_slots=(False)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606113) else blank(gbx_map_scene.GbxMapScene.Music) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606116) else blank(gbx_map_scene.GbxMapScene.GlobalClip) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606118) else blank(gbx_map_scene.GbxMapScene.OldThumbnailCamera, has_comments=(False)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606119) else blank(gbx_map_scene.GbxMapScene.OldThumbnailCamera, has_comments=(True)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606120) else blank(gbx_map_scene.GbxMapScene.Clips) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606153) else blank(gbx_map_other.GbxMapOther.Replay) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606106) else blank(gbx_map_other.GbxMapOther.Unknown01b) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606107) else blank(gbx_map_other.GbxMapOther.Replay) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606109) else blank(gbx_map_other.GbxMapOther.Replay) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606110) else blank(gbx_map_other.GbxMapOther.Unknown022) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606114) else blank(gbx_map.GbxMap.MarkerOrUnlimiter) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606165) else blank(gbx_map.GbxMap.Skippable, key=(50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id), place=(o.place))), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_skippable = {
    'key': Rule(lambda o: (0)),
    'place': Rule(lambda o: (0)),
    'magic': Rule(lambda o: b'PIKS'),
    'len_body': Rule(lambda o: 0),
    'body': Rule(lambda o: (blank(gbx_item.GbxItem.Items) if (o.key) == (50606144) else blank(gbx_genealogy.GbxGenealogy) if (o.key) == (50606147) else blank(gbx_block.GbxBlock.BakedBlocks) if (o.key) == (50606152) else blank(gbx_embedded.GbxEmbedded) if (o.key) == (50606164) else blank(gbx_block.GbxBlock.FreeBlocks) if (o.key) == (50606175) else blank(gbx_map_elements.GbxMapElements.Colors) if (o.key) == (50606178) else blank(gbx_map_elements.GbxMapElements.AnimationOffsets) if (o.key) == (50606179) else blank(gbx_map_elements.GbxMapElements.ForegroundSkins) if (o.key) == (50606181) else blank(gbx_map_elements.GbxMapElements.LightmapQualities) if (o.key) == (50606184) else blank(gbx_map.GbxMap.Macroblocks, place=(o.place)) if (o.key) == (50606185) else blank(gbx_map_info.GbxMapInfo.Password) if (o.key) == (50606100) else blank(gbx_map_info.GbxMapInfo.Checkpoints) if (o.key) == (50606103) else blank(gbx_map_info.GbxMapInfo.Laps) if (o.key) == (50606104) else blank(gbx_map_info.GbxMapInfo.PlayMode) if (o.key) == (50606108) else blank(gbx_map_info.GbxMapInfo.PasswordHash) if (o.key) == (50606121) else blank(gbx_map_info.GbxMapInfo.Author) if (o.key) == (50606146) else blank(gbx_script_metadata.GbxScriptMetadata) if (o.key) == (50606148) else blank(gbx_map_info.GbxMapInfo.Objectives) if (o.key) == (50606155) else blank(gbx_map_info.GbxMapInfo.OffZones) if (o.key) == (50606160) else blank(gbx_map_info.GbxMapInfo.Title) if (o.key) == (50606161) else blank(gbx_map_info.GbxMapInfo.BotPaths) if (o.key) == (50606163) else blank(gbx_map_scene.GbxMapScene.TextureMod) if (o.key) == (50606105) else blank(gbx_map_scene.GbxMapScene.ThumbnailCamera) if (o.key) == (50606125) else blank(gbx_map_scene.GbxMapScene.Decals) if (o.key) == (50606132) else blank(gbx_map_scene.GbxMapScene.ThumbnailCamera) if (o.key) == (50606134) else blank(gbx_lightmap.GbxLightmap, has_version=(False)) if (o.key) == (50606141) else blank(gbx_car_marks.GbxCarMarks) if (o.key) == (50606142) else blank(gbx_map_scene.GbxMapScene.DecorationHeight) if (o.key) == (50606162) else blank(gbx_map_scene.GbxMapScene.Daylight, has_version=(True)) if (o.key) == (50606166) else blank(gbx_map_scene.GbxMapScene.WorldDistortion) if (o.key) == (50606169) else blank(gbx_lightmap.GbxLightmap, has_version=(True)) if (o.key) == (50606171) else blank(gbx_map_scene.GbxMapScene.Daylight, has_version=(False)) if (o.key) == (50606187) else blank(gbx_map_scene.GbxMapScene.ColorPalette) if (o.key) == (50606188) else blank(gbx_map_other.GbxMapOther.Unknown016) if (o.key) == (50606102) else blank(gbx_map_other.GbxMapOther.CardEvents) if (o.key) == (50606136) else blank(gbx_map_other.GbxMapOther.Unknown047) if (o.key) == (50606151) else blank(gbx_map_other.GbxMapOther.Unknown04f) if (o.key) == (50606159) else blank(gbx_map_other.GbxMapOther.SubMaps) if (o.key) == (50606168) else blank(gbx_map_other.GbxMapOther.Unknown05a) if (o.key) == (50606170) else blank(gbx_unlimiter_scrambled.GbxUnlimiterScrambled) if (o.key) == (1056968704) else blank(gbx_unlimiter.GbxUnlimiter) if (o.key) == (1056968705) else blank(gbx_unlimiter.GbxUnlimiter) if (o.key) == (1056968706) else blank(gbx_unlimiter.GbxUnlimiter) if (o.key) == (1056968707) else b'')),
}
rules_macroblocks = {
    'place': Rule(lambda o: (0)),
    'version': Rule(lambda o: (0)),
    'block_macroblocks': Rule(lambda o: [(0) for i in range(0)]),
    'item_macroblocks': Rule(lambda o: [(0) for i in range(0)]),
    'num_macroblocks': Rule(lambda o: len(getattr(o, 'macroblocks', ()))),
    'macroblocks': Rule(lambda o: [blank(gbx_map_elements.GbxMapElements.Macroblock) for i in range((o.num_macroblocks))]),
}
rules_marker_or_unlimiter = {
    'magic': Rule(lambda o: b'PIKS'),
    'len_body': Rule(lambda o: len(getattr(o, 'body', b''))),
    'body': Rule(lambda o: b''),
    'unlimiter': Rule(lambda o: blank(gbx_unlimiter_legacy.GbxUnlimiterLegacy), is_wanted=lambda o: False),
}

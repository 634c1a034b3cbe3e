# Generated from gbx_map.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_block_ = Lazy(globals(), 'gbx_block_', '..gbx_block')
gbx_car_marks_ = Lazy(globals(), 'gbx_car_marks_', '..gbx_car_marks')
gbx_embedded_ = Lazy(globals(), 'gbx_embedded_', '..gbx_embedded')
gbx_genealogy_ = Lazy(globals(), 'gbx_genealogy_', '..gbx_genealogy')
gbx_item_ = Lazy(globals(), 'gbx_item_', '..gbx_item')
gbx_lightmap_ = Lazy(globals(), 'gbx_lightmap_', '..gbx_lightmap')
gbx_map_ = Lazy(globals(), 'gbx_map_', '..gbx_map')
gbx_map_elements_ = Lazy(globals(), 'gbx_map_elements_', '..gbx_map_elements')
gbx_map_info_ = Lazy(globals(), 'gbx_map_info_', '..gbx_map_info')
gbx_map_other_ = Lazy(globals(), 'gbx_map_other_', '..gbx_map_other')
gbx_map_scene_ = Lazy(globals(), 'gbx_map_scene_', '..gbx_map_scene')
gbx_script_metadata_ = Lazy(globals(), 'gbx_script_metadata_', '..gbx_script_metadata')
gbx_unlimiter_ = Lazy(globals(), 'gbx_unlimiter_', '..gbx_unlimiter')
gbx_unlimiter_legacy_ = Lazy(globals(), 'gbx_unlimiter_legacy_', '..gbx_unlimiter_legacy')
gbx_unlimiter_scrambled_ = Lazy(globals(), 'gbx_unlimiter_scrambled_', '..gbx_unlimiter_scrambled')

rules_root = {
    'chunks': Rule(lambda o: [blank(gbx_map_.GbxMap.Chunk, place=(i), chunk_id=(4207599105)) for i in range(1)]),
}
rules_chunk = {
    'place': Rule(lambda o: (0)),
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_block_.GbxBlock.NodeLayout) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606095) else blank(gbx_block_.GbxBlock.Layout, has_version=(False)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606099) else blank(gbx_block_.GbxBlock.Layout, has_version=(True)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606111) else blank(gbx_map_info_.GbxMapInfo.Vehicle) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606093) else blank(gbx_map_info_.GbxMapInfo.Parameters) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606097) else blank(gbx_map_info_.GbxMapInfo.MapName) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606098) else blank(gbx_map_info_.GbxMapInfo.Origin, has_target=(False)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606115) else blank(gbx_map_info_.GbxMapInfo.Origin, has_target=(True)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606117) else blank(gbx_map_info_.GbxMapInfo.SimpleEditor) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606122) else blank(gbx_map_scene_.GbxMapScene.OldClips, has_extra_slots=(True)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606112) else blank(gbx_map_scene_.GbxMapScene.OldClips, has_extra_slots=(False)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606113) else blank(gbx_map_scene_.GbxMapScene.Music) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606116) else blank(gbx_map_scene_.GbxMapScene.GlobalClip) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606118) else blank(gbx_map_scene_.GbxMapScene.OldThumbnailCamera, has_comments=(False)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606119) else blank(gbx_map_scene_.GbxMapScene.OldThumbnailCamera, has_comments=(True)) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606120) else blank(gbx_map_scene_.GbxMapScene.Clips) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606153) else blank(gbx_map_other_.GbxMapOther.Replay) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606106) else blank(gbx_map_other_.GbxMapOther.Unknown01b) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606107) else blank(gbx_map_other_.GbxMapOther.Replay) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606109) else blank(gbx_map_other_.GbxMapOther.Replay) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606110) else blank(gbx_map_other_.GbxMapOther.Unknown022) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606114) else blank(gbx_map_.GbxMap.MarkerOrUnlimiter) if (50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id) == (50606165) else blank(gbx_map_.GbxMap.Skippable, key=(50606080 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147459 else o.chunk_id), place=(o.place))), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_skippable = {
    'key': Rule(lambda o: (0)),
    'place': Rule(lambda o: (0)),
    'magic': Rule(lambda o: b'PIKS'),
    'len_body': Rule(lambda o: 0),
    'body': Rule(lambda o: (blank(gbx_item_.GbxItem.Items) if (o.key) == (50606144) else blank(gbx_genealogy_.GbxGenealogy) if (o.key) == (50606147) else blank(gbx_block_.GbxBlock.BakedBlocks) if (o.key) == (50606152) else blank(gbx_embedded_.GbxEmbedded) if (o.key) == (50606164) else blank(gbx_block_.GbxBlock.FreeBlocks) if (o.key) == (50606175) else blank(gbx_map_elements_.GbxMapElements.Colors) if (o.key) == (50606178) else blank(gbx_map_elements_.GbxMapElements.AnimationOffsets) if (o.key) == (50606179) else blank(gbx_map_elements_.GbxMapElements.ForegroundSkins) if (o.key) == (50606181) else blank(gbx_map_elements_.GbxMapElements.LightmapQualities) if (o.key) == (50606184) else blank(gbx_map_.GbxMap.Macroblocks, place=(o.place)) if (o.key) == (50606185) else blank(gbx_map_info_.GbxMapInfo.Password) if (o.key) == (50606100) else blank(gbx_map_info_.GbxMapInfo.Checkpoints) if (o.key) == (50606103) else blank(gbx_map_info_.GbxMapInfo.Laps) if (o.key) == (50606104) else blank(gbx_map_info_.GbxMapInfo.PlayMode) if (o.key) == (50606108) else blank(gbx_map_info_.GbxMapInfo.PasswordHash) if (o.key) == (50606121) else blank(gbx_map_info_.GbxMapInfo.Author) if (o.key) == (50606146) else blank(gbx_script_metadata_.GbxScriptMetadata) if (o.key) == (50606148) else blank(gbx_map_info_.GbxMapInfo.Objectives) if (o.key) == (50606155) else blank(gbx_map_info_.GbxMapInfo.OffZones) if (o.key) == (50606160) else blank(gbx_map_info_.GbxMapInfo.Title) if (o.key) == (50606161) else blank(gbx_map_info_.GbxMapInfo.BotPaths) if (o.key) == (50606163) else blank(gbx_map_scene_.GbxMapScene.TextureMod) if (o.key) == (50606105) else blank(gbx_map_scene_.GbxMapScene.ThumbnailCamera) if (o.key) == (50606125) else blank(gbx_map_scene_.GbxMapScene.Decals) if (o.key) == (50606132) else blank(gbx_map_scene_.GbxMapScene.ThumbnailCamera) if (o.key) == (50606134) else blank(gbx_lightmap_.GbxLightmap, has_version=(False)) if (o.key) == (50606141) else blank(gbx_car_marks_.GbxCarMarks) if (o.key) == (50606142) else blank(gbx_map_scene_.GbxMapScene.DecorationHeight) if (o.key) == (50606162) else blank(gbx_map_scene_.GbxMapScene.Daylight, has_version=(True)) if (o.key) == (50606166) else blank(gbx_map_scene_.GbxMapScene.WorldDistortion) if (o.key) == (50606169) else blank(gbx_lightmap_.GbxLightmap, has_version=(True)) if (o.key) == (50606171) else blank(gbx_map_scene_.GbxMapScene.Daylight, has_version=(False)) if (o.key) == (50606187) else blank(gbx_map_scene_.GbxMapScene.ColorPalette) if (o.key) == (50606188) else blank(gbx_map_other_.GbxMapOther.Unknown016) if (o.key) == (50606102) else blank(gbx_map_other_.GbxMapOther.CardEvents) if (o.key) == (50606136) else blank(gbx_map_other_.GbxMapOther.Unknown047) if (o.key) == (50606151) else blank(gbx_map_other_.GbxMapOther.Unknown04f) if (o.key) == (50606159) else blank(gbx_map_other_.GbxMapOther.SubMaps) if (o.key) == (50606168) else blank(gbx_map_other_.GbxMapOther.Unknown05a) if (o.key) == (50606170) else blank(gbx_unlimiter_scrambled_.GbxUnlimiterScrambled) if (o.key) == (1056968704) else blank(gbx_unlimiter_.GbxUnlimiter) if (o.key) == (1056968705) else blank(gbx_unlimiter_.GbxUnlimiter) if (o.key) == (1056968706) else blank(gbx_unlimiter_.GbxUnlimiter) if (o.key) == (1056968707) else b'')),
}
rules_macroblocks = {
    'place': Rule(lambda o: (0)),
    'version': Rule(lambda o: (0)),
    'block_macroblocks': Rule(lambda o: [(0) for i in range(0)]),
    'item_macroblocks': Rule(lambda o: [(0) for i in range(0)]),
    'num_macroblocks': Rule(lambda o: len(getattr(o, 'macroblocks', ()))),
    'macroblocks': Rule(lambda o: [blank(gbx_map_elements_.GbxMapElements.Macroblock) for i in range((o.num_macroblocks))]),
}
rules_marker_or_unlimiter = {
    'magic': Rule(lambda o: b'PIKS'),
    'len_body': Rule(lambda o: len(getattr(o, 'body', b''))),
    'body': Rule(lambda o: b''),
    'unlimiter': Rule(lambda o: blank(gbx_unlimiter_legacy_.GbxUnlimiterLegacy), is_wanted=lambda o: False),
}

# Generated from gbx_block.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_block_ = Lazy(globals(), 'gbx_block_', '..gbx_block')
gbx_block_skin_ = Lazy(globals(), 'gbx_block_skin_', '..gbx_block_skin')
gbx_character_physics_ = Lazy(globals(), 'gbx_character_physics_', '..gbx_character_physics')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_waypoint_ = Lazy(globals(), 'gbx_waypoint_', '..gbx_waypoint')

rules_root = {
    'class_id': Rule(lambda o: (50688000)),
    'chunks': Rule(lambda o: [blank(gbx_block_.GbxBlock.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_block_.GbxBlock), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_block_.GbxBlock.Placement) if (50688000 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147463 else o.chunk_id) == (50688002) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_placement = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
    'collection': Rule(lambda o: blank(gbx_common_.GbxCommon.Id)),
    'author': Rule(lambda o: blank(gbx_common_.GbxCommon.Id, word=(1073741824), text=blank(gbx_common_.GbxCommon.Text, data=b'Nadeo'))),
    'direction': Rule(lambda o: (0)),
    'x': Rule(lambda o: (0)),
    'y': Rule(lambda o: (0)),
    'z': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
}
rules_block = {
    'version': Rule(lambda o: (0)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Id)),
    'direction': Rule(lambda o: (0)),
    'x': Rule(lambda o: (0)),
    'y': Rule(lambda o: (0)),
    'z': Rule(lambda o: (0)),
    'flags': Rule(lambda o: ((0) if (o.version) == (0) else (0))),
    'author': Rule(lambda o: blank(gbx_common_.GbxCommon.Id, word=(1073741824), text=blank(gbx_common_.GbxCommon.Text, data=b'Nadeo')), is_stored=lambda o: (o.flags & 32768 != 0)),
    'skin': Rule(lambda o: blank(gbx_block_skin_.GbxBlockSkin.Ref), is_stored=lambda o: (o.flags & 32768 != 0)),
    'physics': Rule(lambda o: blank(gbx_character_physics_.GbxCharacterPhysics.Ref), is_stored=lambda o: (o.version >= 2) and (o.flags & 524288 != 0)),
    'waypoint': Rule(lambda o: blank(gbx_waypoint_.GbxWaypoint.Ref), is_stored=lambda o: (o.version >= 2) and (o.flags & 1048576 != 0)),
    'num_card_events': Rule(lambda o: len(getattr(o, 'card_events', ())), is_stored=lambda o: (o.version >= 2) and (o.flags & 262144 != 0)),
    'card_events': Rule(lambda o: [blank(gbx_common_.GbxCommon.CardEvent, is_on_block=(True)) for i in range((o.num_card_events))], is_stored=lambda o: (o.version >= 2) and (o.flags & 262144 != 0)),
    'decal': Rule(lambda o: blank(gbx_common_.GbxCommon.Id, word=(1073741824), text=blank(gbx_common_.GbxCommon.Text, data=b'Unassigned1')), is_stored=lambda o: (o.version >= 2) and (o.flags & 131072 != 0)),
    'decal_intensity': Rule(lambda o: (1), is_stored=lambda o: (o.version >= 2) and (o.flags & 131072 != 0)),
    'decal_variant': Rule(lambda o: (-1), is_stored=lambda o: (o.version >= 2) and (o.flags & 131072 != 0)),
}
rules_block_list = {
    'version': Rule(lambda o: (0)),
    'num_blocks': Rule(lambda o: len(getattr(o, 'blocks', ()))),
    'blocks': Rule(lambda o: [blank(gbx_block_.GbxBlock.Block, version=(o.version)) for i in range((o.num_blocks))]),
}
rules_node_layout = {
    'ident': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident)),
    'size': Rule(lambda o: blank(gbx_common_.GbxCommon.Int3)),
    'list_version': Rule(lambda o: (0)),
    'num_blocks': Rule(lambda o: len(getattr(o, 'blocks', ()))),
    'blocks': Rule(lambda o: [blank(gbx_block_.GbxBlock.Ref) for i in range((o.num_blocks))]),
    'needs_unlock': Rule(lambda o: (0)),
    'decoration': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident)),
}
rules_layout = {
    'has_version': Rule(lambda o: False),
    'ident': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'decoration': Rule(lambda o: blank(gbx_common_.GbxCommon.Ident)),
    'size': Rule(lambda o: blank(gbx_common_.GbxCommon.Int3)),
    'needs_unlock': Rule(lambda o: (0)),
    'version': Rule(lambda o: (6), is_stored=lambda o: (o.has_version)),
    'block_list': Rule(lambda o: blank(gbx_block_.GbxBlock.BlockList, version=(o.version if o.has_version else 0))),
}
rules_baked_blocks = {
    'version': Rule(lambda o: (0)),
    'block_version': Rule(lambda o: (6)),
    'block_list': Rule(lambda o: blank(gbx_block_.GbxBlock.BlockList, version=(o.block_version))),
    'unknown': Rule(lambda o: (0)),
    'num_clips': Rule(lambda o: len(getattr(o, 'clips', ()))),
    'clips': Rule(lambda o: [blank(gbx_block_.GbxBlock.BakedClips) for i in range((o.num_clips))]),
}
rules_baked_clips = {
    'models': Rule(lambda o: [blank(gbx_common_.GbxCommon.Ident) for i in range((4))]),
    'coord': Rule(lambda o: blank(gbx_common_.GbxCommon.Int3)),
}
rules_free_blocks = {
    'version': Rule(lambda o: (0)),
    'data': Rule(lambda o: b''),
}
rules_free_placement = {
    'x': Rule(lambda o: float(0)),
    'y': Rule(lambda o: float(0)),
    'z': Rule(lambda o: float(0)),
    'yaw': Rule(lambda o: float(0)),
    'pitch': Rule(lambda o: float(0)),
    'roll': Rule(lambda o: float(0)),
}

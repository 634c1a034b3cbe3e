# Generated from gbx_item.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_item_ = Lazy(globals(), 'gbx_item_', '..gbx_item')
gbx_waypoint_ = Lazy(globals(), 'gbx_waypoint_', '..gbx_waypoint')

rules_root = {
    'class_id': Rule(lambda o: (51384320)),
    'chunks': Rule(lambda o: [blank(gbx_item_.GbxItem.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_item_.GbxItem.ItemPlacement) if (o.chunk_id) == (51384322) else blank(gbx_item_.GbxItem.Skippable, key=(o.chunk_id))), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_skippable = {
    'key': Rule(lambda o: (0)),
    'magic': Rule(lambda o: b'PIKS'),
    'len_body': Rule(lambda o: 0),
    'body': Rule(lambda o: (blank(gbx_item_.GbxItem.Unknown004) if (o.key) == (51384324) else blank(gbx_item_.GbxItem.Unknown005) if (o.key) == (51384325) else b'')),
}
rules_item_placement = {
    'version': Rule(lambda o: (8)),
    'model': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
    'collection': Rule(lambda o: blank(gbx_common_.GbxCommon.Id)),
    'author': Rule(lambda o: blank(gbx_common_.GbxCommon.Id)),
    'yaw': Rule(lambda o: float(0)),
    'pitch': Rule(lambda o: float(0)),
    'roll': Rule(lambda o: float(0)),
    'cell_x': Rule(lambda o: (255)),
    'cell_y': Rule(lambda o: (255)),
    'cell_z': Rule(lambda o: (255)),
    'anchor': Rule(lambda o: blank(gbx_common_.GbxCommon.Id)),
    'x': Rule(lambda o: float(0)),
    'y': Rule(lambda o: float(0)),
    'z': Rule(lambda o: float(0)),
    'waypoint': Rule(lambda o: blank(gbx_waypoint_.GbxWaypoint.InlineRef)),
    'unknown_1': Rule(lambda o: (0), is_stored=lambda o: (o.version < 5)),
    'flags': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 4)),
    'pivot_x': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 5)),
    'pivot_y': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 5)),
    'pivot_z': Rule(lambda o: float(0), is_stored=lambda o: (o.version >= 5)),
    'scale': Rule(lambda o: float(1), is_stored=lambda o: (o.version >= 6)),
    'skin': Rule(lambda o: blank(gbx_common_.GbxCommon.FileRef), is_stored=lambda o: (o.version >= 7) and (o.flags & 4 != 0)),
    'unknown_2': Rule(lambda o: b'\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x80\xbf\x00\x00\x80\xbf\x00\x00\x80\xbf', is_stored=lambda o: (o.version >= 8)),
}
rules_unknown_004 = {
    'version': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: (-1)),
}
rules_unknown_005 = {
    'unknown': Rule(lambda o: b'\x01\x00\x00\x00\x04\x00\x00\x00\x00'),
}
rules_items = {
    'version': Rule(lambda o: (8)),
    'reserved': Rule(lambda o: (0)),
    'len_content': Rule(lambda o: 0),
    'content': Rule(lambda o: blank(gbx_item_.GbxItem.ItemsContent, version=(o.version))),
}
rules_items_content = {
    'version': Rule(lambda o: (0)),
    'list_version': Rule(lambda o: (10)),
    'item_list': Rule(lambda o: blank(gbx_item_.GbxItem.ItemList)),
    'num_stacks': Rule(lambda o: len(getattr(o, 'stacks', ())), is_stored=lambda o: (o.version >= 1) and (o.version != 5) and (o.version < 8)),
    'stacks': Rule(lambda o: [blank(gbx_item_.GbxItem.Stack) for i in range((o.num_stacks))], is_stored=lambda o: (o.version >= 1) and (o.version != 5) and (o.version < 8)),
    'num_target_blocks': Rule(lambda o: len(getattr(o, 'target_blocks', ())), is_stored=lambda o: (o.version >= 5)),
    'target_blocks': Rule(lambda o: [(0) for i in range((o.num_target_blocks))], is_stored=lambda o: (o.version >= 5)),
    'num_old_target_groups': Rule(lambda o: len(getattr(o, 'old_target_groups', ())), is_stored=lambda o: (o.version >= 5) and (o.version < 7)),
    'old_target_groups': Rule(lambda o: [(0) for i in range((o.num_old_target_groups))], is_stored=lambda o: (o.version >= 5) and (o.version < 7)),
    'num_target_items': Rule(lambda o: len(getattr(o, 'target_items', ())), is_stored=lambda o: (o.version >= 6)),
    'target_items': Rule(lambda o: [(0) for i in range((o.num_target_items))], is_stored=lambda o: (o.version >= 6)),
    'num_target_groups': Rule(lambda o: len(getattr(o, 'target_groups', ())), is_stored=lambda o: (o.version >= 7)),
    'target_groups': Rule(lambda o: [(0) for i in range((o.num_target_groups))], is_stored=lambda o: (o.version >= 7)),
    'num_unknown_target_values': Rule(lambda o: len(getattr(o, 'unknown_target_values', ())), is_stored=lambda o: (o.version >= 5) and (o.version != 6)),
    'unknown_target_values': Rule(lambda o: [(0) for i in range((o.num_unknown_target_values))], is_stored=lambda o: (o.version >= 5) and (o.version != 6)),
    'num_item_targets': Rule(lambda o: len(getattr(o, 'item_targets', ())), is_stored=lambda o: (o.version >= 5)),
    'item_targets': Rule(lambda o: [(0) for i in range((o.num_item_targets))], is_stored=lambda o: (o.version >= 5)),
}
rules_item_list = {
    'num_items': Rule(lambda o: len(getattr(o, 'items', ()))),
    'items': Rule(lambda o: [blank(gbx_item_.GbxItem) for i in range((o.num_items))]),
}
rules_stack = {
    'support': Rule(lambda o: (0)),
    'item': Rule(lambda o: (0)),
}

# Generated from gbx_waypoint.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_script_metadata_ = Lazy(globals(), 'gbx_script_metadata_', '..gbx_script_metadata')
gbx_waypoint_ = Lazy(globals(), 'gbx_waypoint_', '..gbx_waypoint')

rules_root = {
    'class_id': Rule(lambda o: (771788800)),
    'chunks': Rule(lambda o: [blank(gbx_waypoint_.GbxWaypoint.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_waypoint_.GbxWaypoint), is_wanted=lambda o: False),
}
rules_inline_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1, is_wanted=lambda o: not hasattr(o, 'node')),
    'node': Rule(lambda o: blank(gbx_waypoint_.GbxWaypoint), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_waypoint_.GbxWaypoint.Landmark) if (771788800 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12603 else o.chunk_id) == (771788800) else blank(gbx_waypoint_.GbxWaypoint.Skippable, key=(771788800 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12603 else o.chunk_id))), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_skippable = {
    'key': Rule(lambda o: (0)),
    'magic': Rule(lambda o: b'PIKS'),
    'len_body': Rule(lambda o: 0),
    'body': Rule(lambda o: (blank(gbx_waypoint_.GbxWaypoint.WaypointMetadata) if (o.key) == (771788801) else b'')),
}
rules_landmark = {
    'version': Rule(lambda o: (2)),
    'spawn': Rule(lambda o: (0), is_stored=lambda o: (o.version == 1)),
    'tag': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.version >= 2)),
    'order': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 1)),
}
rules_waypoint_metadata = {
    'version': Rule(lambda o: (0)),
    'has_metadata': Rule(lambda o: (0)),
    'metadata': Rule(lambda o: blank(gbx_script_metadata_.GbxScriptMetadata), is_stored=lambda o: (o.has_metadata != 0)),
}

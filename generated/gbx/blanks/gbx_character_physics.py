# Generated from gbx_character_physics.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_character_physics_ = Lazy(globals(), 'gbx_character_physics_', '..gbx_character_physics')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

rules_root = {
    'class_id': Rule(lambda o: (151986176)),
    'chunks': Rule(lambda o: [blank(gbx_character_physics_.GbxCharacterPhysics.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_character_physics_.GbxCharacterPhysics), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_character_physics_.GbxCharacterPhysics.Settings) if (151986176 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 41073 else o.chunk_id) == (151986176) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_settings = {
    'version': Rule(lambda o: (4)),
    'unknown_1': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.version < 2)),
    'unknown_3': Rule(lambda o: (0)),
    'unknown_4': Rule(lambda o: (0)),
    'unknown_5': Rule(lambda o: float(0)),
    'unknown_6': Rule(lambda o: (0)),
    'unknown_7': Rule(lambda o: float(0)),
    'unknown_8': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 1)),
    'unknown_9': Rule(lambda o: [float(0) for i in range((4))], is_stored=lambda o: (o.version >= 2)),
    'unknown_10': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 3)),
    'unknown_11': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 4)),
}

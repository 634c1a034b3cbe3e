# Generated from gbx_unlimiter_legacy.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_unlimiter_legacy_ = Lazy(globals(), 'gbx_unlimiter_legacy_', '..gbx_unlimiter_legacy')

rules_root = {
    'version': Rule(lambda o: (2)),
    'decoration_offset': Rule(lambda o: blank(gbx_common_.GbxCommon.Int3)),
    'is_sky_only': Rule(lambda o: (0)),
    'num_blocks': Rule(lambda o: len(getattr(o, 'blocks', ()))),
    'blocks': Rule(lambda o: [blank(gbx_unlimiter_legacy_.GbxUnlimiterLegacy.BlockTweaks, version=(o.version)) for i in range((o.num_blocks))]),
    'num_clip_actions': Rule(lambda o: len(getattr(o, 'clip_actions', ()))),
    'clip_actions': Rule(lambda o: [blank(gbx_unlimiter_legacy_.GbxUnlimiterLegacy.ClipAction) for i in range((o.num_clip_actions))]),
    'magic': Rule(lambda o: b'\x01\xde\xca\xfa'),
}
rules_block_tweaks = {
    'version': Rule(lambda o: (0)),
    'block_index': Rule(lambda o: (0)),
    'region': Rule(lambda o: [(0) for i in range((3))]),
    'is_inverted': Rule(lambda o: (0)),
    'offset': Rule(lambda o: blank(gbx_common_.GbxCommon.Int3)),
    'rotation': Rule(lambda o: [((0) if (o.version) == (1) else (0)) for i in range((3))]),
}
rules_clip_action = {
    'clip_index': Rule(lambda o: (0)),
    'is_script': Rule(lambda o: (0)),
    'parameters': Rule(lambda o: [blank(gbx_unlimiter_legacy_.GbxUnlimiterLegacy.Parameter) for i in range((4))], is_stored=lambda o: (o.is_script == 0)),
    'bytecode': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob), is_stored=lambda o: (o.is_script == 1)),
}
rules_parameter = {
    'catalog': Rule(lambda o: (0)),
    'action': Rule(lambda o: (0)),
    'value': Rule(lambda o: float(0)),
}

# Generated from gbx_control_effect.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_control_effect
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_control_effect_ = Lazy(globals(), 'gbx_control_effect_', '..gbx_control_effect')

GBX_CONTROL_EFFECT_0 = gbx_control_effect.GbxControlEffect
MEMBER_1 = {int(one): one for one in GBX_CONTROL_EFFECT_0.BlendMode}

rules_root = {
    'class_id': Rule(lambda o: (117506048)),
    'chunks': Rule(lambda o: [blank(gbx_control_effect_.GbxControlEffect.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_control_effect_.GbxControlEffect), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_control_effect_.GbxControlEffect.Animation, revision=(1)) if (o.chunk_id) == (117506049) else blank(gbx_control_effect_.GbxControlEffect.Animation, revision=(2)) if (o.chunk_id) == (117506050) else blank(gbx_control_effect_.GbxControlEffect.Animation, revision=(4)) if (o.chunk_id) == (117506052) else blank(gbx_control_effect_.GbxControlEffect.Animation, revision=(5)) if (o.chunk_id) == (117506053) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_animation = {
    'revision': Rule(lambda o: (0)),
    'num_keys': Rule(lambda o: len(getattr(o, 'keys', ()))),
    'keys': Rule(lambda o: [blank(gbx_control_effect_.GbxControlEffect.AnimationKey, revision=(o.revision)) for i in range((o.num_keys))]),
    'is_centered': Rule(lambda o: (0)),
    'color_blend': Rule(lambda o: MEMBER_1.get((0), (0)), is_stored=lambda o: (o.revision >= 4)),
    'is_continuous': Rule(lambda o: (0), is_stored=lambda o: (o.revision >= 4)),
    'is_interpolated': Rule(lambda o: (0), is_stored=lambda o: (o.revision >= 5)),
}
rules_animation_key = {
    'revision': Rule(lambda o: (0)),
    'time': Rule(lambda o: float(0)),
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec2)),
    'rotation': Rule(lambda o: float(0)),
    'scale': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec2)),
    'opacity': Rule(lambda o: float(0)),
    'depth': Rule(lambda o: float(0), is_stored=lambda o: (o.revision >= 2)),
    'unknown': Rule(lambda o: [float(0) for i in range((4))], is_stored=lambda o: (o.revision >= 4)),
}

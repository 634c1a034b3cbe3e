# Generated from gbx_unlimiter_scrambled.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_unlimiter_scrambled_ = Lazy(globals(), 'gbx_unlimiter_scrambled_', '..gbx_unlimiter_scrambled')

rules_root = {
    'data': Rule(lambda o: b''),
}
rules_content = {
    'flags': Rule(lambda o: (0)),
    'decoration_offset': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.flags & 32768 == 0) and (not o.flags & 4 != 0) and (o.flags & 2 != 0)),
    'decoration_scale': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.flags & 32768 == 0) and (not o.flags & 4 != 0) and (o.flags & 8 != 0)),
    'num_blocks': Rule(lambda o: len(getattr(o, 'blocks', ())), is_stored=lambda o: (o.flags & 32768 == 0)),
    'blocks': Rule(lambda o: [blank(gbx_unlimiter_scrambled_.GbxUnlimiterScrambled.BlockTweaks) for i in range((o.num_blocks))], is_stored=lambda o: (o.flags & 32768 == 0)),
    'reserved': Rule(lambda o: (0), is_stored=lambda o: (o.flags & 32768 == 0)),
    'undecoded': Rule(lambda o: b'', is_stored=lambda o: (not o.flags & 32768 == 0)),
}
rules_block_tweaks = {
    'block_index': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
    'region': Rule(lambda o: [(0) for i in range((3))], is_stored=lambda o: (o.flags & 1 != 0)),
    'offset': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (not o.flags & 32 != 0) and (o.flags & 2 != 0)),
    'rotation': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (not o.flags & 32 != 0) and (o.flags & 4 != 0)),
    'scale': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (not o.flags & 32 != 0) and (o.flags & 8 != 0)),
    'block_group': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (not o.flags & 32 != 0) and (o.flags & 16384 != 0)),
}

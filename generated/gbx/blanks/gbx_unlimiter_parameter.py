# Generated from gbx_unlimiter_parameter.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_unlimiter_parameter
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_unlimiter_parameter_ = Lazy(globals(), 'gbx_unlimiter_parameter_', '..gbx_unlimiter_parameter')

GBX_UNLIMITER_PARAMETER_0 = gbx_unlimiter_parameter.GbxUnlimiterParameter
MEMBER_1 = {int(one): one for one in GBX_UNLIMITER_PARAMETER_0.Action}
MEMBER_2 = {int(one): one for one in GBX_UNLIMITER_PARAMETER_0.Operation}
MEMBER_3 = {int(one): one for one in GBX_UNLIMITER_PARAMETER_0.Interpolation}

rules_root = {
    'action': Rule(lambda o: MEMBER_1.get((0), (0))),
    'operation': Rule(lambda o: MEMBER_2.get((0), (0))),
    'flag': Rule(lambda o: (0), is_stored=lambda o: (o.action == 117 or o.action == 213)),
    'text': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (o.action == 56 or o.action == 57 or o.action == 59 or (o.action == 60) or (o.action == 61) or (o.action == 62) or (o.action == 458) or (o.action == 459))),
    'integer': Rule(lambda o: (0), is_stored=lambda o: (o.action == 73 or o.action == 111 or o.action == 141 or (o.action == 142) or (o.action == 143) or (o.action == 144) or (o.action == 151) or (o.action == 162) or (o.action == 211) or (o.action == 219) or (o.action == 230) or (o.action == 235) or (o.action == 240) or (o.action == 241) or (o.action == 243) or (o.action == 457)) and (not o.operation == 2)),
    'list': Rule(lambda o: blank(gbx_unlimiter_parameter_.GbxUnlimiterParameter.Floats), is_stored=lambda o: (o.action == 181 or o.action == 189 or o.action == 192 or (o.action == 195) or (o.action == 196) or (o.action == 201)) and (not o.operation == 2)),
    'curve': Rule(lambda o: blank(gbx_unlimiter_parameter_.GbxUnlimiterParameter.Curve), is_stored=lambda o: (o.action == 9 or o.action == 12 or o.action == 16 or (o.action == 20) or (o.action == 72) or (o.action == 74) or (o.action == 84) or (o.action == 119) or (o.action == 124) or (o.action == 130) or (o.action == 132) or (o.action == 136) or (o.action == 137) or (o.action == 146) or (o.action == 148) or (o.action == 149) or (o.action == 164) or (o.action == 167) or (o.action == 169) or (o.action == 178) or (o.action == 194) or (o.action == 212) or (o.action == 216) or (o.action == 217) or (o.action == 238) or (o.action == 246) or (o.action == 250) or (o.action == 251) or (o.action == 254)) and (not o.operation == 2)),
    'real': Rule(lambda o: float(0), is_stored=lambda o: (not ((int(o.action) >= 29 and int(o.action) <= 55 or (int(o.action) >= 259 and int(o.action) <= 452) or (int(o.action) >= 454 and int(o.action) <= 455) or (int(o.action) >= 460)) or (o.action == 117 or o.action == 213) or (o.action == 56 or o.action == 57 or o.action == 59 or (o.action == 60) or (o.action == 61) or (o.action == 62) or (o.action == 458) or (o.action == 459)))) and (o.operation == 2 or not ((o.action == 73 or o.action == 111 or o.action == 141 or (o.action == 142) or (o.action == 143) or (o.action == 144) or (o.action == 151) or (o.action == 162) or (o.action == 211) or (o.action == 219) or (o.action == 230) or (o.action == 235) or (o.action == 240) or (o.action == 241) or (o.action == 243) or (o.action == 457)) or (o.action == 181 or o.action == 189 or o.action == 192 or (o.action == 195) or (o.action == 196) or (o.action == 201)) or (o.action == 9 or o.action == 12 or o.action == 16 or (o.action == 20) or (o.action == 72) or (o.action == 74) or (o.action == 84) or (o.action == 119) or (o.action == 124) or (o.action == 130) or (o.action == 132) or (o.action == 136) or (o.action == 137) or (o.action == 146) or (o.action == 148) or (o.action == 149) or (o.action == 164) or (o.action == 167) or (o.action == 169) or (o.action == 178) or (o.action == 194) or (o.action == 212) or (o.action == 216) or (o.action == 217) or (o.action == 238) or (o.action == 246) or (o.action == 250) or (o.action == 251) or (o.action == 254))))),
}
rules_short_form = {
    'action': Rule(lambda o: MEMBER_1.get((0), (0))),
    'len_text': Rule(lambda o: len(getattr(o, 'text', ())), is_stored=lambda o: (o.action == 56 or o.action == 57 or o.action == 59 or (o.action == 60) or (o.action == 61) or (o.action == 62))),
    'text': Rule(lambda o: bytes((o.len_text)), is_stored=lambda o: (o.action == 56 or o.action == 57 or o.action == 59 or (o.action == 60) or (o.action == 61) or (o.action == 62))),
    'real': Rule(lambda o: float(0), is_stored=lambda o: (not (o.action == 56 or o.action == 57 or o.action == 59 or (o.action == 60) or (o.action == 61) or (o.action == 62)))),
}
rules_floats = {
    'num_values': Rule(lambda o: len(getattr(o, 'values', ()))),
    'values': Rule(lambda o: [float(0) for i in range((o.num_values))]),
}
rules_curve = {
    'chunks': Rule(lambda o: [blank(gbx_unlimiter_parameter_.GbxUnlimiterParameter.CurveChunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_curve_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_unlimiter_parameter_.GbxUnlimiterParameter.Floats) if (o.chunk_id) == (83894273) else blank(gbx_common_.GbxCommon.Id) if (o.chunk_id) == (83894275) else blank(gbx_unlimiter_parameter_.GbxUnlimiterParameter.Floats) if (o.chunk_id) == (83992576) else blank(gbx_unlimiter_parameter_.GbxUnlimiterParameter.CurveValues, has_tangents=(False)) if (o.chunk_id) == (83992577) else blank(gbx_unlimiter_parameter_.GbxUnlimiterParameter.CurveValues, has_tangents=(True)) if (o.chunk_id) == (83992578) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_curve_values = {
    'has_tangents': Rule(lambda o: False),
    'ys': Rule(lambda o: blank(gbx_unlimiter_parameter_.GbxUnlimiterParameter.Floats)),
    'interpolation': Rule(lambda o: MEMBER_3.get((0), (0))),
    'has_start_tangent': Rule(lambda o: (0), is_stored=lambda o: (o.has_tangents)),
    'has_end_tangent': Rule(lambda o: (0), is_stored=lambda o: (o.has_tangents)),
    'start_tangent': Rule(lambda o: float(0), is_stored=lambda o: (o.has_tangents)),
    'end_tangent': Rule(lambda o: float(0), is_stored=lambda o: (o.has_tangents)),
}

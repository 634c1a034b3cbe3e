# Generated from teeworlds_envelope.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_envelope
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

teeworlds_common_ = Lazy(globals(), 'teeworlds_common_', '..teeworlds_common')
teeworlds_envelope_ = Lazy(globals(), 'teeworlds_envelope_', '..teeworlds_envelope')

TEEWORLDS_ENVELOPE_0 = teeworlds_envelope.TeeworldsEnvelope
MEMBER_1 = {int(one): one for one in TEEWORLDS_ENVELOPE_0.Channels}
MEMBER_2 = {int(one): one for one in TEEWORLDS_ENVELOPE_0.Curve}

rules_root = {
    'version': Rule(lambda o: (2)),
    'channels': Rule(lambda o: MEMBER_1.get((0), (0))),
    'first': Rule(lambda o: (0)),
    'count': Rule(lambda o: (0)),
    'reserved': Rule(lambda o: (0), is_wanted=lambda o: False),
    'name': Rule(lambda o: blank(teeworlds_common_.TeeworldsCommon.LongName)),
    'is_synchronized': Rule(lambda o: (1), is_stored=lambda o: (o.version >= 2)),
    'unknown_tail': Rule(lambda o: b''),
}
rules_point_table = {
    'is_wide': Rule(lambda o: False),
    'points': Rule(lambda o: [blank(teeworlds_envelope_.TeeworldsEnvelope.Point) for i in range(0)], is_stored=lambda o: (not o.is_wide)),
    'wide_points': Rule(lambda o: [blank(teeworlds_envelope_.TeeworldsEnvelope.WidePoint) for i in range(0)], is_stored=lambda o: (o.is_wide)),
    'unknown_tail': Rule(lambda o: b''),
}
rules_handle_table = {
    'handles': Rule(lambda o: [blank(teeworlds_envelope_.TeeworldsEnvelope.Handles) for i in range(0)]),
    'unknown_tail': Rule(lambda o: b''),
}
rules_point = {
    'time': Rule(lambda o: (0)),
    'curve': Rule(lambda o: MEMBER_2.get((0), (0))),
    'values': Rule(lambda o: [(0) for i in range((4))]),
}
rules_wide_point = {
    'time': Rule(lambda o: (0)),
    'curve': Rule(lambda o: MEMBER_2.get((0), (0))),
    'values': Rule(lambda o: [(0) for i in range((4))]),
    'handles': Rule(lambda o: blank(teeworlds_envelope_.TeeworldsEnvelope.Handles)),
}
rules_handles = {
    'in_time': Rule(lambda o: [(0) for i in range((4))]),
    'in_value': Rule(lambda o: [(0) for i in range((4))]),
    'out_time': Rule(lambda o: [(0) for i in range((4))]),
    'out_value': Rule(lambda o: [(0) for i in range((4))]),
}

# Generated from gbx_ghost_samples.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_ghost_samples_ = Lazy(globals(), 'gbx_ghost_samples_', '..gbx_ghost_samples')

rules_root = {
    'state_class_id': Rule(lambda o: (0)),
    'series': Rule(lambda o: blank(gbx_ghost_samples_.GbxGhostSamples.SampleSeries, is_car=(o.state_class_id == 167948288 or o.state_class_id == 168833024)), is_stored=lambda o: (o.state_class_id != 4294967295)),
}
rules_sample_series = {
    'is_car': Rule(lambda o: False),
    'has_fixed_period': Rule(lambda o: (0)),
    'unknown_1': Rule(lambda o: (0)),
    'sample_period': Rule(lambda o: (0)),
    'sample_format': Rule(lambda o: (0)),
    'len_states': Rule(lambda o: 0),
    'states': Rule(lambda o: blank(gbx_ghost_samples_.GbxGhostSamples.StateBuffer)),
    'num_samples': Rule(lambda o: (0)),
    'ofs_samples': Rule(lambda o: (0), is_stored=lambda o: (o.num_samples > 0)),
    'sample_size': Rule(lambda o: (0), is_stored=lambda o: (o.num_samples > 1)),
    'sample_sizes': Rule(lambda o: [(0) for i in range((o.num_samples - 1))], is_stored=lambda o: (o.num_samples > 1) and (o.sample_size == -1)),
    'num_time_steps': Rule(lambda o: len(getattr(o, 'time_steps', ())), is_stored=lambda o: (o.has_fixed_period == 0)),
    'time_steps': Rule(lambda o: [(0) for i in range((o.num_time_steps))], is_stored=lambda o: (o.has_fixed_period == 0)),
    'unknown_2': Rule(lambda o: b''),
}
rules_state_buffer = {
    'data': Rule(lambda o: b''),
}

# Generated from gbx_car_marks.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_car_marks_ = Lazy(globals(), 'gbx_car_marks_', '..gbx_car_marks')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')

rules_root = {
    'version': Rule(lambda o: (0)),
    'list_version': Rule(lambda o: (10)),
    'num_recordings': Rule(lambda o: len(getattr(o, 'recordings', ()))),
    'recordings': Rule(lambda o: [blank(gbx_car_marks_.GbxCarMarks.Ref) for i in range((o.num_recordings))]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_car_marks_.GbxCarMarks.Recording), is_wanted=lambda o: False),
}
rules_recording = {
    'class_id': Rule(lambda o: (168308736)),
    'chunks': Rule(lambda o: [blank(gbx_car_marks_.GbxCarMarks.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_car_marks_.GbxCarMarks.StopList) if (o.chunk_id) == (168308738) else blank(gbx_car_marks_.GbxCarMarks.Label) if (o.chunk_id) == (168308739) else blank(gbx_car_marks_.GbxCarMarks.State) if (o.chunk_id) == (168308740) else blank(gbx_car_marks_.GbxCarMarks.SampleList) if (o.chunk_id) == (168308742) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_stop_list = {
    'num_stops': Rule(lambda o: len(getattr(o, 'stops', ()))),
    'stops': Rule(lambda o: [(0) for i in range((o.num_stops))]),
}
rules_label = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_state = {
    'is_disabled': Rule(lambda o: (0)),
}
rules_sample_list = {
    'version': Rule(lambda o: (0)),
    'num_samples': Rule(lambda o: len(getattr(o, 'samples', ()))),
    'samples': Rule(lambda o: [blank(gbx_car_marks_.GbxCarMarks.MarkSample) for i in range((o.num_samples))]),
}
rules_mark_sample = {
    'x': Rule(lambda o: float(0)),
    'y': Rule(lambda o: float(0)),
    'z': Rule(lambda o: float(0)),
    'up_x': Rule(lambda o: float(0)),
    'up_y': Rule(lambda o: float(0)),
    'up_z': Rule(lambda o: float(0)),
    'unknown': Rule(lambda o: bytes((16))),
}

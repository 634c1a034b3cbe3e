# Generated from gbx_control_list.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_control_list_ = Lazy(globals(), 'gbx_control_list_', '..gbx_control_list')

rules_root = {
    'class_id': Rule(lambda o: (117501952)),
    'chunks': Rule(lambda o: [blank(gbx_control_list_.GbxControlList.Chunk, chunk_id=(4207599105)) for i in range(1)]),
}
rules_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
    'node': Rule(lambda o: blank(gbx_control_list_.GbxControlList), is_wanted=lambda o: False),
}
rules_chunk = {
    'chunk_id': Rule(lambda o: (0)),
    'body': Rule(lambda o: (blank(gbx_control_list_.GbxControlList.ObjectName) if (o.chunk_id) == (167792641) else blank(gbx_control_list_.GbxControlList.UnknownWord) if (o.chunk_id) == (167792642) else blank(gbx_common_.GbxCommon.NullRef) if (o.chunk_id) == (167792643) else blank(gbx_control_list_.GbxControlList.UnknownWord) if (o.chunk_id) == (167792644) else blank(gbx_control_list_.GbxControlList.NothingHeld) if (o.chunk_id) == (167841795) else blank(gbx_common_.GbxCommon.NullRef) if (o.chunk_id) == (167841796) else blank(gbx_control_list_.GbxControlList.NothingHeld) if (o.chunk_id) == (167841797) else blank(gbx_common_.GbxCommon.NullRef) if (o.chunk_id) == (167841798) else blank(gbx_control_list_.GbxControlList.DataSource) if (o.chunk_id) == (117444620) else blank(gbx_control_list_.GbxControlList.BoundingBox) if (o.chunk_id) == (117444622) else blank(gbx_control_list_.GbxControlList.UnknownLabel) if (o.chunk_id) == (117444623) else blank(gbx_control_list_.GbxControlList.StyleLink) if (o.chunk_id) == (117444624) else blank(gbx_control_list_.GbxControlList.ContainerRules) if (o.chunk_id) == (117448709) else blank(gbx_control_list_.GbxControlList.ColumnList) if (o.chunk_id) == (117501959) else blank(gbx_control_list_.GbxControlList.ListSpacing) if (o.chunk_id) == (117501962) else blank(gbx_common_.GbxCommon.Skipped)), is_stored=lambda o: (o.chunk_id != 4207599105)),
}
rules_outside_ref = {
    'index': Rule(lambda o: 0 if hasattr(o, 'node') else -1),
}
rules_object_name = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
}
rules_unknown_word = {
    'unknown': Rule(lambda o: (0)),
}
rules_nothing_held = {
    'reserved': Rule(lambda o: (0)),
}
rules_data_source = {
    'unknown': Rule(lambda o: [(0) for i in range((4))]),
    'member': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_bounding_box = {
    'centre': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'half_size': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'layout': Rule(lambda o: blank(gbx_control_list_.GbxControlList.OutsideRef)),
    'unknown': Rule(lambda o: [(0) for i in range((2))]),
}
rules_unknown_label = {
    'unknown': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_style_link = {
    'unknown': Rule(lambda o: blank(gbx_control_list_.GbxControlList.OutsideRef)),
    'style': Rule(lambda o: blank(gbx_control_list_.GbxControlList.OutsideRef), is_stored=lambda o: (o.unknown.index == -1)),
}
rules_container_rules = {
    'accepts_own_controls': Rule(lambda o: (0)),
    'uses_script': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: [(0) for i in range((3))]),
}
rules_column_list = {
    'unknown': Rule(lambda o: [(0) for i in range((7))]),
    'num_columns': Rule(lambda o: len(getattr(o, 'columns', ()))),
    'columns': Rule(lambda o: [blank(gbx_control_list_.GbxControlList.ListColumn) for i in range((o.num_columns))]),
}
rules_list_column = {
    'member': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'unknown_1': Rule(lambda o: float(0)),
    'style': Rule(lambda o: blank(gbx_control_list_.GbxControlList.OutsideRef)),
    'unknown_2': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
    'unknown_3': Rule(lambda o: (0)),
}
rules_list_spacing = {
    'unknown_1': Rule(lambda o: [float(0) for i in range((3))]),
    'unknown_2': Rule(lambda o: [(0) for i in range((2))]),
    'style_name': Rule(lambda o: blank(gbx_common_.GbxCommon.OpeningId)),
    'style': Rule(lambda o: blank(gbx_control_list_.GbxControlList.OutsideRef), is_stored=lambda o: (o.style_name.word == 4294967295)),
    'unknown_3': Rule(lambda o: [float(0) for i in range((2))]),
    'unknown_4': Rule(lambda o: (0)),
}

# Generated from gbx_embedded.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_embedded_ = Lazy(globals(), 'gbx_embedded_', '..gbx_embedded')

rules_root = {
    'version': Rule(lambda o: (1)),
    'reserved': Rule(lambda o: (0)),
    'len_objects': Rule(lambda o: 0),
    'objects': Rule(lambda o: blank(gbx_embedded_.GbxEmbedded.Objects, version=(o.version))),
}
rules_objects = {
    'version': Rule(lambda o: (0)),
    'num_models': Rule(lambda o: len(getattr(o, 'models', ()))),
    'models': Rule(lambda o: [blank(gbx_common_.GbxCommon.Ident) for i in range((o.num_models))]),
    'len_zip': Rule(lambda o: len(getattr(o, 'zip', ()))),
    'zip': Rule(lambda o: bytes((o.len_zip))),
    'num_textures': Rule(lambda o: len(getattr(o, 'textures', ())), is_stored=lambda o: (o.version >= 1)),
    'textures': Rule(lambda o: [blank(gbx_common_.GbxCommon.Text) for i in range((o.num_textures))], is_stored=lambda o: (o.version >= 1)),
}

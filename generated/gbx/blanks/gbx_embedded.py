# Generated from gbx_embedded.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_embedded
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import member

rules_root = {
    'version': Rule(lambda o: (1)),
    'reserved': Rule(lambda o: (0)),
    'len_objects': Rule(lambda o: 0),
    'objects': Rule(lambda o: blank(gbx_embedded.GbxEmbedded.Objects, version=(o.version))),
}
rules_objects = {
    'version': Rule(lambda o: (0)),
    'num_models': Rule(lambda o: len(getattr(o, 'models', ()))),
    'models': Rule(lambda o: [blank(gbx_common.GbxCommon.Ident) for i in range((o.num_models))]),
    'len_zip': Rule(lambda o: len(getattr(o, 'zip', ()))),
    'zip': Rule(lambda o: bytes((o.len_zip))),
    'num_textures': Rule(lambda o: len(getattr(o, 'textures', ())), is_stored=lambda o: (o.version >= 1)),
    'textures': Rule(lambda o: [blank(gbx_common.GbxCommon.Text) for i in range((o.num_textures))], is_stored=lambda o: (o.version >= 1)),
}

# Generated from celaria_cmap.ksy by `make generate`. Do not edit.
# type: ignore

from .. import celaria_scene
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

celaria_scene_ = Lazy(globals(), 'celaria_scene_', '..celaria_scene')

CELARIA_SCENE_0 = celaria_scene.CelariaScene
MEMBER_1 = {int(one): one for one in CELARIA_SCENE_0.Mode}

rules_root = {
    'magic': Rule(lambda o: b'celaria_map'),
    'version': Rule(lambda o: (2)),
    'len_name': Rule(lambda o: len(getattr(o, 'name', ()))),
    'name': Rule(lambda o: bytes((o.len_name))),
    'mode': Rule(lambda o: MEMBER_1.get((0), (0))),
    'floor_type': Rule(lambda o: (0), is_stored=lambda o: (o.version == 0)),
    'num_times': Rule(lambda o: (0)),
    'platin': Rule(lambda o: [(0) for i in range((o.num_times))]),
    'gold': Rule(lambda o: [(0) for i in range((o.num_times))]),
    'silver': Rule(lambda o: [(0) for i in range((o.num_times))]),
    'bronze': Rule(lambda o: [(0) for i in range((o.num_times))]),
    'scene': Rule(lambda o: blank(celaria_scene_.CelariaScene, version=(o.version), is_integer=(o.version <= 1), has_barriers=(o.version >= 2))),
    'trailer': Rule(lambda o: b''),
}

# Generated from celaria_scene.ksy by `make generate`. Do not edit.
# type: ignore

from .. import celaria_scene
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

celaria_scene_ = Lazy(globals(), 'celaria_scene_', '..celaria_scene')

CELARIA_SCENE_0 = celaria_scene.CelariaScene
MEMBER_1 = {int(one): one for one in CELARIA_SCENE_0.EntityKind}
MEMBER_2 = {int(one): one for one in CELARIA_SCENE_0.BlockType}

rules_root = {
    'version': Rule(lambda o: (0)),
    'is_integer': Rule(lambda o: False),
    'has_barriers': Rule(lambda o: False),
    'sun_horizontal': Rule(lambda o: float(45)),
    'sun_vertical': Rule(lambda o: float(55)),
    'camera_from': Rule(lambda o: blank(celaria_scene_.CelariaScene.Point, x=float(10), y=float(10), z=float(10))),
    'camera_to': Rule(lambda o: blank(celaria_scene_.CelariaScene.Point)),
    'num_entities': Rule(lambda o: len(getattr(o, 'entities', ()))),
    'entities': Rule(lambda o: [blank(celaria_scene_.CelariaScene.Entity, version=(o.version), is_integer=(o.is_integer), has_barriers=(o.has_barriers)) for i in range((o.num_entities))]),
}
rules_point = {
    'x': Rule(lambda o: float(0)),
    'y': Rule(lambda o: float(0)),
    'z': Rule(lambda o: float(0)),
}
rules_entity = {
    'version': Rule(lambda o: (0)),
    'is_integer': Rule(lambda o: False),
    'has_barriers': Rule(lambda o: False),
    'kind': Rule(lambda o: MEMBER_1.get((0), (0))),
    'block_type': Rule(lambda o: MEMBER_2.get((0), (0)), is_stored=lambda o: (o.kind == 0)),
    'empty_id': Rule(lambda o: (0), is_stored=lambda o: (o.kind == 128)),
    'reserved': Rule(lambda o: (1 if o.kind == 0 else 0), is_stored=lambda o: (o.version == 0 if o.kind == 0 else o.kind != 1 and o.kind != 128)),
    'x': Rule(lambda o: (float(0) if (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2) == (0) else (0) if (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2) == (1) else (0) if (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2) == (2) else None), is_stored=lambda o: (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2) in ((0), (1), (2),)),
    'y': Rule(lambda o: (float(0) if (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2) == (0) else (0) if (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2) == (1) else (0) if (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2) == (2) else None), is_stored=lambda o: (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2) in ((0), (1), (2),)),
    'z': Rule(lambda o: (float(0) if (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2) == (0) else (0) if (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2) == (1) else (0) if (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2) == (2) else None), is_stored=lambda o: (0 if not o.is_integer else 1 if o.version == 0 and (not (o.kind != 1 and o.kind != 2)) else 2) in ((0), (1), (2),)),
    'scale_x': Rule(lambda o: ((0) if (o.is_integer) == (True) else float(0) if (o.is_integer) == (False) else None), is_stored=lambda o: (o.kind != 1 and o.kind != 2) and (o.is_integer) in ((True), (False),)),
    'scale_y': Rule(lambda o: ((0) if (o.is_integer) == (True) else float(0) if (o.is_integer) == (False) else None), is_stored=lambda o: (o.kind != 1 and o.kind != 2) and (o.kind != 3) and (o.is_integer) in ((True), (False),)),
    'scale_z': Rule(lambda o: ((0) if (o.is_integer) == (True) else float(0) if (o.is_integer) == (False) else None), is_stored=lambda o: (o.kind != 1 and o.kind != 2) and (o.kind != 4) and (o.is_integer) in ((True), (False),)),
    'rotation_z': Rule(lambda o: float(0), is_stored=lambda o: (o.kind != 1)),
    'checkpoint_id': Rule(lambda o: (0), is_stored=lambda o: (o.kind == 0) and (o.block_type == 5)),
}

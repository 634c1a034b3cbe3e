# Generated from gdplace_object.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gdplace_object_ = Lazy(globals(), 'gdplace_object_', '..gdplace_object')

rules_root = {
    'id': Rule(lambda o: (0)),
    'x': Rule(lambda o: float(0)),
    'y': Rule(lambda o: float(0)),
    'x_scale_exp': Rule(lambda o: (0)),
    'x_angle': Rule(lambda o: (0)),
    'y_scale_exp': Rule(lambda o: (0)),
    'y_angle': Rule(lambda o: (0)),
    'z_layer': Rule(lambda o: (0)),
    'z_order': Rule(lambda o: (0)),
    'main_color': Rule(lambda o: blank(gdplace_object_.GdplaceObject.Color)),
    'detail_color': Rule(lambda o: blank(gdplace_object_.GdplaceObject.Color)),
}
rules_color = {
    'r': Rule(lambda o: (0)),
    'g': Rule(lambda o: (0)),
    'b': Rule(lambda o: (0)),
    'opacity': Rule(lambda o: (0)),
    'blending': Rule(lambda o: (0)),
}

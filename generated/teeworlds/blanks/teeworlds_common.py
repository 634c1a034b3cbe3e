# Generated from teeworlds_common.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

rules_root = {
}
rules_name = {
    'packed': Rule(lambda o: b'\x80\x80\x80\x80\x80\x80\x80\x80\x00\x80\x80\x80'),
}
rules_long_name = {
    'packed': Rule(lambda o: b'\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80\x00\x80\x80\x80'),
}
rules_letter = {
    'code': Rule(lambda o: (0)),
}
rules_text_block = {
    'blocks': Rule(lambda o: []),
    'number': Rule(lambda o: (0)),
}
rules_fixed_point = {
    'x': Rule(lambda o: (0)),
    'y': Rule(lambda o: (0)),
}
rules_color = {
    'r': Rule(lambda o: (255)),
    'g': Rule(lambda o: (255)),
    'b': Rule(lambda o: (255)),
    'a': Rule(lambda o: (255)),
}

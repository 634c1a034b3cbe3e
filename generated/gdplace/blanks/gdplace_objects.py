# Generated from gdplace_objects.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

rules_root = {
    'pages': Rule(lambda o: []),
}
rules_page = {
    'data': Rule(lambda o: b''),
}

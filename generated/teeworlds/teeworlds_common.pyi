# Generated from teeworlds_common.ksy by `make generate`. Do not edit.

from . import teeworlds_datafile as _teeworlds_datafile
from mapksy._kaitai import nodes
import builtins
import enum

class TeeworldsCommon(nodes.AnyNode):
    class Name(nodes.AnyNode):
        packed: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def letters(self) -> list[TeeworldsCommon.Letter]: ...
        @property
        def text(self) -> str: ...
    class LongName(nodes.AnyNode):
        packed: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def letters(self) -> list[TeeworldsCommon.Letter]: ...
        @property
        def text(self) -> str: ...
    class Letter(nodes.AnyNode):
        code: int
        def __init__(self, code: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def text(self) -> str: ...
    class TextBlock(nodes.AnyNode):
        blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block]
        number: int
        def __init__(self, blocks: list[_teeworlds_datafile.TeeworldsDatafile.Block], number: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def content(self) -> str | None: ...
    class FixedPoint(nodes.AnyNode):
        x: int
        y: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Color(nodes.AnyNode):
        r: int
        g: int
        b: int
        a: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...

# Generated from celaria_ecmap.ksy by `make generate`. Do not edit.

from . import celaria_scene as _celaria_scene
from mapksy._kaitai import nodes
import builtins
import enum

class CelariaEcmap(nodes.AnyNode):
    magic: bytes
    version: int
    len_name: int
    name: bytes
    is_camera_set: int
    mode: _celaria_scene.CelariaScene.Mode | int
    floor_type: int
    scene: _celaria_scene.CelariaScene
    trailer: bytes
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    @property
    def is_integer(self) -> bool: ...
    @property
    def has_barriers(self) -> bool: ...

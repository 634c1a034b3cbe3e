# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class CelariaScene(runtime.AnyNode):
    """The sun, the preview camera and the entities: the part that a map and an
    editor map share. z is up. Lengths are world units where they are floats, and
    tenths of a unit where they are integers. That factor is what other readers
    use, and it fits the cameras of real files.
    
    .. seealso::
       Source - https://github.com/DevLewa/Celaria-Server/blob/207b7374/src/server/GameMap.java
    
    
    .. seealso::
       Source - https://github.com/BunnyNabbit/celaria-formats
    """

    class BlockType(IntEnum):
        plain = 0
        goal = 1
        jump = 2
        speed = 3
        ice = 4
        checkpoint = 5

    class EntityKind(IntEnum):
        block = 0
        sphere = 1
        player_start = 2
        barrier_wall = 3
        barrier_floor = 4
        empty = 128

    class Mode(IntEnum):
        free_roam = 0
        time_trial = 1
    SEQ_FIELDS = ["sun_horizontal", "sun_vertical", "camera_from", "camera_to", "num_entities", "entities"]
    def __init__(self, version, is_integer, has_barriers, _io, _parent=None, _root=None):
        super(CelariaScene, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self.version = version
        self.is_integer = is_integer
        self.has_barriers = has_barriers
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['sun_horizontal']['start'] = self._io.pos()
        self.sun_horizontal = self._io.read_f4le()
        self._debug['sun_horizontal']['end'] = self._io.pos()
        self._debug['sun_vertical']['start'] = self._io.pos()
        self.sun_vertical = self._io.read_f4le()
        self._debug['sun_vertical']['end'] = self._io.pos()
        self._debug['camera_from']['start'] = self._io.pos()
        self.camera_from = CelariaScene.Point(self._io, self, self._root)
        self.camera_from._read()
        self._debug['camera_from']['end'] = self._io.pos()
        self._debug['camera_to']['start'] = self._io.pos()
        self.camera_to = CelariaScene.Point(self._io, self, self._root)
        self.camera_to._read()
        self._debug['camera_to']['end'] = self._io.pos()
        self._debug['num_entities']['start'] = self._io.pos()
        self.num_entities = self._io.read_u4le()
        self._debug['num_entities']['end'] = self._io.pos()
        self._debug['entities']['start'] = self._io.pos()
        self._debug['entities']['arr'] = []
        self.entities = []
        for i in runtime.counted(self._io, self.num_entities):
            self._debug['entities']['arr'].append({'start': self._io.pos()})
            _t_entities = CelariaScene.Entity(self.version, self.is_integer, self.has_barriers, self._io, self, self._root)
            try:
                _t_entities._read()
            finally:
                self.entities.append(_t_entities)
            self._debug['entities']['arr'][i]['end'] = self._io.pos()

        self._debug['entities']['end'] = self._io.pos()


    class Entity(runtime.AnyNode):
        """Anything placed in the map. Its kind decides which fields it has."""
        SEQ_FIELDS = ["kind", "block_type", "empty_id", "reserved", "x", "y", "z", "scale_x", "scale_y", "scale_z", "rotation_z", "checkpoint_id"]
        def __init__(self, version, is_integer, has_barriers, _io, _parent=None, _root=None):
            super(CelariaScene.Entity, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self.is_integer = is_integer
            self.has_barriers = has_barriers
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['kind']['start'] = self._io.pos()
            self.kind = KaitaiStream.resolve_enum(CelariaScene.EntityKind, self._io.read_u1())
            self._debug['kind']['end'] = self._io.pos()
            if not  ((self.kind == CelariaScene.EntityKind.block) or (self.kind == CelariaScene.EntityKind.sphere) or (self.kind == CelariaScene.EntityKind.player_start) or (self.kind == CelariaScene.EntityKind.empty) or (self.kind == (CelariaScene.EntityKind.barrier_wall if self.has_barriers else CelariaScene.EntityKind.block)) or (self.kind == (CelariaScene.EntityKind.barrier_floor if self.has_barriers else CelariaScene.EntityKind.block))) :
                raise kaitaistruct.ValidationNotAnyOfError(self.kind, self._io, u"/types/entity/seq/0")
            if self.kind == CelariaScene.EntityKind.block:
                pass
                self._debug['block_type']['start'] = self._io.pos()
                self.block_type = KaitaiStream.resolve_enum(CelariaScene.BlockType, self._io.read_u1())
                self._debug['block_type']['end'] = self._io.pos()

            if self.kind == CelariaScene.EntityKind.empty:
                pass
                self._debug['empty_id']['start'] = self._io.pos()
                self.empty_id = self._io.read_u1()
                self._debug['empty_id']['end'] = self._io.pos()

            if (self.version == 0 if self.kind == CelariaScene.EntityKind.block else  ((self.kind != CelariaScene.EntityKind.sphere) and (self.kind != CelariaScene.EntityKind.empty)) ):
                pass
                self._debug['reserved']['start'] = self._io.pos()
                self.reserved = self._io.read_u1()
                self._debug['reserved']['end'] = self._io.pos()

            self._debug['x']['start'] = self._io.pos()
            _on = self.position_layout
            if _on == 0:
                pass
                self.x = self._io.read_f8le()
            elif _on == 1:
                pass
                self.x = self._io.read_s4le()
            elif _on == 2:
                pass
                self.x = self._io.read_s4le()
            self._debug['x']['end'] = self._io.pos()
            self._debug['y']['start'] = self._io.pos()
            _on = self.position_layout
            if _on == 0:
                pass
                self.y = self._io.read_f8le()
            elif _on == 1:
                pass
                self.y = self._io.read_s4le()
            elif _on == 2:
                pass
                self.y = self._io.read_s4le()
            self._debug['y']['end'] = self._io.pos()
            self._debug['z']['start'] = self._io.pos()
            _on = self.position_layout
            if _on == 0:
                pass
                self.z = self._io.read_f8le()
            elif _on == 1:
                pass
                self.z = self._io.read_s4le()
            elif _on == 2:
                pass
                self.z = self._io.read_u4le()
            self._debug['z']['end'] = self._io.pos()
            if self.has_scale:
                pass
                self._debug['scale_x']['start'] = self._io.pos()
                _on = self.is_integer
                if _on == False:
                    pass
                    self.scale_x = self._io.read_f8le()
                elif _on == True:
                    pass
                    self.scale_x = self._io.read_u4le()
                self._debug['scale_x']['end'] = self._io.pos()

            if  ((self.has_scale) and (self.kind != CelariaScene.EntityKind.barrier_wall)) :
                pass
                self._debug['scale_y']['start'] = self._io.pos()
                _on = self.is_integer
                if _on == False:
                    pass
                    self.scale_y = self._io.read_f8le()
                elif _on == True:
                    pass
                    self.scale_y = self._io.read_u4le()
                self._debug['scale_y']['end'] = self._io.pos()

            if  ((self.has_scale) and (self.kind != CelariaScene.EntityKind.barrier_floor)) :
                pass
                self._debug['scale_z']['start'] = self._io.pos()
                _on = self.is_integer
                if _on == False:
                    pass
                    self.scale_z = self._io.read_f8le()
                elif _on == True:
                    pass
                    self.scale_z = self._io.read_u4le()
                self._debug['scale_z']['end'] = self._io.pos()

            if self.kind != CelariaScene.EntityKind.sphere:
                pass
                self._debug['rotation_z']['start'] = self._io.pos()
                self.rotation_z = self._io.read_f4le()
                self._debug['rotation_z']['end'] = self._io.pos()

            if  ((self.kind == CelariaScene.EntityKind.block) and (self.block_type == CelariaScene.BlockType.checkpoint)) :
                pass
                self._debug['checkpoint_id']['start'] = self._io.pos()
                self.checkpoint_id = self._io.read_u1()
                self._debug['checkpoint_id']['end'] = self._io.pos()



        @property
        def has_scale(self):
            if hasattr(self, '_m_has_scale'):
                return self._m_has_scale

            self._m_has_scale =  ((self.kind != CelariaScene.EntityKind.sphere) and (self.kind != CelariaScene.EntityKind.player_start)) 
            return getattr(self, '_m_has_scale', None)

        @property
        def position_layout(self):
            """0 for floats, 1 for signed integers, and 2 for integers with an unsigned z."""
            if hasattr(self, '_m_position_layout'):
                return self._m_position_layout

            self._m_position_layout = (0 if (not (self.is_integer)) else (1 if  ((self.version == 0) and ((not (self.has_scale))))  else 2))
            return getattr(self, '_m_position_layout', None)


    class Point(runtime.AnyNode):
        """A place in world units, in every version."""
        SEQ_FIELDS = ["x", "y", "z"]
        def __init__(self, _io, _parent=None, _root=None):
            super(CelariaScene.Point, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['x']['start'] = self._io.pos()
            self.x = self._io.read_f8le()
            self._debug['x']['end'] = self._io.pos()
            self._debug['y']['start'] = self._io.pos()
            self.y = self._io.read_f8le()
            self._debug['y']['end'] = self._io.pos()
            self._debug['z']['start'] = self._io.pos()
            self.z = self._io.read_f8le()
            self._debug['z']['end'] = self._io.pos()


CelariaScene._ksy = runtime.Layout(('celaria_scene',), params=('version', 'is_integer', 'has_barriers'), fields=('sun_horizontal', 'sun_vertical', 'camera_from', 'camera_to', 'num_entities', 'entities'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)))
CelariaScene.Point._ksy = runtime.Layout(('celaria_scene', 'point'), fields=('x', 'y', 'z'), holds=(('<d', False, 0, None), ('<d', False, 0, None), ('<d', False, 0, None)))
CelariaScene.Entity._ksy = runtime.Layout(('celaria_scene', 'entity'), params=('version', 'is_integer', 'has_barriers'), fields=('kind', 'block_type', 'empty_id', 'reserved', 'x', 'y', 'z', 'scale_x', 'scale_y', 'scale_z', 'rotation_z', 'checkpoint_id'), holds=(('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<B', False, 0, None)), values=('position_layout', 'has_scale'), allowed=(('kind', (0, 1, 2, 128)),))

# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxInputTicks(runtime.AnyNode):
    """A player's inputs in Trackmania 2020 or ShootMania, for every tick of 10 ms.
    It is a stream of bits, taken from the low end of each byte. A tick has groups
    of controls, and one bit stands for a group that is as it was. All controls
    start at 0.
    
    A field whose name does not start with `keeps_`, `is_`, `unknown` or `stored_`
    is a control.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.PlayerInputData.cs
    
    
    .. seealso::
       Source - https://github.com/vjeux/trackmania-tas/blob/4ec28bac/tools/gbx/src/tape.rs
    """
    SEQ_FIELDS = ["ticks", "storm_ticks", "reserved"]
    def __init__(self, input_format, tick_count, _io, _parent=None, _root=None):
        super(GbxInputTicks, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self.input_format = input_format
        self.tick_count = tick_count
        self._debug = collections.defaultdict(dict)

    def _read(self):
        if  ((self.input_format > 8) and (self.tick_count > 0)) :
            pass
            self._debug['ticks']['start'] = self._io.pos()
            self._debug['ticks']['arr'] = []
            self.ticks = []
            i = 0
            while True:
                self._debug['ticks']['arr'].append({'start': self._io.pos()})
                _t_ticks = GbxInputTicks.Tick(self.input_format, i, (0 if i == 0 else self.ticks[i - 1].scheme), self._io, self, self._root)
                try:
                    _t_ticks._read()
                finally:
                    _ = _t_ticks
                    self.ticks.append(_)
                self._debug['ticks']['arr'][len(self.ticks) - 1]['end'] = self._io.pos()
                if  ((_.number + 1 == self.tick_count) or ( ((self._io.pos() >= self._io.size()) and (_.scheme != 0) and (_.number + 3 < self.tick_count)) )) :
                    break
                i += runtime.step(self._io)
            self._debug['ticks']['end'] = self._io.pos()

        if self.input_format <= 8:
            pass
            self._debug['storm_ticks']['start'] = self._io.pos()
            self._debug['storm_ticks']['arr'] = []
            self.storm_ticks = []
            for i in runtime.counted(self._io, self.tick_count):
                self._debug['storm_ticks']['arr'].append({'start': self._io.pos()})
                _t_storm_ticks = GbxInputTicks.StormTick(self.input_format, self._io, self, self._root)
                try:
                    _t_storm_ticks._read()
                finally:
                    self.storm_ticks.append(_t_storm_ticks)
                self._debug['storm_ticks']['arr'][i]['end'] = self._io.pos()

            self._debug['storm_ticks']['end'] = self._io.pos()

        self._debug['reserved']['start'] = self._io.pos()
        self.reserved = self._io.read_bytes_full()
        self._debug['reserved']['end'] = self._io.pos()


    class StormTick(runtime.AnyNode):
        """A tick of ShootMania, in three groups: mouse, movement and buttons."""
        SEQ_FIELDS = ["keeps_mouse", "mouse_x", "mouse_y", "keeps_rest", "keeps_movement", "strafe", "walk", "vertical", "keeps_buttons", "is_short", "stored_short_action", "unknown_1", "gun_trigger", "free_look", "fly", "unknown_2", "camera_2", "stored_use_2a", "jump", "stored_action", "stored_use_1a", "action_slot_1", "action_slot_2", "action_slot_3", "action_slot_4", "stored_use_1b", "stored_use_2b", "menu", "unknown_3", "horn", "respawn", "unknown_4", "give_up", "unknown_5"]
        def __init__(self, input_format, _io, _parent=None, _root=None):
            super(GbxInputTicks.StormTick, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.input_format = input_format
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['keeps_mouse']['start'] = self._io.pos()
            self.keeps_mouse = self._io.read_bits_int_le(1) != 0
            self._debug['keeps_mouse']['end'] = self._io.pos()
            if (not (self.keeps_mouse)):
                pass
                self._debug['mouse_x']['start'] = self._io.pos()
                self.mouse_x = self._io.read_bits_int_le(16)
                self._debug['mouse_x']['end'] = self._io.pos()

            if (not (self.keeps_mouse)):
                pass
                self._debug['mouse_y']['start'] = self._io.pos()
                self.mouse_y = self._io.read_bits_int_le(16)
                self._debug['mouse_y']['end'] = self._io.pos()

            self._debug['keeps_rest']['start'] = self._io.pos()
            self.keeps_rest = self._io.read_bits_int_le(1) != 0
            self._debug['keeps_rest']['end'] = self._io.pos()
            if (not (self.keeps_rest)):
                pass
                self._debug['keeps_movement']['start'] = self._io.pos()
                self.keeps_movement = self._io.read_bits_int_le(1) != 0
                self._debug['keeps_movement']['end'] = self._io.pos()

            if self.is_moved:
                pass
                self._debug['strafe']['start'] = self._io.pos()
                self.strafe = self._io.read_bits_int_le(2)
                self._debug['strafe']['end'] = self._io.pos()

            if self.is_moved:
                pass
                self._debug['walk']['start'] = self._io.pos()
                self.walk = self._io.read_bits_int_le(2)
                self._debug['walk']['end'] = self._io.pos()

            if  ((self.is_moved) and (self.input_format >= 8)) :
                pass
                self._debug['vertical']['start'] = self._io.pos()
                self.vertical = self._io.read_bits_int_le(2)
                self._debug['vertical']['end'] = self._io.pos()

            if (not (self.keeps_rest)):
                pass
                self._debug['keeps_buttons']['start'] = self._io.pos()
                self.keeps_buttons = self._io.read_bits_int_le(1) != 0
                self._debug['keeps_buttons']['end'] = self._io.pos()

            if self.is_pressed:
                pass
                self._debug['is_short']['start'] = self._io.pos()
                self.is_short = self._io.read_bits_int_le(1) != 0
                self._debug['is_short']['end'] = self._io.pos()

            if  ((self.is_pressed) and ((not (self.is_full)))) :
                pass
                self._debug['stored_short_action']['start'] = self._io.pos()
                self.stored_short_action = self._io.read_bits_int_le(1) != 0
                self._debug['stored_short_action']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_bits_int_le(1) != 0
                self._debug['unknown_1']['end'] = self._io.pos()

            if self.is_pressed:
                pass
                self._debug['gun_trigger']['start'] = self._io.pos()
                self.gun_trigger = self._io.read_bits_int_le(1) != 0
                self._debug['gun_trigger']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['free_look']['start'] = self._io.pos()
                self.free_look = self._io.read_bits_int_le(1) != 0
                self._debug['free_look']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['fly']['start'] = self._io.pos()
                self.fly = self._io.read_bits_int_le(1) != 0
                self._debug['fly']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_bits_int_le(1) != 0
                self._debug['unknown_2']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['camera_2']['start'] = self._io.pos()
                self.camera_2 = self._io.read_bits_int_le(1) != 0
                self._debug['camera_2']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['stored_use_2a']['start'] = self._io.pos()
                self.stored_use_2a = self._io.read_bits_int_le(1) != 0
                self._debug['stored_use_2a']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['jump']['start'] = self._io.pos()
                self.jump = self._io.read_bits_int_le(1) != 0
                self._debug['jump']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['stored_action']['start'] = self._io.pos()
                self.stored_action = self._io.read_bits_int_le(1) != 0
                self._debug['stored_action']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['stored_use_1a']['start'] = self._io.pos()
                self.stored_use_1a = self._io.read_bits_int_le(1) != 0
                self._debug['stored_use_1a']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_1']['start'] = self._io.pos()
                self.action_slot_1 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_1']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_2']['start'] = self._io.pos()
                self.action_slot_2 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_2']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_3']['start'] = self._io.pos()
                self.action_slot_3 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_3']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_4']['start'] = self._io.pos()
                self.action_slot_4 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_4']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['stored_use_1b']['start'] = self._io.pos()
                self.stored_use_1b = self._io.read_bits_int_le(1) != 0
                self._debug['stored_use_1b']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['stored_use_2b']['start'] = self._io.pos()
                self.stored_use_2b = self._io.read_bits_int_le(1) != 0
                self._debug['stored_use_2b']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['menu']['start'] = self._io.pos()
                self.menu = self._io.read_bits_int_le(1) != 0
                self._debug['menu']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['unknown_3']['start'] = self._io.pos()
                self.unknown_3 = self._io.read_bits_int_le(3)
                self._debug['unknown_3']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['horn']['start'] = self._io.pos()
                self.horn = self._io.read_bits_int_le(1) != 0
                self._debug['horn']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['respawn']['start'] = self._io.pos()
                self.respawn = self._io.read_bits_int_le(1) != 0
                self._debug['respawn']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['unknown_4']['start'] = self._io.pos()
                self.unknown_4 = self._io.read_bits_int_le(4)
                self._debug['unknown_4']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['give_up']['start'] = self._io.pos()
                self.give_up = self._io.read_bits_int_le(1) != 0
                self._debug['give_up']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['unknown_5']['start'] = self._io.pos()
                self.unknown_5 = self._io.read_bits_int_le(5)
                self._debug['unknown_5']['end'] = self._io.pos()



        @property
        def action(self):
            if hasattr(self, '_m_action'):
                return self._m_action

            if self.is_pressed:
                pass
                self._m_action = (self.stored_action if self.is_full else self.stored_short_action)

            return getattr(self, '_m_action', None)

        @property
        def is_full(self):
            if hasattr(self, '_m_is_full'):
                return self._m_is_full

            self._m_is_full =  ((self.is_pressed) and ((not (self.is_short)))) 
            return getattr(self, '_m_is_full', None)

        @property
        def is_idle(self):
            return  ((self.keeps_mouse) and (self.keeps_rest)) 

        @property
        def is_moved(self):
            if hasattr(self, '_m_is_moved'):
                return self._m_is_moved

            self._m_is_moved =  (((not (self.keeps_rest))) and ((not (self.keeps_movement)))) 
            return getattr(self, '_m_is_moved', None)

        @property
        def is_pressed(self):
            if hasattr(self, '_m_is_pressed'):
                return self._m_is_pressed

            self._m_is_pressed =  (((not (self.keeps_rest))) and ((not (self.keeps_buttons)))) 
            return getattr(self, '_m_is_pressed', None)

        @property
        def use_1(self):
            if hasattr(self, '_m_use_1'):
                return self._m_use_1

            if self.is_full:
                pass
                self._m_use_1 =  ((self.stored_use_1a) or (self.stored_use_1b)) 

            return getattr(self, '_m_use_1', None)

        @property
        def use_2(self):
            if hasattr(self, '_m_use_2'):
                return self._m_use_2

            if self.is_full:
                pass
                self._m_use_2 =  ((self.stored_use_2a) or (self.stored_use_2b)) 

            return getattr(self, '_m_use_2', None)


    class Tick(runtime.AnyNode):
        """A tick of Trackmania 2020, in three groups: buttons, mouse and movement."""
        SEQ_FIELDS = ["keeps_buttons", "is_short", "stored_scheme", "unknown_1", "gun_trigger", "unknown_2", "action", "horn", "unknown_3", "camera_2", "unknown_4", "unknown_5", "jump", "free_look", "action_slot_1", "action_slot_2", "action_slot_3", "action_slot_4", "action_slot_5", "action_slot_6", "action_slot_7", "action_slot_8", "action_slot_9", "action_slot_0", "unknown_6", "respawn", "unknown_7", "secondary_respawn", "keeps_mouse", "mouse_x", "mouse_y", "keeps_movement", "stored_steer", "unknown_8", "unknown_9", "accelerate", "brake", "strafe", "walk", "vertical", "horizontal"]
        def __init__(self, input_format, number, earlier_scheme, _io, _parent=None, _root=None):
            super(GbxInputTicks.Tick, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.input_format = input_format
            self.number = number
            self.earlier_scheme = earlier_scheme
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['keeps_buttons']['start'] = self._io.pos()
            self.keeps_buttons = self._io.read_bits_int_le(1) != 0
            self._debug['keeps_buttons']['end'] = self._io.pos()
            if (not (self.keeps_buttons)):
                pass
                self._debug['is_short']['start'] = self._io.pos()
                self.is_short = self._io.read_bits_int_le(1) != 0
                self._debug['is_short']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['stored_scheme']['start'] = self._io.pos()
                self.stored_scheme = self._io.read_bits_int_le(4)
                self._debug['stored_scheme']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_bits_int_le(1) != 0
                self._debug['unknown_1']['end'] = self._io.pos()

            if  (((not (self.keeps_buttons))) and (self.is_on_foot)) :
                pass
                self._debug['gun_trigger']['start'] = self._io.pos()
                self.gun_trigger = self._io.read_bits_int_le(1) != 0
                self._debug['gun_trigger']['end'] = self._io.pos()

            if  (((not (self.keeps_buttons))) and ((not (self.is_on_foot)))) :
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_bits_int_le(1) != 0
                self._debug['unknown_2']['end'] = self._io.pos()

            if  (((not (self.keeps_buttons))) and (self.is_on_foot)) :
                pass
                self._debug['action']['start'] = self._io.pos()
                self.action = self._io.read_bits_int_le(1) != 0
                self._debug['action']['end'] = self._io.pos()

            if  (((not (self.keeps_buttons))) and ((not (self.is_on_foot)))) :
                pass
                self._debug['horn']['start'] = self._io.pos()
                self.horn = self._io.read_bits_int_le(1) != 0
                self._debug['horn']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['unknown_3']['start'] = self._io.pos()
                self.unknown_3 = self._io.read_bits_int_le(3)
                self._debug['unknown_3']['end'] = self._io.pos()

            if  ((self.is_full) and (self.is_on_foot)) :
                pass
                self._debug['camera_2']['start'] = self._io.pos()
                self.camera_2 = self._io.read_bits_int_le(1) != 0
                self._debug['camera_2']['end'] = self._io.pos()

            if  ((self.is_full) and ((not (self.is_on_foot)))) :
                pass
                self._debug['unknown_4']['start'] = self._io.pos()
                self.unknown_4 = self._io.read_bits_int_le(1) != 0
                self._debug['unknown_4']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['unknown_5']['start'] = self._io.pos()
                self.unknown_5 = self._io.read_bits_int_le(1) != 0
                self._debug['unknown_5']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['jump']['start'] = self._io.pos()
                self.jump = self._io.read_bits_int_le(1) != 0
                self._debug['jump']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['free_look']['start'] = self._io.pos()
                self.free_look = self._io.read_bits_int_le(1) != 0
                self._debug['free_look']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_1']['start'] = self._io.pos()
                self.action_slot_1 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_1']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_2']['start'] = self._io.pos()
                self.action_slot_2 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_2']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_3']['start'] = self._io.pos()
                self.action_slot_3 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_3']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_4']['start'] = self._io.pos()
                self.action_slot_4 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_4']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_5']['start'] = self._io.pos()
                self.action_slot_5 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_5']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_6']['start'] = self._io.pos()
                self.action_slot_6 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_6']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_7']['start'] = self._io.pos()
                self.action_slot_7 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_7']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_8']['start'] = self._io.pos()
                self.action_slot_8 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_8']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_9']['start'] = self._io.pos()
                self.action_slot_9 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_9']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['action_slot_0']['start'] = self._io.pos()
                self.action_slot_0 = self._io.read_bits_int_le(1) != 0
                self._debug['action_slot_0']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['unknown_6']['start'] = self._io.pos()
                self.unknown_6 = self._io.read_bits_int_le(7)
                self._debug['unknown_6']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['respawn']['start'] = self._io.pos()
                self.respawn = self._io.read_bits_int_le(1) != 0
                self._debug['respawn']['end'] = self._io.pos()

            if self.is_full:
                pass
                self._debug['unknown_7']['start'] = self._io.pos()
                self.unknown_7 = self._io.read_bits_int_le(1) != 0
                self._debug['unknown_7']['end'] = self._io.pos()

            if  ((self.is_full) and (self.input_format >= 12)) :
                pass
                self._debug['secondary_respawn']['start'] = self._io.pos()
                self.secondary_respawn = self._io.read_bits_int_le(1) != 0
                self._debug['secondary_respawn']['end'] = self._io.pos()

            self._debug['keeps_mouse']['start'] = self._io.pos()
            self.keeps_mouse = self._io.read_bits_int_le(1) != 0
            self._debug['keeps_mouse']['end'] = self._io.pos()
            if (not (self.keeps_mouse)):
                pass
                self._debug['mouse_x']['start'] = self._io.pos()
                self.mouse_x = self._io.read_bits_int_le(16)
                self._debug['mouse_x']['end'] = self._io.pos()

            if (not (self.keeps_mouse)):
                pass
                self._debug['mouse_y']['start'] = self._io.pos()
                self.mouse_y = self._io.read_bits_int_le(16)
                self._debug['mouse_y']['end'] = self._io.pos()

            if self.scheme != 0:
                pass
                self._debug['keeps_movement']['start'] = self._io.pos()
                self.keeps_movement = self._io.read_bits_int_le(1) != 0
                self._debug['keeps_movement']['end'] = self._io.pos()

            if  ((self.is_moved) and (self.is_car)) :
                pass
                self._debug['stored_steer']['start'] = self._io.pos()
                self.stored_steer = self._io.read_bits_int_le(8)
                self._debug['stored_steer']['end'] = self._io.pos()

            if  ((self.is_moved) and (self.is_fine)) :
                pass
                self._debug['unknown_8']['start'] = self._io.pos()
                self.unknown_8 = self._io.read_bits_int_le(16)
                self._debug['unknown_8']['end'] = self._io.pos()

            if  ((self.is_moved) and (self.is_fine)) :
                pass
                self._debug['unknown_9']['start'] = self._io.pos()
                self.unknown_9 = self._io.read_bits_int_le(16)
                self._debug['unknown_9']['end'] = self._io.pos()

            if  ((self.is_moved) and ( ((self.is_car) or (self.scheme == 12)) )) :
                pass
                self._debug['accelerate']['start'] = self._io.pos()
                self.accelerate = self._io.read_bits_int_le(1) != 0
                self._debug['accelerate']['end'] = self._io.pos()

            if  ((self.is_moved) and ( ((self.is_car) or (self.scheme == 12)) )) :
                pass
                self._debug['brake']['start'] = self._io.pos()
                self.brake = self._io.read_bits_int_le(1) != 0
                self._debug['brake']['end'] = self._io.pos()

            if  ((self.is_moved) and (self.is_on_foot)) :
                pass
                self._debug['strafe']['start'] = self._io.pos()
                self.strafe = self._io.read_bits_int_le(2)
                self._debug['strafe']['end'] = self._io.pos()

            if  ((self.is_moved) and (self.is_on_foot)) :
                pass
                self._debug['walk']['start'] = self._io.pos()
                self.walk = self._io.read_bits_int_le(2)
                self._debug['walk']['end'] = self._io.pos()

            if  ((self.is_moved) and (self.is_on_foot)) :
                pass
                self._debug['vertical']['start'] = self._io.pos()
                self.vertical = self._io.read_bits_int_le(2)
                self._debug['vertical']['end'] = self._io.pos()

            if  ((self.is_moved) and (self.is_on_foot)) :
                pass
                self._debug['horizontal']['start'] = self._io.pos()
                self.horizontal = self._io.read_bits_int_le(2)
                self._debug['horizontal']['end'] = self._io.pos()



        @property
        def is_car(self):
            if hasattr(self, '_m_is_car'):
                return self._m_is_car

            self._m_is_car =  ((self.scheme >= 2) and (self.scheme <= 4)) 
            return getattr(self, '_m_is_car', None)

        @property
        def is_fine(self):
            if hasattr(self, '_m_is_fine'):
                return self._m_is_fine

            self._m_is_fine =  ((self.scheme == 12) or (self.scheme == 13)) 
            return getattr(self, '_m_is_fine', None)

        @property
        def is_full(self):
            if hasattr(self, '_m_is_full'):
                return self._m_is_full

            self._m_is_full =  (((not (self.keeps_buttons))) and ((not (self.is_short)))) 
            return getattr(self, '_m_is_full', None)

        @property
        def is_idle(self):
            if hasattr(self, '_m_is_idle'):
                return self._m_is_idle

            self._m_is_idle =  ((self.keeps_buttons) and (self.keeps_mouse) and ((not (self.is_moved)))) 
            return getattr(self, '_m_is_idle', None)

        @property
        def is_moved(self):
            if hasattr(self, '_m_is_moved'):
                return self._m_is_moved

            self._m_is_moved =  ((self.scheme != 0) and ((not (self.keeps_movement)))) 
            return getattr(self, '_m_is_moved', None)

        @property
        def is_on_foot(self):
            if hasattr(self, '_m_is_on_foot'):
                return self._m_is_on_foot

            self._m_is_on_foot =  ((self.scheme != 0) and ((not (self.is_car))) and ((not (self.is_fine)))) 
            return getattr(self, '_m_is_on_foot', None)

        @property
        def scheme(self):
            """Which controls move the player. 0 is none. Real files have 2, 14 and 15."""
            if hasattr(self, '_m_scheme'):
                return self._m_scheme

            self._m_scheme = (self.stored_scheme if self.is_full else self.earlier_scheme)
            return getattr(self, '_m_scheme', None)

        @property
        def steer(self):
            """From -127, fully left, to 127."""
            if hasattr(self, '_m_steer'):
                return self._m_steer

            if  ((self.is_moved) and (self.is_car)) :
                pass
                self._m_steer = (self.stored_steer ^ 128) - 128

            return getattr(self, '_m_steer', None)


GbxInputTicks._ksy = runtime.Layout(('gbx_input_ticks',), params=('input_format', 'tick_count'), fields=('ticks', 'storm_ticks', 'reserved'), holds=(('', True, 0, None), ('', True, 0, None), ('bytes', False, 0, None)))
GbxInputTicks.Tick._ksy = runtime.Layout(('gbx_input_ticks', 'tick'), params=('input_format', 'number', 'earlier_scheme'), fields=('keeps_buttons', 'is_short', 'stored_scheme', 'unknown_1', 'gun_trigger', 'unknown_2', 'action', 'horn', 'unknown_3', 'camera_2', 'unknown_4', 'unknown_5', 'jump', 'free_look', 'action_slot_1', 'action_slot_2', 'action_slot_3', 'action_slot_4', 'action_slot_5', 'action_slot_6', 'action_slot_7', 'action_slot_8', 'action_slot_9', 'action_slot_0', 'unknown_6', 'respawn', 'unknown_7', 'secondary_respawn', 'keeps_mouse', 'mouse_x', 'mouse_y', 'keeps_movement', 'stored_steer', 'unknown_8', 'unknown_9', 'accelerate', 'brake', 'strafe', 'walk', 'vertical', 'horizontal'), holds=(('b1', False, 0, None), ('b1', False, 0, None), ('b4', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b3', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b7', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b16', False, 0, None), ('b16', False, 0, None), ('b1', False, 0, None), ('b8', False, 0, None), ('b16', False, 0, None), ('b16', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b2', False, 0, None), ('b2', False, 0, None), ('b2', False, 0, None), ('b2', False, 0, None)), values=('is_full', 'scheme', 'is_car', 'is_fine', 'is_on_foot', 'is_moved', 'is_idle', 'steer'))
GbxInputTicks.StormTick._ksy = runtime.Layout(('gbx_input_ticks', 'storm_tick'), params=('input_format',), fields=('keeps_mouse', 'mouse_x', 'mouse_y', 'keeps_rest', 'keeps_movement', 'strafe', 'walk', 'vertical', 'keeps_buttons', 'is_short', 'stored_short_action', 'unknown_1', 'gun_trigger', 'free_look', 'fly', 'unknown_2', 'camera_2', 'stored_use_2a', 'jump', 'stored_action', 'stored_use_1a', 'action_slot_1', 'action_slot_2', 'action_slot_3', 'action_slot_4', 'stored_use_1b', 'stored_use_2b', 'menu', 'unknown_3', 'horn', 'respawn', 'unknown_4', 'give_up', 'unknown_5'), holds=(('b1', False, 0, None), ('b16', False, 0, None), ('b16', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b2', False, 0, None), ('b2', False, 0, None), ('b2', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b3', False, 0, None), ('b1', False, 0, None), ('b1', False, 0, None), ('b4', False, 0, None), ('b1', False, 0, None), ('b5', False, 0, None)), values=('is_moved', 'is_pressed', 'is_full', 'is_idle', 'action', 'use_1', 'use_2'))

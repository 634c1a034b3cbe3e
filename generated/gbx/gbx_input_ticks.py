# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO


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
    def __init__(self, input_format, tick_count, _io, _parent=None, _root=None):
        super(GbxInputTicks, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self.input_format = input_format
        self.tick_count = tick_count
        self._read()

    def _read(self):
        if  ((self.input_format > 8) and (self.tick_count > 0)) :
            pass
            self.ticks = []
            i = 0
            while True:
                _ = GbxInputTicks.Tick(self.input_format, i, (0 if i == 0 else self.ticks[i - 1].scheme), self._io, self, self._root)
                self.ticks.append(_)
                if  ((_.number + 1 == self.tick_count) or ( ((self._io.pos() >= self._io.size()) and (_.scheme != 0) and (_.number + 3 < self.tick_count)) )) :
                    break
                i += runtime.step(self._io)

        if self.input_format <= 8:
            pass
            self.storm_ticks = []
            for i in runtime.counted(self._io, self.tick_count):
                self.storm_ticks.append(GbxInputTicks.StormTick(self.input_format, self._io, self, self._root))


        self.reserved = self._io.read_bytes_full()


    class StormTick(runtime.AnyNode):
        """A tick of ShootMania, in three groups: mouse, movement and buttons."""
        def __init__(self, input_format, _io, _parent=None, _root=None):
            super(GbxInputTicks.StormTick, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.input_format = input_format
            self._read()

        def _read(self):
            self.keeps_mouse = self._io.read_bits_int_le(1) != 0
            if (not (self.keeps_mouse)):
                pass
                self.mouse_x = self._io.read_bits_int_le(16)

            if (not (self.keeps_mouse)):
                pass
                self.mouse_y = self._io.read_bits_int_le(16)

            self.keeps_rest = self._io.read_bits_int_le(1) != 0
            if (not (self.keeps_rest)):
                pass
                self.keeps_movement = self._io.read_bits_int_le(1) != 0

            if self.is_moved:
                pass
                self.strafe = self._io.read_bits_int_le(2)

            if self.is_moved:
                pass
                self.walk = self._io.read_bits_int_le(2)

            if  ((self.is_moved) and (self.input_format >= 8)) :
                pass
                self.vertical = self._io.read_bits_int_le(2)

            if (not (self.keeps_rest)):
                pass
                self.keeps_buttons = self._io.read_bits_int_le(1) != 0

            if self.is_pressed:
                pass
                self.is_short = self._io.read_bits_int_le(1) != 0

            if  ((self.is_pressed) and ((not (self.is_full)))) :
                pass
                self.stored_short_action = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.unknown_1 = self._io.read_bits_int_le(1) != 0

            if self.is_pressed:
                pass
                self.gun_trigger = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.free_look = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.fly = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.unknown_2 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.camera_2 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.stored_use_2a = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.jump = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.stored_action = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.stored_use_1a = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_1 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_2 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_3 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_4 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.stored_use_1b = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.stored_use_2b = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.menu = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.unknown_3 = self._io.read_bits_int_le(3)

            if self.is_full:
                pass
                self.horn = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.respawn = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.unknown_4 = self._io.read_bits_int_le(4)

            if self.is_full:
                pass
                self.give_up = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.unknown_5 = self._io.read_bits_int_le(5)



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
            self._read()

        def _read(self):
            self.keeps_buttons = self._io.read_bits_int_le(1) != 0
            if (not (self.keeps_buttons)):
                pass
                self.is_short = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.stored_scheme = self._io.read_bits_int_le(4)

            if self.is_full:
                pass
                self.unknown_1 = self._io.read_bits_int_le(1) != 0

            if  (((not (self.keeps_buttons))) and (self.is_on_foot)) :
                pass
                self.gun_trigger = self._io.read_bits_int_le(1) != 0

            if  (((not (self.keeps_buttons))) and ((not (self.is_on_foot)))) :
                pass
                self.unknown_2 = self._io.read_bits_int_le(1) != 0

            if  (((not (self.keeps_buttons))) and (self.is_on_foot)) :
                pass
                self.action = self._io.read_bits_int_le(1) != 0

            if  (((not (self.keeps_buttons))) and ((not (self.is_on_foot)))) :
                pass
                self.horn = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.unknown_3 = self._io.read_bits_int_le(3)

            if  ((self.is_full) and (self.is_on_foot)) :
                pass
                self.camera_2 = self._io.read_bits_int_le(1) != 0

            if  ((self.is_full) and ((not (self.is_on_foot)))) :
                pass
                self.unknown_4 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.unknown_5 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.jump = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.free_look = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_1 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_2 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_3 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_4 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_5 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_6 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_7 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_8 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_9 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.action_slot_0 = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.unknown_6 = self._io.read_bits_int_le(7)

            if self.is_full:
                pass
                self.respawn = self._io.read_bits_int_le(1) != 0

            if self.is_full:
                pass
                self.unknown_7 = self._io.read_bits_int_le(1) != 0

            if  ((self.is_full) and (self.input_format >= 12)) :
                pass
                self.secondary_respawn = self._io.read_bits_int_le(1) != 0

            self.keeps_mouse = self._io.read_bits_int_le(1) != 0
            if (not (self.keeps_mouse)):
                pass
                self.mouse_x = self._io.read_bits_int_le(16)

            if (not (self.keeps_mouse)):
                pass
                self.mouse_y = self._io.read_bits_int_le(16)

            if self.scheme != 0:
                pass
                self.keeps_movement = self._io.read_bits_int_le(1) != 0

            if  ((self.is_moved) and (self.is_car)) :
                pass
                self.stored_steer = self._io.read_bits_int_le(8)

            if  ((self.is_moved) and (self.is_fine)) :
                pass
                self.unknown_8 = self._io.read_bits_int_le(16)

            if  ((self.is_moved) and (self.is_fine)) :
                pass
                self.unknown_9 = self._io.read_bits_int_le(16)

            if  ((self.is_moved) and ( ((self.is_car) or (self.scheme == 12)) )) :
                pass
                self.accelerate = self._io.read_bits_int_le(1) != 0

            if  ((self.is_moved) and ( ((self.is_car) or (self.scheme == 12)) )) :
                pass
                self.brake = self._io.read_bits_int_le(1) != 0

            if  ((self.is_moved) and (self.is_on_foot)) :
                pass
                self.strafe = self._io.read_bits_int_le(2)

            if  ((self.is_moved) and (self.is_on_foot)) :
                pass
                self.walk = self._io.read_bits_int_le(2)

            if  ((self.is_moved) and (self.is_on_foot)) :
                pass
                self.vertical = self._io.read_bits_int_le(2)

            if  ((self.is_moved) and (self.is_on_foot)) :
                pass
                self.horizontal = self._io.read_bits_int_le(2)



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

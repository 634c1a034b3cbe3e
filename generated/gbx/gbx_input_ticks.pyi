# Generated from gbx_input_ticks.ksy by `make generate`. Do not edit.

from mapksy._kaitai import nodes
import builtins
import enum

class GbxInputTicks(nodes.AnyNode):
    class Tick(nodes.AnyNode):
        input_format: int
        number: int
        earlier_scheme: int
        keeps_buttons: bool
        is_short: bool
        stored_scheme: int
        unknown_1: bool
        gun_trigger: bool
        unknown_2: bool
        action: bool
        horn: bool
        unknown_3: int
        camera_2: bool
        unknown_4: bool
        unknown_5: bool
        jump: bool
        free_look: bool
        action_slot_1: bool
        action_slot_2: bool
        action_slot_3: bool
        action_slot_4: bool
        action_slot_5: bool
        action_slot_6: bool
        action_slot_7: bool
        action_slot_8: bool
        action_slot_9: bool
        action_slot_0: bool
        unknown_6: int
        respawn: bool
        unknown_7: bool
        secondary_respawn: bool
        keeps_mouse: bool
        mouse_x: int
        mouse_y: int
        keeps_movement: bool
        stored_steer: int
        unknown_8: int
        unknown_9: int
        accelerate: bool
        brake: bool
        strafe: int
        walk: int
        vertical: int
        horizontal: int
        def __init__(self, input_format: int, number: int, earlier_scheme: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_full(self) -> bool: ...
        @property
        def scheme(self) -> int: ...
        @property
        def is_car(self) -> bool: ...
        @property
        def is_fine(self) -> bool: ...
        @property
        def is_on_foot(self) -> bool: ...
        @property
        def is_moved(self) -> bool: ...
        @property
        def is_idle(self) -> bool: ...
        @property
        def steer(self) -> int | None: ...
    class StormTick(nodes.AnyNode):
        input_format: int
        keeps_mouse: bool
        mouse_x: int
        mouse_y: int
        keeps_rest: bool
        keeps_movement: bool
        strafe: int
        walk: int
        vertical: int
        keeps_buttons: bool
        is_short: bool
        stored_short_action: bool
        unknown_1: bool
        gun_trigger: bool
        free_look: bool
        fly: bool
        unknown_2: bool
        camera_2: bool
        stored_use_2a: bool
        jump: bool
        stored_action: bool
        stored_use_1a: bool
        action_slot_1: bool
        action_slot_2: bool
        action_slot_3: bool
        action_slot_4: bool
        stored_use_1b: bool
        stored_use_2b: bool
        menu: bool
        unknown_3: int
        horn: bool
        respawn: bool
        unknown_4: int
        give_up: bool
        unknown_5: int
        def __init__(self, input_format: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_moved(self) -> bool: ...
        @property
        def is_pressed(self) -> bool: ...
        @property
        def is_full(self) -> bool: ...
        @property
        def is_idle(self) -> bool: ...
        @property
        def action(self) -> bool | None: ...
        @property
        def use_1(self) -> bool | None: ...
        @property
        def use_2(self) -> bool | None: ...
    input_format: int
    tick_count: int
    ticks: list[GbxInputTicks.Tick]
    storm_ticks: list[GbxInputTicks.StormTick]
    reserved: bytes
    def __init__(self, input_format: int, tick_count: int, _io: object, _parent: object = None, _root: object = None) -> None: ...

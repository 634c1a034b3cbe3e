# Generated from gbx_media_event.ksy by `make generate`. Do not edit.

from mapksy._kaitai import nodes
import builtins
import enum

class GbxMediaEvent(nodes.AnyNode):
    class EventKind(enum.IntEnum):
        stunt = 0
        checkpoint = 1
        end_of_lap = 2
        end_of_race = 3
    class DisplayMode(enum.IntEnum):
        only_target = 0
        always = 1
        never = 2
    class StuntFigure(enum.IntEnum):
        none = 0
        straight_jump = 1
        flip = 2
        back_flip = 3
        spin = 4
        aerial = 5
        alley_oop = 6
        roll = 7
        corkscrew = 8
        spin_off = 9
        rodeo = 10
        flip_flap = 11
        twister = 12
        free_style = 13
        spinning_mix = 14
        flipping_chaos = 15
        rolling_madness = 16
        wreck_none = 17
        wreck_straight_jump = 18
        wreck_flip = 19
        wreck_back_flip = 20
        wreck_spin = 21
        wreck_aerial = 22
        wreck_alley_oop = 23
        wreck_roll = 24
        wreck_corkscrew = 25
        wreck_spin_off = 26
        wreck_rodeo = 27
        wreck_flip_flap = 28
        wreck_twister = 29
        wreck_free_style = 30
        wreck_spinning_mix = 31
        wreck_flipping_chaos = 32
        wreck_rolling_madness = 33
        time_penalty = 34
        respawn_penalty = 35
        grind = 36
        reset = 37
    class StuntList(nodes.AnyNode):
        start_time: float
        end_time: float
        unknown: int
        num_stunts: int
        stunts: list[GbxMediaEvent.TimedStunt]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class TimedStunt(nodes.AnyNode):
        time: float
        details: GbxMediaEvent.Stunt
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EventList(nodes.AnyNode):
        start_time: float
        end_time: float
        unknown: int
        num_events: int
        events: list[GbxMediaEvent.RaceEvent]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class RaceEvent(nodes.AnyNode):
        time: float
        version: int
        unknown_1: int
        unknown_2: int
        kind: GbxMediaEvent.EventKind | int
        details: GbxMediaEvent.Stunt | GbxMediaEvent.CheckpointEvent | GbxMediaEvent.EndOfLap | GbxMediaEvent.EndOfRace
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Stunt(nodes.AnyNode):
        figure: GbxMediaEvent.StuntFigure | int
        angle: int
        score: int
        factor: float
        is_straight: int
        unknown: list[int]
        combo: int
        total_score: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CheckpointEvent(nodes.AnyNode):
        unknown_1: int
        race_time: float
        unknown_2: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EndOfLap(nodes.AnyNode):
        version: int
        unknown_1: int
        race_time: float
        unknown_2: list[int]
        unknown_3: int
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EndOfRace(nodes.AnyNode):
        unknown_1: int
        race_time: float
        unknown_2: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DisplayRule(nodes.AnyNode):
        mode: GbxMediaEvent.DisplayMode | int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DisplayFilter(nodes.AnyNode):
        shows_stunts: int
        shows_checkpoints: int
        shows_end_of_race: int
        shows_end_of_lap: int
        shows_ghost_names: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class DisplaySwitch(nodes.AnyNode):
        is_hidden: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...

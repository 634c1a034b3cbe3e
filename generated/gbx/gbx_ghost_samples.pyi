# Generated from gbx_ghost_samples.ksy by `make generate`. Do not edit.

from . import gbx_vehicle_state as _gbx_vehicle_state
from mapksy._kaitai import nodes
import builtins
import enum

class GbxGhostSamples(nodes.AnyNode):
    class SampleSeries(nodes.AnyNode):
        is_car: bool
        has_fixed_period: int
        unknown_1: int
        sample_period: int
        sample_format: int
        len_states: int
        states: GbxGhostSamples.StateBuffer
        num_samples: int
        ofs_samples: int
        sample_size: int
        sample_sizes: list[int]
        num_time_steps: int
        time_steps: list[int]
        unknown_2: bytes
        def __init__(self, is_car: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def samples(self) -> list[_gbx_vehicle_state.GbxVehicleState.CarState] | None: ...
    class StateBuffer(nodes.AnyNode):
        data: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    state_class_id: int
    series: GbxGhostSamples.SampleSeries
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    @property
    def is_car(self) -> bool: ...

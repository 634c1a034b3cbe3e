"""A player's inputs as a list of changes, from each of the three ways that the games store them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kaitaistruct import EndOfStreamError

from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.streams import Fault, Stream
from mapksy._limits import spend
from mapksy.gbx._file.text import read_text
from mapksy.gbx._ghost.views import Opener, Unknown
from mapksy.generated.gbx.gbx_ghost_validation import GbxGhostValidation
from mapksy.generated.gbx.gbx_input_ticks import GbxInputTicks
from mapksy.generated.gbx.gbx_replay import GbxReplay

_AXES = {"steer": -1, "gas": 1, "accelerate_real": 1, "brake_real": 1}
"""With the sign that makes left negative, as it is in the other games."""
_RENAMED = {"steer_analog": "steer", "accelerate_analog": "accelerate_real"}
_START = "fake_is_race_running"
_PULSES = ("respawn", "secondary_respawn")
_NO_CONTROL = ("keeps_", "is_", "unknown", "stored_", "scheme")
_TICK = 10
_MOST_LOST = 11
"""The ticks in the unfinished 32 bits that some builds leave out."""
_COST_OF_A_TICK = 2
"""In list entries."""


class Input(NamedTuple):
    """A change of one control, `time` milliseconds after the race's start. A released key has the value 0."""

    time: int
    name: str
    value: float


def _name(stored: str) -> str:
    """Both `SteerLeft` and `Steer left` give steer_left."""
    spend(10 + len(stored) // 2, "the names of the controls")
    name = "_".join(re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", stored))).lower()
    return _RENAMED.get(name, name)


def from_log(
    opener: Opener, chunk: AnyNode, log: GbxReplay.OldInputLog | GbxGhostValidation.InputLog
) -> Iterable[Input]:
    """`log` has events, and is the chunk itself or its `inputs`."""
    indices = [one.control_index for one in log.events]
    if (last := max(indices)) >= len(log.controls):
        field = f"{'' if log is chunk else 'inputs.'}events[{indices.index(last)}].control_index"
        raise opener.located(chunk, field, f"control {last} does not exist: there are {len(log.controls)}")
    return _from_oldest(log) if isinstance(log, GbxReplay.OldInputLog) else _from_events(log)


def _from_oldest(log: GbxReplay.OldInputLog) -> Iterator[Input]:
    names = [_name(read_text(one.name)) for one in log.controls]
    for event in reversed(log.events):
        is_analog = log.controls[event.control_index].is_analog
        yield Input(event.race_time, names[event.control_index], event.position if is_analog else event.value)


def _from_events(log: GbxGhostValidation.InputLog) -> list[Input]:
    names, events = [_name(one.value) for one in log.controls], log.events
    marks = (one.time for one in events if one.value and names[one.control_index] == _START)
    start = next(marks, events[0].time - events[0].race_time)
    signs = [_AXES.get(name, 0) for name in names]
    return [
        Input(one.time - start, names[at], one.position * signs[at] if signs[at] else one.value)
        for one in events
        for at in (one.control_index,)
    ]


def from_ticks(opener: Opener, chunk: GbxGhostValidation.PackedInputList) -> Iterator[Input]:
    packed = chunk.packed_inputs[0]
    layout = (GbxInputTicks.Tick if packed.is_trackmania else GbxInputTicks.StormTick)._ksy
    stored = ("steer" if name == "stored_steer" else name for name in layout.fields)
    state = {name: 0 for name in (*stored, *layout.values) if not name.startswith(_NO_CONTROL)}
    start, pulses = getattr(packed, "start_offset", 0), _PULSES if packed.is_trackmania else ()
    stream = opener.stored(packed, packed.bits.data, packed.bits_end.offset)
    with opener.reading(chunk, "packed_inputs[0].unpacked", stream):
        opener.context.spend(min(packed.tick_count, 4 * stream.size()) * _COST_OF_A_TICK)
        for number, tick in enumerate(_ticks(packed, stream)):
            for name in () if tick.is_idle else state:
                if (value := getattr(tick, name, None)) is not None and value != state[name]:
                    yield Input(start + number * _TICK, name, int(value))
                    state[name] = 0 if name in pulses else value


def _ticks(
    packed: GbxGhostValidation.PackedInput, stream: Stream
) -> Iterator[GbxInputTicks.Tick | GbxInputTicks.StormTick]:
    """Reads `gbx_input_ticks` a tick at a time, so that a long run is never held as a tree."""
    scheme = 0
    for number in range(packed.tick_count):
        if not packed.is_trackmania:
            yield GbxInputTicks.StormTick(packed.input_format, stream)
            continue
        try:
            tick = GbxInputTicks.Tick(packed.input_format, number, scheme, stream)
        except EndOfStreamError:
            if packed.tick_count - number > _MOST_LOST:
                raise
            return
        scheme = tick.scheme
        if tick.is_fine and tick.is_moved:
            raise Unknown(f"the steering of control scheme {scheme} has no known layout")
        yield tick
    if stream.bits or any(stream.data[stream.pos() :]):
        raise Fault(f"inputs are left over after the last of {packed.tick_count:,} ticks")

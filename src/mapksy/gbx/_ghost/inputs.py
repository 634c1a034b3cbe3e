"""Decodes a player's inputs into a list of changes. The games store them in three ways."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from kaitaistruct import EndOfStreamError

from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.streams import Fault, Stream
from mapksy.gbx._file.text import read_text
from mapksy.gbx._ghost.part_reader import LayoutFault, PartReader
from mapksy.generated.gbx.gbx_ghost_validation import GbxGhostValidation
from mapksy.generated.gbx.gbx_input_ticks import GbxInputTicks
from mapksy.generated.gbx.gbx_replay import GbxReplay

START, FINISH, _NOT_INVERTED = "fake_is_race_running", "fake_finish_line", "fake_dont_inverse_axis"
_RENAMED = {"steer_analog": "steer", "accelerate_analog": "accelerate_real"}
_ONE_TICK_BUTTONS = ("respawn", "secondary_respawn")
_NOT_CONTROLS = ("keeps_", "is_", "unknown", "stored_", "scheme")
"""The prefixes of the fields of a tick that only describe its layout."""
_TICK_MS = 10
_MAX_MISSING_TICKS = 11
"""Some builds do not write the last, incomplete 32 bits, which can hold this many ticks."""
_ENTRIES_PER_INPUT = 2


class Input(NamedTuple):
    """A change of one key, pedal or axis."""

    time: int
    """Milliseconds since the start of the race. It is negative during the countdown."""
    name: str
    """The control, such as "accelerate", "steer_left" or "steer"."""
    value: float
    """0 for a released key. The range of an axis depends on the game, and left is always negative."""


def _control_name(stored: str) -> str:
    """Converts both "SteerLeft" and "Steer left" to "steer_left"."""
    name = "_".join(re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", stored))).lower()
    return _RENAMED.get(name, name)


def from_log(
    reader: PartReader, chunk: AnyNode, log: GbxReplay.OldInputLog | GbxGhostValidation.InputLog
) -> list[Input]:
    """Decodes a list of events that is not empty. `log` is either the chunk itself or its field `inputs`."""
    indices = [one.control_index for one in log.events]
    if (last := max(indices)) >= len(log.controls):
        field = f"{'' if log is chunk else 'inputs.'}events[{indices.index(last)}].control_index"
        raise reader.error_at(chunk, field, f"control {last} does not exist: there are {len(log.controls)}")
    reader.context.add_entries(len(indices) * _ENTRIES_PER_INPUT)
    return list(_from_old_log(log) if isinstance(log, GbxReplay.OldInputLog) else _from_events(log))


def _from_old_log(log: GbxReplay.OldInputLog) -> Iterator[Input]:
    names = [_control_name(read_text(one.name)) for one in log.controls]
    for event in reversed(log.events):
        is_analog = log.controls[event.control_index].is_analog
        yield Input(event.race_time, names[event.control_index], event.position if is_analog else event.value)


def _from_events(log: GbxGhostValidation.InputLog) -> Iterator[Input]:
    names, events = [_control_name(one.value) for one in log.controls], log.events
    first_press = {names[one.control_index]: one.time for one in reversed(events) if one.value}
    start = first_press.get(START, events[0].time - events[0].race_time)
    # These signs make left negative and forward positive, whichever way the game stored the two axes.
    forward = -1 if _NOT_INVERTED in first_press else 1
    signs = {"steer": -forward, "gas": forward, "accelerate_real": 1, "brake_real": 1}
    for event in events:
        name = names[event.control_index]
        yield Input(event.time - start, name, event.position * signs[name] if name in signs else event.value)


def from_ticks(reader: PartReader, chunk: GbxGhostValidation.PackedInputList) -> Iterator[Input]:
    """Decodes the inputs of Trackmania 2020 or ShootMania, which store the controls for every tick."""
    packed = chunk.packed_inputs[0]
    layout = (GbxInputTicks.Tick if packed.is_trackmania else GbxInputTicks.StormTick)._ksy
    stored = ("steer" if name == "stored_steer" else name for name in layout.fields)
    state = {name: 0 for name in (*stored, *layout.values) if not name.startswith(_NOT_CONTROLS)}
    start = getattr(packed, "start_offset", 0)
    self_releasing = _ONE_TICK_BUTTONS if packed.is_trackmania else ()
    stream = reader.stream_of(packed, packed.bits.data, packed.bits_end.offset)
    with reader.reading(chunk, "packed_inputs[0].unpacked", stream):
        reader.context.add_entries(min(packed.tick_count, 4 * stream.size()) * _ENTRIES_PER_INPUT)
        for number, tick in _ticks(packed, stream):
            for name in () if tick.is_idle else state:
                if (value := getattr(tick, name, None)) is not None and value != state[name]:
                    yield Input(start + number * _TICK_MS, name, int(value))
                    state[name] = 0 if name in self_releasing else value


def _ticks(
    packed: GbxGhostValidation.PackedInput, stream: Stream
) -> Iterator[tuple[int, GbxInputTicks.Tick | GbxInputTicks.StormTick]]:
    """Reads `gbx_input_ticks` one tick at a time, and yields each with its number. A tick's repeats are skipped."""
    number = scheme = 0
    tick: GbxInputTicks.Tick | GbxInputTicks.StormTick
    while number < packed.tick_count:
        start = _bit_position(stream)
        if packed.is_trackmania:
            try:
                tick = GbxInputTicks.Tick(packed.input_format, number, scheme, stream)
            except EndOfStreamError:
                if packed.tick_count - number > _MAX_MISSING_TICKS:
                    raise
                return
            scheme = tick.scheme
            if tick.is_fine and tick.is_moved:
                raise LayoutFault(f"the steering of control scheme {scheme} has no known layout")
        else:
            tick = GbxInputTicks.StormTick(packed.input_format, stream)
        yield number, tick
        number += 1
        if vars(tick).keys().isdisjoint(_ONE_TICK_BUTTONS):  # Repeating one of these presses it again.
            number += _skip_repeats(stream, start, packed.tick_count - number)
    if stream.bits or any(stream.data[stream.pos() :]):
        raise Fault(f"inputs are left over after the last of {packed.tick_count:,} ticks")


def _bit_position(stream: Stream) -> int:
    position: int = 8 * stream.pos() - stream.bits_left
    return position


def _skip_repeats(stream: Stream, start: int, most: int) -> int:
    """Moves past the copies of the bits from `start` to the stream's position, and returns their number.

    Most ticks of a long run repeat the tick before them, and comparing bits is much faster than parsing them.
    """
    data, end = stream.data, _bit_position(stream)
    width = end - start

    def bits_at(position: int) -> int:
        word = int.from_bytes(data[position // 8 : (position + width + 7) // 8], "little")
        return word >> position % 8 & (1 << width) - 1

    pattern, copies, most = bits_at(start), 0, min(most, (8 * len(data) - end) // width)
    while copies < most and bits_at(end + copies * width) == pattern:
        copies += 1
    offset, skipped = divmod(end + copies * width, 8)
    stream.seek(offset)
    stream.read_bits_int_le(skipped)
    return copies

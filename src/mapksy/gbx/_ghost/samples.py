"""Finds the states of a ghost's car in each of the three kinds of chunk that hold them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from mapksy._kaitai import tree
from mapksy._kaitai.streams import Fault, Stream
from mapksy.gbx._ghost.car_states import Samples, decode, empty
from mapksy.gbx._ghost.part_reader import LayoutFault, PartReader
from mapksy.generated.gbx.gbx_entity_record import GbxEntityRecord
from mapksy.generated.gbx.gbx_ghost import GbxGhost
from mapksy.generated.gbx.gbx_ghost_samples import GbxGhostSamples
from mapksy.generated.gbx.gbx_vehicle_state import GbxVehicleState

_ENTRIES_PER_ENTITY = 20
_STAMP = tree.row(GbxEntityRecord.StateStamp)


class Entity(NamedTuple):
    """A car, character or other moving thing of a recording. `data` has its states one after another."""

    id: int
    type: GbxEntityRecord.EntityType
    times: list[int]
    sizes: list[int]
    data: bytes


def _layout(sample_format: int, stream: Stream) -> list[Any]:
    """The spec types at the start of a `car_state` of this format."""
    state = GbxVehicleState.CarState(sample_format, stream.part(0, 0))
    if state.is_early:
        return [GbxVehicleState.EarlyPose]
    if state.is_relayed:
        return [GbxVehicleState.NetworkPose]
    if state.is_visible:
        return [GbxVehicleState.VisibleCore]
    drive = GbxVehicleState.SunriseDriveState if state.is_sunrise else GbxVehicleState.DriveState
    return [GbxVehicleState.Pose, GbxVehicleState.PackedVector, drive]


def _not_a_car(class_id: int) -> LayoutFault:
    return LayoutFault(f"the samples are of class 0x{class_id:08X}, and only those of cars can be read")


def from_plain(reader: PartReader, chunk: GbxGhost.PlainSamples) -> Samples:
    """Decodes the samples of the games up to TrackMania Nations ESWC."""
    data = chunk.samples.data
    with reader.reading(chunk, "samples", reader.stream_of(chunk, data, chunk.samples_end.offset)) as stream:
        starts = np.array(chunk.sample_offsets, int)
        is_timed = not chunk.has_fixed_period
        times = np.array(chunk.sample_times) if is_timed else np.arange(len(starts)) * chunk.sample_period
        return decode(times, data, starts, _layout(chunk.sample_format, stream))


def from_compressed(reader: PartReader, chunk: GbxGhost.CompressedSamples) -> Samples:
    """Decodes the samples of the games from TrackMania United to ManiaPlanet 4."""
    if not chunk.samples.data:
        return empty()
    with reader.inflating(chunk, chunk.samples.data, chunk.samples_end.offset) as stream:
        content = GbxGhostSamples(stream)
        if not hasattr(content, "series") or not (count := content.series.num_samples):
            return empty()
        if not content.is_car:
            stream.seek(0)
            raise _not_a_car(content.state_class_id)
        reader.context.add_entries(count)
        series = content.series
        steps = getattr(series, "sample_sizes", None) or np.full(count - 1, getattr(series, "sample_size", 0))
        starts = np.concatenate([[0], np.cumsum(steps, dtype=int)]) + series.ofs_samples
        is_timed = not series.has_fixed_period
        times = np.cumsum(series.time_steps) if is_timed else np.arange(count) * series.sample_period
        return decode(times, series.states.data, starts, _layout(series.sample_format, stream))


def from_recording(
    reader: PartReader, chunk: GbxEntityRecord.Content, is_own: Callable[[int, int], bool]
) -> tuple[Samples, list[int]]:
    """Decodes the entities of a recording that `is_own` accepts by their index and id, and lists their indices."""
    if not hasattr(chunk, "compressed"):
        with reader.reading(chunk, "plain", reader.stream_of(chunk, b"", chunk.compressed_end.offset)):
            raise LayoutFault(f"the states of a recording of version {chunk.version} have no known layout")
    with reader.inflating(chunk, chunk.compressed.data, chunk.compressed_end.offset) as stream:
        own, has_states = {}, False
        for index, entity in enumerate(_entities(chunk, stream)):
            has_states |= bool(entity.times)
            if is_own(index, entity.id):
                if entity.times and not entity.type.is_vehicle:
                    raise _not_a_car(entity.type.state_class_id)
                own[index] = entity
        if has_states and not own:
            raise LayoutFault("the file does not say which entity of the recording is the player")
        times = np.array([time for one in own.values() for time in one.times], int)
        sizes = np.array([size for one in own.values() for size in one.sizes], int)
        data = b"".join(one.data for one in own.values())
        layout = [GbxVehicleState.VisibleCore, GbxVehicleState.VisibleSurface]
        return decode(times, data, sizes.cumsum() - sizes, layout), list(own)


def _entities(chunk: GbxEntityRecord.Content, stream: Stream) -> Iterator[Entity]:
    """Reads a `gbx_entity_record::recording` without making a node for each state."""
    head = GbxEntityRecord.RecordingHead(chunk.version, stream)
    has_next = head.has_entities
    while has_next:
        stream.context.add_entries(_ENTRIES_PER_ENTITY)
        entity = GbxEntityRecord.EntityHead(chunk.version, stream)
        if entity.type_index >= len(head.entity_types):
            raise Fault(f"an entity is of type {entity.type_index}, which the recording does not define")
        states = _read_columns(stream) if chunk.has_columns else _read_timed_states(stream)
        yield Entity(entity.entity_id, head.entity_types[entity.type_index], *states)
        has_next = GbxEntityRecord.EntityTail(stream).has_next


def _read_columns(stream: Stream) -> tuple[list[int], list[int], bytes]:
    columns = GbxEntityRecord.StateColumns(stream)
    if not (count := columns.state_count):
        return [], [], b""
    stream.context.add_entries(count)
    differences = np.frombuffer(b"".join(columns.differences), np.uint8).reshape(-1, count)
    times = np.frombuffer(columns.time_steps, "<i4").cumsum().tolist()
    return times, [columns.state_size] * count, differences.cumsum(axis=1, dtype=np.uint8).T.tobytes()


def _read_timed_states(stream: Stream) -> tuple[list[int], list[int], bytes]:
    times, sizes, data = [], [], bytearray()
    while stream.read_u1():
        stream.context.add_entries(1)
        time, size = _STAMP.unpack(stream.read_bytes(_STAMP.size))
        times.append(time)
        sizes.append(size)
        data += stream.read_bytes(size)
    return times, sizes, bytes(data)

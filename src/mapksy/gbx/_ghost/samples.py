"""A car's way as one array. The specs give the layouts, and numpy reads all samples at once."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mapksy._kaitai import tree
from mapksy._kaitai.streams import Fault, Stream
from mapksy.gbx._ghost.views import Opener, Unknown
from mapksy.generated.gbx.gbx_entity_record import GbxEntityRecord
from mapksy.generated.gbx.gbx_ghost import GbxGhost
from mapksy.generated.gbx.gbx_ghost_samples import GbxGhostSamples
from mapksy.generated.gbx.gbx_vehicle_state import GbxVehicleState

Array = NDArray[Any]
Samples = np.recarray[Any, np.dtype[np.void]]

_POSITION, _VELOCITY, _ROTATION = ("x", "y", "z"), ("vx", "vy", "vz"), ("qx", "qy", "qz", "qw")
_DTYPE = np.dtype([("time", "i4"), *((name, "f4") for name in (*_POSITION, "speed", *_VELOCITY, *_ROTATION))])
_RUN, _COST_OF_A_RUN = 1024, 20
"""The most states that are taken in one step, and what a step costs in list entries."""


def joined(parts: Sequence[Array]) -> Samples:
    """In the order of time, and read-only."""
    rows = np.concatenate([np.empty(0, _DTYPE), *parts])
    samples: Samples = rows[np.argsort(rows["time"], kind="stable")].view(np.recarray)
    samples.flags.writeable = False
    return samples


def _share(stored: Array) -> Array:
    """Integers as parts of their type's greatest value."""
    share: Array = stored / np.iinfo(stored.dtype).max
    return share


def _direction(stored: Array) -> Array:
    heading, pitch = _share(stored["heading"]) * np.pi, _share(stored["pitch"]) * np.pi / 2
    return np.array([np.cos(heading) * np.cos(pitch), np.sin(heading) * np.cos(pitch), np.sin(pitch)])


def _columns(poses: Array) -> Iterator[tuple[str, Array]]:
    place = poses["position"]
    if place.ndim == 1:
        yield from ((name, place[name]) for name in _POSITION)
    else:
        steps = place["high"].astype(int) * 0x10000 + place["low"] - 0x800000
        yield from zip(_POSITION, steps.T * 0.002, strict=True)
    angle = _share(poses["rotation"]["angle"]) * np.pi
    yield from zip(_ROTATION, [*_direction(poses["rotation"]) * np.sin(angle), np.cos(angle)], strict=True)
    if "velocity" in (poses.dtype.names or ()):
        length = poses["velocity"]["log_length"]
        speed = np.where(length == np.iinfo(length.dtype).min, 0, np.exp(length / 1000))
        yield from zip(("speed", *_VELOCITY), [speed, *_direction(poses["velocity"]) * speed], strict=True)


def _rows(times: Array, data: bytes, starts: Array, sizes: Array, cls: Any) -> Array:
    """Decodes the states that begin with a `cls`. What an empty state or its format lacks is NaN."""
    dtype, is_held = tree.dtype(cls), sizes != 0
    if len(times) != len(starts):
        raise Fault(f"there are {len(times):,} times for {len(starts):,} samples")
    if (bad := np.flatnonzero(is_held & ((sizes < dtype.itemsize) | (starts + sizes > len(data))))).size:
        raise Fault(
            f"sample {bad[0]} has {sizes[bad[0]]} bytes at {starts[bad[0]]} of {len(data)}, and no car"
        )
    rows = np.zeros(len(times), _DTYPE)
    rows[list(_DTYPE.names or ())[1:]] = np.nan
    rows["time"] = times
    if is_held.any():
        windows = sliding_window_view(np.frombuffer(data, np.uint8), dtype.itemsize)
        states = windows[starts[is_held]].view(dtype)[:, 0]
        for field, values in cls._ksy.allowed:
            if not np.isin(states[field], values).all():
                raise Unknown(f"the samples have {field} with which no layout is known")
        for name, column in _columns(states["motion"] if cls is GbxVehicleState.VisibleCore else states):
            rows[name][is_held] = column
    return rows


def _pose(sample_format: int, stream: Stream) -> type:
    state = GbxVehicleState.CarState(sample_format, stream.part(0, 0))
    if state.is_early:
        return GbxVehicleState.EarlyPose
    return GbxVehicleState.NetworkPose if state.is_relayed else GbxVehicleState.Pose


def from_plain(opener: Opener, chunk: GbxGhost.PlainSamples) -> Iterator[Array]:
    data = chunk.samples.data
    with opener.reading(chunk, "samples", opener.stored(chunk, data, chunk.samples_end.offset)) as stream:
        starts = np.array(chunk.sample_offsets, int)
        is_timed = not chunk.has_fixed_period
        times = np.array(chunk.sample_times) if is_timed else np.arange(len(starts)) * chunk.sample_period
        yield _rows(
            times, data, starts, np.diff(starts, append=len(data)), _pose(chunk.sample_format, stream)
        )


def from_compressed(opener: Opener, chunk: GbxGhost.CompressedSamples) -> Iterator[Array]:
    if not chunk.samples.data:
        return
    with opener.inflating(chunk, chunk.samples.data, chunk.samples_end.offset) as stream:
        content = GbxGhostSamples(stream)
        if not hasattr(content, "series") or not (count := content.series.num_samples):
            return
        if not content.is_car:
            stream.seek(0)
            raise Unknown(f"the samples are of class 0x{content.state_class_id:08X}, which is no car")
        opener.context.spend(count)
        series, data = content.series, content.series.states.data
        steps = getattr(series, "sample_sizes", None) or np.full(count - 1, getattr(series, "sample_size", 0))
        starts = np.concatenate([[0], np.cumsum(steps, dtype=int)]) + series.ofs_samples
        is_timed = not series.has_fixed_period
        times = np.cumsum(series.time_steps) if is_timed else np.arange(count) * series.sample_period
        yield _rows(
            times, data, starts, np.diff(starts, append=len(data)), _pose(series.sample_format, stream)
        )


def from_record(
    opener: Opener, chunk: GbxEntityRecord.Content, is_own: Callable[[int, int], bool]
) -> Iterator[Array]:
    """Walks a `gbx_entity_record::recording`. `is_own` picks entities by their place and their id."""
    if not hasattr(chunk, "compressed"):
        with opener.reading(chunk, "plain", opener.stored(chunk, b"", chunk.compressed_end.offset)):
            raise Unknown(f"the states of a recording of version {chunk.version} have no known layout")
    with opener.inflating(chunk, chunk.compressed.data, chunk.compressed_end.offset) as stream:
        head = GbxEntityRecord.RecordingHead(chunk.version, stream)
        place, has_next = 0, head.has_entities
        while has_next:
            opener.context.spend(_COST_OF_A_RUN)
            entity = GbxEntityRecord.EntityHead(chunk.version, stream)
            if entity.type_index >= len(head.entity_types):
                raise Fault(f"entity {place} is of type {entity.type_index}, which the recording lacks")
            kind, is_wanted = head.entity_types[entity.type_index], is_own(place, entity.entity_id)
            for times, data, starts, size in (_by_column if chunk.has_columns else _by_state)(stream):
                if is_wanted and not kind.is_vehicle:
                    raise Unknown(f"the samples are of class 0x{kind.state_class_id:08X}, which is no car")
                if is_wanted:
                    yield _rows(times, data, starts, np.full(len(starts), size), GbxVehicleState.VisibleCore)
            place, has_next = place + 1, GbxEntityRecord.EntityTail(stream).has_next


def _by_column(stream: Stream) -> Iterator[tuple[Array, bytes, Array, int]]:
    columns = GbxEntityRecord.StateColumns(stream)
    if count := columns.state_count:
        stream.context.spend(count)
        differences = np.frombuffer(b"".join(columns.differences), np.uint8).reshape(-1, count)
        data, size = differences.cumsum(axis=1, dtype=np.uint8).T.tobytes(), columns.state_size
        yield np.frombuffer(columns.time_steps, "<i4").cumsum(), data, np.arange(count) * size, size


def _by_state(stream: Stream) -> Iterator[tuple[Array, bytes, Array, int]]:
    """The parser reads one `timed_state`, and numpy those of the same size that follow it."""
    while (first := GbxEntityRecord.TimedState(False, stream)).is_present:
        size = first.stamp.state_size
        dtype = np.dtype(
            [("is_present", "?"), ("stamp", tree.dtype(GbxEntityRecord.StateStamp)), ("", f"V{size}")]
        )
        start = stream.pos() - dtype.itemsize
        run = np.frombuffer(stream.data, dtype, min(_RUN, (stream.size() - start) // dtype.itemsize), start)
        count = int(np.logical_and.accumulate(run["is_present"] & (run["stamp"]["state_size"] == size)).sum())
        stream.context.spend(_COST_OF_A_RUN + count)
        stream.seek(start + count * dtype.itemsize)
        starts = start + np.arange(1, count + 1) * dtype.itemsize - size
        yield run["stamp"]["time"][:count], stream.data, starts, size

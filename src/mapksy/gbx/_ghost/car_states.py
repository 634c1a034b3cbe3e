"""Decodes the stored states of a car into one numpy array, with the layouts and scales of `gbx_vehicle_state`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.lib.recfunctions import repack_fields
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from mapksy._kaitai import tree
from mapksy._kaitai.streams import Fault
from mapksy.gbx._ghost.part_reader import LayoutFault
from mapksy.generated.gbx.gbx_vehicle_state import GbxVehicleState

Array = NDArray[Any]
Samples = np.recarray[Any, np.dtype[np.void]]

_POSITION, _VELOCITY, _ROTATION = ("x", "y", "z"), ("vx", "vy", "vz"), ("qx", "qy", "qz", "qw")
MOTION = ("time", *_POSITION, "speed", *_VELOCITY, *_ROTATION)
TELEMETRY = ("steer", "gas", "brake", "gear", "rpm", "ground_fl", "ground_fr", "ground_rl", "ground_rr")
_DTYPE = np.dtype([(name, "i4" if name == "time" else "f4") for name in (*MOTION, *TELEMETRY)])
_FIRST_BUILD_SIZE = sum(
    tree.dtype(cls).itemsize for cls in (GbxVehicleState.VisibleCore, GbxVehicleState.FirstVisibleSurface)
)
_SPEC_NAMES = {"steer": "steer_position", "gas": "gas_position", "brake": "brake_position"}


def empty() -> Samples:
    return _read_only(np.empty(0, _DTYPE))


def packed(samples: Samples, names: Sequence[str]) -> bytes:
    """The bytes of some columns, row by row."""
    return repack_fields(np.asarray(samples)[list(names)]).tobytes()


def decode(times: Array, data: bytes, starts: Array, layout: Sequence[Any]) -> Samples:
    """Decodes the states that begin at `starts`, and sorts them by time. Each state ends where the next one begins.

    `layout` lists the spec types that follow each other in a state. A state is either empty or has at least the
    first type, which holds the pose. The values that a state lacks are NaN.
    """
    if len(times) != len(starts):
        raise Fault(f"there are {len(times):,} times for {len(starts):,} samples")
    sizes = np.diff(starts, append=len(data))
    is_bad = (sizes != 0) & ((sizes < tree.dtype(layout[0]).itemsize) | (starts + sizes > len(data)))
    if is_bad.any():
        at = is_bad.argmax()
        raise Fault(f"sample {at} has {sizes[at]} bytes at {starts[at]} of {len(data)}, which hold no car")
    order = np.argsort(times, kind="stable")
    starts, sizes = starts[order], sizes[order]
    rows = np.zeros(len(times), _DTYPE)
    rows[[*MOTION[1:], *TELEMETRY]] = np.nan
    rows["time"] = times[order]
    for cls, offset, is_stored in _parts(layout, sizes):
        if is_stored.any():
            windows = sliding_window_view(np.frombuffer(data, np.uint8), tree.dtype(cls).itemsize)
            states = windows[starts[is_stored] + offset].view(tree.dtype(cls))[:, 0]
            for name, column in _columns(cls, states):
                rows[name][is_stored] = column
    return _read_only(rows)


def _read_only(rows: Array) -> Samples:
    samples: Samples = rows.view(np.recarray)
    samples.flags.writeable = False
    return samples


def _parts(layout: Sequence[Any], sizes: Array) -> Iterator[tuple[Any, int, Array]]:
    """Yields each type of a layout, its offset in a state, and a mask of the states that are long enough for it."""
    offset = 0
    for cls in layout:
        end = offset + tree.dtype(cls).itemsize
        if cls is GbxVehicleState.VisibleSurface:
            is_first_build = sizes == _FIRST_BUILD_SIZE
            yield GbxVehicleState.FirstVisibleSurface, offset, is_first_build
            yield cls, offset, (sizes >= end) & ~is_first_build
        else:
            yield cls, offset, sizes >= end
        offset = end


def _as_node(cls: Any, states: Array) -> Any:
    """A node whose fields are whole columns. Its instances then evaluate the spec's formulas for all states."""
    numbers = [name for name in cls._ksy.fields if states.dtype[name].kind in "iu"]
    return tree.node(cls, **{name: states[name].astype(np.int64) for name in numbers})


def _columns(cls: Any, states: Array) -> Iterator[tuple[str, Array]]:
    for field, values in cls._ksy.allowed:
        if not np.isin(states[field], values).all():
            raise LayoutFault(f"the samples have {field} for which no layout is known")
    if "position" in cls._ksy.fields:
        yield from _motion(states)
    elif "motion" in cls._ksy.fields:
        yield from _motion(states["motion"])
    node = _as_node(cls, states)
    for name in TELEMETRY:
        if (column := getattr(node, _SPEC_NAMES.get(name, name), None)) is not None:
            yield name, np.where(getattr(node, f"has_{name}", True), column, np.nan)


def _motion(poses: Array) -> Iterator[tuple[str, Array]]:
    position = poses["position"]
    if position.ndim == 1:
        yield from ((name, position[name]) for name in _POSITION)
    else:
        millimetres = _as_node(GbxVehicleState.PackedCoordinate, position).millimetres
        yield from zip(_POSITION, millimetres.T / 1000, strict=True)
    angle = _fraction(poses["rotation"]["angle"]) * np.pi
    yield from zip(_ROTATION, [*_direction(poses["rotation"]) * np.sin(angle), np.cos(angle)], strict=True)
    if "velocity" in (poses.dtype.names or ()):
        length = poses["velocity"]["log_length"]
        speed = np.where(length == np.iinfo(length.dtype).min, 0, np.exp(length / 1000))
        yield from zip(("speed", *_VELOCITY), [speed, *_direction(poses["velocity"]) * speed], strict=True)


def _fraction(stored: Array) -> Array:
    """Divides integers by the greatest value of their type."""
    fraction: Array = stored / np.iinfo(stored.dtype).max
    return fraction


def _direction(stored: Array) -> Array:
    heading, pitch = _fraction(stored["heading"]) * np.pi, _fraction(stored["pitch"]) * np.pi / 2
    return np.array([np.cos(heading) * np.cos(pitch), np.sin(heading) * np.cos(pitch), np.sin(pitch)])

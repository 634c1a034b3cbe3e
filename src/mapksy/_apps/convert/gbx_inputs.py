"""Exports the inputs of a run as CSV, or as a script for TMInterface, the tool that replays inputs in Forever."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mapksy._apps import tables
from mapksy._apps.convert.options import Converted, Target
from mapksy._errors import TargetError, WriteError
from mapksy.gbx._ghost.inputs import Input
from mapksy.gbx._ghost.model import Ghost
from mapksy.generated.gbx.gbx_ghost_validation import GbxGhostValidation

_KEYS = {
    "accelerate": "up",
    "brake": "down",
    "steer_left": "left",
    "steer_right": "right",
    "respawn": "enter",
}
_PEDALS = {"accelerate_real": "up", "brake_real": "down"}
_AXIS_SIGNS = {"steer": 1, "gas": -1}
"""In a script, a negative `gas` accelerates."""
_FULL_SCALE, _TICK_MS = 65536, 10


def convert(ghost: Ghost | None, target: Target) -> Converted:
    if target.suffix not in (".csv", ".txt"):
        raise TargetError("inputs can be written as .csv, or as a TMInterface script in .txt")
    target.allow("an export of inputs", "inputs", "verbatim")
    if ghost is None or not ghost.inputs:
        raise WriteError("the file holds no inputs for this run; without --inputs, a .csv gets its samples")
    if target.suffix == ".csv":
        lines = tables.csv_lines([Input._fields, *ghost.inputs], bool(target.verbatim))
    else:
        _require_script_can_express(ghost)
        lines = (f"{line}\n" for line in _script(ghost.inputs, ghost.time))
    return Converted("".join(lines).encode())


def _require_script_can_express(ghost: Ghost) -> None:
    def refusal(reason: str) -> WriteError:
        return WriteError(f"a TMInterface script cannot express this run: {reason}; write a .csv instead")

    run, game = ghost._find(GbxGhostValidation.OldRun), (ghost.game_version or "").partition(" ")[0]
    if not (run and run.has_seed) or game.startswith(("ManiaPlanet", "Trackmania")):
        raise refusal(
            f"TMInterface plays only TrackMania Forever, and the run is from {game or 'another game'}"
        )
    for time, name, value in ghost.inputs:
        if name in _PEDALS and value not in (0, _FULL_SCALE):
            raise refusal(f"{name} is only partly pressed at {time} ms")
        if value and not (
            name in _KEYS | _PEDALS | _AXIS_SIGNS or name == "horn" or name.startswith("fake_")
        ):
            raise refusal(f"it has no command for {name}, which is used at {time} ms")


def _script_time(change: Input) -> int:
    """A script gives each command one tick before the game logs it, unless it is a respawn between two ticks."""
    tick = int(change.time / _TICK_MS) * _TICK_MS
    return tick if change.name == "respawn" and change.time != tick else tick - _TICK_MS


def _script(inputs: Sequence[Input], race_time: int | None) -> Iterator[str]:
    """One line for each key press and each change of an axis, as gbxtools writes them."""
    ends: dict[int, int] = {}
    previous: dict[str, int] = {}
    for index, change in enumerate(inputs):
        if change.name in previous:
            ends[previous[change.name]] = _script_time(change)
        previous[change.name] = index
    finish = None if race_time is None else race_time // _TICK_MS * _TICK_MS
    for index, change in enumerate(inputs):
        start, end = max(_script_time(change), 0), ends.get(index, finish)
        if end is not None and end < 0:
            continue
        if change.name in _AXIS_SIGNS:
            yield f"{start} {change.name} {change.value * _AXIS_SIGNS[change.name]}"
        elif change.value and (key := _KEYS.get(change.name) or _PEDALS.get(change.name)):
            yield f"{start} press {key}" if end is None else f"{start}-{end} press {key}"

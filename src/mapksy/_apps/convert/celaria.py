"""Converts a Celaria map to the other format, to another version or to glTF."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy

from mapksy._apps.convert.celaria_gltf import export_gltf
from mapksy._apps.convert.options import Converted, Target
from mapksy._core.formats import BY_NAME
from mapksy._errors import TargetError
from mapksy.celaria import _versions
from mapksy.celaria._map import Map
from mapksy.celaria._versions import MEDALS, ROOTS
from mapksy.generated.celaria.celaria_cmap import CelariaCmap

_LONGEST = 1_000_000


def convert(map_: Map, target: Target) -> Converted:
    if target.suffix == ".glb":
        target.allow("glTF")
        return export_gltf(map_)
    format = next((name for name in ROOTS if target.suffix.endswith(f".{name}")), map_.format)
    target.allow(BY_NAME[format].title, "version", *["medals"] * (format == "cmap"))
    root, losses = _versions.convert(deepcopy(map_._root), format, target.version)
    if isinstance(root, CelariaCmap):
        if target.medals is not None:
            _set_medals(root, target.medals)
        elif map_.format != format:
            advice = "give them in seconds, as in --medals 20,25,30,40"
            losses.append(f"the cmap has no medal times, since an ecmap stores none ({advice})")
    return Converted(map_._write(root), tuple(losses))


def _set_medals(root: CelariaCmap, seconds: Sequence[float]) -> None:
    """Sets each medal's finish time, and spaces its checkpoint times evenly before it."""
    if (
        len(seconds) != len(MEDALS)
        or not 0 < seconds[0] <= seconds[1] <= seconds[2] <= seconds[3] <= _LONGEST
    ):
        order = ", ".join(MEDALS)
        raise TargetError(
            f"medals are four rising times in seconds ({order}), up to {_LONGEST:,}, not {seconds}"
        )
    count = 1 + sum(hasattr(entity, "checkpoint_id") for entity in root.scene.entities)
    for medal, finish in zip(MEDALS, seconds, strict=True):
        ticks = finish * _versions.ticks_per_second(root.version)
        setattr(root, medal, [round(ticks * (passed + 1) / count) for passed in range(count)])

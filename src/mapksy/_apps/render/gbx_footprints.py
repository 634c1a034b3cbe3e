"""Estimates the shapes of track blocks, which a map does not store.

A model's name and variant allow a few shapes. The shape whose ends meet the most other ends in the map is chosen.
Lengths are cells, and a point is x + z * 1j, so that a factor of 1j is one step of a block's `direction`.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from mapksy._apps.render.plan import Array

_ALONG = np.linspace(0, 1, 9)
CORNERS = 2 * len(_ALONG)
_VOTERS = 8000
"""At most about this many blocks are used to choose the shapes."""

Model = tuple[str, int]
"""A name and a variant."""
Spot = tuple[int, int, int, int]
"""A block's cell and direction."""
_Joints = defaultdict[tuple[complex, complex], set[int]]
"""For the position and outward direction of an end, the layers at which another road would meet it."""


@dataclass(frozen=True, eq=False)
class Footprint:
    size: complex
    lanes: tuple[Array, ...]
    """The middle line of each strip of road."""
    ends: tuple[tuple[complex, complex], ...]
    """The position and outward direction of each end at which a road can join."""

    def turned(self, direction: int) -> tuple[complex, complex]:
        """The factor and shift that turn the footprint, and move its lowest corner to the block's cell."""
        factor = 1j ** (direction % 4)
        far = self.size * factor
        return factor, -complex(min(far.real, 0), min(far.imag, 0))

    def outlines(self, width: float) -> Iterator[Array]:
        for lane in self.lanes:
            ahead = np.gradient(lane)
            ends = ahead[[0, -1]]
            # The ends are perpendicular to the cell's side.
            ahead[[0, -1]] = np.round(ends / abs(ends) * 0.7)
            aside = ahead / abs(ahead) * 0.5j * width
            yield np.concatenate([lane + aside, (lane - aside)[::-1]])


@cache
def _straight(length: int = 1, shift: int = 0) -> Footprint:
    """A straight along z, or with a `shift` a chicane towards +x or -x."""
    first = 0.5 - min(shift, 0)
    lane = first + shift * (1 - np.cos(_ALONG * np.pi)) / 2 + _ALONG * length * 1j
    ends = ((complex(first), -1j), (complex(first + shift, length), 1j))
    return Footprint(complex(abs(shift) + 1, length), (lane,), ends)


@cache
def _curve(size: int) -> Footprint:
    """A quarter circle from the side at +z to the side at -x."""
    lane = size * 1j + (size - 0.5) * np.exp(-0.5j * np.pi * _ALONG)
    return Footprint(complex(size, size), (lane,), ((complex(size - 0.5, size), 1j), (0.5j, -1 + 0j)))


@cache
def _fork(branch: Footprint) -> Footprint:
    """Joins a branch to its mirror image. The branch's first end has to be in its last column."""
    width = 2 * branch.size.real - 1
    at, out = branch.ends[1]
    ends = ((width - at.conjugate(), -out.conjugate()), *branch.ends[::-1])
    return Footprint(complex(width, branch.size.imag), (*branch.lanes, width - branch.lanes[0].conj()), ends)


@cache
def _each_way(one: Footprint) -> tuple[Footprint, ...]:
    """The footprint in all four turns, since the games differ in how a model lies in direction 0."""
    return tuple(
        Footprint(
            complex(one.size.imag, one.size.real) if factor.imag else one.size,
            tuple(lane * factor + shift for lane in one.lanes),
            tuple((at * factor + shift, out * factor) for at, out in one.ends),
        )
        for factor, shift in map(one.turned, range(4))
    )


_SIDES = tuple((0.5 + 0.5j + out / 2, out) for out in (-1j, 1j, -1 + 0j, 1 + 0j))
SLAB = replace(_straight(), ends=_SIDES)
_JUNCTIONS = {
    2: _curve(1),
    4: Footprint(1 + 1j, (_ALONG / 2 + 0.5j, *SLAB.lanes), _SIDES[:3]),
    5: Footprint(1 + 1j, (_ALONG + 0.5j, *SLAB.lanes), _SIDES),
}
"""The footprint of each variant of a road that the editor joins to its neighbours."""
_STRAIGHTS = [_each_way(_straight(length))[turns] for turns in (0, 1) for length in range(1, 7)]


def _candidates(model: Model, is_slab: bool) -> list[Footprint]:
    """The footprints that a model's name and variant allow, with the likeliest first."""
    name, variant = model[0][-80:], model[1]

    def curves(*sizes: int) -> list[Footprint]:
        return [one for size in sizes for one in _each_way(_curve(size))]

    if "YShaped" in name:
        branches = (_curve(2), _straight(2, -1), _straight(3, -1), _straight(4, -1))
        return [one for branch in branches["Curve" not in name :] for one in _each_way(_fork(branch))[::2]]
    if found := re.search(r"(?:Curve|GTSlope)([1-8])", name):
        return curves(int(found[1])) + (curves(int(found[1]) + 1) if "Diag" in name else [])
    if is_slab:
        return [SLAB, *_STRAIGHTS[1:4]] if re.search("Slope|Loop|To[A-Z]|Transition", name) else [SLAB]
    if found := re.search(r"(?:Diag|ChicaneX)([2-8])(?:x([2-8]))?", name, re.IGNORECASE):
        shift = (int(found[2] or 2) - 1) * (-1 if re.search("Mirror|Right", name) else 1)
        return [_straight(int(found[1]), shift), _straight(int(found[1]), -shift)]
    if re.search("Curve|Corner|GT[0-9]", name):
        return curves(2, 3, 1, 4) if re.search("GT|Transition", name) else curves(1, 2, 3)
    if re.search("Diag|Loop|Branch(?!Cross|TShaped)", name):
        return [_straight(length, shift) for length in (1, 2, 3, 4) for shift in (0, 1, -1)]
    if "TShaped" in name:
        return list(_each_way(_JUNCTIONS[4]))
    if "Cross" in name or variant in _JUNCTIONS:
        return [_JUNCTIONS.get(variant, _JUNCTIONS[5])]
    if re.search("Slope|Transition|To[A-Z]|Bridge|Entry|Exit|Hill|Wave|Stretch|Switch|Twist|[xX][0-9]", name):
        return _STRAIGHTS
    return _STRAIGHTS[:2] if "Ramp" in name else _STRAIGHTS[::6]


def _ends(footprint: Footprint, spots: Iterable[Spot]) -> Iterator[tuple[complex, complex, int]]:
    turned = [footprint.turned(direction) for direction in range(4)]
    for x, y, z, direction in spots:
        factor, shift = turned[direction % 4]
        for at, out in footprint.ends:
            yield at * factor + shift + complex(x, z), out * factor, y


def fit(spots: Mapping[Model, Sequence[Spot]], slabs: set[Model]) -> dict[Model, Footprint]:
    """The best footprint for each model, from where its blocks are. `slabs` are the models that fill their cells."""
    options = {model: _candidates(model, model in slabs) for model in spots}
    chosen = {model: footprints[0] for model, footprints in options.items()}
    share = _VOTERS // max(len(spots), 1)
    voters = {model: own[:share] for model, own in spots.items() if share}
    for _ in range(3):
        joints: _Joints = defaultdict(set)
        for model, own in voters.items():
            _offer(joints, chosen[model], own)
        for model, own in voters.items():
            if len(options[model]) > 1:
                votes = [_met(joints, one, own) for one in options[model]]
                chosen[model] = options[model][votes.index(max(votes))]
                _offer(joints, chosen[model], own)
    return chosen


def _offer(joints: _Joints, footprint: Footprint, spots: Iterable[Spot]) -> None:
    for at, out, y in _ends(footprint, spots):
        joints[at, -out].add(y)


def _met(joints: _Joints, footprint: Footprint, spots: Iterable[Spot]) -> int:
    """Counts the ends that meet another road. A slab's sides do not count.

    A slope is stored in its lowest cell, so an end may be a few layers away from the road that it meets.
    """
    ends = _ends(_straight() if footprint is SLAB else footprint, spots)
    return sum(
        (at, out) in joints and not joints[at, out].isdisjoint(range(y - 4, y + 5)) for at, out, y in ends
    )

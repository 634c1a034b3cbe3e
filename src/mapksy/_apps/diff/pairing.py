"""Matches the members of an old list with those of a new list, in linear time."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

from mapksy._apps.diff.outline import Fields, Listing

Pair = tuple[int, int]


class Pairing(NamedTuple):
    """The members that differ. The keys are indices in the old list, or in the new list for `added`."""

    removed: dict[int, Fields]
    changed: dict[int, tuple[Fields, Fields]]
    added: dict[int, Fields]
    is_reordered: bool


def pair(old: Listing, new: Listing) -> Pairing:
    old_marks, new_marks = old.marks, new.marks
    start = common_start(old_marks, new_marks)
    end = common_start(old_marks[start:][::-1], new_marks[start:][::-1])
    old_rest, new_rest = (
        dict(enumerate(marks[start : len(marks) - end], start)) for marks in (old_marks, new_marks)
    )
    equal, certain = _match(old_rest, new_rest)
    is_shuffle = bool(equal) and not old_rest and not new_rest
    before = {at: old.fields_at(at) for at in old_rest}
    after = {at: new.fields_at(at) for at in new_rest}
    changed: dict[int, tuple[Fields, Fields]] = {}
    for key in new.keys:
        if before and after:
            pairs, unique = _match(*({at: key(one) for at, one in side.items()} for side in (before, after)))
            changed |= {first: (before.pop(first), after.pop(second)) for first, second in pairs}
            certain += unique if new.is_numbered else []
    is_reordered = is_shuffle or any(one[1] > other[1] for one, other in pairwise(sorted(certain)))
    return Pairing(before, dict(sorted(changed.items())), after, is_reordered)


def common_start(old: Sequence[Hashable], new: Sequence[Hashable]) -> int:
    """The length of the common prefix."""
    unequal = (at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(unequal, min(len(old), len(new)))


def _match(old: dict[int, Hashable], new: dict[int, Hashable]) -> tuple[list[Pair], list[Pair]]:
    """Pairs equal values in order, and removes them from both dicts. Returns all pairs, and the unambiguous ones."""
    waiting: defaultdict[Hashable, list[int]] = defaultdict(list)
    for at, value in reversed(old.items()):
        waiting[value].append(at)
    counts = Counter([*old.values(), *new.values()])
    pairs, unique = [], []
    for second, value in list(new.items()):
        if waiting.get(value):
            first = waiting[value].pop()
            del old[first], new[second]
            pairs.append((first, second))
            if counts[value] == 2:
                unique.append((first, second))
    return pairs, unique

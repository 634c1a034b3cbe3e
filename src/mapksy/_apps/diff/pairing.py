"""Telling which members of two listings are the same one, in time that grows with their length only."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

from mapksy._apps.diff.outline import Fields, Listing
from mapksy._limits import spend

Pair = tuple[int, int]


class Pairing(NamedTuple):
    """The members that are not on both sides as they are, by their old index or, if added, their new one."""

    removed: dict[int, Fields]
    changed: dict[int, tuple[Fields, Fields]]
    added: dict[int, Fields]
    is_reordered: bool


def pair(old: Listing, new: Listing) -> Pairing:
    old_marks, new_marks = old.marks(), new.marks()
    start = common_start(old_marks, new_marks)
    end = common_start(old_marks[start:][::-1], new_marks[start:][::-1])
    gone, come = (dict(enumerate(marks[start : len(marks) - end], start)) for marks in (old_marks, new_marks))
    spend(2 * (len(gone) + len(come)), f"the {new.plural} to compare")
    equal, sure = _match(gone, come)
    is_shuffle = bool(equal) and not gone and not come
    before = {at: old.fields_of(old.members[at]) for at in gone}
    after = {at: new.fields_of(new.members[at]) for at in come}
    changed: dict[int, tuple[Fields, Fields]] = {}
    for key in new.keys:
        if before and after:
            pairs, only = _match(*({at: key(one) for at, one in side.items()} for side in (before, after)))
            changed |= {first: (before.pop(first), after.pop(second)) for first, second in pairs}
            sure += only if new.is_numbered else []
    is_reordered = is_shuffle or any(one[1] > other[1] for one, other in pairwise(sorted(sure)))
    return Pairing(before, dict(sorted(changed.items())), after, is_reordered)


def common_start(old: Sequence[Hashable], new: Sequence[Hashable]) -> int:
    """How many are equal at the start."""
    unequal = (at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(unequal, min(len(old), len(new)))


def _match(old: dict[int, Hashable], new: dict[int, Hashable]) -> tuple[list[Pair], list[Pair]]:
    """Takes equal values out of both, first with first. Gives all pairs, and those that had no rival."""
    waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    for at, value in old.items():
        waiting[value].append(at)
    counts = Counter([*old.values(), *new.values()])
    pairs, only = [], []
    for second, value in list(new.items()):
        if waiting.get(value):
            first = waiting[value].popleft()
            del old[first], new[second]
            pairs.append((first, second))
            if counts[value] == 2:
                only.append((first, second))
    return pairs, only

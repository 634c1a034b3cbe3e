"""Compares two files. Each format's module here has a function `outline(document)`; see `outline.py`."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from mapksy._apps.diff.outline import Fields, Listing, Opaque, Tiles, fingerprint, show
from mapksy._apps.diff.pairing import common_start, pair
from mapksy._apps.operation import counting
from mapksy._apps.per_format import module_for
from mapksy._core.document import Document, limits_of
from mapksy._core.formats import BY_NAME
from mapksy._core.models import plain
from mapksy._core.sources import Source, read_all
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy._loading import load
from mapksy._work import Work

_LONGEST, _CONTEXT, _MOST_REGIONS = 80, 20, 6
_ABSENT: Any = object()


class ChangeKind(StrEnum):
    """Whether a `Change` is an addition, a removal or an edit."""

    ADDED = "added"
    REMOVED = "removed"
    CHANGED = "changed"


_SIGNS = {ChangeKind.ADDED: "+", ChangeKind.REMOVED: "-", ChangeKind.CHANGED: "~"}


class Change(NamedTuple):
    """One difference that `diff` found. `str(change)` is the line that `mapksy diff` prints."""

    kind: ChangeKind
    """Whether something was added, removed or changed."""
    subject: str
    """What changed, in words, such as "gold_time" or "block RoadTech at (3, 9, 12)"."""
    detail: str = ""
    """How it changed, in words, such as "20000 -> 19000". It may be empty."""
    old: Any = None
    """The old value, or None for an addition. For an object, it is a dict of the removed or changed fields."""
    new: Any = None
    """The new value, or None for a removal. For an object, it is a dict of the added or changed fields.

    For tiles, it has the counts "added", "removed" and "changed", and "regions" as [left, top, right, bottom].
    Its "indices" has [old index, new index, number of tiles] for each pair that occurs.
    """

    def __str__(self) -> str:
        return f"{_SIGNS[self.kind]} {self.subject}{': ' if self.detail else ''}{self.detail}"


def diff(old: Source | Document, new: Source | Document, *, limits: Limits | None = None) -> list[Change]:
    """Returns the changes from `old` to `new`. The list is empty only if the two files have the same bytes.

    For two Trackmania runs of one map, the list starts with both times at each checkpoint and at the finish.
    """
    first, second = (limits_of(one) if isinstance(one, Document) else DEFAULT_LIMITS for one in (old, new))
    with Work(limits or DEFAULT_LIMITS), Work(first), Work(second):
        return list(counting(_changes(old, new, limits or DEFAULT_LIMITS)))


def _changes(old: Source | Document, new: Source | Document, limits: Limits) -> Iterator[Change]:
    contents = [one if isinstance(one, Document) else read_all(one, limits) for one in (old, new)]
    first, second = (one if isinstance(one, Document) else load(one, limits=limits) for one in contents)
    if isinstance(contents[0], bytes) and contents[0] == contents[1]:
        return
    formats = BY_NAME[first.format], BY_NAME[second.format]
    if not formats[0].is_map:
        for split in module_for("diff", first.format).splits(first, second):
            yield Change(ChangeKind.CHANGED, *split)
    if len({one.package if one.is_map else one.name for one in formats}) > 1:
        yield from _compare_values("format", first.format, second.format)
        return
    changes = _compare_fields("", outline_of(first), outline_of(second))
    if change := next(changes, None):
        yield change
        yield from changes
        return
    before, after = (_bytes_of(one) if isinstance(one, Document) else one for one in contents)
    if before != after:
        detail = "the bytes differ, but only in layout, compression or a part that is not modelled"
        yield Change(ChangeKind.CHANGED, "file", detail, len(before), len(after))


def _bytes_of(document: Document) -> bytes:
    """Saving an edited GBX map removes its validation, and comparing must not."""
    return (document.copy() if document.format == "gbx" else document).to_bytes()


def _compare_fields(prefix: str, old: Fields, new: Fields, within: str = "") -> Iterator[Change]:
    for name in old | new:
        yield from _compare_values(f"{prefix}{name}", old.get(name, _ABSENT), new.get(name, _ABSENT), within)


def _compare_values(name: str, old: Any, new: Any, within: str = "") -> Iterator[Change]:
    """Compares two values. `within` names the members that contain them, such as a group and its layer."""
    if isinstance(old, Listing) and isinstance(new, Listing):
        yield from _compare_lists(old, new, within)
    elif isinstance(old, Tiles) and isinstance(new, Tiles):
        yield from _compare_tiles(f"{within}{name}", old, new)
    elif isinstance(old, dict) and isinstance(new, dict):
        yield from _compare_fields(f"{name}.", old, new, within)
    elif old is _ABSENT:
        yield Change(ChangeKind.ADDED, f"{within}{name}", _clip(show(new)), None, _plain(new))
    elif new is _ABSENT:
        yield Change(ChangeKind.REMOVED, f"{within}{name}", _clip(show(old)), _plain(old))
    elif fingerprint(old) != fingerprint(new):
        yield Change(ChangeKind.CHANGED, f"{within}{name}", _old_to_new(old, new), _plain(old), _plain(new))


def _compare_lists(old: Listing, new: Listing, within: str) -> Iterator[Change]:
    def label(at: int, fields: Fields) -> str:
        return f"{within}{new.label(fields)}{f' #{at}' if new.is_numbered else ''}"

    pairing = pair(old, new)
    for at, fields in pairing.removed.items():
        yield Change(ChangeKind.REMOVED, label(at, fields), old=_plain(fields))
    for at, (before, after) in pairing.changed.items():
        yield from _compare_member(label(at, before), before, after)
    for at, fields in pairing.added.items():
        yield Change(ChangeKind.ADDED, label(at, fields), new=_plain(fields))
    if pairing.is_reordered:
        yield Change(ChangeKind.CHANGED, within + new.plural, "the order changed")


def _compare_member(label: str, old: Fields, new: Fields) -> Iterator[Change]:
    """Yields one change for the member's own fields, then the changes in its lists and tiles."""
    held = [
        name
        for name in old
        if isinstance(old[name], Listing | Tiles) and type(new.get(name)) is type(old[name])
    ]
    before, after = ({name: one[name] for name in one if name not in held} for one in (old, new))
    if own := list(_compare_fields("", before, after)):
        words = {ChangeKind.ADDED: "none -> {}", ChangeKind.REMOVED: "{} -> none", ChangeKind.CHANGED: "{}"}
        detail = ", ".join(f"{one.subject} {words[one.kind].format(one.detail)}" for one in own)
        before, after = {one.subject: one.old for one in own}, {one.subject: one.new for one in own}
        yield Change(ChangeKind.CHANGED, label, detail, before, after)
    for name in held:
        yield from _compare_values(name, old[name], new[name], f"{label} > ")


def _compare_tiles(subject: str, old: Tiles, new: Tiles) -> Iterator[Change]:
    from mapksy._apps.diff.tile_regions import compare, describe_indices  # It needs numpy.

    counts, regions, indices = compare(old, new)
    if regions:
        amounts = ", ".join(f"{count:,} {kind}" for kind, count in counts.items() if count)
        places = ", ".join(map(str, regions[:_MOST_REGIONS]))
        more = f" and {len(regions) - _MOST_REGIONS:,} more" if regions[_MOST_REGIONS:] else ""
        values = {**counts, "regions": plain(map(list, regions)), "indices": plain(indices)}
        yield Change(
            ChangeKind.CHANGED,
            subject,
            f"{amounts} at {places}{more}{describe_indices(indices)}",
            None,
            values,
        )


def _old_to_new(old: Any, new: Any) -> str:
    before, after = show(old), show(new)
    if before == after:
        if isinstance(old, Opaque):
            return f"changed ({before})" if before else "changed"
        before, after = repr(old), repr(new)
    if max(len(before), len(after)) > _LONGEST and (cut := common_start(before, after) - _CONTEXT) > 0:
        before, after = f"...{before[cut:]}", f"...{after[cut:]}"
    return f"{_clip(before)} -> {_clip(after)}"


def _clip(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 3]}..."


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _plain(one) for name, one in value.items()}
    return show(value) if isinstance(value, Listing | Tiles | Opaque) else value


def outline_of(document: Document) -> Fields:
    """The values that `diff` compares, from the format's `outline`."""
    fields: Fields = module_for("diff", document.format).outline(document)
    return fields

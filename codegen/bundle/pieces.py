"""Cuts `gbx.ksy` into pieces, from which `mapksy unpack` and `unpack.html` assemble a trimmed spec for one file.

The Web IDE's time goes into compiling the spec, and one file uses a small part of it. The result of this module is a
JSON index, so that the two programs need to know nothing about KSY or GBX:

- `chunks` has the ids under which each chunk can be stored. If a file has the four bytes of one of them anywhere,
  the chunk's name is *available*. A chance match only makes the spec longer, and the search works on a damaged file.
- `classes` is the same for the kinds of file. These ids count only within the first `header_size` bytes.
- `pieces` covers the bundle's lines in order, as `[number of lines, needs, gives]`. A piece is kept if all names
  that it needs are available, and then the names that it gives become available too.
- `edits` are replacements to make in the result, with the file's size in place of `{size}`.
"""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from codegen import ksy
from codegen.bundle import FOLDER, build
from codegen.bundle.fields import all_fields, cases, literal, reachable
from codegen.bundle.flatten import Keys

INDEX = ksy.ROOT / "generated" / "gbx" / "bundle_pieces.json"
_RUNS = "runs"
"""The name that is available for a replay, a ghost file or a clip."""
_KEY = re.compile(r"( *)(?:- )?([\w-]+):(?: |$)")
_PROSE = ("doc", "doc-ref", "-orig-id", "-webide-representation")
_CASE = re.compile(r" +(0x\w{8}): \w.*")
_CHOICE = re.compile(r" +\S*\b(?:key|chunk_id)(?:\.as<s4>)? == (0x\w{8}) \? .* :")
_REPLAY_CHOICE = re.compile(r" +_root\.header\.is_replay \? .* :")
_CLASS = re.compile(r"\b0x(\w{5})(?:000)?\b")


def render(bundles: dict[Path, str]) -> dict[Path, str]:
    bundle, text = build(ksy.KSY / "gbx" / "gbx.bundle.yaml"), bundles[FOLDER / "gbx.ksy"]
    settings, rules = bundle["-trimming"], _Rules(bundle)
    if missing := [old for old, _ in settings["edits"] if text.count(old) != 1]:
        raise ksy.SpecError(f"-trimming: gbx.ksy must have the text {missing[0]!r} exactly once")
    stored = _StoredIds(bundle, settings["ids"])
    header = bundle["types"]["gbx_header"]["instances"]
    runs = [int(one, 16) << 12 for name in settings["runs"] for one in _CLASS.findall(header[name]["value"])]
    lines = (rules.for_line(path, line) for path, line in _with_paths(text))
    index = {
        "header_size": settings["header-size"],
        "classes": {_RUNS: [one for modern in runs for one in stored.of(modern)]},
        "chunks": {name: stored.of(int(name, 16)) for name in sorted(rules.chunks)},
        "pieces": list(_joined(lines)),
        "edits": settings["edits"],
    }
    return {INDEX: re.sub(r'(?<=\],) (?=\[\d|"\w+":)', "\n", json.dumps(index)) + "\n"}


def _with_paths(text: str) -> Iterator[tuple[list[str], str]]:
    """Each line of a bundle, with the keys that lead to it."""
    keys: list[tuple[int, str]] = []
    is_in_text = False
    for line in text.splitlines():
        is_in_text = is_in_text and (not line or len(line) - len(line.lstrip()) > keys[-1][0])
        if not is_in_text and (key := _KEY.match(line)):
            depth = key.start(2)
            keys = [*(one for one in keys if one[0] < depth), (depth, key[2])]
            is_in_text = line.endswith((": |", ": |-"))
        yield [name for _, name in keys], line


def _joined(lines: Iterator[tuple[list[str], set[str]]]) -> Iterator[list[object]]:
    """Joins adjacent lines with the same needs into a piece."""
    for needs, run in groupby(lines, key=lambda line: line[0]):
        gifts = [gives for _, gives in run]
        yield [len(gifts), needs, sorted(set().union(*gifts) - set(needs))]


class _Rules:
    """Decides what each line needs and gives. The names are those of types and enums, chunk ids, and `_RUNS`."""

    def __init__(self, bundle: Keys) -> None:
        self.bundle, types = bundle, bundle["types"]
        self.names = {*types, *bundle["enums"]}
        fields = [field for keys in types.values() for field in all_fields(keys).values()]
        packed = [{"seq": [field]} for field in fields if "process" in field]
        self.hidden = reachable(bundle, packed)
        """Types inside compressed data, where the search cannot see an id."""
        self.ids_of: dict[str, list[str]] = defaultdict(list)
        """For each type, the ids of the chunks that have it as their body."""
        for field in fields:
            for key, name in cases(field).items():
                if isinstance(key, int) and key > 0xFFFF:
                    self.ids_of[name].append(literal(key))
        self.chunks = {one for ids in self.ids_of.values() for one in ids}

    def for_line(self, path: list[str], line: str) -> tuple[list[str], set[str]]:
        owner = path[1:2] if path[:1] in (["types"], ["enums"]) else []
        inner = path[2:] if owner else path
        needs = list(owner)
        if self._is_for_runs(inner, line, is_root=not owner):
            needs.append(_RUNS)
        if not inner or path[0] in ("enums", "meta") or set(inner) & set(_PROSE):
            return needs, set()
        found = _CASE.fullmatch(line) or _CHOICE.fullmatch(line)
        chunk = found[1] if found and found[1] in self.chunks and self.hidden.isdisjoint(owner) else None
        gives = self.names.intersection(re.findall(r"\w+", line))
        # The compiler cannot tell the `_parent` of a type that is only named in a cast, so a chunk must read it.
        for name in re.findall(r"\.as<(\w+)>", line):
            if chunk not in self.ids_of[name]:
                gives.update(self.ids_of[name][:1])
        if line.strip() == "cases:" and owner:
            gives |= self._last_resort(owner[0])
        return [*needs, chunk] if chunk else needs, gives

    def _is_for_runs(self, path: list[str], line: str, is_root: bool) -> bool:
        instance = path[1] if path[:1] == ["instances"] and path[1:] else None
        names = self.bundle["-trimming"]["root-instances"] if is_root else ["new_ghost_refs"]
        return instance in names or bool(_REPLAY_CHOICE.fullmatch(line))

    def _last_resort(self, owner: str) -> set[str]:
        """A switch cannot be empty, so one without a default keeps the chunk that needs the fewest types."""
        types, kept = self.bundle["types"], set()
        for names in map(cases, all_fields(types[owner]).values()):
            if "_" not in names and (chunks := [key for key in names if literal(key) in self.chunks]):
                sizes = {key: len(reachable(self.bundle, [types[names[key]]])) for key in chunks}
                kept.add(literal(min(chunks, key=sizes.__getitem__)))
        return kept


class _StoredIds:
    """Finds the ids that older games gave a chunk, from the instances that convert ids.

    Those are chains of ternaries. The classes that one choice of a chain names are taken to be the same class.
    """

    def __init__(self, bundle: Keys, names: list[str]) -> None:
        self.same: dict[int, set[int]] = defaultdict(set)
        instances = [keys.get("instances", {}) for keys in bundle["types"].values()]
        for value in (one[name]["value"] for one in instances for name in names if name in one):
            for choice in value.split(":"):
                classes = {int(one, 16) for one in _CLASS.findall(choice)}
                for one in classes:
                    self.same[one] |= classes

    def of(self, modern: int) -> list[int]:
        return sorted({modern} | {one << 12 | modern & 0xFFF for one in self.same[modern >> 12]})

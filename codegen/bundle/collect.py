"""Generates instances that collect values from a whole tree into one list: GBX string tables, and ghosts.

KSY has no loops and cannot join lists. So each type that can contain a value gets a companion type with a count
and a list, which are computed from the companions of its fields. A companion reaches those fields through
`_parent`, because the Web IDE copies whatever is passed as a parameter.

A repeated field `x` needs two more instances. `x_counts` has the number of values in each element, and `x_finder`
works out from those numbers which element has each value. The compiler's time follows the length of these
expressions, so whatever all companions do alike belongs in the type `value_finder` of `gbx.bundle.yaml`.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from codegen.bundle.fields import (
    all_fields,
    bracket,
    cases,
    first_of,
    group,
    literal,
    reachable,
    seen_from,
    switch_on,
)
from codegen.bundle.flatten import Keys
from codegen.ksy import SpecError, source

_TABLE = "The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`."
_NOT_LISTED = ("gbx_replay_race_event_block", "gbx_replay_race_parameters")
"""Chunks of a replay whose ghosts are not the replay's, such as the map's validation run."""


@dataclass(frozen=True)
class _Collection:
    """What is collected, and the names of the generated parts."""

    name: str
    """Type `x` gets the companion `x_NAME`, as its instance `new_NAME`."""
    items: str
    """The companion's list."""
    entry: str
    """The type of the list's entries, which takes the value as its parameter."""
    member: str
    """The name of that parameter."""
    slots: dict[str, tuple[str, str]]
    """For each type that gives a value, the condition under which it does, and the path from it to the value."""


def add_tables(bundle: Keys) -> None:
    """Gives each type with a string table the instance `strings`."""
    types = bundle["types"]
    tables = {name for name in reachable(bundle, [bundle]) if "-string-table" in types[name]}
    slots = {
        name: (all_fields(keys)["text"]["if"], ".text")
        for name, keys in types.items()
        if keys.get("-role") == "string-ref"
    }
    _collect(bundle, _Collection("strings", "texts", "defined_string", "text", slots), tables, tables)
    for name in tables:
        if view := types[name].get("instances", {}).pop("new_strings", None):
            types[name]["instances"]["strings"] = view | {"doc": _TABLE}


def list_ghosts(bundle: Keys) -> None:
    """Gives the bodies of replays and clips the instance `new_ghost_refs`."""
    slots = {"gbx_ghost_ref": ("index >= 0", "")}
    collection = _Collection("ghost_refs", "refs", "listed_ghost_ref", "ref", slots)
    _collect(bundle, collection, {"gbx_replay", "gbx_clip_file"}, set(_NOT_LISTED))


def _collect(bundle: Keys, collection: _Collection, roots: set[str], excluded: set[str]) -> None:
    """Adds companions to `roots` and the types inside them. A field of an `excluded` type adds no values."""
    types, slots = bundle["types"], set(collection.slots)

    def inside(names: set[str]) -> set[str]:
        return reachable(bundle, [types[name] for name in names], lambda name: name not in excluded)

    for name, (condition, _) in collection.slots.items():
        types[name].setdefault("instances", {})[f"num_new_{collection.name}"] = {
            "value": f"({condition} ? 1 : 0).as<s4>",
            "-webide-parse-mode": "lazy",
            "doc": f"How many entries this adds to the list of {collection.name.replace('_', ' ')}: 0 or 1.",
        }
    holders = {name for name in roots | inside(roots) if slots & inside({name})}
    for name in sorted(holders):
        instance, companion = f"new_{collection.name}", f"{name}_{collection.name}"
        if instance in all_fields(types[name]) or companion in types:
            raise SpecError(f"{name}: a bundle needs the names {instance} and {companion}")
        types[companion] = {
            "-webide-representation": f"{{num_{collection.items}:dec}} {collection.name.replace('_', ' ')}",
            "instances": _Companion(collection, types, name, holders - excluded | slots).instances(),
        }
        types[name].setdefault("instances", {})[instance] = {"pos": 0, "type": companion}


class _Companion:
    def __init__(self, collection: _Collection, types: Keys, name: str, holders: set[str]) -> None:
        self.collection, self.name, self.keys, self.holders = collection, name, types[name], holders
        self.types = types

    def instances(self) -> Keys:
        for name, view in self.keys.get("instances", {}).items():
            if self.holders & set(cases(view).values()):
                raise SpecError(f"{self.name}.{name}: an instance cannot hold {self.collection.name}")
        fields = [field for field in self.keys["seq"] if self.holders & set(cases(field).values())]
        made: Keys = {}
        picks, before, total = [], "", f"num_{self.collection.items}"
        for field in fields:
            self._settle(field)
            index = f"_index - {before}" if before else "_index"
            condition = seen_from("_parent", field["if"], self.keys) if "if" in field else ""
            if "repeat" in field:
                count, pick = self._list(field, condition, index, made)
            else:
                count, pick = self._count(field, None), self._pick(field, None, index)
                count = f"{group(condition)} ? {group(count)} : 0" if condition else count
            count = f"{before} + {group(count)}" if before else count
            before = total if field is fields[-1] else f"up_to_{field['id']}"
            made[before] = {"value": f"{group(count)}.as<s4>"}
            picks.append((f"_index < {before}", pick))
        earlier = [(is_inside, group(pick)) for is_inside, pick in picks[:-1]]
        entry = self.collection.entry + bracket(first_of(earlier, picks[-1][1]))
        made[self.collection.items] = _series(entry, total)
        return made

    def _settle(self, field: Keys) -> None:
        """Moves a condition on the stream's position into an instance, which caches its value from the parse."""
        if re.search(r"\b_io\b", source(field.get("if"))):
            name = f"reads_{field['id']}"
            self.keys.setdefault("instances", {})[name] = {"value": field["if"]}
            field["if"] = name
        if re.search(r"\b_io\b", switch_on(field) or ""):
            raise SpecError(
                f"{self.name}.{field['id']}: it holds strings, so switch on an instance, not on _io"
            )

    def _list(self, field: Keys, condition: str, index: str, made: Keys) -> tuple[str, str]:
        """Adds the counts and the finder of a repeated field. Returns expressions for its count and value `index`."""
        name = field["id"]
        size = f"{group(condition)} ? _parent.{name}.size : 0" if condition else f"_parent.{name}.size"
        made[f"{name}_counts"] = _series(f"value_count{bracket(self._count(field, '_index'))}", size)
        made[f"{name}_finder"] = {"pos": 0, "type": f"value_finder({name}_counts)"}
        found = f"{name}_finder.places[{index}]"
        return f"{name}_finder.total", self._pick(field, f"{found}.element", f"{found}.offset")

    def _count(self, field: Keys, element: str | None) -> str:
        """An expression for the number of values in the field, or in one of its elements."""
        counts = {key: self._count_in(name, way) for key, (name, way) in self._ways(field, element).items()}
        default = counts.pop("_", "0")
        if default != "0":
            counts |= {key: "0" for key in cases(field) if key not in (*counts, "_")}
        choices = [(self._is(field, element, key), group(count)) for key, count in counts.items()]
        return first_of(choices, default)

    def _count_in(self, name: str, way: str) -> str:
        collection = self.collection
        if name in collection.slots:
            return f"{way}.num_new_{collection.name}"
        return f"{way}.new_{collection.name}.num_{collection.items}"

    def _pick(self, field: Keys, element: str | None, index: str) -> str:
        """An expression for value number `index`, of those that `_count` counts."""
        collection = self.collection
        nested = f".new_{collection.name}.{collection.items}[{index}].{collection.member}"
        texts = {
            key: way + (collection.slots[name][1] if name in collection.slots else nested)
            for key, (name, way) in self._ways(field, element).items()
        }
        default = texts.pop("_", f"{collection.items}[0].{collection.member}")  # The latter is never used.
        return first_of([(self._is(field, element, key), text) for key, text in texts.items()], default)

    def _ways(self, field: Keys, element: str | None) -> dict[object, tuple[str, str]]:
        """For each case of the field that can contain values, its type and the path to it."""
        way = f"_parent.{field['id']}" + (f"[{element}]" if element else "")
        return {
            key: (name, f"{way}.as<{name}>" if switch_on(field) else way)
            for key, name in cases(field).items()
            if name in self.holders
        }

    def _is(self, field: Keys, element: str | None, key: object) -> str:
        subject = re.sub(
            r"\b_index\b", element or "_index", seen_from("_parent", switch_on(field), self.keys)
        )
        return f"{group(subject)} == {literal(key)}"


def _series(use: str, count: str) -> Keys:
    """An instance that is a list of objects without bytes."""
    return {"pos": 0, "type": use, "repeat": "expr", "repeat-expr": count}

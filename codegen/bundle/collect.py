"""Generates instances that collect values from a whole tree into one list: GBX string tables, and ghosts.

KSY has no loops and cannot join lists. So each type that can contain a value gets a companion type with a count
and a list, which are computed from the companions of its fields. A companion reaches those fields through
`_parent`, because the Web IDE copies whatever is passed as a parameter.

A repeated field needs two more lists. `x_tallies` is a running count, and notes the last element that had a value.
`x_sources` follows those notes backwards from the end, and so gives the element of each value without a search.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from codegen.bundle.fields import all_fields, cases, first_of, group, literal, reachable, seen_from, switch_on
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
            picks.append((f"_index < {before}", group(pick)))
        entry = f"{self.collection.entry}({first_of(picks[:-1], picks[-1][1])})"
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
        """Adds the tallies and sources of a repeated field. Returns expressions for its count and value `index`."""
        name = field["id"]
        tallies, sources, total = f"{name}_tallies", f"{name}_sources", f"num_{name}_sources"
        last, count = f"{tallies}[_index - 1]", group(self._count(field, "_index"))
        size = f"{group(condition)} ? _parent.{name}.size : 0" if condition else f"_parent.{name}.size"
        made[tallies] = _series(
            f"string_tally(_index == 0 ? 0 : {last}.before + {last}.within,\n{count},\n"
            f"_index == 0 or {count} > 0 ? _index : {last}.latest)",
            size,
        )
        made[total] = {"value": f"{tallies}.size == 0 ? 0 : {tallies}.last.before + {tallies}.last.within"}
        later = f"{sources}[_index - 1].index"
        steps = [
            ("_index == 0", f"{tallies}.last.latest"),
            (f"{tallies}[{later}].before < {total} - _index", later),
        ]
        made[sources] = _series(f"place({first_of(steps, f'{tallies}[{later} - 1].latest')})", total)
        element = f"{sources}[{total} - 1 - {group(index)}].index"
        return total, self._pick(field, element, f"{index} - {tallies}[{element}].before")

    def _count(self, field: Keys, element: str | None) -> str:
        """An expression for the number of values in the field, or in one of its elements."""
        counts = {key: self._count_in(name, way) for key, (name, way) in self._ways(field, element).items()}
        default = counts.pop("_", "0")
        choices = [(self._is(field, element, key), group(count)) for key, count in counts.items()]
        if default != "0" and (others := [key for key in cases(field) if key not in (*counts, "_")]):
            choices.append(("\nor ".join(self._is(field, element, key) for key in others), "0"))
        return first_of(choices, default)

    def _count_in(self, name: str, way: str) -> str:
        collection = self.collection
        if name in collection.slots:
            return f"{seen_from(way, collection.slots[name][0], self.types[name])} ? 1 : 0"
        return f"{way}.new_{collection.name}.num_{collection.items}"

    def _pick(self, field: Keys, element: str | None, index: str) -> str:
        """An expression for value number `index`, of those that `_count` counts."""
        collection = self.collection
        nested = f".new_{collection.name}.{collection.items}[{index}].{collection.member}"
        texts = {
            key: way + (collection.slots[name][1] if name in collection.slots else nested)
            for key, (name, way) in self._ways(field, element).items()
        }
        default = texts.pop("_") if "_" in texts else texts.popitem()[1]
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
